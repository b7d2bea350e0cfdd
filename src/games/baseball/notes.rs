//! What is saved beside the moves.

use serde::{Deserialize, Serialize};

use super::notepad::Notepad;
use super::number::Number;
use crate::games::Level;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The computer's number; none in reverse mode.
    pub secret: Option<Number>,
    /// The player's number in a duel, once it has been given.
    pub players: Option<Number>,
    pub level: Level,
    pub assist: bool,
    pub notepad: Notepad,
    pub daily: Option<String>,
    /// Seeds the computer's choices, so that an undo or a restart brings the same guess back.
    pub luck: u64,
}
