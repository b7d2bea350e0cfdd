//! What lasts between runs: unfinished rounds, the history, and small notes such as the menu's choices.
//!
//! A change is made in memory. The front end calls `commit` once the frame is on its way, and a thread does the
//! writing, so a slow disk does not delay play.

mod archive;
mod files;
mod history;
mod journal;
mod ledger;
mod migrate;
mod notes;
mod rounds;
mod summary;
#[cfg(test)]
mod tests;
mod trouble;
mod windows;
mod writer;

use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Value, json};

pub use self::archive::{Archive, Filed};
use self::files::{Lock, VERSION};
pub use self::history::{History, Record, Tally};
use self::journal::FullLine;
use self::journal::{Journal, Line};
use self::ledger::Ledger;
use self::notes::{Notes, NotesFile};
use self::rounds::{Place, Waiting};
pub use self::rounds::{Saved, SavedOptions, Slot};
pub use self::summary::{Daily, RoundId, Summary, Verdict};
pub use self::trouble::Trouble;
use self::windows::Presence;
pub use self::windows::{Window, Windows};
pub use self::writer::Waker;
use self::writer::{Hold, Task, Writer};

/// Without a disk, the moves of only so many rounds are kept.
const MOST_HELD: usize = 1000;

/// An unfinished round that belongs to this window.
struct OwnRound {
    id: RoundId,
    slot: Slot,
    content: Value,
}

/// A saved round, taken up again.
pub struct Resumed<Round, Series> {
    pub saved: Saved<Round, Series>,
    /// Whether the history has it too, as after a kill between filing it and removing its file.
    pub is_filed: bool,
}

struct Disk {
    folder: PathBuf,
    notes: NotesFile,
}

#[derive(Default)]
pub struct Store {
    /// `None` keeps everything in memory.
    disk: Option<Disk>,
    /// The latest first, in both.
    own: Vec<OwnRound>,
    waiting: Vec<Waiting>,
    claims: HashMap<Slot, Arc<Lock>>,
    /// Claims that have been given up, and last until the writer has caught up.
    released: HashMap<Slot, Weak<Lock>>,
    ledger: Ledger,
    held: VecDeque<FullLine>,
    notes: Notes,
    /// For each shared note, the hold that lasts until this window's change to it is written.
    unwritten: HashMap<String, Weak<Hold>>,
    presence: Presence,
    tasks: Vec<Task>,
    writer: Option<Writer>,
    waker: Option<Waker>,
    troubles: Vec<Trouble>,
    /// The files whose trouble has been told.
    told: HashSet<PathBuf>,
}

impl Store {
    /// A store on disk. With no `folder` to be had, it says so and works from memory.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let mut store = Self::default();
        let Some(folder) = folder else {
            store.troubles.push(Trouble::NoFolder);
            return store;
        };
        let notes = NotesFile::in_folder(&folder);
        store.notes = notes.read(&mut store.troubles).unwrap_or_default();
        store.waiting = rounds::waiting(&folder);
        store.ledger = Ledger::open(Journal::in_folder(&folder));
        store.disk = Some(Disk { folder, notes });
        store
    }

    /// Knows what was chosen on the menu, and saves nothing.
    pub fn only_notes(folder: Option<PathBuf>) -> Self {
        let notes = folder.and_then(|folder| NotesFile::in_folder(&folder).peek());
        Self { notes: notes.unwrap_or_default(), ..Self::default() }
    }

    pub fn is_on_disk(&self) -> bool {
        self.disk.is_some()
    }

    pub fn wake_with(&mut self, waker: Waker) {
        self.waker = Some(waker);
    }

    /// Hands everything that has changed to the writer.
    pub fn commit(&mut self) {
        let tasks = std::mem::take(&mut self.tasks);
        if let Some(disk) = &self.disk
            && !tasks.is_empty()
        {
            let start = || Writer::start(disk.folder.clone(), disk.notes.clone(), self.waker.clone());
            self.writer.get_or_insert_with(start).send(tasks);
        }
        self.ledger.start_reading(self.waker.clone());
    }

    /// Commits, and waits until everything has been tried.
    pub fn flush(&mut self) {
        self.commit();
        if let Some(writer) = &self.writer {
            writer.wait();
        }
    }

    /// Tries everything once more, and returns what is left to tell, with each result that could not be filed.
    pub fn close(&mut self) -> Vec<Trouble> {
        self.commit();
        let unwritten = self.writer.as_ref().map(Writer::wait).unwrap_or_default();
        let mut troubles = self.news();
        if unwritten.has_moves {
            troubles.push(Trouble::NotSaved);
        }
        for line in unwritten.lines {
            if !line.withdrawn && line.summary.result != Verdict::Unfinished {
                troubles.push(Trouble::NotFiled { label: line.summary.label });
            }
        }
        troubles
    }

    /// Takes in what the threads have done, and returns what went wrong. Each trouble is told once.
    pub fn news(&mut self) -> Vec<Trouble> {
        let mut troubles = std::mem::take(&mut self.troubles);
        troubles.extend(self.ledger.collect());
        if let Some(writer) = &self.writer {
            troubles.extend(writer.troubles());
        }
        troubles.retain(|trouble| trouble.file().is_none_or(|file| self.told.insert(file.into())));
        troubles
    }
}

/// Notes.
impl Store {
    pub fn note<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        T::deserialize(self.notes.get(key)?).ok()
    }

    pub fn set_note(&mut self, key: &str, value: &impl Serialize) {
        let value = json!(value);
        if self.notes.get(key).unwrap_or(&Value::Null) != &value {
            self.notes.insert(key.into(), value.clone());
            self.tasks.push(Task::Note { key: key.into(), value });
        }
    }

    pub fn forget_note(&mut self, key: &str) {
        self.set_note(key, &Value::Null);
    }

    /// A note that every window changes, as the last one left it. The others wait until the next commit is written.
    pub fn read_shared<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        if let Some(hold) = self.unwritten.get(key).and_then(Weak::upgrade).or_else(|| self.read_afresh(key))
        {
            self.unwritten.insert(key.into(), Arc::downgrade(&hold));
            self.tasks.push(Task::Release(hold));
        }
        self.note(key)
    }

    fn read_afresh(&mut self, key: &str) -> Option<Arc<Hold>> {
        let file = &self.disk.as_ref()?.notes;
        let lock = file.lock().ok()??;
        if let Ok(mut notes) = file.read(&mut self.troubles)
            && let Some(value) = notes.remove(key)
        {
            self.notes.insert(key.into(), value);
        }
        Some(Arc::new(Hold { _lock: lock }))
    }

    pub fn windows(&mut self) -> Windows {
        match &self.disk {
            Some(disk) => self.presence.windows(&disk.folder),
            None => Windows::default(),
        }
    }
}

/// Unfinished rounds.
impl Store {
    /// The slots that have a round to go on with, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Slot> {
        self.own.iter().map(|round| &round.slot).chain(self.waiting.iter().map(|round| &round.slot))
    }

    /// The slots whose round, left by an earlier window, was dealt under `options`.
    pub fn unfinished_under(&mut self, entry: &str, options: &SavedOptions) -> Vec<Slot> {
        let mut slots = Vec::new();
        for Waiting { slot, path } in &self.waiting {
            if slot.entry == entry
                && (options.is_empty()
                    || dealt_under(path, &mut self.troubles).is_some_and(|saved| options.agree_with(&saved)))
            {
                slots.push(slot.clone());
            }
        }
        slots
    }

    /// A slot's round, which from now on belongs to this window. Of several, it is the latest that was dealt
    /// under `wanted`, or else the latest.
    pub fn resume<R, S>(&mut self, slot: &Slot, wanted: &SavedOptions) -> Option<Resumed<R, S>>
    where
        R: Serialize + DeserializeOwned,
        S: Serialize + DeserializeOwned,
    {
        if let Some(own) = self.own.iter().find(|round| round.slot == *slot) {
            let saved: Saved<R, S> = serde_json::from_value(own.content.clone()).ok()?;
            return Some(Resumed { is_filed: self.ledger.has_own(saved.id), saved });
        }
        let folder = self.disk.as_ref()?.folder.clone();
        self.waiting = rounds::waiting(&folder);
        let mut found = Vec::new();
        for round in self.waiting.iter().filter(|round| round.slot == *slot) {
            let lock = match Lock::beside(&round.path) {
                Ok(None) => continue,
                Ok(lock) => lock,
                // Where no lock can be made nothing can be written either, so reading is safe.
                Err(_) => None,
            };
            if let Some(saved) = rounds::read::<Saved<R, S>>(&round.path, &mut self.troubles) {
                found.push((saved, round.path.clone(), lock));
            }
        }
        let best = found.iter().position(|(saved, ..)| wanted.agree_with(&saved.options)).unwrap_or(0);
        let chosen = found.into_iter().nth(best);
        self.waiting.retain(|round| round.path.exists());
        let (saved, path, lock) = chosen?;
        self.waiting.retain(|round| round.path != path);
        if let Some(lock) = lock {
            self.tasks.push(Task::Adopt { id: saved.id, place: Place { path, lock } });
        }
        self.own.insert(0, OwnRound { id: saved.id, slot: slot.clone(), content: json!(saved) });
        let is_filed = self.ledger.has_own(saved.id) || Journal::in_folder(&folder).has_filed(saved.id);
        Some(Resumed { saved, is_filed })
    }

    pub fn save(&mut self, slot: &Slot, saved: &Saved<impl Serialize, impl Serialize>) {
        let id = saved.id;
        let mut content = json!(saved);
        content["version"] = json!(VERSION);
        self.tasks.push(Task::Save { id, slot: slot.clone(), content: content.to_string() });
        self.own.retain(|round| round.id != id);
        self.own.insert(0, OwnRound { id, slot: slot.clone(), content });
    }

    /// Removes a round's file, if it has one.
    pub fn discard(&mut self, id: RoundId) {
        if let Some(place) = self.own.iter().position(|round| round.id == id) {
            self.own.remove(place);
            self.tasks.push(Task::Remove { id });
        }
    }

    /// Keeps a slot for this window alone. False if another window has done so.
    pub fn claim(&mut self, slot: &Slot) -> bool {
        let Some(disk) = &self.disk else { return true };
        if let Some(lock) = self.released.remove(slot).and_then(|lock| lock.upgrade()) {
            self.claims.insert(slot.clone(), lock);
        }
        if self.claims.get(slot).is_some_and(|lock| lock.still_stands()) {
            return true;
        }
        match Lock::patiently(&slot.file(&disk.folder, 0)) {
            Ok(Some(lock)) => {
                self.claims.insert(slot.clone(), Arc::new(lock));
                true
            }
            Ok(None) => false,
            Err(_) => true,
        }
    }

    /// Gives up a claim, once what has been filed under it is on disk.
    pub fn release(&mut self, slot: &Slot) {
        if let Some(lock) = self.claims.remove(slot) {
            self.released.insert(slot.clone(), Arc::downgrade(&lock));
            self.tasks.push(Task::Release(Arc::new(Hold { _lock: lock })));
        }
    }
}

fn dealt_under(path: &Path, troubles: &mut Vec<Trouble>) -> Option<SavedOptions> {
    Some(rounds::read::<Saved<IgnoredAny, IgnoredAny>>(path, troubles)?.options)
}

/// The history.
impl Store {
    pub fn file(&mut self, id: RoundId, summary: Summary, round: &impl Serialize) {
        self.append(Line::filing(id, summary), json!(round));
    }

    /// Takes a round out of the history again, as when its last move is undone.
    pub fn withdraw(&mut self, id: RoundId, summary: Summary) {
        self.append(Line::withdrawal(id, summary), Value::Null);
    }

    fn append(&mut self, line: Line, round: Value) {
        let record = FullLine { content: line.with_moves(round), line: line.clone() };
        if self.disk.is_some() {
            self.tasks.push(Task::Append(record));
        } else if line.withdrawn {
            self.held.retain(|held| held.line.id != line.id);
        } else {
            if self.held.len() == MOST_HELD {
                self.held.pop_front();
            }
            self.held.push_back(record);
        }
        self.ledger.add_own(line);
    }

    /// It has all that was committed.
    pub fn archive(&self) -> Archive {
        Archive {
            journal: self.disk.as_ref().map(|disk| Journal::in_folder(&disk.folder)),
            written: self.writer.as_ref().map(Writer::ask),
            held: self.held.iter().cloned().collect(),
        }
    }

    pub fn archive_size(&self) -> u64 {
        self.disk.as_ref().map_or(0, |disk| Journal::in_folder(&disk.folder).length())
    }

    /// As much as is known. Until `has_whole_history`, that is the rounds since this window opened.
    pub fn history(&self) -> &History {
        self.ledger.history()
    }

    pub fn has_whole_history(&self) -> bool {
        self.ledger.is_complete()
    }

    /// Takes in other windows' rounds at once, and has any that are still unread read in the background.
    pub fn catch_up(&mut self) {
        self.ledger.catch_up();
    }

    /// Catches up and waits, which a screen must never do.
    pub fn whole_history(&mut self) -> &History {
        self.catch_up();
        self.commit();
        self.troubles.extend(self.ledger.wait());
        self.history()
    }
}
