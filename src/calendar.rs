//! Local dates: of a moment, as they are typed, and as a count of days.

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::text::locale::{cli, tr};

/// Day 0, which is a Monday.
const FIRST: Date = date(2024, 1, 1);

/// The local date of a time in Unix seconds.
pub fn local_date(second: i64) -> Date {
    TimeZone::system().to_datetime(Timestamp::from_second(second).unwrap_or_default()).date()
}

/// The same, except that the small hours belong to the evening before: the day turns at 05:00 on the wall clock.
pub fn waking_date(second: i64) -> Date {
    let time = TimeZone::system().to_datetime(Timestamp::from_second(second).unwrap_or_default());
    time.saturating_sub(SignedDuration::from_hours(5)).date()
}

pub fn today() -> Date {
    local_date(Timestamp::now().as_second())
}

/// A day as it is typed: `2026-09-01`, `today` or `yesterday`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TypedDay {
    Today,
    On(Date),
}

impl TypedDay {
    pub fn read(typed: &str) -> Result<Self, String> {
        if typed.eq_ignore_ascii_case("today") {
            return Ok(Self::Today);
        }
        if typed.eq_ignore_ascii_case("yesterday") {
            return Ok(Self::On(Day::of(Timestamp::now().as_second()).minus(1).date()));
        }
        // A month or a day may be written with one figure.
        let date = Date::strptime("%Y-%m-%d", typed).ok().or_else(|| typed.parse().ok());
        date.filter(|date| date.year() >= 1900).map(Self::On).ok_or_else(|| tr!(cli::BAD_DATE))
    }

    /// Whether a time is on this day or later. `day_of` says where a day begins. Both times are in Unix seconds.
    pub fn has_begun_by(self, time: i64, now: i64, day_of: fn(i64) -> Date) -> bool {
        match self {
            Self::Today => day_of(time) >= day_of(now),
            Self::On(date) => day_of(time) >= date,
        }
    }
}

/// In Unix seconds.
pub fn noon_of(date: Date) -> Option<i64> {
    Some(TimeZone::system().to_timestamp(date.at(12, 0, 0, 0)).ok()?.as_second())
}

/// A date as a number, which is quick to count with.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Day(i32);

impl Day {
    /// The day that a time in Unix seconds belongs to.
    pub fn of(clock: i64) -> Self {
        waking_date(clock).into()
    }

    pub fn date(self) -> Date {
        FIRST.saturating_add(SignedDuration::from_hours(i64::from(self.0) * 24))
    }

    pub fn plus(self, days: u32) -> Self {
        Self(self.0.saturating_add_unsigned(days))
    }

    pub fn minus(self, days: u32) -> Self {
        Self(self.0.saturating_sub_unsigned(days))
    }

    /// 0 if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> u32 {
        if self > earlier { self.0.abs_diff(earlier.0) } else { 0 }
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.rem_euclid(7) as usize
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self((date.duration_since(FIRST).as_hours() / 24) as i32)
    }
}
