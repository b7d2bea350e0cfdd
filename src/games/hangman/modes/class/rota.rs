//! Who begins each word of a lesson. Every team begins as many as the others.

use serde::{Deserialize, Serialize};

use crate::games::hangman::rules::details::Starter;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Rota {
    /// The team that begins the first word that counts.
    pub first: usize,
    /// The words that are left over after an even share. They come first, and everyone plays them together.
    warm_ups: usize,
}

impl Rota {
    pub fn new(first: usize, words: usize, teams: usize) -> Self {
        Self { first: first % teams, warm_ups: if words < teams { 0 } else { words % teams } }
    }

    /// `played` is the number of words before this one.
    pub fn starter(self, played: usize, teams: usize) -> Starter {
        match played.checked_sub(self.warm_ups) {
            Some(counted) => Starter::Team((self.first % teams + counted) % teams),
            None => Starter::Everyone,
        }
    }
}
