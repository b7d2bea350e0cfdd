//! Small parts that several screens show in the same way.

use super::{Area, Canvas, Ink, Sprite, Target};
use crate::text;

/// The screen's answer to the last key.
#[derive(Clone)]
pub struct Notice {
    pub text: String,
    pub ink: Ink,
}

impl Default for Notice {
    fn default() -> Self {
        Self::new("", Ink::Text)
    }
}

impl Notice {
    pub fn new(text: impl ToString, ink: Ink) -> Self {
        Self { text: text.to_string(), ink }
    }

    pub fn refusal(reason: impl ToString) -> Self {
        Self::new(reason, Ink::Gold)
    }

    /// Both on one line, in the first ink that stands out.
    pub fn followed_by(&self, next: &Self) -> Self {
        let ink = if self.ink == Ink::Text { next.ink } else { self.ink };
        Self::new(format!("{} {}", self.text, next.text).trim(), ink)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        canvas.paragraph(area, &self.text, self.ink.bold());
    }
}

/// A row of lamps such as `●●○`. Returns the column after it.
pub fn lamps(canvas: &mut Canvas, x: i32, y: i32, lit: usize, all: usize, ink: Ink) -> i32 {
    let x = canvas.text(x, y, &"●".repeat(lit), ink.bold());
    canvas.text(x, y, &"○".repeat(all.saturating_sub(lit)), Ink::Quiet)
}

/// A value between arrows, `‹ Classic ›`. A click on either end is one of `spots`.
pub fn chooser(canvas: &mut Canvas, area: Area, value: &str, focused: bool, spots: [usize; 2]) {
    let (arrows, pen) = if focused {
        (Ink::Accent.bold(), Ink::Accent.filled())
    } else {
        (Ink::Quiet.into(), Ink::Text.into())
    };
    // What follows a dot is a detail, and is the first thing to go.
    let value =
        if text::width(value) + 4 > area.w { value.split(" · ").next().unwrap_or(value) } else { value };
    let x = canvas.text(area.x, area.y, "‹", arrows);
    let x = canvas.text(x, area.y, &format!(" {} ", text::fit(value, area.w - 4)), pen);
    let end = canvas.text(x, area.y, "›", arrows);
    canvas.on_click(Area::new(area.x - 1, area.y, 3, 1), Target::Spot(spots[0]));
    canvas.on_click(Area::new(area.x + 2, area.y, end - area.x - 1, 1), Target::Spot(spots[1]));
}

/// Large letters in the middle of `area`, or plain ones where those do not fit or the font lacks them.
pub fn headline(canvas: &mut Canvas, area: Area, words: &str, ink: Ink, max_scale: i32) {
    match Sprite::lettering(words, ink).filter(|sprite| sprite.bounds().w <= area.w && area.h >= 4) {
        Some(sprite) => canvas.picture(&sprite, area, max_scale),
        None => _ = canvas.centered(area.centered(area.w, 1), words, ink.bold()),
    }
}

/// The place `by` steps on from `index` in a ring of `count`.
pub fn step(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}
