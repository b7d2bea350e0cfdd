//! What a game may look at of its own past: high scores, filed rounds, and the series that outlast their rounds.

use serde::de::DeserializeOwned;

use super::scores::HighScores;
use super::series::Logged;
use crate::store::{Archive, Store};

#[derive(Clone, Copy)]
pub struct Kept<'a> {
    store: &'a Store,
    /// The moment from which it is looked at, in Unix seconds.
    pub clock: i64,
}

impl<'a> Kept<'a> {
    pub fn new(store: &'a Store, clock: i64) -> Self {
        Self { store, clock }
    }

    pub fn high_scores(self, game: &str) -> HighScores {
        self.series(&HighScores::note_of(game))
    }

    /// By the name that it is shared as.
    pub fn series<S: DeserializeOwned + Default>(self, name: &str) -> S {
        self.store.note(name).unwrap_or_default()
    }

    pub fn archive(self) -> Archive {
        self.store.archive()
    }

    /// It changes whenever any window has filed or withdrawn a round.
    pub fn archive_size(self) -> u64 {
        self.store.archive_size()
    }

    /// The series in a log, the latest first.
    pub fn log<S: DeserializeOwned>(self, name: &str) -> Vec<S> {
        let log: Vec<Logged<S>> = self.series(name);
        log.into_iter().map(|logged| logged.series).collect()
    }
}
