//! A word as slots to fill: one for a letter, and one for each jamo of a Korean syllable.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::{self, Letters};
use crate::text::hangul;
use crate::words::is_letter;

/// What a reader sees as one character.
#[derive(Clone, Debug, PartialEq)]
pub struct Glyph<'a> {
    pub text: &'a str,
    /// None for a space or punctuation, which show from the start.
    pub slots: Range<usize>,
}

impl Glyph<'_> {
    pub fn first(&self) -> char {
        self.text.chars().next().unwrap_or(' ')
    }

    pub fn is_hangul(&self) -> bool {
        hangul::is_hangul(self.first())
    }

    /// What one of its slots shows once it is filled.
    pub fn letter(&self, slot: usize, letters: Letters) -> String {
        match hangul::jamo(self.first()).nth(slot - self.slots.start) {
            Some(jamo) => jamo.into(),
            None => self.text.chars().map(|letter| letters.of(letter)).collect(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub text: String,
    /// For each slot, the keys that fill it.
    keys: Vec<[char; 2]>,
    /// Further letters that share a slot with its first, as in a Hindi conjunct or a Thai syllable.
    joined: Vec<(usize, char)>,
}

impl Puzzle {
    pub fn new(text: &str, strict: bool) -> Self {
        let mut keys = Vec::new();
        let mut joined = Vec::new();
        for glyph in text.graphemes(true) {
            let mut letters = glyph.chars();
            let Some(c) = letters.next() else { continue };
            if hangul::is_hangul(c) {
                keys.extend(hangul::jamo(c).map(|jamo| [jamo; 2]));
            } else if is_letter(c) {
                joined.extend(
                    letters.filter(|&c| is_letter(c)).map(|c| (keys.len(), alphabet::keys(c, strict)[0])),
                );
                keys.push(alphabet::keys(c, strict));
            }
        }
        Self { text: text.into(), keys, joined }
    }

    pub fn slots(&self) -> usize {
        self.keys.len()
    }

    pub fn glyphs(&self) -> impl Iterator<Item = Glyph<'_>> {
        self.text.graphemes(true).scan(0, |next, text| {
            let c = text.chars().next()?;
            let start = *next;
            *next += hangul::jamo(c).count().max(usize::from(is_letter(c)));
            Some(Glyph { text, slots: start..*next })
        })
    }

    pub fn key(&self, slot: usize) -> char {
        self.keys[slot][0]
    }

    pub fn places(&self, letter: char) -> Vec<usize> {
        (0..self.slots())
            .filter(|&slot| self.keys[slot].contains(&letter) || self.joined.contains(&(slot, letter)))
            .collect()
    }

    /// Whether the two look alike before any guess.
    pub fn has_shape_of(&self, other: &Self) -> bool {
        let alike = |(a, b): (Glyph, Glyph)| {
            a.slots == b.slots && a.is_hangul() == b.is_hangul() && (!a.slots.is_empty() || a.text == b.text)
        };
        self.slots() == other.slots()
            && self.glyphs().count() == other.glyphs().count()
            && self.glyphs().zip(other.glyphs()).all(alike)
    }

    /// The word as bare keys, with no case, spaces or punctuation. A guess at it is kept so.
    pub fn spelling(&self) -> String {
        self.keys.iter().map(|keys| keys[0]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lays_out_slots() {
        let puzzle = Puzzle::new("é-닭 2", false);
        assert_eq!(
            puzzle.glyphs().map(|glyph| glyph.slots).collect::<Vec<_>>(),
            [0..1, 1..1, 1..5, 5..5, 5..6]
        );
        assert_eq!([puzzle.places('e'), puzzle.places('ㄹ'), puzzle.places('z')], [vec![0], vec![3], vec![]]);
    }
}
