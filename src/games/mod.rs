//! The catalogue: the one list of games. Each game's `modes/mod.rs` lists its modes.

mod baseball;
mod hangman;
#[cfg(test)]
mod room_tests;
mod tennis;

use crate::engine::GameInfo;
use crate::room::ContestInfo;

/// In the menu's order.
pub static CATALOGUE: &[&GameInfo] = &[&hangman::GAME, &baseball::GAME, &tennis::COURT, &tennis::SCOREBOARD];

/// The games that can be played in a room.
pub static CONTESTS: &[&ContestInfo] = &[&hangman::RACE, &baseball::ROOM, &tennis::ROOM];
