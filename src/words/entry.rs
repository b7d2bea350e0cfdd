//! A list's entries, and the reasons for which an entry or a whole list is refused.

use std::fmt;

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

use crate::calendar::Day;
use crate::text;
use crate::text::file::Unreadable;
use crate::text::locale::{tr, words as t};

pub const MAX_WORD_CHARS: usize = 60;
/// A clue that is longer than this takes no further meanings.
const MOST_JOINED_CLUE_BYTES: usize = 300;
/// In a config, or files in a folder.
pub const MOST_LISTS: usize = 2000;
/// Sheets, headings, decks and tables in one list.
pub const MOST_PARTS: usize = 20_000;
/// In bytes, of an office file, a deck or a folder.
pub const MOST_UNPACKED: usize = 128 << 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Word {
    /// Nearly every word is short enough to be held in place, which spares a long list as many allocations.
    pub text: CompactString,
    /// Empty if there is none.
    pub clue: String,
    /// Few words have any, so it is kept apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extras: Option<Box<Extras>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Extras {
    other_answers: Vec<String>,
    #[serde(skip)]
    studied: Option<Studied>,
}

/// How far a word had come in Anki.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Studied {
    pub is_suspended: bool,
    /// `None` for a card that was suspended while it was new.
    pub schedule: Option<Schedule>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    pub due: Day,
    /// In days.
    pub interval: u32,
    pub ease: f32,
    /// Its stability and difficulty, if the deck was scheduled by FSRS.
    pub fsrs: Option<(f32, f32)>,
}

impl Word {
    pub fn new(text: &str, clue: &str) -> Self {
        Self { text: text.into(), clue: clue.into(), extras: None }
    }

    /// What is right besides its text: a second spelling, another meaning, or its reading.
    pub fn other_answers(&self) -> &[String] {
        self.extras.as_ref().map_or(&[], |extras| &extras.other_answers)
    }

    pub fn studied(&self) -> Option<Studied> {
        self.extras.as_ref()?.studied
    }

    pub(super) fn set_studied(&mut self, studied: Studied) {
        self.extras.get_or_insert_default().studied = Some(studied);
    }

    /// Joins the clue of a repeat to its own, and says whether that added anything.
    pub fn add_meaning_of(&mut self, repeat: &Self) -> bool {
        let is_known = || {
            format!("; {}; ", self.clue.to_lowercase())
                .contains(&format!("; {}; ", repeat.clue.to_lowercase()))
        };
        if repeat.clue.is_empty() || self.clue.len() > MOST_JOINED_CLUE_BYTES || is_known() {
            return false;
        }
        if !self.clue.is_empty() {
            self.clue += "; ";
        }
        self.clue += &repeat.clue;
        true
    }

    pub fn accept(&mut self, answer: &str) {
        if answer != self.text && !self.other_answers().iter().any(|known| known == answer) {
            self.extras.get_or_insert_default().other_answers.push(answer.into());
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    /// 0 where the format has no lines.
    pub line: usize,
    pub text: String,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Note,
    Odd,
    NoWord,
    NoLetters,
    TooLong,
    Repeat,
    Garbled,
    /// A sheet that tells of the others.
    Cover,
    /// A file in a folder.
    Unread,
}

/// Why a file gives no list at all.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    File(Unreadable),
    Empty,
    OnlyHeader,
    /// With the first entry, to show why.
    AllSkipped(Skipped),
    WebPage,
    /// With the parser's complaint.
    Broken(String),
    /// A zip that unpacks past the limit, or XML that defines entities.
    Swells,
    TooManyFiles,
    TooManyParts,
    /// What was asked for, and what there is.
    NoSuchPart(String, Vec<String>),
    NoSuchColumn(String, Vec<String>),
}

impl Refusal {
    pub fn broken(error: impl ToString) -> Self {
        Self::Broken(error.to_string())
    }

    /// Whether it is the call that is wrong, and not the file.
    pub fn is_of_the_call(&self) -> bool {
        matches!(
            self,
            Self::NoSuchPart(..) | Self::NoSuchColumn(..) | Self::File(Unreadable::NoSuchEncoding(_))
        )
    }
}

/// `1 Week 1, 2 Week 2`, as far as is worth reading.
fn numbered(names: &[String]) -> String {
    let names: Vec<_> = (1..)
        .zip(names)
        .take(40)
        .map(|(number, name)| format!("{number} {name}").trim().to_owned())
        .collect();
    names.join(", ")
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Note => tr!(t::NOTE),
            Self::Odd => tr!(t::ODD),
            Self::NoWord => tr!(t::NO_WORD),
            Self::NoLetters => tr!(t::NO_LETTERS),
            Self::TooLong => tr!(t::TOO_LONG, limit = MAX_WORD_CHARS),
            Self::Repeat => tr!(t::REPEAT),
            Self::Garbled => tr!(t::GARBLED),
            Self::Cover => tr!(t::COVER),
            Self::Unread => tr!(t::UNREAD),
        })
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 0 {
            write!(formatter, "{} ", tr!(t::LINE, line = self.line))?;
        }
        formatter.write_str(&tr!(t::SKIPPED, text = self.text, reason = self.reason))
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::File(unreadable) => unreadable.to_string(),
            Self::Empty => tr!(t::EMPTY),
            Self::OnlyHeader => tr!(t::ONLY_HEADER),
            Self::AllSkipped(first) => format!("{} ({first})", t::EMPTY),
            Self::WebPage => tr!(t::WEB_PAGE),
            Self::Broken(error) => tr!(t::BROKEN, error = text::fit(&text::clean(error), 80)),
            Self::Swells => tr!(t::SWELLS, limit = MOST_UNPACKED >> 20),
            Self::TooManyFiles => tr!(t::TOO_MANY_FILES, limit = text::thousands(MOST_LISTS)),
            Self::TooManyParts => tr!(t::TOO_MANY_PARTS, limit = text::thousands(MOST_PARTS)),
            Self::NoSuchPart(asked, known) => tr!(t::NO_SUCH_PART, asked, known = numbered(known)),
            Self::NoSuchColumn(asked, known) => tr!(t::NO_SUCH_COLUMN, asked, known = numbered(known)),
        })
    }
}
