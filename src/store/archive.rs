//! The history's rounds with their moves, for whoever wants more than what they add up to. Any thread can read it.

use std::path::Path;
use std::sync::mpsc::Receiver;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::journal::{FullLine, Journal, Line};
use super::summary::{RoundId, Summary};
use super::trouble::Trouble;
use super::writer::Unwritten;

#[derive(Default)]
pub struct Archive {
    pub(super) journal: Option<Journal>,
    /// Answers once this window's rounds have gone to the journal.
    pub(super) written: Option<Receiver<Unwritten>>,
    /// Without a journal, the rounds that are kept in memory.
    pub(super) held: Vec<FullLine>,
}

pub struct Filed<'a> {
    pub id: RoundId,
    pub summary: Summary,
    content: &'a [u8],
}

impl Filed<'_> {
    /// `None` if an earlier release saved it in a way that cannot be played again.
    pub fn round<R: DeserializeOwned>(&self) -> Option<R> {
        #[derive(Deserialize)]
        struct Content<R> {
            round: R,
        }

        Some(serde_json::from_slice::<Content<R>>(self.content).ok()?.round)
    }
}

impl Archive {
    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self { journal: folder.map(Journal::in_folder), ..Self::default() }
    }

    /// In the order of their filing, and one at a time.
    pub fn each(self, mut visit: impl FnMut(Filed)) -> Option<Trouble> {
        let mut show =
            |line: Line, content: &[u8]| visit(Filed { id: line.round(), summary: line.summary, content });
        for FullLine { line, content } in self.held {
            show(line, content.as_bytes());
        }
        if let Some(written) = self.written {
            // What could not be written has been told of already.
            let _ = written.recv();
        }
        let journal = self.journal?;
        journal.each_round(journal.length(), show)
    }
}
