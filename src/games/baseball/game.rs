//! The game in which a person guesses: hides a number, calls the guesses, coaches, and pitches back in a duel.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::aside::Aside;
use super::notepad::{Mark, Notepad, Square};
use super::number::Number;
use super::options::{Mode, Options};
use super::rules::{Board, Innings, Move, Outcome, Pitch};
use super::run::Run;
use super::series::Series;
use super::solver::{self, Advice};
use super::wording::{self, Refusal};
use crate::engine::{Deal, Failure, Game, Moment, Report, Round, Verdict};
use crate::text;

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

pub struct Baseball {
    options: Options,
}

/// Whether a duel still needs a player's number.
pub fn awaits_number(round: &Round<Innings>) -> bool {
    round.setup().duel && (round.aside().players.is_none() || round.aside().secret.is_none())
}

pub fn is_between_friends(round: &Round<Innings>) -> bool {
    round.aside().friend.is_some()
}

/// Whether it is the second friend's turn, to hide or to pitch.
pub fn is_seconds_turn(round: &Round<Innings>) -> bool {
    let is_hiding = awaits_number(round) && round.aside().players.is_some();
    is_between_friends(round) && (is_hiding || round.state().second_to_play().is_some())
}

/// The board and the notepad of whoever is to pitch.
pub fn in_hand(round: &Round<Innings>) -> (&Board, &Notepad) {
    match (&round.state().second, &round.aside().friend) {
        (Some(board), Some(notepad)) if is_seconds_turn(round) => (board, notepad),
        _ => (&round.state().first, &round.aside().notepad),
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

impl Game for Baseball {
    type Options = Options;
    type Rules = Innings;
    type Series = Series;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { options: options.clone() })
    }

    fn series(&self) -> Series {
        match self.options.mode {
            Mode::Run => Series::Run(Run::default()),
            Mode::Friend => Series::Friends([0; 2]),
            Mode::Solo | Mode::Duel | Mode::Reverse => Series::Single,
        }
    }

    fn deal(&mut self, series: &mut Series, deal: Deal) -> Round<Innings> {
        if let Series::Run(run) = series {
            return run.deal(deal.dice);
        }
        let setup = self.options.setup();
        let numbers = setup.variant.numbers();
        let Options { level, assist, mode, .. } = self.options;
        let secret = if let Some(edition) = deal.daily {
            numbers.get((text::fingerprint(0, &edition.to_string()) % numbers.len() as u64) as usize).copied()
        } else if let Some(challenge) = deal.challenge {
            setup.variant.read(&challenge.secret).ok()
        } else {
            numbers.choose(deal.dice).copied().filter(|_| mode != Mode::Friend)
        };
        let friend = if mode == Mode::Friend { Some(Notepad::default()) } else { None };
        Round::new(
            setup,
            Aside { secret, level, assist, friend, luck: deal.dice.random(), ..Aside::default() },
        )
    }

    fn act(
        &mut self,
        round: &mut Round<Innings>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let variant = round.setup().variant;
        match action {
            Action::Number(typed) if awaits_number(round) => {
                let number = match round.state().first.possible.choose(moment.dice) {
                    Some(&any) if typed.is_empty() => any,
                    _ if is_between_friends(round) => {
                        wording::read(variant, &typed).map_err(Refusal::discreet)?
                    }
                    _ => wording::read(variant, &typed)?,
                };
                if is_seconds_turn(round) {
                    round.aside_mut().secret = Some(number);
                } else {
                    round.aside_mut().players = Some(number);
                }
                Ok(vec![if is_between_friends(round) {
                    Event::HiddenByFriend
                } else {
                    Event::Hidden(number)
                }])
            }
            _ if awaits_number(round) => Err(Refusal::NotNow),
            Action::Number(typed) => pitch(round, wording::read(variant, &typed)?),
            Action::Hint if is_between_friends(round) => Err(Refusal::NoCoach),
            Action::Hint => {
                // The same advice is not paid for twice.
                if round.moves().last() != Some(&Move::Hint) {
                    round.play(Move::Hint)?;
                }
                let board = &round.state().first;
                Ok(vec![Event::Advised(solver::advise(board, &mut round.aside().dice(board.pitches.len())))])
            }
            Action::Mark(square, mark) => {
                let is_seconds = is_seconds_turn(round);
                match round.aside_mut() {
                    Aside { friend: Some(notepad), .. } if is_seconds => notepad.set(square, mark),
                    aside => aside.notepad.set(square, mark),
                }
                Ok(Vec::new())
            }
        }
    }

    fn waits(&self, round: &Round<Innings>, series: &Series) -> bool {
        series.run().is_some_and(|run| run.is_under_way() || (!round.is_over() && !round.moves().is_empty()))
    }

    fn report(&self, round: &Round<Innings>) -> Report {
        let pitches = &round.state().first.pitches;
        let calls: Vec<_> = pitches.iter().map(|pitch| wording::short_call(pitch.call)).collect();
        Report {
            count: round.state().guesses_used() as u32,
            label: round.aside().secret.map(String::from).unwrap_or_default(),
            hinted: round.state().hinted,
            trail: calls.join(" "),
            ..Report::default()
        }
    }

    fn verdict(&self, outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Won => Verdict::Won,
            Outcome::Lost => Verdict::Lost,
            Outcome::Drawn => Verdict::Drawn,
        }
    }

    fn is_ranked(&self) -> bool {
        self.options.mode != Mode::Friend
    }

    fn is_at_stake(&self, round: &Round<Innings>) -> bool {
        self.is_ranked() && !awaits_number(round)
    }
}

fn pitch(round: &mut Round<Innings>, guess: Number) -> Result<Vec<Event>, Refusal> {
    let &Aside { secret, players, level, assist, .. } = round.aside();
    let sought = if is_seconds_turn(round) { players } else { secret };
    let pitch = Pitch { guess, call: sought.ok_or(Refusal::NotNow)?.call(guess) };
    let (side, _) = in_hand(round);
    let ruled_out_in =
        if assist { side.pitches.iter().position(|earlier| !earlier.fits(guess)) } else { None };
    round.play(Move::Pitch(pitch))?;
    let mut events = vec![Event::Called { pitch, ruled_out_in }];
    if let (Some(board), Some(players)) = (round.state().second_to_play(), players)
        && !is_between_friends(round)
    {
        let guess = solver::opponent(board, level, &mut round.aside().dice(board.pitches.len()));
        let counter = Pitch { guess, call: players.call(guess) };
        round.play(Move::Pitch(counter))?;
        events.push(Event::Countered(counter));
    }
    Ok(events)
}
