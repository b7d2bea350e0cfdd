//! The state machine: the menu, the pages opened from it, and the help and banners over them.

mod arcade;
mod banner;
mod challenge;
mod chrome;
mod config;
pub mod daily;
mod items;
mod machine;
mod menu;
mod page;
pub mod paused;
#[cfg(test)]
mod policy_tests;
mod preferences;
#[cfg(test)]
mod saving_tests;
pub mod share;
pub mod stats;
#[cfg(test)]
mod tests;

pub use self::arcade::{Arcade, EntryId, Launch, Start};
pub use self::config::Config;
pub use self::items::{Item, items};
pub use self::machine::{App, Effect, Event};
