//! Large letters: a pixel font at whole multiples, as large as there is room for.

use std::borrow::Cow;

use ratatui::layout::{Rect, Size};
use unicode_normalization::char::is_combining_mark;

use super::colour::Rgb;
use super::font::{self, Font, Glyph};
use super::pen::{Bounds, Pen};
use crate::text::bidi;
use crate::text::hangul::is_syllable;
use crate::text::script::is_right_to_left;

/// A font, and how many units across and down each of its pixels is.
type Scale = (Font, f32, f32);

const SIZES: [Scale; 13] = [
    (font::BOLD, 4.0, 4.0),
    (font::BOLD, 3.0, 3.0),
    (font::BOLD, 2.5, 3.0),
    (font::BOLD, 2.0, 2.0),
    (font::BOLD, 1.5, 2.0),
    (font::MEDIUM, 2.0, 2.0),
    (font::BOLD, 1.0, 2.0),
    (font::BOLD, 1.0, 1.0),
    (font::MEDIUM, 1.0, 1.0),
    (font::SMALL, 1.0, 1.0),
    (font::BOLD, 0.5, 1.0),
    (font::MEDIUM, 0.5, 1.0),
    (font::SMALL, 0.5, 1.0),
];
/// For Hebrew and Arabic.
const FIXED_SIZES: [Scale; 6] = [
    (font::FIXED, 4.0, 4.0),
    (font::FIXED, 3.0, 3.0),
    (font::FIXED, 2.0, 2.0),
    (font::FIXED, 1.5, 2.0),
    (font::FIXED, 1.0, 1.0),
    (font::FIXED, 0.5, 1.0),
];
/// In bold, the strokes of a full Korean syllable run together.
const THIN_SIZES: [Scale; 8] = [
    (font::MEDIUM, 4.0, 4.0),
    (font::MEDIUM, 3.0, 3.0),
    (font::MEDIUM, 2.0, 2.0),
    (font::MEDIUM, 1.0, 2.0),
    (font::MEDIUM, 1.0, 1.0),
    (font::SMALL, 1.0, 1.0),
    (font::MEDIUM, 0.5, 1.0),
    (font::SMALL, 0.5, 1.0),
];

/// A size of letters, with the room that its lines need above and below the baseline.
#[derive(Clone, Copy)]
pub struct Lettering {
    font: Font,
    /// A pixel of the font, in units.
    across: f32,
    down: f32,
    ascent: i32,
    descent: i32,
}

impl Lettering {
    /// Every size in which all of `text` can be set, the largest first. Narrow letters come after square ones
    /// that are nearly as large.
    pub fn sizes(text: &str) -> impl Iterator<Item = Self> {
        let sizes: &[_] = if text.contains(is_right_to_left) {
            &FIXED_SIZES
        } else if text.contains(is_syllable) {
            &THIN_SIZES
        } else {
            &SIZES
        };
        // A letter is painted alone on a tile, and joined in a line.
        let text = match bidi::painted(text) {
            Cow::Owned(joined) => Cow::Owned(joined + &text.replace(is_combining_mark, "")),
            as_it_is => as_it_is,
        };
        sizes.iter().filter_map(move |&(font, across, down)| {
            let mut size = Self { font, across, down, ascent: font.capitals, descent: 0 };
            for letter in text.chars() {
                let glyph = font.glyph(letter)?;
                size.ascent = size.ascent.max(glyph.top());
                size.descent = size.descent.max(-glyph.bottom);
            }
            Some(size)
        })
    }

    /// Those of the sizes of which each is neither wider nor taller than the one before. What takes the first that
    /// fits never shrinks either way as its room grows.
    pub fn ladder(text: &str) -> Vec<Self> {
        let mut ladder: Vec<Self> = Vec::new();
        for size in Self::sizes(text) {
            if ladder.last().is_none_or(|last| {
                size.across <= last.across && size.capital_height() <= last.capital_height()
            }) {
                ladder.push(size);
            }
        }
        ladder
    }

    fn capital_height(self) -> f32 {
        self.font.capitals as f32 * self.down
    }

    /// The largest on the ladder in which one line fits.
    pub fn growing(line: &str, room: Size) -> Option<Self> {
        Self::ladder(line)
            .into_iter()
            .find(|size| size.columns(line) <= room.width && size.rows() <= room.height)
    }

    /// The largest in which one line fits.
    pub fn fitting(line: &str, room: Size) -> Option<Self> {
        Self::sizes(line).find(|size| size.columns(line) <= room.width && size.rows() <= room.height)
    }

    /// The largest in which each of some lines fits, with a gap under it.
    pub fn fitting_all<'a>(lines: impl Iterator<Item = &'a str> + Clone, room: Size) -> Option<Self> {
        let fits = |size: &Self| {
            size.line_rows() <= room.height && lines.clone().all(|line| size.columns(line) <= room.width)
        };
        Self::sizes(&lines.clone().collect::<String>()).find(fits)
    }

    /// The largest in which a paragraph fits and is clearly smaller than `under`, with its lines. A sentence in the
    /// narrow sizes is harder to read than in the terminal's own letters, so it never gets those.
    pub fn wrapping(paragraph: &str, room: Size, under: Self) -> Option<(Self, Vec<String>)> {
        let bulk = |size: Self| size.capital_height() * size.across;
        let is_smaller =
            |&size: &Self| size.capital_height() < under.capital_height() && bulk(size) <= 0.85 * bulk(under);
        Self::ladder(paragraph).into_iter().filter(|size| size.across >= 1.0).filter(is_smaller).find_map(
            |size| {
                let lines = size.wrap(paragraph, room.width)?;
                if size.line_rows() * lines.len() as u16 <= room.height { Some((size, lines)) } else { None }
            },
        )
    }

    /// `None` if a word is wider than a line.
    fn wrap(self, paragraph: &str, columns: u16) -> Option<Vec<String>> {
        let mut lines: Vec<String> = Vec::new();
        // Japanese has no spaces, and may be broken anywhere.
        for word in paragraph.split_inclusive(|c| c == ' ' || ('\u{3000}'..='\u{30ff}').contains(&c)) {
            match lines.last_mut() {
                _ if self.columns(word) > columns => return None,
                Some(line) if self.columns(&format!("{line}{word}")) <= columns => *line += word,
                _ => lines.push(word.into()),
            }
        }
        Some(lines)
    }

    fn glyphs(self, line: &str) -> impl Iterator<Item = Glyph> {
        line.trim_end().chars().filter_map(move |letter| self.font.glyph(letter))
    }

    fn width(self, line: &str) -> f32 {
        // The last pixel of an advance is the gap before the next letter.
        (self.glyphs(&bidi::painted(line)).map(|glyph| glyph.advance).sum::<i32>() - 1).max(0) as f32
            * self.across
    }

    fn height(self) -> f32 {
        (self.ascent + self.descent) as f32 * self.down
    }

    pub fn columns(self, line: &str) -> u16 {
        self.width(line).ceil() as u16
    }

    pub fn rows(self) -> u16 {
        (self.height() / 2.0).ceil() as u16
    }

    /// Of plain capitals, with neither accents nor tails.
    pub fn capital_rows(self) -> u16 {
        (self.capital_height() / 2.0).ceil() as u16
    }

    /// With a gap before the next line.
    pub fn line_rows(self) -> u16 {
        ((self.height() + self.down) / 2.0).ceil() as u16
    }

    /// Writes a line in the middle of an area.
    pub fn write(self, pen: Pen, line: &str, area: Rect, colour: Rgb) {
        let (x, y) = Bounds::from(area).middle();
        // Whole columns where the size allows it, since some terminals draw a cell's halves unequally.
        let grain = self.across.min(1.0);
        let mut left = ((x - self.width(line) / 2.0) / grain).floor() * grain;
        let baseline = (y - self.height() / 2.0).ceil() + self.ascent as f32 * self.down;
        for glyph in self.glyphs(&bidi::painted(line)) {
            let corner = pen.at((left, baseline)).stretched(self.across, self.down);
            for row in 0..glyph.height {
                for column in (0..glyph.width).filter(|&column| glyph.is_inked(column, row)) {
                    corner.block(
                        Bounds::new((glyph.left + column) as f32, (row - glyph.top()) as f32, 1.0, 1.0),
                        colour,
                    );
                }
            }
            left += glyph.advance as f32 * self.across;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_promised_script_can_be_set_large() {
        for text in [
            "Żółw, l’été",
            "Ωμέγα",
            "Жёлтый",
            "ひらがなカタカナ",
            "닭갈비 뷁 ㄱㅏ",
            "שָׁלוֹם",
            "مدرسة",
            "پنجره گیلاس مژه",
        ] {
            assert!(Lettering::fitting(text, Size::new(100, 8)).is_some(), "{text}");
        }
        assert!(Lettering::fitting("नमस्ते", Size::new(100, 8)).is_none());
    }

    #[test]
    fn a_paragraph_is_wrapped_between_words_within_its_room() {
        let under = Lettering::ladder("A")[0];
        let (size, lines) = Lettering::wrapping("A lake for boots", Size::new(60, 12), under).unwrap();
        assert_eq!(lines.concat(), "A lake for boots");
        assert!(lines.len() == 2 && lines.iter().all(|line| size.columns(line) <= 60));
        assert!(Lettering::wrapping("A lake for boots", Size::new(20, 4), under).is_none());
    }
}
