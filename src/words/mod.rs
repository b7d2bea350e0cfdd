//! From the bytes of a file to a word list: decode, find the form, clean each entry.

pub mod builtin;
mod clean;
mod columns;
mod decode;
mod divider;
mod form;
mod markup;
mod outline;
mod table;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::{env, fmt};

pub use self::clean::is_letter;
use crate::locale::{tr, words as t};
use crate::text;

pub const MAX_FILE_BYTES: u64 = 16 * 1024 * 1024;
pub const MAX_WORD_CHARS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    pub text: String,
    /// Empty if there is none.
    pub clue: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub words: Vec<Word>,
    pub skipped: Vec<Skipped>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Heading,
    NoLetters,
    TooLong,
    Repeat,
    Garbled,
    /// A whole column, counted from 1, that is neither the word nor the clue.
    Column(usize),
}

/// Why a file gives no list at all.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Missing,
    Folder,
    Unreadable(String),
    TooBig,
    Empty,
    /// With the first entry, to show why.
    AllSkipped(Skipped),
    Binary,
    Spreadsheet,
    Document,
    WebPage,
    /// JSON or XML, with the parser's complaint.
    Broken(String),
}

/// An entry as its form gave it, before cleaning.
#[derive(Debug, PartialEq)]
struct Raw<'a> {
    line: usize,
    word: Cow<'a, str>,
    clue: Cow<'a, str>,
    /// Why it is reported and not played, if its form already says so.
    left_out: Option<Reason>,
}

impl<'a> Raw<'a> {
    fn entry(line: usize, word: impl Into<Cow<'a, str>>, clue: impl Into<Cow<'a, str>>) -> Self {
        Self { line, word: word.into(), clue: clue.into(), left_out: None }
    }

    fn heading(line: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self::left_out(line, text, Reason::Heading)
    }

    fn left_out(line: usize, text: impl Into<Cow<'a, str>>, reason: Reason) -> Self {
        Self { left_out: Some(reason), ..Self::entry(line, text, "") }
    }
}

impl List {
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        Self::parse(&read_text(path)?)
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        if !text.contains("```") {
            return Self::gather(form::entries(text)?);
        }
        // A list copied from a chat comes in a code fence. Its lines are blanked, so the others keep their numbers.
        let unfenced: Vec<_> =
            text.lines().map(|line| if line.starts_with("```") { "" } else { line }).collect();
        Self::gather(form::entries(&unfenced.join("\n"))?)
    }

    /// From items that are each `word` or `word = clue`.
    pub fn of_items<'a>(items: impl IntoIterator<Item = &'a str>) -> Result<Self, Refusal> {
        let entries = (1..).zip(items).map(|(line, item)| {
            let (word, clue) = item.split_once('=').unwrap_or((item, ""));
            Raw::entry(line, word, clue)
        });
        Self::gather(entries.collect())
    }

    fn gather(mut entries: Vec<Raw>) -> Result<Self, Refusal> {
        entries.sort_by_key(|raw| raw.line);
        let mut list = Self { words: Vec::with_capacity(entries.len()), skipped: Vec::new() };
        let mut seen = HashSet::with_capacity(entries.len());
        for raw in entries {
            let word = raw.left_out.map_or_else(|| clean::entry(&raw.word, &raw.clue), Err);
            let fresh =
                |word: Word| seen.insert(word.text.to_lowercase()).then_some(word).ok_or(Reason::Repeat);
            match word.and_then(fresh) {
                Ok(word) => list.words.push(word),
                Err(reason) => {
                    let shown = if raw.word.trim().is_empty() { raw.clue } else { raw.word };
                    let start = &shown[..shown.floor_char_boundary(200)];
                    list.skipped.push(Skipped {
                        line: raw.line,
                        text: text::fit(&text::clean(start), 40).into(),
                        reason,
                    });
                }
            }
        }
        if list.words.is_empty() {
            Err(list.skipped.into_iter().next().map_or(Refusal::Empty, Refusal::AllSkipped))
        } else {
            Ok(list)
        }
    }
}

impl Word {
    /// A word that someone has typed, by the same rules as a list's.
    pub fn typed(word: &str, clue: &str) -> Result<Self, Reason> {
        clean::entry(word, clue)
    }
}

/// A text file in any of the usual encodings, with `\n` for its line ends.
pub fn read_text(path: &Path) -> Result<String, Refusal> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
    match read {
        Ok(size) if size as u64 > MAX_FILE_BYTES => Err(Refusal::TooBig),
        Ok(_) => decode::text(&bytes),
        Err(_) if path.is_dir() => Err(Refusal::Folder),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Refusal::Missing),
        Err(error) => Err(Refusal::Unreadable(error.to_string())),
    }
}

/// A path with a leading `~` made the home folder.
pub fn expand(path: &str) -> PathBuf {
    let path = Path::new(path);
    path.strip_prefix("~")
        .ok()
        .zip(env::home_dir())
        .map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Heading => tr!(t::HEADING),
            Self::NoLetters => tr!(t::NO_LETTERS),
            Self::TooLong => tr!(t::TOO_LONG, limit = MAX_WORD_CHARS),
            Self::Repeat => tr!(t::REPEAT),
            Self::Garbled => tr!(t::GARBLED),
            Self::Column(number) => tr!(t::COLUMN, number),
        })
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&tr!(t::SKIPPED, line = self.line, text = self.text, reason = self.reason))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Missing => tr!(t::MISSING),
            Self::Folder => tr!(t::FOLDER),
            Self::Unreadable(error) => tr!(t::UNREADABLE, error),
            Self::TooBig => tr!(t::TOO_BIG, limit = MAX_FILE_BYTES >> 20),
            Self::Empty => tr!(t::EMPTY),
            Self::AllSkipped(first) => format!("{} ({first})", t::EMPTY),
            Self::Binary => tr!(t::BINARY),
            Self::Spreadsheet => tr!(t::SPREADSHEET),
            Self::Document => tr!(t::DOCUMENT),
            Self::WebPage => tr!(t::WEB_PAGE),
            Self::Broken(error) => tr!(t::BROKEN, error = text::clean(error)),
        })
    }
}
