//! When each thing on the stage was set moving.

use std::time::Duration;

use crate::engine::Rules;
use crate::games::hangman::rules::{Board, Outcome};
use crate::ui::Canvas;

/// When something was set moving, and how many milliseconds it waits for others that set off with it.
#[derive(Clone, Copy)]
pub struct Cue {
    at: Duration,
    delay: u32,
}

/// When each thing on the stage arrived. What has no cue has always been there, or has not come.
pub struct Film {
    pub slots: Vec<Option<Cue>>,
    pub misses: Vec<Option<Cue>>,
    pub ended: Option<Duration>,
    seen: Board,
}

impl Film {
    pub fn still(board: &Board) -> Self {
        let misses = vec![None; board.setup.max_misses.into()];
        Self { slots: vec![None; board.slots.len()], misses, ended: None, seen: board.clone() }
    }

    /// Cues whatever `board` shows that the last one did not.
    pub fn follow(&mut self, board: &Board, at: Duration) {
        let slots =
            (0..board.slots.len()).filter(|&slot| is_shown(board, slot) && !is_shown(&self.seen, slot));
        let slots: Vec<_> = slots.collect();
        let pace = (600 / slots.len().max(1) as u32).min(90);
        for (order, slot) in (0..).zip(slots) {
            self.slots[slot] = Some(Cue { at, delay: order * pace });
        }
        for (order, miss) in (0..).zip(parts_shown(&self.seen)..parts_shown(board)) {
            self.misses[miss] = Some(Cue { at, delay: order * 70 });
        }
        self.ended = board.outcome().map(|_| self.ended.unwrap_or(at));
        self.seen = board.clone();
    }
}

pub fn is_shown(board: &Board, slot: usize) -> bool {
    board.slots[slot].is_some() || board.outcome().is_some()
}

/// How many misses' worth of the figure there is. A loss completes it.
pub fn parts_shown(board: &Board) -> usize {
    usize::from(if board.outcome() == Some(Outcome::Hanged) { board.setup.max_misses } else { board.misses })
}

pub fn progress(canvas: &mut Canvas, cue: Option<Cue>, length: u32) -> f32 {
    cue.map_or(1.0, |cue| canvas.progress(cue.at, cue.delay, length))
}
