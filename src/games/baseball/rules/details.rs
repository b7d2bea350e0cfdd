//! What a round holds besides its moves, such as the secret numbers. The rules never see it.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::notepad::Notepad;
use super::number::Number;
use crate::engine::{Dice, Level};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    /// The computer's number, or the second friend's; none in reverse mode.
    pub secret: Option<Number>,
    /// The player's number in a duel, once it has been given.
    pub players: Option<Number>,
    /// In a room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    pub level: Level,
    pub assist: bool,
    pub notepad: Notepad,
    /// The second player's notepad, if that is a friend and not the computer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friend: Option<Notepad>,
    /// Seeds the computer's choices, so that an undo or a restart brings the same guess back.
    pub luck: u64,
}

impl Details {
    /// The same dice for the same inning of a round.
    pub fn dice(&self, inning: usize) -> Dice {
        Dice::seed_from_u64(self.luck.wrapping_add(inning as u64))
    }
}
