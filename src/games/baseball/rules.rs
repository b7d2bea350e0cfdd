//! The rules: one board of guesses and calls, or two that take turns in a duel.

use serde::{Deserialize, Serialize};

use super::aside::Aside;
use super::number::{Call, Number, Umpire, Variant};
use crate::engine::Rules;

pub const MOST_GUESSES: u8 = 99;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub variant: Variant,
    /// 0 for no limit.
    pub max_guesses: u8,
    pub duel: bool,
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
}

/// For whoever guesses first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
}

/// One side's search for a number.
#[derive(Clone, Debug)]
pub struct Board {
    pub variant: Variant,
    pub pitches: Vec<Pitch>,
    /// The numbers that fit every call. Never empty.
    pub possible: Vec<Number>,
}

impl Board {
    pub fn new(variant: Variant) -> Self {
        Self { variant, pitches: Vec::new(), possible: variant.numbers() }
    }

    pub fn add(&mut self, pitch: Pitch) -> Result<(), Refusal> {
        if !self.variant.has(pitch.guess) {
            return Err(Refusal::NotInPlay);
        }
        let umpire = Umpire::of(pitch.guess);
        let left: Vec<_> =
            self.possible.iter().copied().filter(|&secret| umpire.call(secret) == pitch.call).collect();
        if left.is_empty() {
            return Err(Refusal::Impossible);
        }
        self.possible = left;
        self.pitches.push(pitch);
        Ok(())
    }

    pub fn is_solved(&self) -> bool {
        self.pitches.last().is_some_and(|pitch| pitch.is_strike_out())
    }
}

pub struct Innings {
    pub first: Board,
    /// The computer's, in a duel.
    pub second: Option<Board>,
    pub hinted: bool,
    max_guesses: usize,
}

impl Innings {
    /// The second board, while it is an inning behind.
    pub fn second_to_play(&self) -> Option<&Board> {
        self.second.as_ref().filter(|second| second.pitches.len() < self.first.pitches.len())
    }
}

impl Rules for Innings {
    type Setup = Setup;
    type Move = Move;
    type Aside = Aside;
    type Event = ();
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(setup: &Setup) -> Self {
        let first = Board::new(setup.variant);
        Self {
            second: if setup.duel { Some(first.clone()) } else { None },
            first,
            hinted: false,
            max_guesses: setup.max_guesses.into(),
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
                _ => self.first.add(pitch)?,
            },
            Move::Hint => self.hinted = true,
        }
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let out_of_guesses = self.max_guesses > 0 && self.first.pitches.len() >= self.max_guesses;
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

    fn is_sound(setup: &Setup, aside: &Aside) -> bool {
        let mut hidden = [aside.secret, aside.players].into_iter().flatten();
        setup.max_guesses <= MOST_GUESSES && hidden.all(|number| setup.variant.has(number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VARIANT: Variant = Variant { four_digits: false, zero: false };

    fn pitch(guess: &str, call: &str) -> Move {
        Move::Pitch(Pitch { guess: VARIANT.read(guess).unwrap(), call: Call::read(call).unwrap() })
    }

    fn outcomes(duel: bool, calls: &[&str]) -> Vec<Option<Outcome>> {
        let mut innings = Innings::start(&Setup { variant: VARIANT, max_guesses: 1, duel });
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
        let mut innings = Innings::start(&Setup { variant: VARIANT, max_guesses: 0, duel: false });
        let moves = [pitch("123", "1b 2s"), pitch("123", "0"), pitch("456", "0"), pitch("789", "0")];
        assert_eq!(
            moves.map(|next| innings.play(&next)),
            [Err(Refusal::Impossible), Ok(()), Ok(()), Err(Refusal::Impossible)]
        );
        assert_eq!(innings.first.possible.len(), 6);
    }
}
