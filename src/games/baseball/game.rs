//! The game in which a person guesses: hides a number, calls the guesses, coaches, and pitches back in a duel.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::aside::Aside;
use super::notepad::{Mark, Square};
use super::number::Number;
use super::options::Options;
use super::rules::{Innings, Move, Outcome, Pitch};
use super::solver::{self, Advice};
use super::wording::{self, Refusal};
use crate::engine::{Deal, Failure, Game, Moment, Report, Round, Verdict};
use crate::text;

pub enum Action {
    /// A guess; or, at the start of a duel, the player's own number.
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
}

pub struct Baseball {
    options: Options,
}

/// Whether a duel still needs the player's number.
pub fn awaits_number(round: &Round<Innings>) -> bool {
    round.setup().duel && round.aside().players.is_none()
}

/// For the player, to whom giving up is losing.
pub fn outcome(round: &Round<Innings>) -> Option<Outcome> {
    if round.is_given_up() { Some(Outcome::Lost) } else { round.outcome() }
}

impl Game for Baseball {
    type Options = Options;
    type Rules = Innings;
    type Series = ();
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { options: options.clone() })
    }

    fn deal(&mut self, (): &mut (), deal: Deal) -> Round<Innings> {
        let setup = self.options.setup();
        let numbers = setup.variant.numbers();
        let secret = match deal.daily {
            Some(edition) => {
                numbers.get((text::fingerprint(0, &edition.to_string()) % numbers.len() as u64) as usize)
            }
            None => numbers.choose(deal.dice),
        };
        let Options { level, assist, .. } = self.options;
        Round::new(
            setup,
            Aside { secret: secret.copied(), level, assist, luck: deal.dice.random(), ..Aside::default() },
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
                    _ => wording::read(variant, &typed)?,
                };
                round.aside_mut().players = Some(number);
                Ok(vec![Event::Hidden(number)])
            }
            _ if awaits_number(round) => Err(Refusal::NotNow),
            Action::Number(typed) => pitch(round, wording::read(variant, &typed)?),
            Action::Hint => {
                if !round.state().hinted {
                    round.play(Move::Hint)?;
                }
                let board = &round.state().first;
                Ok(vec![Event::Advised(solver::advise(board, &mut round.aside().dice(board.pitches.len())))])
            }
            Action::Mark(square, mark) => {
                round.aside_mut().notepad.set(square, mark);
                Ok(Vec::new())
            }
        }
    }

    fn report(&self, round: &Round<Innings>) -> Report {
        let pitches = &round.state().first.pitches;
        let calls: Vec<_> = pitches.iter().map(|pitch| wording::short_call(pitch.call)).collect();
        Report {
            count: pitches.len() as u32,
            label: round.aside().secret.map(String::from).unwrap_or_default(),
            hinted: round.state().hinted,
            trail: calls.join(" "),
        }
    }

    fn verdict(&self, outcome: Outcome) -> Verdict {
        match outcome {
            Outcome::Won => Verdict::Won,
            Outcome::Lost => Verdict::Lost,
            Outcome::Drawn => Verdict::Drawn,
        }
    }

    fn is_at_stake(&self, round: &Round<Innings>) -> bool {
        !awaits_number(round)
    }
}

fn pitch(round: &mut Round<Innings>, guess: Number) -> Result<Vec<Event>, Refusal> {
    let &Aside { secret, players, level, assist, .. } = round.aside();
    let pitch = Pitch { guess, call: secret.ok_or(Refusal::NotNow)?.call(guess) };
    let ruled_out_in = round.state().first.pitches.iter().position(|earlier| assist && !earlier.fits(guess));
    round.play(Move::Pitch(pitch))?;
    let mut events = vec![Event::Called { pitch, ruled_out_in }];
    if let (Some(board), Some(players)) = (round.state().second_to_play(), players) {
        let guess = solver::opponent(board, level, &mut round.aside().dice(board.pitches.len()));
        let counter = Pitch { guess, call: players.call(guess) };
        round.play(Move::Pitch(counter))?;
        events.push(Event::Countered(counter));
    }
    Ok(events)
}
