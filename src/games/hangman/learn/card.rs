//! How well one word is known, and when it is due. The round is the grade, and FSRS does the scheduling.

use fsrs::{FSRS, FSRS6_DEFAULT_DECAY, MemoryState};
use serde::{Deserialize, Serialize};

use crate::engine::{Day, Round};
use crate::games::hangman::rules::{Board, Move, Outcome};

/// A word is due when the chance of recalling it has fallen to this, which is Anki's default.
const RETENTION: f32 = 0.9;
/// A word that can be left for this many days counts as known.
const KNOWN_FROM: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Again,
    Hard,
    Good,
}

impl Grade {
    pub fn of(round: &Round<Board>) -> Self {
        let board = round.state();
        let mut given = 0;
        let mut wrong_words = 0;
        for made in round.moves() {
            match made {
                Move::Hint { places, .. } => given += places.len(),
                Move::Word { right: false, .. } => wrong_words += 1,
                _ => {}
            }
        }
        if round.outcome() != Some(Outcome::Solved) || board.was_close() || given * 2 >= board.slots.len() {
            Self::Again
        } else if board.misses > 0 || wrong_words > 0 {
            Self::Hard
        } else {
            Self::Good
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Card {
    stability: f32,
    difficulty: f32,
    /// When it was first played, and last.
    pub met: Day,
    pub seen: Day,
    pub due: Day,
    /// How many rounds had been graded when this last was.
    pub turn: u64,
}

impl Card {
    /// A word's card after a round. `None` if a saved card has been edited into nonsense.
    pub fn after(before: Option<Self>, grade: Grade, today: Day, turn: u64) -> Option<Self> {
        let elapsed = before.map_or(0, |card| today.since(card.seen));
        let states = FSRS::default().next_states(before.map(Self::memory), RETENTION, elapsed).ok()?;
        let next = match grade {
            Grade::Again => states.again,
            Grade::Hard => states.hard,
            Grade::Good => states.good,
        };
        let days = if grade == Grade::Again { 0 } else { (next.interval.round() as u32).max(1) };
        Some(Self {
            stability: next.memory.stability,
            difficulty: next.memory.difficulty,
            met: before.map_or(today, |card| card.met),
            seen: today,
            due: today.plus(days),
            turn,
        })
    }

    fn memory(self) -> MemoryState {
        MemoryState { stability: self.stability, difficulty: self.difficulty }
    }

    pub fn chance_of_recall(self, today: Day) -> f32 {
        fsrs::current_retrievability(self.memory(), today.since(self.seen) as f32, FSRS6_DEFAULT_DECAY)
    }

    pub fn is_known(self) -> bool {
        self.stability >= KNOWN_FROM && self.due > self.seen
    }
}
