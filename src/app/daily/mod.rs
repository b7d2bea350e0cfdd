//! The daily: one puzzle from each game that has one, a streak, and a result to share.

mod calendar;
mod month;
mod page;
mod record;

pub use self::calendar::calendar;
pub use self::page::DailyPage;
pub use self::record::{is_new, next, share_in_signs, streak, streak_line};
