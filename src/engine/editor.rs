//! What a game's command may change in the saved data.

use std::path::PathBuf;

use super::failure::Failure;
use super::host;
use super::mode::Mode;
use super::round::Round;
use super::saved::Saved;
use crate::store::{CardChange, Change, RoundId};

/// The saved data as a command has it. Each change is on the disk when it returns, or else has failed.
#[derive(Clone, Copy)]
pub struct SavedEditor<'a> {
    pub saved: Saved<'a>,
}

impl SavedEditor<'_> {
    /// Returns where the database has been copied to first.
    pub fn reset_cards(self, cards: Vec<CardChange>) -> Result<PathBuf, Failure> {
        let copy = self
            .saved
            .store
            .archive()
            .keep_copy("reset")
            .map_err(|problem| Failure::Data(problem.to_string()))?;
        self.write(cards.into_iter().map(Change::Card).collect())?;
        Ok(copy)
    }

    /// Files a round that was played elsewhere, and ended at a time in Unix seconds. `game` is its `GameInfo::group`.
    pub fn file<M: Mode>(self, game: &str, round: &Round<M::Rules>, at: i64) -> Result<(), Failure> {
        self.write(vec![Change::File(host::unranked::<M>(RoundId::random(), game, round, at))])
    }

    fn write(self, changes: Vec<Change>) -> Result<(), Failure> {
        self.saved.store.archive().write(changes).map_err(|problem| Failure::Data(problem.to_string()))
    }
}
