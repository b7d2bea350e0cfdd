//! Answering a person's guesses, which every mode but reverse does in the same way.

use rand::seq::{IndexedRandom, IteratorRandom};

use super::rules::details::Details;
use super::rules::notepad::{Mark, Notepad, Square};
use super::rules::number::{Call, Number, Umpire};
use super::rules::twist::{LIES_WITHIN, Twist};
use super::rules::wording::{self, Refusal};
use super::rules::{Board, Innings, Move, Outcome, Pitch};
use super::solver::{self, Advice};
use crate::engine::{Dice, Report, Round};
use crate::text::locale::{paused, tr};

pub enum Action {
    /// A guess; or, at the start of a duel, a player's own number.
    Number(String),
    Hint,
    Mark(Square, Mark),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// With assist on, `ruled_out_in` is the inning that had shown the guess to be wrong.
    Called {
        pitch: Pitch,
        ruled_out_in: Option<usize>,
    },
    /// The computer's turn in a duel.
    Countered(Pitch),
    Advised(Advice),
    Hidden(Number),
    /// Which is not said.
    HiddenByFriend,
}

/// Whether a duel still needs a player's number.
pub fn awaits_number(round: &Round<Innings>) -> bool {
    round.setup().duel && (round.details().players.is_none() || round.details().secret.is_none())
}

pub fn is_between_friends(round: &Round<Innings>) -> bool {
    round.details().friend.is_some()
}

/// Whether it is the second friend's turn, to hide or to pitch.
pub fn is_seconds_turn(round: &Round<Innings>) -> bool {
    let is_hiding = awaits_number(round) && round.details().players.is_some();
    is_between_friends(round) && (is_hiding || round.state().second_to_play().is_some())
}

/// The board and the notepad of whoever is to pitch.
pub fn in_hand(round: &Round<Innings>) -> (&Board, &Notepad) {
    match (&round.state().second, &round.details().friend) {
        (Some(board), Some(notepad)) if is_seconds_turn(round) => (board, notepad),
        _ => (&round.state().first, &round.details().notepad),
    }
}

/// For whoever is at the keyboard: giving up is losing, and of two friends one has won.
pub fn outcome(round: &Round<Innings>) -> Option<Outcome> {
    match round.outcome() {
        _ if round.is_given_up() => Some(Outcome::Lost),
        Some(Outcome::Lost) if is_between_friends(round) => Some(Outcome::Won),
        outcome => outcome,
    }
}

/// Calls a guess, gives a hint or marks the notepad, for whoever is to pitch.
pub fn act(round: &mut Round<Innings>, action: Action) -> Result<Vec<Event>, Refusal> {
    match action {
        Action::Number(typed) => Ok(vec![pitch(round, wording::read(round.setup().variant, &typed)?)?]),
        Action::Hint => {
            // The same advice is not paid for twice.
            if round.moves().last() != Some(&Move::Hint) {
                round.play(Move::Hint)?;
            }
            let board = &round.state().first;
            Ok(vec![Event::Advised(solver::advise(board, &mut round.details().dice(board.pitches.len())))])
        }
        Action::Mark(square, mark) => {
            let is_seconds = is_seconds_turn(round);
            match round.details_mut() {
                Details { friend: Some(notepad), .. } if is_seconds => notepad.set(square, mark),
                details => details.notepad.set(square, mark),
            }
            Ok(Vec::new())
        }
    }
}

pub fn pitch(round: &mut Round<Innings>, guess: Number) -> Result<Event, Refusal> {
    let &Details { secret, players, assist, .. } = round.details();
    let sought = if is_seconds_turn(round) { players } else { secret };
    let pitch = Pitch { guess, call: call(round, sought.ok_or(Refusal::NotNow)?, guess) };
    let (side, _) = in_hand(round);
    let ruled_out_in = if assist && side.twist.is_none() {
        side.pitches.iter().position(|earlier| !earlier.fits(guess))
    } else {
        None
    };
    round.play(Move::Pitch(pitch))?;
    if round.setup().twist == Some(Twist::Switches) {
        round.details_mut().secret =
            round.state().first.possible.choose(&mut round.details().dice(0)).copied();
    }
    Ok(Event::Called { pitch, ruled_out_in })
}

/// The call that is made, which a boss's twist may bend.
fn call(round: &Round<Innings>, secret: Number, guess: Number) -> Call {
    let (board, truth) = (&round.state().first, secret.call(guess));
    let others = || board.possible.iter().filter(|&&number| number != guess).map(|number| number.call(guess));
    match board.twist {
        Some(Twist::StrikesOnly) => Call { balls: 0, ..truth },
        Some(Twist::LiesOnce)
            if guess != secret && board.pitches.len() as u64 == round.details().luck % LIES_WITHIN as u64 =>
        {
            others().filter(|&call| call != truth).choose(&mut round.details().dice(0)).unwrap_or(truth)
        }
        Some(Twist::Switches) => {
            let groups = Umpire::of(guess).split(&board.possible);
            let largest = groups.iter().max_by_key(|group| (group.len(), group[0] != guess));
            largest.map_or(truth, |group| group[0].call(guess))
        }
        _ => truth,
    }
}

/// The number that a player hides. With nothing typed it is any.
pub fn number_to_hide(typed: &str, round: &Round<Innings>, dice: &mut Dice) -> Result<Number, Refusal> {
    match round.state().first.possible.choose(dice) {
        Some(&any) if typed.is_empty() => Ok(any),
        _ => wording::read(round.setup().variant, typed),
    }
}

pub fn report(round: &Round<Innings>) -> Report {
    let pitches = &round.state().first.pitches;
    let calls: Vec<_> = pitches.iter().map(|pitch| wording::short_call(pitch.call)).collect();
    Report {
        count: round.state().guesses_used() as u32,
        label: round.details().secret.map(String::from).unwrap_or_default(),
        hinted: round.state().hinted,
        trail: calls.join(" "),
        ..Report::default()
    }
}

/// How far a paused round has come.
pub fn describe_paused(round: Option<&Round<Innings>>) -> String {
    tr!(paused::INNING, number = round.map_or(0, |round| round.state().first.pitches.len()) + 1)
}
