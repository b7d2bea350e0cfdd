//! The stats, worked out from the history: as a page, as lines, and as JSON.

mod figures;
mod page;

pub use self::figures::{as_json, as_lines, record};
pub use self::page::{StatsScreen, podium};
