//! The paused games that this window could go on with: as a list, and as a page.

mod list;
mod page;

pub use self::list::{all, count, describe, explain};
pub use self::page::{PausedPage, preview};
