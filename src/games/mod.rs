//! The catalogue: the one list of games. Each game's `modes/mod.rs` lists its modes.

mod baseball;
mod hangman;
mod tennis;

use crate::engine::GameInfo;

/// In the menu's order.
pub static CATALOGUE: &[&GameInfo] = &[&hangman::GAME, &baseball::GAME, &tennis::COURT, &tennis::SCOREBOARD];
