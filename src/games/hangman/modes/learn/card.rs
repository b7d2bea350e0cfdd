//! When a word is due. FSRS does the scheduling.

use std::cmp::Ordering;

use fsrs::{FSRS, MemoryState};

use super::grade::Grade;
use crate::calendar::Day;
use crate::engine::{Card, CardKey, Memory};
use crate::text::fingerprint;
use crate::words::{Schedule, Studied};

/// A word is due when the chance of recalling it has fallen to this, which is Anki's default.
const RETENTION: f32 = 0.9;
/// A word that can be left for this many days counts as known.
const KNOWN_FROM: f32 = 7.0;
/// A word that is marked as known stays away for about this many days.
const MARKED_KNOWN_FOR: f32 = 60.0;
/// Of FSRS's difficulties, from 1 to 10.
const MIDDLING: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Pile {
    New,
    Learning,
    Known,
    Suspended,
}

impl Pile {
    pub fn of(card: &Card) -> Self {
        match card.memory {
            _ if card.is_suspended => Self::Suspended,
            None => Self::New,
            Some(memory) if memory.stability >= KNOWN_FROM && !was_lost(&memory) => Self::Known,
            Some(_) => Self::Learning,
        }
    }
}

/// Whether its last grade was Again.
pub fn was_lost(memory: &Memory) -> bool {
    memory.due <= memory.seen
}

/// A word that was played on a day still to come met a wrong clock, and there is no telling when that really was.
pub fn due_day(memory: &Memory, today: Day) -> Day {
    if memory.seen > today { today } else { memory.due }
}

/// A word's memory after a round.
pub fn after(key: &CardKey, before: Option<Memory>, grade: Grade, today: Day) -> Option<Memory> {
    let elapsed = before.map_or(0, |memory| today.since(memory.seen));
    let state =
        before.map(|memory| MemoryState { stability: memory.stability, difficulty: memory.difficulty });
    let states = FSRS::default().next_states(state, RETENTION, elapsed).ok()?;
    let next = match grade {
        Grade::Again => states.again,
        Grade::Hard => states.hard,
        Grade::Good => states.good,
    };
    let days = match grade {
        Grade::Again => 0,
        // It was in view a minute ago, so finding it proves little.
        _ if elapsed == 0 && before.as_ref().is_some_and(was_lost) => 1,
        _ => spread(next.interval, key, today),
    };
    Some(Memory {
        stability: next.memory.stability,
        difficulty: next.memory.difficulty,
        met: before.map_or(Some(today), |memory| memory.met),
        seen: today,
        due: today.plus(days),
    })
}

/// Moves an interval by up to a tenth, or a day, so that one day's words do not come back together for ever. It goes
/// by the word and the day, so an answer that is taken back and given again gets the same.
fn spread(interval: f32, key: &CardKey, today: Day) -> u32 {
    let reach = if interval < 2.5 { 0.0 } else { (interval / 10.0).max(1.0) };
    let luck = fingerprint(0, &format!("{} {}", key.word, today.date())) % 1001;
    ((interval + reach * (luck as f32 / 500.0 - 1.0)).round() as u32).max(1)
}

/// The memory of a word that the learner says they know.
pub fn known(key: &CardKey, before: Option<Memory>, today: Day) -> Memory {
    let stability = before.map_or(0.0, |memory| memory.stability).max(MARKED_KNOWN_FOR);
    Memory {
        stability,
        difficulty: before.map_or(MIDDLING, |memory| memory.difficulty),
        met: None,
        seen: today,
        due: today.plus(spread(stability, key, today)),
    }
}

pub fn from_anki(studied: Studied) -> Card {
    let memory = |Schedule { due, interval, ease, fsrs }| {
        let from_ease = || {
            let state =
                FSRS::default().memory_state_from_sm2(ease.max(1.3), interval as f32, RETENTION).ok()?;
            Some((state.stability, state.difficulty))
        };
        let (stability, difficulty) = fsrs.or_else(from_ease).unwrap_or((interval as f32, MIDDLING));
        Memory {
            stability: stability.clamp(0.1, 36_500.0),
            difficulty: difficulty.clamp(1.0, 10.0),
            met: None,
            seen: due.minus(interval),
            due,
        }
    };
    Card { memory: studied.schedule.map(memory), is_suspended: studied.is_suspended, turn: 0 }
}

/// Puts the word that is least likely to be recalled first. In FSRS that chance falls as this ratio grows.
pub fn weakest_first(a: &Memory, b: &Memory, today: Day) -> Ordering {
    let fading = |memory: &Memory| today.since(memory.seen) as f32 / memory.stability;
    fading(b).total_cmp(&fading(a))
}
