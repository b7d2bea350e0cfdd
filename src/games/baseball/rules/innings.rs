//! The rules: one board of guesses and calls, or two that take turns in a duel.

use serde::{Deserialize, Serialize};

use super::details::Details;
use super::number::{Call, Number, Umpire, Variant};
use super::twist::{CALLS_LEFT, LIES_WITHIN, Twist};
use crate::engine::{Rules, Verdict};

pub const MOST_GUESSES: u8 = 99;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub variant: Variant,
    /// 0 for no limit.
    pub max_guesses: u8,
    pub duel: bool,
    /// How many of the guesses are on the board from the start, as in a run's puzzle.
    #[serde(default)]
    pub given: u8,
    /// Whether a hint uses up a guess.
    #[serde(default)]
    pub coach_is_paid: bool,
    /// So many first hints are free all the same.
    #[serde(default)]
    pub free_hints: u8,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub twist: Option<Twist>,
}

impl Setup {
    pub fn solo(variant: Variant, max_guesses: u8) -> Self {
        Self { variant, max_guesses, duel: false, given: 0, coach_is_paid: false, free_hints: 0, twist: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pitch {
    pub guess: Number,
    pub call: Call,
}

impl Pitch {
    pub fn fits(self, secret: Number) -> bool {
        secret.call(self.guess) == self.call
    }

    pub fn is_strike_out(self) -> bool {
        usize::from(self.call.strikes) == self.guess.digits().len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Pitch(Pitch),
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Over,
    NotInPlay,
    /// No number gives this call and all the earlier ones.
    Impossible,
    /// A hint that is paid for never takes the last guess.
    NoHintLeft,
}

/// For whoever guesses first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Lost => Self::Lost,
            Outcome::Drawn => Self::Drawn,
        }
    }
}

/// One side's search for a number.
#[derive(Clone, Debug)]
pub struct Board {
    pub variant: Variant,
    pub twist: Option<Twist>,
    pub pitches: Vec<Pitch>,
    /// The numbers that fit every call. Never empty.
    pub possible: Vec<Number>,
}

impl Board {
    pub fn new(variant: Variant) -> Self {
        Self { variant, twist: None, pitches: Vec::new(), possible: variant.numbers() }
    }

    pub fn add(&mut self, pitch: Pitch) -> Result<(), Refusal> {
        if !self.variant.has(pitch.guess) {
            return Err(Refusal::NotInPlay);
        }
        let umpire = Umpire::of(pitch.guess);
        let fits = |&secret: &Number| match self.twist {
            Some(Twist::StrikesOnly) => umpire.call(secret).strikes == pitch.call.strikes,
            // A strike-out is never a lie, and never denied.
            Some(Twist::LiesOnce)
                if self.pitches.len() < LIES_WITHIN && !pitch.is_strike_out() && secret != pitch.guess =>
            {
                pitch.fits(secret) || self.pitches.iter().all(|earlier| earlier.fits(secret))
            }
            _ => umpire.call(secret) == pitch.call,
        };
        let left: Vec<_> = self.possible.iter().copied().filter(fits).collect();
        if left.is_empty() {
            return Err(Refusal::Impossible);
        }
        self.possible = left;
        self.pitches.push(pitch);
        Ok(())
    }

    /// Whether a boss has erased an inning's call.
    pub fn is_erased(&self, inning: usize) -> bool {
        self.twist == Some(Twist::Erases) && inning + CALLS_LEFT < self.pitches.len()
    }

    pub fn is_solved(&self) -> bool {
        self.pitches.last().is_some_and(|pitch| pitch.is_strike_out())
    }
}

pub struct Innings {
    pub first: Board,
    /// The computer's or a friend's, in a duel.
    pub second: Option<Board>,
    pub hinted: bool,
    pub hints: u8,
    /// The guesses that were paid for hints, or as fines.
    paid: usize,
    setup: Setup,
}

impl Innings {
    /// Of a round that has a limit.
    pub fn guesses_left(&self) -> usize {
        usize::from(self.setup.max_guesses).saturating_sub(self.first.pitches.len() + self.paid)
    }

    /// The first side's own pitches, without those that were given.
    pub fn guesses_made(&self) -> usize {
        self.first.pitches.len().saturating_sub(self.setup.given.into())
    }

    /// Those, and the ones that were paid.
    pub fn guesses_used(&self) -> usize {
        self.guesses_made() + self.paid
    }

    pub fn is_next_hint_paid(&self) -> bool {
        self.setup.coach_is_paid && self.hints >= self.setup.free_hints
    }

    /// The second board, while it is an inning behind.
    pub fn second_to_play(&self) -> Option<&Board> {
        self.second.as_ref().filter(|second| second.pitches.len() < self.first.pitches.len())
    }
}

impl Rules for Innings {
    type Setup = Setup;
    type Move = Move;
    type Details = Details;
    type Event = ();
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(setup: &Setup) -> Self {
        let first = Board { twist: setup.twist, ..Board::new(setup.variant) };
        Self {
            second: if setup.duel { Some(first.clone()) } else { None },
            first,
            hinted: false,
            hints: 0,
            paid: 0,
            setup: *setup,
        }
    }

    fn play(&mut self, next: &Move) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let seconds_turn = self.second_to_play().is_some();
        match *next {
            Move::Pitch(pitch) => match &mut self.second {
                Some(second) if seconds_turn => second.add(pitch)?,
                _ => {
                    let is_fined = self.setup.twist == Some(Twist::IsStrict)
                        && self.first.pitches.len() >= self.setup.given.into()
                        && !self.first.possible.contains(&pitch.guess);
                    self.first.add(pitch)?;
                    self.paid += usize::from(is_fined);
                }
            },
            Move::Hint if self.is_next_hint_paid() && self.guesses_left() <= 1 => {
                return Err(Refusal::NoHintLeft);
            }
            Move::Hint => {
                self.hinted = true;
                self.paid += usize::from(self.is_next_hint_paid());
                self.hints = self.hints.saturating_add(1);
            }
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let out_of_guesses = self.setup.max_guesses > 0 && self.guesses_left() == 0;
        match (self.first.is_solved(), self.second.as_ref().map(Board::is_solved)) {
            _ if self.second_to_play().is_some() => None,
            (true, Some(true)) => Some(Outcome::Drawn),
            (true, _) => Some(Outcome::Won),
            (false, Some(true)) => Some(Outcome::Lost),
            _ if !out_of_guesses => None,
            (false, Some(false)) => Some(Outcome::Drawn),
            (false, None) => Some(Outcome::Lost),
        }
    }

    fn is_sound(setup: &Setup, details: &Details) -> bool {
        let mut hidden = [details.secret, details.players].into_iter().flatten();
        setup.max_guesses <= MOST_GUESSES && hidden.all(|number| setup.variant.has(number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VARIANT: Variant = Variant::new(3, false);

    fn pitch(guess: &str, call: &str) -> Move {
        Move::Pitch(Pitch { guess: VARIANT.read(guess).unwrap(), call: Call::read(call).unwrap() })
    }

    fn outcomes(duel: bool, calls: &[&str]) -> Vec<Option<Outcome>> {
        let mut innings = Innings::start(&Setup { duel, ..Setup::solo(VARIANT, 1) });
        calls
            .iter()
            .map(|call| innings.play(&pitch("123", call)).map(|()| innings.outcome()).unwrap())
            .collect()
    }

    #[test]
    fn a_duel_gives_both_the_same_innings() {
        assert_eq!(outcomes(true, &["3s", "3s"]), [None, Some(Outcome::Drawn)]);
        assert_eq!(outcomes(true, &["3s", "1b"]), [None, Some(Outcome::Won)]);
        assert_eq!(outcomes(true, &["1b", "3s"]), [None, Some(Outcome::Lost)]);
        assert_eq!(outcomes(true, &["1b", "1b"]), [None, Some(Outcome::Drawn)]);
        assert_eq!(outcomes(false, &["1b"]), [Some(Outcome::Lost)]);
    }

    #[test]
    fn an_impossible_call_changes_nothing() {
        let mut innings = Innings::start(&Setup::solo(VARIANT, 0));
        let moves = [pitch("123", "1b 2s"), pitch("123", "0"), pitch("456", "0"), pitch("789", "0")];
        assert_eq!(
            moves.map(|next| innings.play(&next)),
            [Err(Refusal::Impossible), Ok(()), Ok(()), Err(Refusal::Impossible)]
        );
        assert_eq!(innings.first.possible.len(), 6);
    }
}
