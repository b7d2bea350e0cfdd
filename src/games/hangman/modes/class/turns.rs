//! Whose turn it is and what each team has earned, worked out from a round's moves.

use crate::engine::{Round, Rules};
use crate::games::hangman::rules::details::Starter;
use crate::games::hangman::rules::{Board, Move, Outcome};

/// Every word is worth this much. Its letters share half of it, and whoever completes it gets all that is left.
const WORD: u32 = 100;

pub struct Turns {
    /// Once the word is found, the team that found it. `None` in a warm-up.
    pub turn: Option<usize>,
    pub points: Vec<u32>,
    /// What the last move earned.
    pub latest: u32,
    /// Save format 2 gave a point for each letter and five for the word, and its lessons keep their scores.
    is_from_format_2: bool,
}

impl Turns {
    pub fn of(round: &Round<Board>) -> Self {
        let details = round.details();
        let teams = details.teams.len().max(1);
        let turn = match details.starter {
            Some(Starter::Everyone) => None,
            Some(Starter::Team(team)) => Some(team % teams),
            None => Some(details.place.map_or(0, |place| place.number.saturating_sub(1)) % teams),
        };
        let mut turns =
            Self { turn, points: vec![0; teams], latest: 0, is_from_format_2: details.starter.is_none() };
        round.replay(|before, made| turns.count(before, made));
        turns
    }

    fn count(&mut self, before: &Board, made: &Move) {
        self.latest = 0;
        let Some(turn) = self.turn else { return };
        let letters = match made {
            Move::Letter { places, .. } if !places.is_empty() => places.len(),
            Move::Word { right: true, .. } => before.blanks(),
            Move::Letter { .. } | Move::Word { .. } | Move::Pass => {
                self.turn = Some((turn + 1) % self.points.len());
                return;
            }
            // These are the teacher's doing.
            Move::Hint { .. } | Move::Clue | Move::Gift { .. } => return,
        };
        let mut after = before.clone();
        let completes = after.play(made).is_ok() && after.outcome() == Some(Outcome::Solved);
        let share =
            |board: &Board| WORD / 2 * (board.slots.len() - board.blanks()) as u32 / board.slots.len() as u32;
        self.latest = match (self.is_from_format_2, completes) {
            (false, true) => WORD - self.points.iter().sum::<u32>(),
            (false, false) => share(&after) - share(before),
            (true, _) => letters as u32 + 5 * u32::from(completes),
        };
        self.points[turn] += self.latest;
    }
}
