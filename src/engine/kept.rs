//! What a game may read of the saved data: high scores, cards, filed rounds, and the series that windows share.

use std::collections::HashMap;

use serde::de::DeserializeOwned;

use super::scores::HighScores;
use super::series::Logged;
use crate::store::{Archive, Card, CardKey, Store};

#[derive(Clone, Copy)]
pub struct Kept<'a> {
    pub(super) store: &'a Store,
    /// The moment from which it is looked at, in Unix seconds.
    pub clock: i64,
    /// With `--seed`, nothing that earlier runs left may change what is dealt.
    pub is_seeded: bool,
}

impl<'a> Kept<'a> {
    pub fn new(store: &'a Store, clock: i64, is_seeded: bool) -> Self {
        Self { store, clock, is_seeded }
    }

    pub fn high_scores(self, game: &str) -> HighScores {
        HighScores::of(game, self.store)
    }

    /// By the name that it is shared as.
    pub fn series<S: DeserializeOwned + Default>(self, name: &str) -> S {
        self.store.progress(name).unwrap_or_default()
    }

    pub fn archive(self) -> Archive {
        self.store.archive()
    }

    /// A number that changes whenever another window has saved anything.
    pub fn version(self) -> u64 {
        self.store.version()
    }

    /// The cards that any window has graded since this one opened. They are newer than any that the archive gave.
    pub fn recent_cards(self) -> &'a HashMap<CardKey, Card> {
        self.store.recent_cards()
    }

    /// The turn of the card that was graded last.
    pub fn last_turn(self) -> u32 {
        self.store.last_turn()
    }

    /// The series in a log, the latest first.
    pub fn log<S: DeserializeOwned>(self, name: &str) -> Vec<S> {
        let log: Vec<Logged<S>> = self.series(name);
        log.into_iter().map(|logged| logged.series).collect()
    }
}
