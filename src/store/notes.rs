//! `notes.json`: small things that are remembered, such as the menu's choices and the place in each list.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::{fs, io};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::files::{self, Lock, Untouchable, VERSION};
use super::migrate;
use super::trouble::Trouble;

pub type Notes = Map<String, Value>;

#[derive(Clone)]
pub struct NotesFile {
    path: PathBuf,
    /// A window's two threads share its lock, and so never wait for each other.
    held: Arc<Mutex<Weak<Lock>>>,
}

impl NotesFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self { path: folder.join("notes.json"), held: Arc::default() }
    }

    pub fn lock(&self) -> io::Result<Option<Arc<Lock>>> {
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(lock) = held.upgrade().filter(|lock| lock.still_stands()) {
            return Ok(Some(lock));
        }
        let Some(lock) = Lock::patiently(&self.path)?.map(Arc::new) else { return Ok(None) };
        *held = Arc::downgrade(&lock);
        Ok(Some(lock))
    }

    pub fn read(&self, troubles: &mut Vec<Trouble>) -> Result<Notes, Untouchable> {
        #[derive(Deserialize)]
        struct Content {
            notes: Notes,
        }

        let content: Option<Content> = files::read(&self.path, migrate::notes, troubles)?;
        Ok(content.map(|content| content.notes).unwrap_or_default())
    }

    /// Reads without a word about damage, and without mending it.
    pub fn peek(&self) -> Option<Notes> {
        let mut file: Value = serde_json::from_slice(&fs::read(&self.path).ok()?).ok()?;
        if file["version"] == 1 {
            file = migrate::notes(file)?;
        }
        file.get("notes")?.as_object().cloned()
    }

    /// Writes only the notes that this window has changed, so another window's stay. `null` removes one.
    pub fn merge(&self, changes: &Notes, troubles: &mut Vec<Trouble>) -> io::Result<()> {
        let Some(_lock) = self.lock()? else { return Err(io::ErrorKind::WouldBlock.into()) };
        let Ok(mut notes) = self.read(troubles) else { return Ok(()) };
        notes.extend(changes.clone());
        notes.retain(|_, value| !value.is_null());
        files::replace(&self.path, &json!({"version": VERSION, "notes": notes}).to_string())
    }
}
