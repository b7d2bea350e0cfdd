//! How well one word is known, and when it is due. The round is the grade, and FSRS does the scheduling.

use std::cmp::Ordering;

use fsrs::{FSRS, MemoryState};

use crate::calendar::Day;
use crate::engine::{Card, Round};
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

/// A word's card after a round. The store gives it its turn.
pub fn after(before: Option<Card>, grade: Grade, today: Day) -> Option<Card> {
    let elapsed = before.map_or(0, |card| today.since(card.seen));
    let memory = before.map(|card| MemoryState { stability: card.stability, difficulty: card.difficulty });
    let states = FSRS::default().next_states(memory, RETENTION, elapsed).ok()?;
    let next = match grade {
        Grade::Again => states.again,
        Grade::Hard => states.hard,
        Grade::Good => states.good,
    };
    let days = if grade == Grade::Again { 0 } else { (next.interval.round() as u32).max(1) };
    Some(Card {
        stability: next.memory.stability,
        difficulty: next.memory.difficulty,
        met: before.map_or(today, |card| card.met),
        seen: today,
        due: today.plus(days),
        turn: 0,
    })
}

/// Puts the card that is least likely to be recalled first. In FSRS that chance falls as this ratio grows.
pub fn weakest_first(a: &Card, b: &Card, today: Day) -> Ordering {
    let fading = |card: &Card| today.since(card.seen) as f32 / card.stability;
    fading(b).total_cmp(&fading(a)).then(a.turn.cmp(&b.turn))
}

pub fn is_known(card: &Card) -> bool {
    card.stability >= KNOWN_FROM && card.due > card.seen
}
