//! The ways in which a run's boss bends the rules.

use serde::{Deserialize, Serialize};

/// A boss who lies does so in one of the first so many calls.
pub const LIES_WITHIN: usize = 3;
/// A boss who erases leaves so many of the latest calls.
pub const CALLS_LEFT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    /// Balls are never called.
    StrikesOnly,
    LiesOnce,
    /// Earlier calls are not shown until the round is over.
    Erases,
    /// The number changes to whatever fits the calls and gives least away.
    Switches,
    /// A guess that the calls have ruled out uses two.
    IsStrict,
}
