//! The files of unfinished rounds. A window locks the ones that it uses, so two never share one.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::disk::{self, Trouble};

/// Where one unfinished round is kept: each mode of each menu entry has its own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lane {
    pub entry: String,
    pub mode: String,
}

impl Lane {
    pub fn new(entry: &str, mode: &str) -> Self {
        Self { entry: entry.into(), mode: mode.into() }
    }

    /// Reads `hangman.classic.1.json`.
    fn of_file(path: &Path) -> Option<Self> {
        match path.file_name()?.to_str()?.split('.').collect::<Vec<_>>()[..] {
            [entry, mode, _, "json"] => Some(Self::new(entry, mode)),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Shelf {
    folder: PathBuf,
    /// Rounds that earlier windows left, the latest first.
    waiting: Vec<(Lane, PathBuf)>,
    /// Each with its lock, which lasts as long as the file is open.
    held: BTreeMap<Lane, (PathBuf, File)>,
}

impl Shelf {
    pub fn open(data: &Path) -> Self {
        let folder = data.join("rounds");
        let paths = fs::read_dir(&folder).into_iter().flatten().flatten().map(|file| file.path());
        let mut waiting: Vec<_> = paths.filter_map(|path| Some((Lane::of_file(&path)?, path))).collect();
        waiting.retain(|(_, path)| !matches!(lock(path), Ok(None)));
        waiting.sort_by_cached_key(|(_, path)| {
            Reverse(fs::metadata(path).and_then(|file| file.modified()).ok())
        });
        Self { folder, waiting, held: BTreeMap::new() }
    }

    pub fn waiting(&self) -> impl Iterator<Item = &Lane> {
        self.waiting.iter().map(|(lane, _)| lane).filter(|lane| !self.held.contains_key(lane))
    }

    /// Locks and reads the latest round in a lane that no other window has.
    pub fn take<T: DeserializeOwned>(&mut self, lane: &Lane, troubles: &mut Vec<Trouble>) -> Option<T> {
        while !self.held.contains_key(lane) {
            let next = self.waiting.iter().position(|(waiting, _)| waiting == lane)?;
            let (_, path) = self.waiting.remove(next);
            // Where no lock can be made nothing can be written either, so reading is safe.
            let lock = match lock(&path) {
                Ok(None) => continue,
                other => other.ok().flatten(),
            };
            if let Ok(Some(round)) = disk::read(&path, "round", troubles) {
                self.held.extend(lock.map(|lock| (lane.clone(), (path, lock))));
                return Some(round);
            }
        }
        None
    }

    /// This window's file for a lane: the one that it took, or else a new one.
    pub fn place(&mut self, lane: &Lane) -> io::Result<PathBuf> {
        if let Some((path, _)) = self.held.get(lane) {
            return Ok(path.clone());
        }
        fs::create_dir_all(&self.folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let path = self.folder.join(format!("{}.{}.{number}.json", lane.entry, lane.mode));
            if let Some(lock) = lock(&path)?.filter(|_| !path.exists()) {
                self.held.insert(lane.clone(), (path.clone(), lock));
                return Ok(path);
            }
        }
    }
}

/// The lock beside a file, or `None` if another window has it.
fn lock(path: &Path) -> io::Result<Option<File>> {
    let file = disk::lock_file(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Ok(None),
        // A file system without locks still saves, for one window.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(file)),
    }
}
