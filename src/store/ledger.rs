//! The history as this window knows it: what was there at the start, read in the background, and all since.

use std::collections::HashSet;
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use super::history::History;
use super::journal::{Journal, Line, Totals};
use super::summary::RoundId;
use super::trouble::Trouble;
use super::writer::Waker;

#[derive(Default)]
pub struct Ledger {
    /// `None` keeps the history in memory.
    journal: Option<Journal>,
    /// The journal's length when this window opened.
    opened_at: u64,
    /// How far it has been followed since.
    followed_to: u64,
    /// The rounds before `opened_at`, once they have been read.
    earlier: Option<History>,
    /// The rounds since then that stand, from any window.
    recent: Vec<Line>,
    /// This window's rounds are taken in when they are filed, and passed over in the journal.
    own: HashSet<RoundId>,
    whole: History,
    wants_reading: bool,
    reading: Option<Receiver<Totals>>,
}

impl Ledger {
    pub fn open(journal: Journal) -> Self {
        let length = journal.length();
        Self { journal: Some(journal), opened_at: length, followed_to: length, ..Self::default() }
    }

    pub fn history(&self) -> &History {
        &self.whole
    }

    pub fn is_complete(&self) -> bool {
        self.opened_at == 0 || self.earlier.is_some()
    }

    /// Whether this window has filed a round, and not withdrawn it.
    pub fn has_own(&self, id: RoundId) -> bool {
        self.own.contains(&id) && self.recent.iter().any(|line| line.id == Some(id))
    }

    pub fn add_own(&mut self, line: Line) {
        self.own.insert(line.round());
        self.add(line);
    }

    fn add(&mut self, line: Line) {
        let place = if line.id.is_some() || line.withdrawn {
            let round = line.round();
            self.recent.iter().rposition(|filed| filed.round() == round)
        } else {
            None
        };
        match place {
            Some(place) if line.withdrawn => {
                self.recent.remove(place);
                self.add_up();
            }
            // Another window has taken back a round from before this one opened.
            None if line.withdrawn => self.wants_reading = true,
            Some(_) => {}
            None => {
                self.whole.add(line.summary.clone());
                self.recent.push(line);
            }
        }
    }

    fn add_up(&mut self) {
        self.whole = self.earlier.clone().unwrap_or_default();
        for line in &self.recent {
            self.whole.add(line.summary.clone());
        }
    }

    /// Takes in what other windows have filed, and asks for the earlier rounds if they are still unread.
    pub fn catch_up(&mut self) {
        let Some(journal) = &self.journal else { return };
        if journal.length() < self.followed_to {
            // It has been deleted, and starts again.
            self.followed_to = 0;
        }
        for line in journal.lines_from(&mut self.followed_to) {
            if !self.own.contains(&line.round()) {
                self.add(line);
            }
        }
        if !self.is_complete() && self.reading.is_none() {
            self.wants_reading = true;
        }
    }

    pub fn start_reading(&mut self, waker: Option<Waker>) {
        if !std::mem::take(&mut self.wants_reading) {
            return;
        }
        let Some(journal) = self.journal.clone() else { return };
        let end = self.opened_at;
        let (done, reading) = channel();
        thread::spawn(move || {
            if done.send(journal.read_until(end)).is_ok()
                && let Some(wake) = waker
            {
                wake();
            }
        });
        self.reading = Some(reading);
    }

    /// Takes in the reading, if it has come.
    pub fn collect(&mut self) -> Option<Trouble> {
        let reading = self.reading.as_ref()?.try_recv().ok()?;
        self.take_in(reading)
    }

    pub fn wait(&mut self) -> Option<Trouble> {
        let reading = self.reading.as_ref()?.recv().ok()?;
        self.take_in(reading)
    }

    fn take_in(&mut self, reading: Totals) -> Option<Trouble> {
        self.reading = None;
        self.earlier = Some(reading.history);
        self.add_up();
        reading.trouble
    }
}
