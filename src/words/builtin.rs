//! The lists that are built into the program. None is looked at until it is used.

use super::entry::Word;
use super::list::List;
use crate::text::locale::{Language, words as t};

/// Follows the language; `english` and `korean` are the two lists that it can mean.
pub const EVERYDAY: &str = "everyday";

pub const DICTIONARY: &str = include_str!("../../assets/words/dictionary.txt");

#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub name: &'static str,
    title: crate::text::locale::Text,
    /// `word<TAB>clue` lines, already clean.
    lines: &'static str,
    /// Counted when the program is built, so that the menu need not read the list.
    pub count: usize,
}

macro_rules! list {
    ($name:literal, $title:expr) => {{
        const LINES: &str = include_str!(concat!("../../assets/words/", $name, ".tsv"));
        BuiltIn { name: $name, title: $title, lines: LINES, count: count_lines(LINES) }
    }};
}

pub static ALL: [BuiltIn; 10] = [
    list!("english", t::ENGLISH),
    list!("korean", t::KOREAN),
    list!("animals", t::ANIMALS),
    list!("food", t::FOOD),
    list!("science", t::SCIENCE),
    list!("sport", t::SPORT),
    list!("nature", t::NATURE),
    list!("arts", t::ARTS),
    list!("sayings", t::SAYINGS),
    BuiltIn { name: "dictionary", title: t::DICTIONARY, lines: DICTIONARY, count: count_lines(DICTIONARY) },
];

const fn count_lines(text: &str) -> usize {
    let (mut count, mut rest) = (0, text.as_bytes());
    while let [byte, after @ ..] = rest {
        count += (*byte == b'\n') as usize;
        rest = after;
    }
    count
}

pub fn everyday(language: Language) -> &'static BuiltIn {
    &ALL[language as usize]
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
