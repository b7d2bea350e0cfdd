//! The files of unfinished rounds. Each round has its own, locked by the window that plays it.

use std::cmp::Reverse;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::files::{self, Lock};
use super::migrate;
use super::summary::RoundId;
use super::trouble::Trouble;

/// Each mode of each menu entry keeps its unfinished round apart.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    pub entry: String,
    pub mode: String,
}

impl Slot {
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

    /// The `number`th file for this slot, in the data folder.
    pub(super) fn file(&self, folder: &Path, number: u32) -> PathBuf {
        folder.join(FOLDER).join(format!("{}.{}.{number}.json", self.entry, self.mode))
    }
}

const FOLDER: &str = "rounds";

/// The options that a round was dealt under, by name.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedOptions(Map<String, Value>);

impl SavedOptions {
    pub fn set(&mut self, name: &str, value: &impl Serialize) {
        self.0.insert(name.into(), json!(value));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.0.get(name)?).ok()
    }

    /// Whether `other` says the same of every option that this has. Capitals make no difference, as in `ann,bob`.
    pub fn agree_with(&self, other: &Self) -> bool {
        let folded = |value: &Value| value.to_string().to_lowercase();
        self.0.iter().all(|(name, value)| other.0.get(name).map(folded) == Some(folded(value)))
    }
}

/// All that a round's file holds.
#[derive(Serialize, Deserialize)]
pub struct Saved<Round, Series> {
    pub id: RoundId,
    pub options: SavedOptions,
    /// Which daily it is, if it is one.
    pub daily: Option<String>,
    /// `None` if windows share the series, which is then among the notes.
    pub series: Option<Series>,
    pub round: Round,
}

/// A round's file that no window has.
pub struct Waiting {
    pub slot: Slot,
    pub path: PathBuf,
}

/// The latest first.
pub fn waiting(folder: &Path) -> Vec<Waiting> {
    let mut waiting = Vec::new();
    for file in fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten() {
        let path = file.path();
        if let Some(slot) = Slot::of_file(&path)
            && !matches!(Lock::beside(&path), Ok(None))
        {
            waiting.push(Waiting { slot, path });
        }
    }
    waiting
        .sort_by_cached_key(|round| Reverse(fs::metadata(&round.path).and_then(|file| file.modified()).ok()));
    waiting
}

pub fn read<T: DeserializeOwned>(path: &Path, troubles: &mut Vec<Trouble>) -> Option<T> {
    let from_format_1 = |file: Value| {
        // Every window must come to the same id, and only for this one file.
        let saved_at = fs::metadata(path).and_then(|file| file.modified()).ok();
        let id = RoundId::named(&format!("{saved_at:?} {file}"));
        migrate::round(file, id)
    };
    files::read(path, from_format_1, troubles).ok()?
}

/// The file that a window has for one round.
pub struct Place {
    pub path: PathBuf,
    pub lock: Lock,
}

impl Place {
    pub fn first_free(folder: &Path, slot: &Slot) -> io::Result<Self> {
        let mut number = 0;
        loop {
            number += 1;
            let path = slot.file(folder, number);
            if let Some(lock) = Lock::beside(&path)?
                && !path.exists()
            {
                return Ok(Self { path, lock });
            }
        }
    }
}
