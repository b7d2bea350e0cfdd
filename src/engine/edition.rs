//! One day's puzzles in one language.

use std::fmt;

use jiff::civil::Date;

use crate::text::locale::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edition {
    pub date: Date,
    pub language: Language,
}

/// As the history knows it: `2026-12-25 en`.
impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.date, self.language.code())
    }
}
