//! When each thing on the stage was set moving.

use std::ops::Range;
use std::time::Duration;

use crate::engine::Rules;
use crate::games::hangman::rules::{Board, Outcome};
use crate::paint::Clock;
use crate::sound::Sound;
use crate::ui::Ui;

/// When something was set moving, and how many milliseconds it waits for others that set off with it.
/// The default is for what has always been there, or has not come.
#[derive(Clone, Copy, Default)]
pub struct Cue {
    at: Option<Duration>,
    delay: u32,
}

impl Cue {
    /// Of a motion that begins `after` the cue.
    pub fn progress(self, clock: &Clock, after: u32, length: u32) -> f32 {
        clock.progress(self.at, self.delay + after, length)
    }

    pub fn sound(self, ui: &Ui, sound: Sound, after: u32) {
        ui.sound(sound, self.at, self.delay + after);
    }
}

pub struct Timeline {
    pub slots: Vec<Cue>,
    pub misses: Vec<Cue>,
    pub ended: Option<Duration>,
    seen: Board,
}

impl Timeline {
    pub fn still(board: &Board) -> Self {
        let slots = vec![Cue::default(); board.slots.len()];
        let misses = vec![Cue::default(); board.setup.max_misses.into()];
        Self { slots, misses, ended: None, seen: board.clone() }
    }

    /// Cues whatever `board` shows that the last one did not.
    pub fn follow(&mut self, board: &Board, now: Duration) {
        let is_new = |&slot: &usize| is_shown(board, slot) && !is_shown(&self.seen, slot);
        let slots: Vec<_> = (0..board.slots.len()).filter(is_new).collect();
        let pace = (600 / slots.len().max(1) as u32).min(90);
        for (order, slot) in (0..).zip(slots) {
            self.slots[slot] = Cue { at: Some(now), delay: order * pace };
        }
        for (order, miss) in (0..).zip(misses_shown(&self.seen)..misses_shown(board)) {
            self.misses[miss] = Cue { at: Some(now), delay: order * 50 };
        }
        self.ended = board.outcome().map(|_| self.ended.unwrap_or(now));
        self.seen = board.clone();
    }

    /// Sends what some misses have moved back again, the latest first.
    pub fn take_back(&mut self, misses: Range<u8>, now: Duration) {
        for (order, miss) in (0..).zip(misses.rev()) {
            self.misses[usize::from(miss)] = Cue { at: Some(now), delay: 500 + order * 160 };
        }
    }
}

pub fn is_shown(board: &Board, slot: usize) -> bool {
    board.slots[slot].is_some() || board.outcome().is_some()
}

/// How many misses the figure shows. Giving up counts as all of them.
pub fn misses_shown(board: &Board) -> usize {
    usize::from(if board.outcome() == Some(Outcome::Hanged) { board.setup.max_misses } else { board.misses })
}
