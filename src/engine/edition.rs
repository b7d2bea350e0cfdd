//! One day's puzzles in one language.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::text::locale::{Language, cli, tr};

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

/// The local date of a time in Unix seconds.
pub fn local_date(second: i64) -> Date {
    TimeZone::system().to_datetime(Timestamp::from_second(second).unwrap_or_default()).date()
}

/// `2026-09-01` or `today`.
pub fn read_date(typed: &str) -> Result<Date, String> {
    if typed.eq_ignore_ascii_case("today") {
        return Ok(local_date(Timestamp::now().as_second()));
    }
    typed.parse().map_err(|_| tr!(cli::BAD_DATE))
}
