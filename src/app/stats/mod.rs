//! The stats, worked out from the history: as a page, as lines, and as JSON.

mod figures;
mod history;
mod page;

pub use self::figures::{as_json, as_lines, find_list, means, record, verdict};
pub use self::history::History;
pub use self::page::{StatsPage, podium};
