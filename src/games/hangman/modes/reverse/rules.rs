//! Hangman's rules, for a word of which only the blanks are known.

use serde::{Deserialize, Serialize};

use crate::engine::Rules;
use crate::games::hangman::rules::{Board, Move, Outcome, Refusal, Setup};
use crate::words::MAX_WORD_CHARS;

/// The word as the player gave it, with `_` for each letter.
#[derive(Serialize, Deserialize)]
pub struct Shape {
    #[serde(rename = "word")]
    pub blanks: String,
}

impl Shape {
    /// From `_____`, `___ ____`, `_ _ _ / _ _` or `3 4`.
    pub fn read(typed: &str) -> Option<Self> {
        let parts: Vec<_> = typed.split([' ', ',']).filter(|part| !part.is_empty()).collect();
        let counts: Option<Vec<u8>> =
            parts.iter().map(|part| part.parse().ok().filter(|&count| count > 0)).collect();
        let blanks = match counts {
            Some(counts) => {
                counts.iter().map(|&count| "_".repeat(count.into())).collect::<Vec<_>>().join(" ")
            }
            None if parts.iter().all(|part| part.len() == 1) => parts.concat().replace('/', " "),
            None => parts.join(" ").replace(" / ", " "),
        };
        let shape = Self { blanks };
        if shape.slots() > 0 && shape.is_sound() { Some(shape) } else { None }
    }

    pub fn slots(&self) -> u16 {
        self.blanks.matches('_').count() as u16
    }

    fn is_sound(&self) -> bool {
        self.blanks.len() <= MAX_WORD_CHARS && self.blanks.chars().all(|c| "_ -'".contains(c))
    }
}

pub struct Blanks {
    pub board: Board,
}

impl Rules for Blanks {
    type Setup = Setup;
    type Move = Move;
    type Details = Shape;
    type Event = u8;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(setup: &Setup) -> Self {
        Self { board: Board::start(setup) }
    }

    fn play(&mut self, next: &Move) -> Result<u8, Refusal> {
        match next {
            Move::Letter { letter: 'a'..='z', .. } => self.board.play(next),
            _ => Err(Refusal::NoSuchPlace),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    fn is_sound(setup: &Setup, shape: &Shape) -> bool {
        setup.has_sound_limits() && shape.is_sound() && shape.slots() == setup.slots
    }
}

#[cfg(test)]
mod tests {
    use super::Shape;

    #[test]
    fn reads_a_shape() {
        for typed in ["3 2", "___ __", "_ _ _ / _ _", "___ / __"] {
            assert_eq!(Shape::read(typed).unwrap().blanks, "___ __", "{typed}");
        }
        for typed in ["", "0", "apple", "61", "-"] {
            assert!(Shape::read(typed).is_none(), "{typed}");
        }
    }
}
