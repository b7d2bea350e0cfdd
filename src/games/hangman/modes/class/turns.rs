//! Whose turn it is and what each team has earned, worked out from a round's moves.

use crate::engine::{Round, Rules};
use crate::games::hangman::rules::{Board, Move, Outcome};

/// For the team that completes the word, besides a point for each letter.
pub const BONUS: u32 = 5;

pub struct Turns {
    /// Once the word is found, the team that found it.
    pub turn: usize,
    pub points: Vec<u32>,
    /// What the last move earned.
    pub latest: u32,
}

impl Turns {
    pub fn of(round: &Round<Board>) -> Self {
        let teams = round.details().teams.len().max(1);
        let first = round.details().place.map_or(0, |place| place.number.saturating_sub(1)) % teams;
        let mut turns = Self { turn: first, points: vec![0; teams], latest: 0 };
        round.replay(|before, made| turns.count(before, made));
        turns
    }

    fn count(&mut self, before: &Board, made: &Move) {
        self.latest = 0;
        let letters = match made {
            Move::Letter { places, .. } if !places.is_empty() => places.len(),
            Move::Word { right: true, .. } => before.blanks(),
            Move::Letter { .. } | Move::Word { .. } | Move::Pass => {
                self.turn = (self.turn + 1) % self.points.len();
                return;
            }
            // These are the teacher's doing.
            Move::Hint { .. } | Move::Clue | Move::Gift { .. } => return,
        };
        let mut after = before.clone();
        let completes = after.play(made).is_ok() && after.outcome() == Some(Outcome::Solved);
        self.latest = letters as u32 + if completes { BONUS } else { 0 };
        self.points[self.turn] += self.latest;
    }
}
