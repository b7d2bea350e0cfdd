//! A round in the history, with its moves, for whoever wants more than what the rounds add up to.

use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::journal::Journal;
use super::summary::Summary;
use super::trouble::Trouble;

pub struct Filed<'a> {
    pub summary: Summary,
    line: &'a [u8],
}

impl Filed<'_> {
    /// `None` if an earlier release saved it in a way that cannot be played again.
    pub fn round<R: DeserializeOwned>(&self) -> Option<R> {
        #[derive(Deserialize)]
        struct Line<R> {
            round: R,
        }

        Some(serde_json::from_slice::<Line<R>>(self.line).ok()?.round)
    }
}

/// Oldest first, and one at a time.
pub fn each_filed(folder: &Path, mut visit: impl FnMut(Filed)) -> Option<Trouble> {
    let journal = Journal::in_folder(folder);
    journal.each_round(journal.length(), |summary, line| visit(Filed { summary, line }))
}
