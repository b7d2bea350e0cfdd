//! A finished round looked back on: each of the player's guesses beside the coach's.

use crate::engine::Round;
use crate::games::baseball::rules::details::Details;
use crate::games::baseball::rules::number::{Number, Umpire};
use crate::games::baseball::rules::{Board, Innings, Pitch};
use crate::games::baseball::solver::{self, Advice};

#[derive(Clone, Copy)]
pub struct Reviewed {
    pub pitch: Pitch,
    /// How many numbers the guess left.
    pub left: usize,
    /// What the coach would have played, if that is something else.
    pub instead: Option<Alternative>,
}

#[derive(Clone, Copy)]
pub struct Alternative {
    pub guess: Number,
    /// How many numbers it would have left, against the same secret.
    pub left: usize,
}

/// Goes through the innings. A step can take as long as a hint does.
pub struct Review {
    pitches: std::vec::IntoIter<Pitch>,
    details: Details,
    board: Board,
    last: Option<Advice>,
}

impl Review {
    pub fn of(round: &Round<Innings>) -> Self {
        Self {
            pitches: round.state().first.pitches.clone().into_iter(),
            details: round.details().clone(),
            board: Board::new(round.setup().variant),
            last: None,
        }
    }

    fn instead_of(&mut self, guess: Number) -> Option<Alternative> {
        let board = &self.board;
        // Every opening is as good as any other, and so is either of the last two numbers.
        if board.pitches.is_empty() || (board.possible.len() <= 2 && board.possible.contains(&guess)) {
            return None;
        }
        let advice = match self.last {
            Some(unchanged) if unchanged.of == board.possible.len() => unchanged,
            _ => solver::advise(board, &mut self.details.dice(board.pitches.len())),
        };
        self.last = Some(advice);
        if advice.guess == guess {
            return None;
        }
        let umpire = Umpire::of(advice.guess);
        let left = umpire.tally(&board.possible)[umpire.call_number(self.details.secret?)];
        Some(Alternative { guess: advice.guess, left: left.into() })
    }
}

impl Iterator for Review {
    type Item = Reviewed;

    fn next(&mut self) -> Option<Reviewed> {
        let pitch = self.pitches.next()?;
        let instead = self.instead_of(pitch.guess);
        self.board.add(pitch).ok()?;
        Some(Reviewed { pitch, left: self.board.possible.len(), instead })
    }
}
