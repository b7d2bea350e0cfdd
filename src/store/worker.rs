//! The thread that owns the database, so that the event loop never waits for the disk. It keeps what it cannot
//! write, and tries again.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::change::Change;
use super::database::Database;
use super::filed::RoundId;
use super::problem::{Error, Problem};
use super::snapshot::{Interests, Snapshot};

/// How soon a failure is tried again, if no request comes first.
const RETRY: Duration = Duration::from_secs(1);

/// A window that stays open, as a court's does all evening, renews the backup when a change has waited so long.
const BACK_UP_AFTER: Duration = Duration::from_secs(10 * 60);

/// Called from the worker's thread when the store has news.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Work to do on the worker's thread. It is also given the changes that could not be written yet.
pub type Task = Box<dyn FnOnce(&mut Database, &[Change]) + Send>;

pub enum Request {
    /// Writes whole commands, and sends a new snapshot if the one of `version` is out of date.
    Sync {
        changes: Vec<Change>,
        version: u64,
        watched: Option<RoundId>,
    },
    Run(Task),
}

pub struct Report {
    /// How many `Sync` requests have been dealt with so far.
    pub syncs: u64,
    /// With the version of the database that it was made from.
    pub snapshot: Option<(u64, Snapshot)>,
    pub problems: Vec<Problem>,
    /// Whether some changes could not be written.
    pub is_behind: bool,
}

pub struct Worker {
    database: Database,
    unsaved: Vec<Change>,
    is_behind: bool,
    syncs: u64,
    /// Of the snapshot that the window has. 0 before the first.
    version: u64,
    interests: Interests,
}

impl Worker {
    pub fn new(database: Database) -> Self {
        Self {
            database,
            unsaved: Vec::new(),
            is_behind: false,
            syncs: 0,
            version: 0,
            interests: Interests::default(),
        }
    }

    /// Runs until the store and all its archives have been dropped.
    pub fn run(mut self, requests: &Receiver<Request>, reports: &Sender<Report>, waker: &OnceLock<Waker>) {
        loop {
            let is_done = self.unsaved.is_empty() && self.interests.cards_after.is_some();
            let first = match requests.recv_timeout(if is_done { Duration::MAX } else { RETRY }) {
                Ok(request) => Some(request),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let mut tasks = Vec::new();
            let syncs_before = self.syncs;
            let is_retry = first.is_none();
            for request in first.into_iter().chain(requests.try_iter()) {
                match request {
                    Request::Sync { changes, version, watched } => {
                        self.unsaved.extend(changes);
                        self.syncs += 1;
                        self.version = version;
                        self.interests.watched = watched;
                    }
                    Request::Run(task) => tasks.push(task),
                }
            }
            let was_behind = self.is_behind;
            self.save();
            let snapshot = if self.syncs > syncs_before || is_retry { self.new_snapshot() } else { None };
            for task in tasks {
                task(&mut self.database, &self.unsaved);
            }
            let problems = std::mem::take(&mut self.database.problems);
            let is_news = snapshot.is_some() || !problems.is_empty() || self.is_behind != was_behind;
            if is_news || self.syncs > syncs_before {
                // The store may have gone while an archive is still being read.
                let _ =
                    reports.send(Report { syncs: self.syncs, snapshot, problems, is_behind: self.is_behind });
            }
            if is_news && let Some(wake) = waker.get() {
                wake();
            }
            if self.unsaved.is_empty() {
                self.database.back_up(BACK_UP_AFTER);
            }
        }
    }

    /// Commands that have queued up share one transaction.
    fn save(&mut self) {
        if self.unsaved.is_empty() {
            return;
        }
        match self.database.write(&self.unsaved) {
            Ok(()) => self.unsaved.clear(),
            Err(_) if self.is_behind => {}
            Err(error) => {
                self.database.problems.push(Problem::CannotSave { path: self.database.path(), error })
            }
        }
        self.is_behind = !self.unsaved.is_empty();
    }

    fn new_snapshot(&mut self) -> Option<(u64, Snapshot)> {
        let (version, mut snapshot) = match self.load_if_changed() {
            Ok(loaded) => loaded?,
            Err(error) => {
                // A lock is waited out. After any other failure the window still has to start.
                let can_wait = error == Error::Locked || self.interests.cards_after.is_some();
                self.database.problems.push(Problem::CannotRead { path: self.database.path(), error });
                if can_wait {
                    return None;
                }
                (0, Snapshot::default())
            }
        };
        self.interests.cards_after.get_or_insert(snapshot.last_turn);
        for change in &self.unsaved {
            snapshot.apply(change);
        }
        self.version = version;
        Some((version, snapshot))
    }

    fn load_if_changed(&mut self) -> Result<Option<(u64, Snapshot)>, Error> {
        let version = self.database.version()?;
        if version == self.version {
            return Ok(None);
        }
        let interests = self.interests;
        Ok(Some((version, self.database.read(|database| Snapshot::load(database, interests))?)))
    }
}
