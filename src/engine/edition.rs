//! One day's puzzles in one language.

use std::fmt;

use jiff::civil::{Date, date};

use crate::text::locale::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edition {
    pub date: Date,
    pub language: Language,
}

impl Edition {
    /// The first daily is number 1, and days before it count down from there.
    pub fn number(self) -> i64 {
        self.date.duration_since(date(2026, 12, 1)).as_hours() / 24 + 1
    }
}

/// As the history knows it: `2026-12-25 en`.
impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.date, self.language.code())
    }
}
