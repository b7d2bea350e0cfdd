//! What lasts between runs: unfinished rounds, the history, and small notes such as the menu's choices.
//!
//! Every call changes memory only. The front end calls `commit` once the frame is out, and a thread
//! does the writing, so the disk never delays play.

mod disk;
mod history;
mod shelf;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

pub use self::disk::Trouble;
use self::disk::{Job, Report, Writer};
use self::history::Line;
pub use self::history::{History, Tally};
pub use self::shelf::Lane;
use self::shelf::Shelf;
use crate::engine::round::{Round, Rules, Summary};

/// The format of everything that is saved.
const VERSION: u64 = 1;

/// Called from the writer's thread when `collect` has something new.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Default)]
pub struct Store {
    /// `None` keeps everything in memory.
    folder: Option<PathBuf>,
    shelf: Shelf,
    /// The lanes that this window has used, and the round in each.
    rounds: BTreeMap<Lane, Option<Value>>,
    latest: Option<Lane>,
    changed: BTreeSet<Lane>,
    notes: Map<String, Value>,
    history: History,
    /// What this window has added to the history, to lay over a reading that was made earlier.
    filed: Vec<Line>,
    jobs: Vec<Job>,
    writer: Option<Writer>,
    waker: Option<Waker>,
    troubles: Vec<Trouble>,
    told: BTreeSet<Option<PathBuf>>,
}

impl Store {
    /// A store on disk. With no `folder` to be had, it says so and works from memory.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let Some(folder) = folder else {
            return Self { troubles: vec![Trouble::NoFolder], ..Self::default() };
        };
        let mut troubles = Vec::new();
        let notes = disk::read_notes(&folder, &mut troubles).unwrap_or_default();
        Self { shelf: Shelf::open(&folder), folder: Some(folder), notes, troubles, ..Self::default() }
    }

    pub fn is_on_disk(&self) -> bool {
        self.folder.is_some()
    }

    pub fn wake_with(&mut self, waker: Waker) {
        self.waker = Some(waker);
    }

    pub fn note<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.notes.get(key)?).ok()
    }

    /// The rest of each key that begins with `prefix`, for notes that two windows may both add to.
    pub fn notes_under(&self, prefix: &str) -> Vec<String> {
        let kept = self.notes.iter().filter(|(_, value)| !value.is_null());
        kept.filter_map(|(key, _)| key.strip_prefix(prefix).map(String::from)).collect()
    }

    pub fn set_note(&mut self, key: &str, value: impl Serialize) {
        let value = json!(value);
        if self.notes.get(key).unwrap_or(&Value::Null) != &value {
            self.notes.insert(key.into(), value.clone());
            self.jobs.push(Job::Note(key.into(), value));
        }
    }

    /// The modes in which `entry` has an unfinished round, the latest first.
    pub fn unfinished(&self, entry: &str) -> Vec<String> {
        let ours = self.latest.iter().chain(self.rounds.keys());
        let ours = ours.filter(|lane| self.rounds.get(lane).is_some_and(Option::is_some));
        let lanes = ours.chain(self.shelf.waiting()).filter(|lane| lane.entry == entry);
        lanes.map(|lane| lane.mode.clone()).collect()
    }

    /// The unfinished round in a lane, which from now on belongs to this window.
    pub fn resume<R: Rules>(&mut self, lane: &Lane) -> Option<Round<R>> {
        if let Some(Some(record)) = self.rounds.get(lane) {
            return serde::Deserialize::deserialize(record).ok();
        }
        let round: Round<R> = self.shelf.take(lane, &mut self.troubles)?;
        self.rounds.insert(lane.clone(), Some(json!(round)));
        Some(round)
    }

    /// Saves a round in play. One without a move leaves its lane empty.
    pub fn keep<R: Rules>(&mut self, lane: &Lane, round: &Round<R>) {
        self.put(lane, (!round.moves().is_empty()).then(|| json!(round)));
    }

    /// Moves a round from its lane to the history.
    pub fn file<R: Rules>(&mut self, lane: &Lane, round: &Round<R>, summary: Summary) {
        self.append(Line { summary, withdrawn: false }, Some(json!(round)));
        self.put(lane, None);
    }

    /// Takes a round out of the history again, because its last move was undone.
    pub fn withdraw(&mut self, summary: Summary) {
        self.append(Line { summary, withdrawn: true }, None);
    }

    pub fn clear(&mut self, lane: &Lane) {
        self.put(lane, None);
    }

    fn put(&mut self, lane: &Lane, record: Option<Value>) {
        if record.is_some() || self.rounds.get(lane).is_some_and(Option::is_some) {
            self.rounds.insert(lane.clone(), record);
            self.changed.insert(lane.clone());
            self.latest = Some(lane.clone());
        }
    }

    fn append(&mut self, line: Line, record: Option<Value>) {
        if self.folder.is_some() {
            self.jobs.push(Job::Append(line.to_json(record)));
            self.filed.push(line.clone());
        }
        self.history.add(line);
    }

    /// The history as last read, with this window's rounds since.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Asks for the history to be read in the background.
    pub fn read_history(&mut self) {
        self.jobs.push(Job::Read { filed: self.filed.len() });
    }

    /// Reads the history and waits for it.
    pub fn refresh(&mut self) -> &History {
        self.read_history();
        self.flush();
        &self.history
    }

    /// Hands everything that has changed to the writer.
    pub fn commit(&mut self) {
        let (mut jobs, changed) = (std::mem::take(&mut self.jobs), std::mem::take(&mut self.changed));
        let Some(folder) = &self.folder else { return };
        for lane in changed {
            let record = self.rounds[&lane].as_ref();
            let file = record.map(|round| json!({"version": VERSION, "round": round}).to_string());
            match self.shelf.place(&lane) {
                Ok(path) => jobs.push(Job::Replace(path, file)),
                Err(error) => self.troubles.push(Trouble::CannotSave(folder.clone(), error.to_string())),
            }
        }
        if !jobs.is_empty() {
            self.writer.get_or_insert_with(|| Writer::start(folder.clone(), self.waker.clone())).send(jobs);
        }
    }

    /// Commits, and waits until it is all on disk.
    pub fn flush(&mut self) {
        self.commit();
        if let Some(writer) = &self.writer {
            writer.wait();
        }
        self.collect();
    }

    /// Takes in what the writer has reported.
    pub fn collect(&mut self) {
        for report in self.writer.iter().flat_map(Writer::reports) {
            match report {
                Report::Trouble(trouble) => self.troubles.push(trouble),
                Report::History { mut history, filed } => {
                    self.filed[filed..].iter().for_each(|line| history.add(line.clone()));
                    self.history = history;
                }
            }
        }
    }

    /// What went wrong since the last call. Each trouble is told once.
    pub fn troubles(&mut self) -> Vec<Trouble> {
        self.collect();
        let troubles = std::mem::take(&mut self.troubles).into_iter();
        troubles.filter(|trouble| self.told.insert(trouble.file().cloned())).collect()
    }
}
