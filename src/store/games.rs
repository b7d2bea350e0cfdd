//! What a store knows of games: those that are paused, and the results, scores and cards of those that have ended.

use std::collections::HashMap;

use super::Store;
use super::archive::Archive;
use super::card::{Card, CardKey};
use super::filed::{RoundId, Summary};
use super::paused::Paused;
use super::problem::BadRow;
use super::score::HighScore;
use super::snapshot::{FiledState, Totals};
use super::window::Window;

impl Store {
    pub fn window(&self) -> Window {
        self.window
    }

    /// The paused games that no other window has: this window's own first, and then the latest first.
    pub fn paused(&self) -> Vec<&Paused> {
        let mut free: Vec<_> =
            self.snapshot.paused.iter().rev().filter(|game| !self.is_elsewhere(game)).collect();
        free.retain(|game| !self.is_unreadable(game.id));
        free.sort_by_key(|game| game.window != Some(self.window));
        free
    }

    /// Every window's games, with those that are being played.
    pub fn all_paused(&self) -> &[Paused] {
        &self.snapshot.paused
    }

    pub fn paused_with_id(&self, id: RoundId) -> Option<&Paused> {
        self.snapshot.paused.iter().find(|game| game.id == id)
    }

    /// Whether the paused game with this id has been found to be unreadable.
    pub fn is_unreadable(&self, id: RoundId) -> bool {
        self.bad_rows.borrow().contains(&BadRow::with_id("paused", id))
    }

    /// Whether another window that is still open has the game.
    pub fn is_elsewhere(&self, game: &Paused) -> bool {
        game.window.is_some_and(|window| {
            window != self.window
                && *self.open_windows.borrow_mut().entry(window).or_insert_with(|| window.is_open())
        })
    }

    /// Follows what other windows do to a filed round, which `take_watched` then tells.
    pub fn watch(&mut self, id: RoundId) {
        self.watched = Some(id);
    }

    /// What has become of a filed round, if there is news of it.
    pub fn take_watched(&mut self, id: RoundId) -> Option<FiledState> {
        Some(self.snapshot.watched.take_if(|(watched, _)| *watched == id)?.1)
    }

    pub fn totals(&self, game: &str) -> Totals {
        self.snapshot.totals.get(game).copied().unwrap_or_default()
    }

    /// The one try at a game's puzzle of the day, if it has been had.
    pub fn daily(&self, edition: &str, game: &str) -> Option<&Summary> {
        self.snapshot.dailies.get(edition)?.iter().find(|round| round.game == game)
    }

    pub fn dailies_played(&self) -> usize {
        self.snapshot.dailies.values().map(Vec::len).sum()
    }

    /// In the order in which they were made.
    pub fn scores(&self) -> &[HighScore] {
        &self.snapshot.scores
    }

    /// The cards that any window has graded since this one opened. They are newer than any that the archive gave.
    pub fn recent_cards(&self) -> &HashMap<CardKey, Card> {
        &self.snapshot.cards
    }

    /// The turn of the card that was graded last.
    pub fn last_turn(&self) -> u32 {
        self.snapshot.last_turn
    }

    /// It has all that was committed.
    pub fn archive(&self) -> Archive {
        self.archive.clone()
    }

    /// A number that changes whenever another window's changes have been taken in.
    pub fn version(&self) -> u64 {
        self.version.unwrap_or(0)
    }
}
