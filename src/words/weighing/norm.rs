//! What a list's entries are like as a rule, and how well each one keeps to that. The judge chooses a reading for the
//! whole, and this finds the lines that the reading does not suit.

use std::collections::{BTreeMap, BTreeSet};

use super::column::{Column, ends_a_sentence, is_code, length, share};
use super::judge;
use crate::text::script::{self, Script};
use crate::words::clean;
use crate::words::labels::label;
use crate::words::marks::{self, Cut};
use crate::words::misfits::Loss;
use crate::words::reading::Split;

/// So large a share of the entries makes a rule.
const NEARLY_ALL: f32 = 0.8;
/// Fewer entries than this have no rule.
const LEAST_ENTRIES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fit {
    Usual,
    /// It may have been misread.
    Odd,
    /// It is so unlike the entries that it is a title, a remark, a link or an example.
    Stray,
}

#[derive(Clone, Default)]
pub struct Norm {
    pub entries: usize,
    /// The script of nearly all the words, and that of nearly all the clues.
    pub script: Option<Script>,
    pub clue_script: Option<Script>,
    /// Whether the words are English and the clues not, or the other way about. `None` if that does not tell them apart.
    are_words_english: Option<bool>,
    /// The share of the words that have a clue.
    pub paired: f32,
    /// In words: the middle length, and one that hardly any goes beyond.
    usual_length: f32,
    longest: f32,
    /// Whether several entries are far longer than is usual, as examples are.
    has_far_longer: bool,
    has_sentences: bool,
    has_capitals: bool,
    has_digits: bool,
    /// Whether several words or clues are bare numbers, as where a list teaches them.
    has_numbers: bool,
    /// Whether many clues have the words' own script in them, as they do with a reading or an example.
    has_mixed_clues: bool,
    /// Such as `Example`, which begins a line under each of many entries.
    prefixes: Vec<String>,
}

impl Norm {
    pub fn of(word: &Column, clue: Option<&Column>) -> Self {
        let paired = clue.map_or(0.0, Column::fullness);
        // Where words have clues, those that lack one are the ones in question.
        let is_trusted =
            |row: usize| paired < 0.3 || clue.is_some_and(|clue| !clue.cells[row].text.is_empty());
        let cells =
            word.cells.iter().enumerate().filter(|&(row, cell)| is_trusted(row) && !cell.word.is_empty());
        let words: Vec<_> = cells.map(|(_, cell)| cell.word.as_str()).collect();
        let mut lengths: Vec<_> = words.iter().map(|word| length(word)).collect();
        lengths.sort_by(f32::total_cmp);
        let usual_length = lengths.get(lengths.len() / 2).copied().unwrap_or(0.0);
        let short_words = words.iter().filter(|word| length(word) <= usual_length);
        let are_some = |is_so: fn(&str) -> bool| share(words.iter().map(|word| is_so(word))) > 0.1;
        Self {
            entries: words.len(),
            script: usual_script(words.iter().copied()),
            clue_script: clue.and_then(|clue| usual_script(clue.cells.iter().map(|cell| &*cell.word))),
            are_words_english: clue
                .filter(|clue| clue.script == word.script && judge::contrast(word, clue) > Some(0.6))
                .map(|clue| word.english > clue.english),
            paired,
            usual_length,
            longest: lengths.get(lengths.len() * 9 / 10).copied().unwrap_or(0.0),
            has_far_longer: lengths.iter().filter(|&&length| is_far_longer(length, usual_length)).count() > 1,
            has_sentences: are_some(is_sentence),
            has_capitals: share(short_words.map(|word| has_capital(word))) > 0.2,
            has_numbers: [word].into_iter().chain(clue).any(has_numbers),
            has_digits: are_some(has_digit),
            has_mixed_clues: clue
                .is_some_and(|clue| share(clue.filled().map(|cell| goes_on_in(word.script, cell))) > 0.15),
            prefixes: clue.map(|clue| prefixes(word, clue)).unwrap_or_default(),
        }
    }

    /// Whether its clues are in another script than its words, which then tells the one from the other.
    pub fn is_translated(&self) -> bool {
        self.script.is_some() && self.clue_script.is_some() && self.script != self.clue_script
    }

    pub fn is_reverse_of(&self, other: &Self) -> bool {
        (other.is_translated() && (self.script, self.clue_script) == (other.clue_script, other.script))
            || self.are_words_english.zip(other.are_words_english).is_some_and(|(own, other)| own != other)
    }

    fn is_foreign(&self, word: &str) -> bool {
        let mut scripts = word.chars().filter_map(script::of_letter).peekable();
        self.script.is_some() && scripts.peek().is_some() && scripts.all(|script| Some(script) != self.script)
    }

    /// Whether an entry has its clue first.
    pub fn is_backwards(&self, word: &str, clue: &str) -> bool {
        let is_clue_first = if word.bytes().all(|byte| byte.is_ascii_digit()) {
            self.has_numbers && !word.is_empty()
        } else {
            self.is_translated()
                && self.is_foreign(word)
                && !is_initials(word)
                && script::of_text(word) == self.clue_script
        };
        is_clue_first
            && self.script.is_some()
            && script::of_text(clue) == self.script
            && length(clue) <= self.longest + 1.0
    }

    /// Cuts off a gloss in another script that has been typed into the word's own cell.
    pub fn at_gloss<'a>(&self, word: &'a str) -> Cut<'a> {
        let is_glossed = |&(word, gloss): &(&str, &str)| {
            script::of_text(word) == self.script && self.is_foreign(gloss) && !is_initials(gloss)
        };
        Split::Script.once(word).filter(is_glossed)
    }

    /// How a whole section, by its own norm and some of its words, fits the list that it stands beside.
    pub fn fit_of_section(&self, own: &Self, words: &[String]) -> Fit {
        let lacks_clues = own.paired < 0.3 && self.paired >= NEARLY_ALL;
        if self.entries < LEAST_ENTRIES {
            Fit::Usual
        } else if lacks_clues
            && share(words.iter().map(|word| self.fit(&word.to_lowercase(), "") == Fit::Stray)) > 0.6
        {
            Fit::Stray
        } else if lacks_clues
            || own.longest > 2.0 * self.longest + 4.0
            || share(words.iter().map(|word| self.is_foreign(word))) > 0.5
        {
            Fit::Odd
        } else {
            Fit::Usual
        }
    }

    /// What is lost if a line is left out.
    pub fn loss(&self, line: &str) -> Loss {
        let could_be_word = |word: &str| {
            word.contains(char::is_alphabetic)
                && !word.starts_with(marks::is_symbol)
                && length(word) <= self.longest + 1.0
                && !self.is_foreign(word)
                && (self.has_sentences || !is_sentence(word))
        };
        let first = marks::at_any(line).map_or(line, |(first, _)| first);
        let has_word_last = Split::Mixed.once(line).is_some_and(|(_, last)| could_be_word(last));
        if line.contains("://") || label(first).is_some() {
            Loss::Nothing
        } else if could_be_word(first) || has_word_last || self.entries < LEAST_ENTRIES {
            Loss::Entry
        } else {
            Loss::Remark
        }
    }

    /// `word` is as it would be played, and `clue` as the list has it.
    pub fn fit(&self, word: &str, clue: &str) -> Fit {
        let lacks_clue = clue.is_empty() && self.paired >= NEARLY_ALL;
        let is_uncut = clue.is_empty() && self.paired >= 0.3 && length(word) > self.longest;
        if word.contains("://")
            || word.starts_with("www.")
            || self.prefixes.iter().any(|prefix| prefix == word)
        {
            return Fit::Stray;
        } else if self.entries < LEAST_ENTRIES {
            return if is_uncut || lacks_clue || has_debris(word) { Fit::Odd } else { Fit::Usual };
        }
        // Among clues that are words, a bare number is more likely that of a page or a lesson.
        let has_odd_clue = has_markup(clue)
            || (self.is_translated() && !self.has_mixed_clues && goes_on_in(self.script, clue))
            || (self.clue_script.is_some() && !self.has_numbers && clue.parse::<u8>().is_ok());
        if clean::is_bare(word) && self.script == Some(Script::Latin) && !lacks_clue && !has_odd_clue {
            return Fit::Usual;
        }
        let is_foreign = self.is_foreign(word) && !is_initials(word);
        let is_long = length(word) > self.longest + 2.0;
        let is_prose = is_sentence(word) && !self.has_sentences;
        let has_digit = has_digit(word) && !self.has_digits;
        let may_be_a_title =
            clue.is_empty() && has_capital(word) && !self.has_capitals && length(word) > self.usual_length;
        let is_unlike = is_foreign || is_long || is_prose || has_digit || (may_be_a_title && is_uncut);
        // A sentence in the language of the clues speaks to the reader.
        let is_remark = is_foreign && self.is_translated() && (is_long || is_prose || is_sentence(clue));
        if is_remark
            || (lacks_clue
                && (is_unlike || !word.trim_start_matches(['¿', '¡']).starts_with(char::is_alphabetic)))
        {
            Fit::Stray
        } else if lacks_clue
            || has_odd_clue
            || is_foreign
            || is_uncut
            || may_be_a_title
            || (has_digit && !word.contains(char::is_alphabetic))
            || has_debris(word)
            || (is_long && clue.is_empty())
            || (self.has_far_longer && is_far_longer(length(word), self.usual_length))
        {
            Fit::Odd
        } else {
            Fit::Usual
        }
    }
}

/// A word with several meanings recurs too, but in rows that stand together or are few.
fn prefixes(word: &Column, clue: &Column) -> Vec<String> {
    let mut clues: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (word, clue) in word.cells.iter().zip(&clue.cells) {
        clues.entry(&word.word).or_default().insert(clue.text);
    }
    let stands_together =
        |name: &str| word.cells.windows(2).any(|pair| pair.iter().all(|cell| cell.word == name));
    let is_prefix =
        |name: &str, count: usize| count > 3 && count * 8 > word.cells.len() && !stands_together(name);
    // If there is little else, they are the words after all.
    let prefixes = clues.iter().filter(|(name, own)| clues.len() > 6 && is_prefix(name, own.len()));
    prefixes.map(|(name, _)| name.to_string()).collect()
}

fn usual_script<'a>(texts: impl Iterator<Item = &'a str>) -> Option<Script> {
    let scripts: Vec<_> = texts.filter_map(script::of_text).collect();
    let is_usual = |script: &Script| share(scripts.iter().map(|other| other == script)) >= NEARLY_ALL;
    scripts.iter().copied().find(is_usual)
}

/// Whether a clue holds more of its word, or further words. Any language may borrow one in Latin letters.
fn goes_on_in(words_script: Option<Script>, clue: &str) -> bool {
    let is_in_it = |word: &&str| word.len() > 2 && word.chars().all(|c| script::of_letter(c) == words_script);
    let mut words = clue.split_whitespace().take(50).peekable();
    (words_script != Some(Script::Latin) && words.peek().is_some_and(is_in_it))
        || words.filter(is_in_it).count() > 2
}

fn is_far_longer(length: f32, usual: f32) -> bool {
    length >= 6.0 && length >= 3.0 * usual + 2.0
}

fn is_sentence(word: &str) -> bool {
    (ends_a_sentence(word) || word.ends_with(['?', '？'])) && length(word) > 2.0
}

fn has_numbers(column: &Column) -> bool {
    column.filled().filter(|cell| cell.parse::<u32>().is_ok()).count() > 2
}

fn has_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase) && word != "I"
}

fn has_digit(word: &str) -> bool {
    word.contains(|c: char| c.is_ascii_digit())
}

/// `CD`, which any language may borrow.
fn is_initials(word: &str) -> bool {
    word.len() <= 4 && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

fn has_markup(clue: &str) -> bool {
    clue.contains("{{")
        || clue.starts_with("http") && clue.contains("://")
        || clue.ends_with(['<', '=', '#', '@', '\\'])
        || clue.starts_with(['<', '#', '@', '\\'])
}

/// Whether a word has a mark, markup or a second script in it, as one has that was not cut from its clue.
fn has_debris(word: &str) -> bool {
    let count = |marks: [char; 2]| word.matches(marks).count();
    let is_sign = |c: char| marks::is_symbol(c) && !"~…·%_".contains(c);
    word.contains(['=', '|', '{', '}', '`', '：', '\t'])
        || word.trim_end_matches(['+', '#']).contains(is_sign)
        || [" - ", "--", " – ", "—", ": ", "//"].iter().any(|mark| word.contains(mark))
        || word.starts_with(|c: char| c.is_ascii_punctuation() && !"'\"-~._".contains(c))
        || count(['(', '[']) != count([')', ']'])
        || (is_code(word) && word.contains(['_', '.']) && word.contains(char::is_alphabetic))
        || Split::Script.once(word).is_some_and(|(one, other)| !is_initials(one) && !is_initials(other))
}
