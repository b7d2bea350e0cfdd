//! What is saved beside the moves.

use serde::{Deserialize, Serialize};

use super::alphabet::Alphabet;
use super::deck::Place;

/// Everything besides the moves that it takes to show a round and go on with it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Notes {
    /// In evil mode, one of the words that still fit. In reverse mode, the blanks.
    pub word: String,
    pub clue: String,
    pub alphabet: Alphabet,
    /// The list's lasting name and its title.
    pub list: (String, String),
    pub place: Option<Place>,
    pub friends: Friends,
    pub daily: Option<String>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Friends {
    pub score: [u16; 2],
    pub second_sets: bool,
}

impl Friends {
    /// The numbers of the player who sets the word, and of the one who guesses.
    pub fn roles(self) -> (usize, usize) {
        if self.second_sets { (2, 1) } else { (1, 2) }
    }
}
