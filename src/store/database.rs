//! The connection to `arcade.db`. It makes the file when there is something to save, follows it if it is deleted
//! or replaced, and puts the newest good backup in the place of a damaged one.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU8;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use same_file::Handle;

use super::change::Change;
use super::problem::{Error, Problem};
use super::{backup, file, import};
use crate::calendar::today;

#[derive(Default)]
pub struct Database {
    /// `None` keeps everything in memory.
    folder: Option<PathBuf>,
    open: Option<OpenFile>,
    /// Read in place of a file that cannot be opened or made, as on a full disk.
    in_memory: Option<Connection>,
    /// Counts the changes that this connection did not make.
    version: u64,
    /// When this window made the oldest change that is in no backup yet.
    changed_since: Option<Instant>,
    /// How far an import has come, in percent.
    pub import_progress: Arc<AtomicU8>,
    pub problems: Vec<Problem>,
}

struct OpenFile {
    connection: Connection,
    /// Tells this file from another that has taken its name.
    handle: Handle,
    /// SQLite's count of other connections' changes, when it was last asked.
    data_version: i64,
    is_checked: bool,
}

impl Database {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, version: 1, ..Self::default() }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.as_deref().map(file::in_folder).unwrap_or_default()
    }

    /// A number that grows whenever another window has changed anything.
    pub fn version(&mut self) -> Result<u64, Error> {
        let now = self.read(|database| {
            database.prepare_cached("PRAGMA data_version")?.query_one([], |row| row.get(0))
        })?;
        if let Some(open) = &mut self.open
            && std::mem::replace(&mut open.data_version, now) != now
        {
            self.version += 1;
        }
        Ok(self.version)
    }

    /// Runs queries on one state of the database. If nothing has ever been saved, the answer is the default.
    pub fn read<T: Default>(
        &mut self,
        query: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        let run = |connection: &mut Connection| Ok(query(&*connection.transaction()?)?);
        if let Some(connection) = &mut self.in_memory {
            return run(connection);
        }
        self.forget_replaced_file();
        let Some(folder) = self.folder.clone().filter(|folder| self.open.is_some() || has_anything(folder))
        else {
            return Ok(T::default());
        };
        match self.with_file(&folder, |open| run(&mut open.connection)) {
            Err(error) if self.open.is_none() && error != Error::Locked => {
                self.problems.push(Problem::CannotRead { path: self.path(), error });
                let mut stand_in = Connection::open_in_memory()?;
                self.fill(&mut stand_in, &folder)?;
                run(self.in_memory.insert(stand_in))
            }
            result => result,
        }
    }

    /// Writes all of the changes or none.
    pub fn write(&mut self, changes: &[Change]) -> Result<(), Error> {
        let write_all = |connection: &mut Connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            for change in changes {
                change.write(&transaction)?;
            }
            Ok(transaction.commit()?)
        };
        let Some(folder) = self.folder.clone() else {
            let connection = match &mut self.in_memory {
                Some(connection) => connection,
                none => none.insert(empty_in_memory()?),
            };
            return write_all(connection);
        };
        self.forget_replaced_file();
        self.with_file(&folder, |open| {
            // Damage is looked for before the first write, so that no new work goes into a file that will be set aside.
            if !open.is_checked && !file::is_large(&file::in_folder(&folder)) {
                file::check_pages(&open.connection)?;
            }
            open.is_checked = true;
            write_all(&mut open.connection)
        })?;
        self.changed_since.get_or_insert_with(Instant::now);
        Ok(())
    }

    /// Renews today's backup, if it lacks a change of this window's that is at least so old.
    pub fn back_up(&mut self, age: Duration) {
        if self.changed_since.take_if(|since| since.elapsed() >= age).is_some()
            && let Some(folder) = self.folder.clone()
            && let Err(error) =
                self.with_file(&folder, |open| backup::renew(&open.connection, &folder, today()))
        {
            self.problems.push(Problem::CannotBackUp { path: backup::folder_in(&folder), error });
        }
    }

    pub fn keep_copy(&mut self, occasion: &str) -> Result<PathBuf, Problem> {
        let folder = self.folder.clone().ok_or(Problem::NoFolder)?;
        self.with_file(&folder, |open| backup::keep(&open.connection, &folder, occasion))
            .map_err(|error| Problem::CannotBackUp { path: backup::folder_in(&folder), error })
    }

    /// Runs `work` on the file, and once more on the newest good backup if the file turns out to be damaged.
    fn with_file<T>(
        &mut self,
        folder: &Path,
        work: impl Fn(&mut OpenFile) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.connect(folder).and_then(&work) {
            Err(Error::Damaged) => {
                self.set_aside(folder)?;
                self.connect(folder).and_then(&work)
            }
            result => result,
        }
    }

    fn forget_replaced_file(&mut self) {
        let path = self.path();
        if self
            .open
            .take_if(|open| !Handle::from_path(path).is_ok_and(|found| found == open.handle))
            .is_some()
        {
            self.version += 1;
        }
    }

    fn connect(&mut self, folder: &Path) -> Result<&mut OpenFile, Error> {
        if let Some(open) = self.open.take() {
            return Ok(self.open.insert(open));
        }
        let path = file::in_folder(folder);
        file::create(&path)?;
        let handle = Handle::from_path(&path)?;
        let mut connection = file::open(&path)?;
        if file::has_tables(&connection)? {
            file::check_header(&connection, &path)?;
        }
        if import::is_needed(folder) {
            self.changed_since.get_or_insert_with(Instant::now);
        }
        let problems = self.fill(&mut connection, folder)?;
        self.problems.extend(problems);
        if let Err(error) = import::move_aside(folder) {
            self.problems.push(Problem::CannotSave { path: folder.into(), error: error.into() });
        }
        self.in_memory = None;
        self.version += 1;
        Ok(self.open.insert(OpenFile { connection, handle, data_version: 0, is_checked: false }))
    }

    /// Gives an empty database the newest good backup or else its tables, and imports any older release's files.
    fn fill(&self, connection: &mut Connection, folder: &Path) -> Result<Vec<Problem>, Error> {
        let mut problems = Vec::new();
        if !file::has_tables(connection)? {
            if let Some((date, backup)) = backup::newest_good(folder, today()) {
                file::copy_pages(&backup, connection)?;
                problems.push(Problem::Restored { date });
            } else if !backup::all(folder, today()).is_empty() {
                problems.push(Problem::NoGoodBackup { path: backup::folder_in(folder) });
            }
        }
        if !file::has_tables(connection)? || import::is_needed(folder) {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another window may have made them while this one waited for its turn.
            if !file::has_tables(&transaction)? {
                file::create_tables(&transaction)?;
            }
            problems.extend(import::read_all(folder, &transaction, &self.import_progress)?);
            transaction.commit()?;
        }
        Ok(problems)
    }

    fn set_aside(&mut self, folder: &Path) -> Result<(), Error> {
        self.open = None;
        // Another window may have met the same damage, and mended it.
        if file::open_checked(&self.path()).err() == Some(Error::Damaged) {
            let path = file::set_aside(folder)?;
            self.problems.push(Problem::SetAside { path });
        }
        Ok(())
    }
}

fn has_anything(folder: &Path) -> bool {
    file::in_folder(folder).exists() || backup::folder_in(folder).exists() || import::is_needed(folder)
}

fn empty_in_memory() -> rusqlite::Result<Connection> {
    let connection = Connection::open_in_memory()?;
    file::create_tables(&connection)?;
    Ok(connection)
}
