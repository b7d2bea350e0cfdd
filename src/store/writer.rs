//! The thread that writes. What it cannot write it keeps, and tries again.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::files::{self, Lock};
use super::journal::{FullLine, Journal, Line};
use super::notes::{Notes, NotesFile};
use super::rounds::{Place, Slot};
use super::summary::RoundId;
use super::trouble::Trouble;

/// How soon a failed write is tried again, if no move comes first.
const RETRY: Duration = Duration::from_secs(1);

/// Called from another thread when the store has news.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A lock that is let go once the changes made under it are on disk.
pub struct Hold {
    pub _lock: Arc<Lock>,
}

pub enum Task {
    Save {
        id: RoundId,
        slot: Slot,
        content: String,
    },
    /// A resumed round goes on in the file that it was found in.
    Adopt {
        id: RoundId,
        place: Place,
    },
    Remove {
        id: RoundId,
    },
    Append(FullLine),
    Note {
        key: String,
        value: serde_json::Value,
    },
    Release(Arc<Hold>),
    /// Answers once everything before it has been tried.
    Wait(Sender<Unwritten>),
}

/// What the disk has not taken.
#[derive(Default)]
pub struct Unwritten {
    pub lines: Vec<Line>,
    pub has_moves: bool,
}

pub struct Writer {
    tasks: Sender<Vec<Task>>,
    troubles: Receiver<Trouble>,
    thread: Option<JoinHandle<()>>,
}

/// The thread holds the window's locks, which must be free once the store has gone.
impl Drop for Writer {
    fn drop(&mut self) {
        // With its sender replaced, the thread finishes its tasks and ends.
        self.tasks = channel().0;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

impl Writer {
    pub fn start(folder: PathBuf, notes_file: NotesFile, waker: Option<Waker>) -> Self {
        let (tasks, inbox) = channel();
        let (outbox, troubles) = channel();
        let backlog = Backlog::new(folder, notes_file);
        let thread = thread::spawn(move || {
            backlog.run(&inbox, |trouble| {
                if outbox.send(trouble).is_ok()
                    && let Some(wake) = &waker
                {
                    wake();
                }
            });
        });
        Self { tasks, troubles, thread: Some(thread) }
    }

    pub fn send(&self, tasks: Vec<Task>) {
        // The thread ends only after this sender has gone.
        let _ = self.tasks.send(tasks);
    }

    /// The answer comes once everything that has been sent has been tried.
    pub fn ask(&self) -> Receiver<Unwritten> {
        let (done, answer) = channel();
        self.send(vec![Task::Wait(done)]);
        answer
    }

    pub fn wait(&self) -> Unwritten {
        self.ask().recv().unwrap_or_default()
    }

    pub fn troubles(&self) -> impl Iterator<Item = Trouble> {
        self.troubles.try_iter()
    }
}

struct Unsaved {
    slot: Slot,
    content: String,
}

/// What is still to be written. A file is written once, however many moves have queued up for it.
struct Backlog {
    folder: PathBuf,
    notes_file: NotesFile,
    places: BTreeMap<RoundId, Place>,
    rounds: BTreeMap<RoundId, Unsaved>,
    lines: VecDeque<FullLine>,
    removals: Vec<RoundId>,
    notes: Notes,
    holds: Vec<Arc<Hold>>,
}

impl Backlog {
    fn new(folder: PathBuf, notes_file: NotesFile) -> Self {
        Self {
            folder,
            notes_file,
            places: BTreeMap::new(),
            rounds: BTreeMap::new(),
            lines: VecDeque::new(),
            removals: Vec::new(),
            notes: Notes::new(),
            holds: Vec::new(),
        }
    }

    fn run(mut self, inbox: &Receiver<Vec<Task>>, tell: impl Fn(Trouble)) {
        let mut is_behind = false;
        let mut has_told = false;
        loop {
            let patience = if is_behind { RETRY } else { Duration::MAX };
            let first = match inbox.recv_timeout(patience) {
                Ok(tasks) => tasks,
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let mut waiting = Vec::new();
            for task in first.into_iter().chain(inbox.try_iter().flatten()) {
                self.take(task, &mut waiting);
            }

            let mut troubles = Vec::new();
            let written = self.write(&mut troubles);
            is_behind = written.is_err();
            match written {
                Ok(()) => has_told = false,
                // Another window has the notes for now, which is nothing to tell.
                Err(error) if has_told || error.kind() == io::ErrorKind::WouldBlock => {}
                Err(error) => {
                    troubles
                        .push(Trouble::CannotSave { folder: self.folder.clone(), error: error.to_string() });
                    has_told = true;
                }
            }
            for trouble in troubles {
                tell(trouble);
            }
            for done in waiting {
                let lines = self.lines.iter().map(|unfiled| unfiled.line.clone()).collect();
                let _ = done.send(Unwritten { lines, has_moves: self.has_unsaved_round() });
            }
        }
    }

    fn take(&mut self, task: Task, waiting: &mut Vec<Sender<Unwritten>>) {
        match task {
            Task::Save { id, slot, content } => {
                self.removals.retain(|&removed| removed != id);
                self.rounds.insert(id, Unsaved { slot, content });
            }
            Task::Adopt { id, place } => {
                // A copy of a round's file is still that round, and goes with it.
                if let Some(twin) = self.places.insert(id, place) {
                    let _ = files::remove(&twin.path);
                }
            }
            Task::Remove { id } => self.removals.push(id),
            Task::Append(record) => self.lines.push_back(record),
            Task::Note { key, value } => {
                self.notes.insert(key, value);
            }
            Task::Release(hold) => self.holds.push(hold),
            Task::Wait(done) => waiting.push(done),
        }
    }

    /// In this order a kill at any moment leaves every round in its file, in the history or in both, and a
    /// round that is in both is known by its id.
    fn write(&mut self, troubles: &mut Vec<Trouble>) -> io::Result<()> {
        let saved = self.save_rounds();
        let filed = self.append_lines();
        let removed = self.remove_files();
        let noted = self.merge_notes(troubles);
        if filed.is_ok() && noted.is_ok() {
            self.holds.clear();
        }
        saved.and(filed).and(removed).and(noted)
    }

    fn save_rounds(&mut self) -> io::Result<()> {
        while let Some((&id, round)) = self.rounds.first_key_value() {
            if !self.places.get(&id).is_some_and(|place| place.lock.still_stands()) {
                self.places.insert(id, Place::first_free(&self.folder, &round.slot)?);
            }
            files::replace(&self.places[&id].path, &round.content)?;
            self.rounds.remove(&id);
        }
        Ok(())
    }

    fn append_lines(&mut self) -> io::Result<()> {
        let journal = Journal::in_folder(&self.folder);
        while let Some(FullLine { line, content }) = self.lines.front() {
            let round = line.round();
            // A round leaves the history only once it has its file again, or has ended anew.
            if line.withdrawn && self.rounds.contains_key(&round) && !self.removals.contains(&round) {
                break;
            }
            journal.append(content)?;
            self.lines.pop_front();
        }
        Ok(())
    }

    fn has_unsaved_round(&self) -> bool {
        self.rounds.keys().any(|id| !self.removals.contains(id))
    }

    /// A round gives up its file only once the history has it, and the next round has taken over its series.
    fn remove_files(&mut self) -> io::Result<()> {
        if self.has_unsaved_round() {
            return Ok(());
        }
        for id in self.removals.clone() {
            if self.lines.iter().any(|unfiled| unfiled.line.id == Some(id)) {
                continue;
            }
            if let Some(place) = self.places.get(&id) {
                files::remove(&place.path)?;
            }
            self.places.remove(&id);
            self.rounds.remove(&id);
            self.removals.retain(|&removed| removed != id);
        }
        Ok(())
    }

    fn merge_notes(&mut self, troubles: &mut Vec<Trouble>) -> io::Result<()> {
        if !self.notes.is_empty() {
            self.notes_file.merge(&self.notes, troubles)?;
            self.notes.clear();
        }
        Ok(())
    }
}
