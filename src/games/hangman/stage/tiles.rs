//! The word: as large as the window allows, wrapped between words, with its letters flying in.

use super::film::{is_shown, progress};
use super::scene::Scene;
use crate::engine::Rules;
use crate::games::hangman::alphabet::upper;
use crate::games::hangman::puzzle::Glyph;
use crate::games::hangman::rules::Outcome;
use crate::text;
use crate::text::hangul;
use crate::ui::motion::{self, Edge};
use crate::ui::{Area, Canvas, Ink, Sheet, Sprite, Target};

const JAMO: Sheet = Sheet(include_str!("../../../../assets/art/jamo.txt"));
const FLIGHT_MS: u32 = 420;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Pixel letters at a scale.
    Large(i32),
    Boxed,
    /// With this many columns of line on each side of the letter.
    Underlined(i32),
    Spaced,
    Tight,
}

impl Style {
    const ALL: [Self; 8] = [
        Self::Large(3),
        Self::Large(2),
        Self::Large(1),
        Self::Boxed,
        Self::Underlined(1),
        Self::Underlined(0),
        Self::Spaced,
        Self::Tight,
    ];

    /// The size of a slot for a letter that is `letter` columns wide, with the gap after it.
    fn slot(self, letter: i32) -> (i32, i32) {
        match self {
            Self::Large(scale) => (9 * scale, 5 * scale),
            Self::Boxed => (letter + 4, 3),
            Self::Underlined(margin) => (letter + 2 * margin + 1, 2),
            Self::Spaced => (letter + 1, 1),
            Self::Tight => (letter, 1),
        }
    }

    /// The rows above the jamo, in which their syllable is put together.
    fn syllable_rows(self) -> i32 {
        match self {
            Self::Large(_) | Self::Boxed | Self::Underlined(_) => 3,
            Self::Spaced => 1,
            Self::Tight => 0,
        }
    }

    fn width(self, glyph: &Glyph) -> i32 {
        let slot = self.slot(text::width(glyph.text).max(1)).0;
        match glyph.slots.len() as i32 {
            0 if matches!(self, Self::Large(_)) => slot * 2 / 3,
            0 => slot.min(3),
            slots if glyph.is_hangul() => slots * slot + (slot / 3).max(1),
            _ => slot,
        }
    }
}

fn lettering(letter: &str, ink: Ink) -> Option<Sprite> {
    let jamo = || JAMO.all(letter).next().map(|(_, sprite)| sprite.recoloured(Ink::Text, ink));
    Sprite::lettering(&letter.replace(['’', '‘'], "'"), ink)
        .filter(|_| letter.chars().count() == 1)
        .or_else(jamo)
}

pub struct Tiles<'a> {
    scene: &'a Scene<'a>,
    style: Style,
    lines: Vec<Vec<Glyph<'a>>>,
    /// Rows over each line for Korean syllables; none for a word without any.
    syllable_rows: i32,
}

impl<'a> Tiles<'a> {
    /// The largest style in which the word fits without a break in the middle of any of its words.
    pub fn fitting(scene: &'a Scene<'a>, width: i32, height: i32) -> Self {
        let glyphs: Vec<_> = scene.puzzle.glyphs().collect();
        let is_korean = glyphs.iter().any(Glyph::is_hangul);
        let in_font = || {
            glyphs.iter().all(|glyph| {
                glyph.is_hangul() || lettering(&glyph.letter(glyph.slots.start), Ink::Text).is_some()
            })
        };
        let lay_out = |style: Style| {
            let (lines, whole) = wrap(&glyphs, style, width);
            (
                Self {
                    scene,
                    style,
                    lines,
                    syllable_rows: if is_korean { style.syllable_rows() } else { 0 },
                },
                whole,
            )
        };
        let fits = |(tiles, whole): &(Self, bool)| {
            // Pixel letters are for a large window, where there is room for words of any length to look alike.
            let suits = || !matches!(tiles.style, Style::Large(_)) || (width >= 70 && in_font());
            (*whole || is_korean && tiles.style == Style::Spaced) && tiles.height() <= height && suits()
        };
        Style::ALL.into_iter().map(lay_out).find(fits).unwrap_or_else(|| lay_out(Style::Tight)).0
    }

    fn line_height(&self) -> i32 {
        self.style.slot(1).1 + self.syllable_rows + i32::from(matches!(self.style, Style::Large(_)))
    }

    pub fn height(&self) -> i32 {
        self.lines.len() as i32 * self.line_height()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let mut slots = Vec::new();
        for (index, line) in (0..).zip(&self.lines) {
            let width = line.iter().map(|glyph| self.style.width(glyph)).sum();
            let mut row =
                Area { h: self.line_height(), ..area.row(index * self.line_height()).centered(width, 1) };
            for glyph in line {
                let mut place = row.cut_left(self.style.width(glyph));
                let above = place.cut_top(self.syllable_rows);
                let (w, h) = self.style.slot(text::width(glyph.text).max(1));
                if glyph.slots.is_empty() {
                    self.sign(canvas, Area { h, ..place }, glyph.text);
                } else if glyph.is_hangul() && above.h > 0 {
                    self.syllable(canvas, Area { w: w * glyph.slots.len() as i32, ..above }, glyph);
                }
                slots.extend(glyph.slots.clone().map(|slot| (slot, glyph, Area { h, ..place.cut_left(w) })));
            }
        }
        slots.iter().for_each(|&(slot, _, place)| self.blank(canvas, place, slot));
        slots.iter().for_each(|&(slot, glyph, place)| self.letter(canvas, place, slot, glyph));
    }

    /// Punctuation, which shows from the start.
    fn sign(&self, canvas: &mut Canvas, place: Area, sign: &str) {
        match (self.style, lettering(sign, Ink::Text)) {
            (Style::Large(scale), Some(sprite)) => {
                canvas.sprite(&sprite, place.x - scale, place.y * 2, scale)
            }
            _ => _ = canvas.centered(place.row((place.h - 1) / 2), sign, Ink::Text.bold()),
        }
    }

    fn has_landed(&self, canvas: &mut Canvas, slot: usize) -> bool {
        is_shown(self.scene.board, slot) && progress(canvas, self.scene.film.slots[slot], FLIGHT_MS) >= 1.0
    }

    fn syllable(&self, canvas: &mut Canvas, place: Area, glyph: &Glyph) {
        let known = glyph.slots.clone().take_while(|&slot| self.has_landed(canvas, slot)).count();
        let ink = if known == glyph.slots.len() { Ink::Accent } else { Ink::Quiet };
        let so_far = hangul::beginning(glyph.first(), known).map_or_else(|| "  ".into(), String::from);
        let place = Area { w: place.w - i32::from(self.style != Style::Boxed), ..place };
        let row = if place.h >= 3 { canvas.panel(place, "", ink).inset(-1, 0) } else { place };
        if place.h < 3 {
            canvas.text(place.x, place.y, &format!("╭{}╮", "─".repeat((place.w - 2).max(0) as usize)), ink);
        }
        canvas.centered(row, &so_far, if ink == Ink::Quiet { Ink::Text } else { ink }.bold());
    }

    fn blank(&self, canvas: &mut Canvas, place: Area, slot: usize) {
        let picking = self.scene.picking.as_ref();
        let under_cursor = picking.is_some_and(|picking| picking.cursor == slot);
        let ink = if under_cursor { Ink::Gold } else { Ink::Text };
        let line = |sign: &str, columns: i32| sign.repeat(columns.max(1) as usize);
        let rule = if under_cursor { "━" } else { "─" };
        match self.style {
            Style::Large(scale) => {
                _ = canvas.text(
                    place.x,
                    place.bottom() - 1,
                    &line(if scale > 1 { "█" } else { "▀" }, 7 * scale),
                    ink,
                )
            }
            Style::Boxed => _ = canvas.text(place.x + 1, place.y + 2, &line(rule, place.w - 2), ink),
            Style::Underlined(_) => _ = canvas.text(place.x, place.y + 1, &line(rule, place.w - 1), ink),
            Style::Spaced | Style::Tight => {
                let columns = place.w - i32::from(self.style == Style::Spaced);
                canvas.text(
                    place.x,
                    place.y,
                    &line("_", columns),
                    if under_cursor { ink.filled() } else { ink.into() },
                );
            }
        }
        if let Some(picking) = picking {
            canvas.on_click(place, Target::Spot(slot));
            if picking.marked.contains(&slot) {
                self.face(canvas, place, &upper(picking.letter).to_string(), Ink::Gold);
            }
            if place.h > 1 {
                let number = if under_cursor { "▲".into() } else { (slot + 1).to_string() };
                canvas.centered(
                    place.row(place.h),
                    &number,
                    if under_cursor { Ink::Gold } else { Ink::Quiet },
                );
            }
        }
    }

    fn letter(&self, canvas: &mut Canvas, place: Area, slot: usize, glyph: &Glyph) {
        let board = self.scene.board;
        let missed = board.slots[slot].is_none() && board.outcome() == Some(Outcome::Hanged);
        if !is_shown(board, slot) || (missed && !self.scene.knows_word) {
            return;
        }
        let progress = progress(canvas, self.scene.film.slots[slot], FLIGHT_MS);
        let (from, overshoot, ink) = match board.outcome() {
            _ if missed => (Edge::Above, 1, Ink::Bad),
            Some(Outcome::Solved) => (Edge::Right, 2, Ink::Good),
            _ => (Edge::Right, 2, Ink::Accent),
        };
        let (across, down) = motion::slide(place, canvas.window(), from, overshoot, progress);
        self.face(canvas, place.shifted(across, down), &glyph.letter(slot), ink);
    }

    /// A missed letter is marked by more than its colour.
    fn face(&self, canvas: &mut Canvas, place: Area, letter: &str, ink: Ink) {
        let pen = if ink == Ink::Bad { ink.filled() } else { ink.bold() };
        match self.style {
            Style::Large(scale) => {
                canvas.sprite(&lettering(letter, ink).unwrap_or_default(), place.x, place.y * 2, scale);
                if ink == Ink::Bad {
                    canvas.text(place.x, place.bottom() - 1, &"×".repeat(7 * scale as usize), ink);
                }
            }
            Style::Boxed => {
                let edge = "─".repeat((place.w - 2) as usize);
                canvas.text(place.x, place.y, &format!("╭{edge}╮"), ink);
                canvas.text(place.x, place.y + 1, &format!("│{}│", " ".repeat((place.w - 2) as usize)), ink);
                canvas.text(place.x, place.y + 2, &format!("╰{edge}╯"), ink);
                canvas.text(
                    place.x + 1,
                    place.y + 1,
                    &format!(" {letter} "),
                    if ink == Ink::Bad { pen } else { Ink::Text.bold() },
                );
            }
            Style::Underlined(margin) => _ = canvas.text(place.x + margin, place.y, letter, pen),
            Style::Spaced | Style::Tight => _ = canvas.text(place.x, place.y, letter, pen),
        }
    }
}

/// Breaks into lines at spaces and after hyphens. Also says whether that was enough.
fn wrap<'a>(glyphs: &[Glyph<'a>], style: Style, width: i32) -> (Vec<Vec<Glyph<'a>>>, bool) {
    let measure = |glyphs: &[Glyph]| glyphs.iter().map(|glyph| style.width(glyph)).sum::<i32>();
    let mut lines = Vec::new();
    let mut line = Vec::new();
    let mut whole = true;
    for word in glyphs.split_inclusive(|glyph| matches!(glyph.text, " " | "-")) {
        let bare = word.split_last().filter(|(last, _)| last.text == " ").map_or(word, |(_, rest)| rest);
        if !line.is_empty() && measure(&line) + measure(bare) > width {
            lines.push(std::mem::take(&mut line));
        }
        for glyph in word {
            if glyph.text != " " && measure(&line) + style.width(glyph) > width {
                whole = false;
                lines.push(std::mem::take(&mut line));
            }
            line.push(glyph.clone());
        }
    }
    lines.push(line);
    lines.iter_mut().for_each(|line: &mut Vec<Glyph>| _ = line.pop_if(|last| last.text == " "));
    (lines, whole)
}
