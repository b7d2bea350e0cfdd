//! A local day as a number, for a series that counts days.

use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};

use super::edition::local_date;

/// A Monday.
const FIRST: Date = date(2024, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Day(i32);

impl Day {
    /// Of a time in Unix seconds.
    pub fn of(clock: i64) -> Self {
        Self((local_date(clock) - FIRST).get_days())
    }

    pub fn plus(self, days: u32) -> Self {
        Self(self.0.saturating_add_unsigned(days))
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
