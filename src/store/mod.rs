//! Everything that is saved, in one SQLite database. `schema.sql` describes its tables.
//!
//! A `Store` answers from a snapshot in memory, and a change is made to that at once. Between commands the front end
//! calls `commit`, and a worker thread writes the changes in one transaction. The worker also sends a new snapshot
//! whenever another window has changed something.
//!
//! This file opens, commits and closes. `values` and `games` have what can be asked of a store.

mod archive;
mod backup;
mod card;
mod change;
mod database;
mod file;
mod filed;
mod games;
mod import;
pub mod maintenance;
mod paused;
mod problem;
mod score;
mod snapshot;
#[cfg(test)]
mod tests;
mod values;
mod window;
mod worker;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use self::archive::UnsavedRounds;
pub use self::archive::{Archive, OneMode};
pub use self::card::{Card, CardChange, CardKey, CardList, Memory};
pub use self::change::Change;
use self::database::Database;
pub use self::filed::{Daily, Filed, RoundId, Summary, Verdict};
pub use self::paused::{Paused, SavedOptions, Slot};
pub use self::problem::{BadRow, Error, Problem};
pub use self::score::HighScore;
use self::snapshot::Snapshot;
pub use self::snapshot::{FiledState, Totals};
pub use self::window::Window;
pub use self::worker::Waker;
use self::worker::{Report, Request, Worker};

/// How long `catch_up` waits for a worker that has nothing else to do. It usually answers in a tenth of a millisecond.
const PATIENCE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Play,
    /// For a command. What it changes in passing is not written.
    Read,
    /// For a script or a test. It is gone when the program ends.
    Memory,
}

pub struct Store {
    purpose: Purpose,
    window: Window,
    snapshot: Snapshot,
    /// Of the database, when the snapshot was made. `None` until the first has come.
    version: Option<u64>,
    /// This window's own. Another window's choice must not change what is played in this one.
    choices: HashMap<String, Value>,
    /// Made since the last commit.
    changes: Vec<Change>,
    watched: Option<RoundId>,
    /// Whether the windows that have paused games are open, as far as that has been asked since the last key.
    open_windows: RefCell<HashMap<Window, bool>>,

    archive: Archive,
    reports: Receiver<Report>,
    syncs_sent: u64,
    syncs_done: u64,
    is_behind: bool,
    waker: Arc<OnceLock<Waker>>,
    import_progress: Arc<AtomicU8>,

    problems: Vec<Problem>,
    told: Vec<Problem>,
    /// A row is found to be unreadable when it is asked for, which may be while drawing.
    bad_rows: RefCell<BTreeSet<BadRow>>,
    bad_rows_told: BTreeSet<BadRow>,
}

impl Default for Store {
    fn default() -> Self {
        let mut store = Self::start(None, Purpose::Memory);
        store.version = Some(0);
        store
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.window.close();
    }
}

impl Store {
    /// Begins to read the database, and returns at once. With no `folder` it says so and works from memory.
    pub fn open(folder: Option<PathBuf>) -> Self {
        if folder.is_none() {
            let mut store = Self::default();
            store.problems.push(Problem::NoFolder);
            return store;
        }
        Self::start(folder, Purpose::Play)
    }

    pub fn open_to_read(folder: Option<PathBuf>) -> Self {
        Self::start(folder, Purpose::Read)
    }

    fn start(folder: Option<PathBuf>, purpose: Purpose) -> Self {
        let database = Database::new(folder);
        let (requests, inbox) = channel();
        let (outbox, reports) = channel();
        let mut store = Self {
            purpose,
            window: Window::open(),
            snapshot: Snapshot::default(),
            version: None,
            choices: HashMap::new(),
            changes: Vec::new(),
            watched: None,
            open_windows: RefCell::default(),
            archive: Archive(requests),
            reports,
            syncs_sent: 0,
            syncs_done: 0,
            is_behind: false,
            waker: Arc::default(),
            import_progress: database.import_progress.clone(),
            problems: Vec::new(),
            told: Vec::new(),
            bad_rows: RefCell::default(),
            bad_rows_told: BTreeSet::new(),
        };
        store.sync();
        let waker = store.waker.clone();
        thread::spawn(move || Worker::new(database).run(&inbox, &outbox, &waker));
        store
    }

    /// Whether the database has been read. Until then the store seems empty, and must not be changed.
    pub fn is_ready(&self) -> bool {
        self.version.is_some()
    }

    /// How far the import of an earlier release's files has come, in percent, if there is one.
    pub fn import_progress(&self) -> Option<u8> {
        Some(self.import_progress.load(Ordering::Relaxed)).filter(|&percent| percent > 0)
    }

    /// Whether what is played is kept for the next run.
    pub fn is_on_disk(&self) -> bool {
        self.purpose == Purpose::Play
    }

    /// Whether some changes could not be written yet.
    pub fn is_behind(&self) -> bool {
        self.is_behind
    }

    pub fn wake_with(&self, waker: Waker) {
        self.waker.get_or_init(|| waker);
    }

    pub fn change(&mut self, change: Change) {
        self.snapshot.apply(&change);
        if self.purpose != Purpose::Read {
            self.changes.push(change);
        }
    }

    /// Hands the changes to the worker. It is called between commands, so that each is saved whole or not at all.
    pub fn commit(&mut self) {
        if !self.changes.is_empty() || self.snapshot.is_partial {
            self.sync();
        }
    }

    /// Commits, and asks for other windows' changes without waiting for them.
    pub fn sync(&mut self) {
        if std::mem::take(&mut self.snapshot.is_partial) {
            // No database has this version, so the worker sends a whole snapshot.
            self.version = Some(0);
        }
        let version = self.version();
        self.syncs_sent += 1;
        // The worker runs for as long as this sender lives.
        let _ = self.archive.0.send(Request::Sync {
            changes: std::mem::take(&mut self.changes),
            version,
            watched: self.watched,
        });
    }

    fn is_idle(&self) -> bool {
        self.syncs_done == self.syncs_sent
    }

    /// Takes in other windows' changes before a command, unless that would mean waiting for a write.
    pub fn catch_up(&mut self) {
        self.open_windows.get_mut().retain(|_, is_open| !*is_open);
        if self.wait(Duration::ZERO) && self.changes.is_empty() && !self.is_behind && self.is_on_disk() {
            self.sync();
            self.wait(PATIENCE);
        }
    }

    /// Commits, waits up to `patience` for the disk, and takes in other windows' changes.
    pub fn flush(&mut self, patience: Duration) {
        self.open_windows.get_mut().retain(|_, is_open| !*is_open);
        self.sync();
        self.wait(patience);
    }

    /// Takes in the worker's reports until it has caught up, and says whether it did within `patience`.
    pub fn wait(&mut self, patience: Duration) -> bool {
        let began = Instant::now();
        loop {
            let left = if self.is_idle() { Duration::ZERO } else { patience.saturating_sub(began.elapsed()) };
            match self.reports.recv_timeout(left) {
                Ok(report) => self.take_in(report),
                Err(_) => return self.is_idle(),
            }
        }
    }

    fn take_in(&mut self, report: Report) {
        self.syncs_done = report.syncs;
        if self.is_behind && !report.is_behind {
            self.told.retain(|problem| !matches!(problem, Problem::CannotSave { .. }));
        }
        self.is_behind = report.is_behind;
        for problem in report.problems {
            match problem {
                Problem::BadRows(rows) => self.bad_rows.get_mut().extend(rows),
                problem => self.problems.push(problem),
            }
        }
        // A snapshot from before this window's latest change would undo that. The next sync brings another.
        let is_current = self.is_idle() && self.changes.is_empty();
        if let Some((version, mut snapshot)) = report.snapshot.filter(|_| is_current || !self.is_ready()) {
            if !self.is_ready() {
                self.choices.clone_from(&snapshot.choices);
            }
            self.bad_rows.get_mut().extend(snapshot.bad_rows.drain(..));
            for (key, card) in self.snapshot.cards.drain() {
                snapshot.cards.entry(key).or_insert(card);
            }
            self.snapshot = snapshot;
            self.version = Some(version);
        }
    }

    /// What has gone wrong since this was last asked. Each problem is told once.
    pub fn news(&mut self) -> Vec<Problem> {
        self.wait(Duration::ZERO);
        let mut news = Vec::new();
        for problem in self.problems.drain(..) {
            if !self.told.contains(&problem) {
                self.told.push(problem.clone());
                news.push(problem);
            }
        }
        let rows: Vec<_> = self.bad_rows.get_mut().difference(&self.bad_rows_told).cloned().collect();
        if !rows.is_empty() {
            self.bad_rows_told.extend(rows.clone());
            news.push(Problem::BadRows(rows));
        }
        news
    }

    /// Tries to save once more and renews the backup. Returns what is left to tell, with all that was not saved.
    pub fn close(&mut self) -> Vec<Problem> {
        self.commit();
        if !self.is_ready() {
            return self.news();
        }
        let (problems, unsaved) = self.archive.ask(|database, unsaved| {
            if unsaved.is_empty() {
                database.back_up(Duration::ZERO);
            }
            (std::mem::take(&mut database.problems), unsaved.to_vec())
        });
        self.take_in(Report {
            syncs: self.syncs_sent,
            snapshot: None,
            problems,
            is_behind: !unsaved.is_empty(),
        });
        [self.news(), not_saved(&unsaved)].concat()
    }
}

/// Says what these changes were, in a player's terms.
fn not_saved(changes: &[Change]) -> Vec<Problem> {
    let rounds = UnsavedRounds::among(changes).rounds.into_iter().map(|round| round.summary);
    let mut lost: Vec<_> = rounds.map(|round| Problem::ResultNotSaved { label: round.label }).collect();
    let mut result = Snapshot::default();
    for change in changes {
        result.apply(change);
    }
    lost.extend(result.scores.iter().map(|score| Problem::ScoreNotSaved { points: score.points }));
    if !result.cards.is_empty() {
        lost.push(Problem::GradesNotSaved { count: result.cards.len() });
    }
    lost.extend(result.paused.iter().map(|game| Problem::MovesNotSaved { id: game.id }));
    if lost.is_empty() && !changes.is_empty() {
        lost.push(Problem::ChoicesNotSaved);
    }
    lost
}
