//! A list's entries, and the reasons for which an entry or a whole list is refused.

use std::borrow::Cow;
use std::fmt;

use crate::text;
use crate::text::file::Unreadable;
use crate::text::locale::{tr, words as t};

pub const MAX_WORD_CHARS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    pub text: String,
    /// Empty if there is none.
    pub clue: String,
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
    File(Unreadable),
    Empty,
    /// With the first entry, to show why.
    AllSkipped(Skipped),

    WebPage,
    /// JSON or XML, with the parser's complaint.
    Broken(String),
}

/// An entry as its form gave it, before cleaning.
#[derive(Debug, PartialEq)]
pub struct Raw<'a> {
    pub line: usize,
    pub word: Cow<'a, str>,
    pub clue: Cow<'a, str>,
    /// Why it is reported and not played, if its form already says so.
    pub left_out: Option<Reason>,
}

impl<'a> Raw<'a> {
    pub fn entry(line: usize, word: impl Into<Cow<'a, str>>, clue: impl Into<Cow<'a, str>>) -> Self {
        Self { line, word: word.into(), clue: clue.into(), left_out: None }
    }

    pub fn heading(line: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self::left_out(line, text, Reason::Heading)
    }

    pub fn left_out(line: usize, text: impl Into<Cow<'a, str>>, reason: Reason) -> Self {
        Self { left_out: Some(reason), ..Self::entry(line, text, "") }
    }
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
            Self::File(unreadable) => unreadable.to_string(),
            Self::Empty => tr!(t::EMPTY),
            Self::AllSkipped(first) => format!("{} ({first})", t::EMPTY),

            Self::WebPage => tr!(t::WEB_PAGE),
            Self::Broken(error) => tr!(t::BROKEN, error = text::clean(error)),
        })
    }
}
