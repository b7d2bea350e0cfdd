//! The lists that are built into the program. None is looked at until it is used.

use std::cmp::Ordering;

use super::document::Document;
use super::entry::Word;
use crate::text::locale::{DAILY_WORDS, Language, Text, words as t};

/// Stands for the list that the player's language names as its `everyday_list`.
pub const EVERYDAY: &str = "everyday";

#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub name: &'static str,
    title: Text,
    /// `word<TAB>clue` lines, already clean.
    lines: &'static str,
    pub count: usize,
}

/// Written by `build.rs`, from the `[lists]` in the locale files.
pub static ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/lists.rs"));

pub fn everyday(language: Language) -> &'static BuiltIn {
    let name = t::EVERYDAY_LIST.in_language(language);
    ALL.iter().find(|list| list.name == name).unwrap_or(&ALL[0])
}

/// English words without clues, one on each line.
pub fn dictionary() -> &'static str {
    find("dictionary").map_or("", |list| list.lines)
}

/// Whether the dictionary has a word. Its lines are in order, so they are searched by halves where they lie.
pub fn is_english(word: &str) -> bool {
    let word = word.trim_matches(|c: char| c.is_ascii_punctuation()).to_ascii_lowercase();
    let mut lines = dictionary();
    while !lines.is_empty() {
        let start = lines[..lines.floor_char_boundary(lines.len() / 2)].rfind('\n').map_or(0, |end| end + 1);
        let (middle, after) = lines[start..].split_once('\n').unwrap_or((&lines[start..], ""));
        match word.as_str().cmp(middle) {
            Ordering::Equal => return true,
            Ordering::Less => lines = &lines[..start],
            Ordering::Greater => lines = after,
        }
    }
    false
}

pub fn find(name: &str) -> Option<&'static BuiltIn> {
    if name.eq_ignore_ascii_case(EVERYDAY) {
        return Some(everyday(Language::current()));
    }
    ALL.iter().find(|list| list.name.eq_ignore_ascii_case(name))
}

impl BuiltIn {
    pub fn title(&self) -> &'static str {
        if self.name == everyday(Language::current()).name { t::EVERYDAY.get() } else { self.title.get() }
    }

    /// For reading it some other way round.
    pub fn document(&self) -> Document {
        Document::of_items(self.lines.lines(), '\t')
    }

    pub fn words(&self) -> Vec<Word> {
        self.lines.lines().map(word).collect()
    }
}

fn word(line: &str) -> Word {
    let (text, clue) = line.split_once('\t').unwrap_or((line, ""));
    Word::new(text, clue)
}

/// A language's words of the day, in their order. They are in no list that can be played or printed.
pub fn daily(language: Language) -> Vec<Word> {
    DAILY_WORDS.in_language(language).lines().map(word).collect()
}

/// The language whose everyday list has this name.
pub fn language_of(name: &str) -> Option<Language> {
    let name = find(name)?.name;
    Language::all().iter().copied().find(|&language| everyday(language).name == name)
}

/// The words of all of a language's lists that have clues.
pub fn whole_language(language: Language) -> Vec<Word> {
    let lists = t::RUN_LISTS.in_language(language).split(' ').filter_map(find);
    let mut words: Vec<_> = lists.flat_map(BuiltIn::words).collect();
    words.sort_by(|one, other| one.text.cmp(&other.text));
    words.dedup_by(|one, other| one.text == other.text);
    words
}
