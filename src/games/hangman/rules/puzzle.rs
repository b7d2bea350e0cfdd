//! A word as slots to fill: one for a letter, and one for each jamo of a Korean syllable.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::{self, Alphabet, Letters};
use crate::text::hangul;
use crate::text::locale::hangman as t;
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

    /// Whether a whole-word guess, as `spell` gives it, is this word. `ss` will do for `ß`, and `ae` for `æ`.
    pub fn is_spelled(&self, guess: &str) -> bool {
        let mut in_full = String::new();
        for glyph in self.glyphs() {
            for &[first, second] in &self.keys[glyph.slots.clone()] {
                in_full.push(first);
                if first != second || (matches!(glyph.first(), 'ß' | 'ẞ') && first == 's') {
                    in_full.push(second);
                }
            }
        }
        guess == in_full || guess.chars().eq(self.keys.iter().map(|keys| keys[0]))
    }
}

/// A whole-word guess as bare keys: no case, spaces or punctuation. `Err` is a letter that the round lacks.
pub fn spell(guess: &str, alphabet: &Alphabet) -> Result<String, char> {
    let letters = guess.graphemes(true).filter_map(|glyph| glyph.chars().next()).filter(|&c| is_letter(c));
    let mut spelled = String::new();
    for letter in letters {
        let keys = alphabet.read(letter);
        if keys.is_empty() {
            return Err(letter);
        }
        spelled.extend(keys);
    }
    Ok(spelled)
}

/// The word's letters that a right guess has with other accents, or with none.
pub fn slips(word: &str, guess: &str) -> Vec<char> {
    let letters = |text: &str| -> Vec<char> {
        text.chars()
            .filter(|&c| is_letter(c) && !hangul::is_hangul(c))
            .map(|c| alphabet::keys(c, true)[0])
            .collect()
    };
    let wanted = letters(word);
    let typed = letters(guess);
    let mut slips = Vec::new();
    for (place, &letter) in wanted.iter().enumerate() {
        let is_wrong = if typed.len() == wanted.len() {
            typed[place] != letter
        } else {
            // `ss` for `ß` has moved the later letters.
            !letter.is_ascii() && !typed.contains(&letter)
        };
        if is_wrong && !slips.contains(&letter) {
            slips.push(letter);
        }
    }
    slips
}

/// A clue with its own answer blanked out. If that leaves nothing, it says so.
pub fn without_answer(clue: &str, answer: &str) -> String {
    let fold = |text: &str| text.chars().map(|c| alphabet::keys(c, false)[0]).collect::<Vec<_>>();
    let folded = fold(clue);
    let answer = fold(answer);
    let mut shown = clue.chars().collect::<Vec<_>>();
    let is_edge = |at: Option<usize>| at.and_then(|at| folded.get(at)).is_none_or(|c| !c.is_alphanumeric());
    for (start, part) in folded.windows(answer.len().max(1)).enumerate() {
        let end = start + part.len();
        // `cat` is given away by `cats` and not by `education`; a long word, or a Korean one, wherever it is.
        let telling = part.len() >= 5 || part.iter().any(|&c| hangul::is_hangul(c));
        if part == answer
            && (telling || is_edge(start.checked_sub(1)) && (part.len() >= 3 || is_edge(Some(end))))
        {
            shown[start..end].fill('_');
        }
    }
    if clue.contains(char::is_alphanumeric) && !shown.iter().any(|c| c.is_alphanumeric()) {
        return t::SAME_WORD.to_string();
    }
    shown.into_iter().collect()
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

    #[test]
    fn a_whole_word_is_read_generously() {
        for (word, guess) in [
            ("Straße", "STRASSE"),
            ("Straße", "straße"),
            ("cœur", "coeur"),
            ("rock 'n' roll", "RocknRoll!"),
            ("사과", "tkrhk"),
        ] {
            let alphabet = Alphabet::default().for_word(word);
            assert!(Puzzle::new(word, false).is_spelled(&spell(guess, &alphabet).unwrap()), "{guess}");
        }
        assert!(!Puzzle::new("cat", false).is_spelled("cats"));
    }

    #[test]
    fn blanks_the_answer_in_a_clue() {
        assert_eq!(without_answer("Cats need no education", "cat"), "___s need no education");
        assert_eq!(without_answer("Meet at the CAFE", "café"), "Meet at the ____");
        assert_eq!(without_answer("풋사과는 시다", "사과"), "풋__는 시다");
        assert_eq!(without_answer("an apple", "a"), "an apple");
        assert_eq!(without_answer("Hotel.", "hôtel"), t::SAME_WORD.get());
    }

    #[test]
    fn names_the_accents_that_were_missed() {
        for (word, guess, expected) in [
            ("año", "ANO", "ñ"),
            ("Año", "año", ""),
            ("élève", "éléve", "è"),
            ("Größe", "grösse", "ß"),
            ("사과", "tkrhk", ""),
            ("がっこう", "かっこう", "が"),
        ] {
            assert_eq!(String::from_iter(slips(word, guess)), expected, "{word}");
        }
    }
}
