//! The rules: numbers and their calls, the innings, and the notepad.

pub mod details;
mod innings;
pub mod notepad;
pub mod number;
pub mod twist;
pub mod wording;

pub use self::innings::{Board, Innings, MOST_GUESSES, Move, Outcome, Pitch, Refusal, Setup};
