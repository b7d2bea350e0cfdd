//! The rules: scoring in every format, what can be worked out from a match, and the rally.

pub mod court;
pub mod details;
pub mod format;
pub mod formats;
pub mod joining;
pub mod log;
pub mod moves;
pub mod odds;
pub mod rally;
pub mod score;
pub mod state;
pub mod story;
pub mod team;
pub mod wording;
