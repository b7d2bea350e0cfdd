//! The picture of a round, whoever is guessing: the figure, the word and the keyboard.

mod figure;
mod keyboard;
mod tiles;

use std::time::Duration;

pub use self::figure::Figure;
pub use self::keyboard::key_class;
use super::alphabet::Alphabet;
use super::puzzle::Puzzle;
use super::rules::{Board, Outcome};
use crate::engine::round::Rules;
use crate::text;
use crate::text::locale::{hangman as t, tr};
use crate::ui::widgets::{self, Notice};
use crate::ui::{Area, Canvas, Ink, motion};

/// When something was set moving, and how many milliseconds it waits for others that set off with it.
#[derive(Clone, Copy)]
struct Cue {
    at: Duration,
    delay: u32,
}

/// When each thing on the stage arrived. What has no cue has always been there, or has not come.
pub struct Film {
    slots: Vec<Option<Cue>>,
    misses: Vec<Option<Cue>>,
    ended: Option<Duration>,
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

fn is_shown(board: &Board, slot: usize) -> bool {
    board.slots[slot].is_some() || board.outcome().is_some()
}

/// How many misses' worth of the figure there is. A loss completes it.
fn parts_shown(board: &Board) -> usize {
    usize::from(if board.outcome() == Some(Outcome::Hanged) { board.setup.max_misses } else { board.misses })
}

fn progress(canvas: &mut Canvas, cue: Option<Cue>, length: u32) -> f32 {
    cue.map_or(1.0, |cue| canvas.progress(cue.at, cue.delay, length))
}

/// A player's answer in the making, when the computer guesses.
pub struct Picking<'a> {
    pub letter: char,
    pub cursor: usize,
    pub marked: &'a [usize],
}

pub struct Scene<'a> {
    pub figure: Figure,
    pub board: &'a Board,
    pub puzzle: &'a Puzzle,
    /// Whether a loss can show the missing letters.
    pub knows_word: bool,
    pub alphabet: &'a Alphabet,
    pub film: &'a Film,
    /// The clue, or whatever else stands over the word.
    pub caption: &'a str,
    pub notice: &'a Notice,
    pub picking: Option<Picking<'a>>,
}

impl Scene<'_> {
    /// Returns the keyboard's place, which a text box may take.
    pub fn draw(&self, canvas: &mut Canvas, area: Area) -> Area {
        if let Some(ended) = self.film.ended.filter(|_| self.board.outcome() == Some(Outcome::Solved)) {
            motion::confetti(canvas, ended, 300);
        }
        let size = figure::Size::fitting(area);
        let mut area = area.inset(1, 0).centered(size.width() * 7 / 2, size.height() + 4 * size.scale + 2);
        let mut side = area
            .cut_left(size.width() + 2 * i32::from(area.w > 60))
            .centered(size.width(), size.height() + 2);
        area.cut_left(2 * size.scale - 1);
        self.lamps(canvas, side.cut_bottom(if self.board.setup.max_misses > 8 { 2 } else { 1 }));

        let roomy = area.h >= 18;
        let keyboard = keyboard::Keyboard::fitting(self, area);
        area.cut_bottom(i32::from(roomy));
        let keys = area.cut_bottom(keyboard.height().max(3));
        keyboard.draw(canvas, keys);
        let gap = i32::from(roomy);
        self.notice.draw(canvas, area.cut_bottom(2 + gap));
        area.cut_top(gap);
        let rows = (text::wrap(self.caption, area.w).len() as i32).clamp(1, 3 + gap);
        let tiles = tiles::Tiles::fitting(self, area.w, area.h - rows - gap);
        let mut middle = area.centered(area.w, rows + 1 + tiles.height());
        let word = middle.cut_bottom(tiles.height());
        canvas.paragraph(middle, self.caption, Ink::Text);

        // Whatever moves is drawn last, so that it passes in front.
        self.figure.draw(canvas, side, size, self.board, self.film);
        tiles.draw(canvas, word);
        keys
    }

    fn lamps(&self, canvas: &mut Canvas, area: Area) {
        let (misses, limit) = (usize::from(self.board.misses), usize::from(self.board.setup.max_misses));
        let words = tr!(t::LEFT, count = self.board.misses_left());
        let pen = if self.board.misses_left() <= 1 { Ink::Bad.bold() } else { Ink::Text.into() };
        if area.h == 1 {
            let x = area.centered(limit as i32 + 1 + text::width(&words), 1).x;
            let x = widgets::lamps(canvas, x, area.y, misses, limit, Ink::Bad);
            canvas.text(x + 1, area.y, &words, pen);
        } else {
            if limit as i32 <= area.w {
                widgets::lamps(canvas, area.centered(limit as i32, 1).x, area.y, misses, limit, Ink::Bad);
            }
            canvas.centered(area.row(1), &words, pen);
        }
    }
}
