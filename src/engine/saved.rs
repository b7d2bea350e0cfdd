//! What a game may read of the saved data: high scores, cards, filed rounds, and the series that windows share.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::past::{Filing, Past, Status};
use super::round::Rules;
use super::scores::HighScores;
use crate::store::{Archive, Card, CardKey, CardList, OneMode, Paused, Store};

#[derive(Clone, Copy)]
pub struct Saved<'a> {
    pub(super) store: &'a Store,
    /// The moment from which it is looked at, in Unix seconds.
    pub clock: i64,
    /// With `--seed`, nothing that earlier runs left may change what is dealt.
    pub is_seeded: bool,
}

impl<'a> Saved<'a> {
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

    pub fn reader(self) -> SavedReader {
        SavedReader(self.store.archive())
    }

    /// Whether what is played is kept for the next run.
    pub fn is_on_disk(self) -> bool {
        self.store.is_on_disk()
    }

    /// The rounds of one mode that are paused or in play, but for this window's own. `game` is the game's id.
    pub fn unfinished<R: Rules>(self, game: &str, mode: &str) -> Vec<Past<R>> {
        let is_wanted = |row: &&Paused| {
            row.slot.game == game && row.slot.mode == mode && row.window != Some(self.store.window())
        };
        let read = |row: &Paused| {
            let status = if self.store.is_elsewhere(row) { Status::InPlay } else { Status::Waiting };
            Some(Past {
                filing: Filing { id: row.id, at: self.clock, status },
                round: serde_json::from_str(&row.round).ok()?,
            })
        };
        self.store.all_paused().iter().filter(is_wanted).filter_map(read).collect()
    }

    /// A number that changes whenever another window has saved anything.
    pub fn version(self) -> u64 {
        self.store.version()
    }

    /// The cards that any window has graded since this one opened. They are newer than any that a reader gave.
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

/// Reads the saved data that is too large to keep in memory. It waits for the disk, so a screen uses it in a `Job`.
#[derive(Clone)]
pub struct SavedReader(Archive);

impl SavedReader {
    /// The filed rounds of one mode, and then those that have been withdrawn.
    pub fn past<R: Rules>(&self, game: &'static str, mode: &'static str) -> Vec<Past<R>> {
        let mut all = Vec::new();
        for status in [Status::Filed, Status::Withdrawn] {
            self.0.each_round(
                Some(OneMode { game, mode, are_withdrawn: status == Status::Withdrawn }),
                |filed| {
                    let Some(past) = Past::read(filed, status) else { return false };
                    all.push(past);
                    true
                },
            );
        }
        all
    }

    /// Shows `visit` every card of each word, with the number that the word came with. A card that cannot be read is
    /// `None`, and so is the answer if the database cannot be.
    pub fn each_card(
        &self,
        words: impl Iterator<Item = (usize, String)>,
        is_flipped: bool,
        visit: impl FnMut(usize, CardKey, Option<Card>),
    ) -> Option<()> {
        self.0.each_card(words, is_flipped, visit)
    }

    /// Those of the cards that have been graded in a list that are wanted.
    pub fn cards_graded_in(
        &self,
        list: CardList,
        is_flipped: bool,
        is_wanted: impl Fn(&CardKey) -> bool + Send + 'static,
    ) -> Option<Vec<CardKey>> {
        self.0.cards_graded_in(list, is_flipped, is_wanted)
    }
}

/// A series in a log, which later series look back on.
#[derive(Serialize, Deserialize)]
pub struct Logged<S> {
    /// The log's name.
    #[serde(skip)]
    pub log: &'static str,
    /// Tells the series from the others in the log.
    pub id: u64,
    pub series: S,
}
