//! The lists that are built into the program. None is looked at until it is used.

use super::entry::Word;
use super::list::List;
use crate::text::locale::{Language, Text, words as t};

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

    pub fn list(&self) -> List {
        let words = self.lines.lines().map(|line| {
            let (text, clue) = line.split_once('\t').unwrap_or((line, ""));
            Word { text: text.into(), clue: clue.into() }
        });
        List { words: words.collect(), skipped: Vec::new() }
    }
}
