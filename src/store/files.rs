//! The care that every saved file gets: replace atomically, sync, lock, and never overwrite the unknown.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use same_file::Handle;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::trouble::Trouble;

/// The format of everything that is saved.
pub const VERSION: u64 = 2;

/// A file is there that could not be used and must be left as it is.
pub struct Untouchable;

/// Reads a file of any released format; `from_format_1` brings the first up to date.
/// A damaged file is renamed, which leaves `None` in its place.
pub fn read<T: DeserializeOwned>(
    path: &Path,
    from_format_1: impl FnOnce(Value) -> Option<Value>,
    troubles: &mut Vec<Trouble>,
) -> Result<Option<T>, Untouchable> {
    let unreadable = |error: io::Error| Trouble::Unreadable { path: path.into(), error: error.to_string() };
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => return Ok(None),
        Err(error) => {
            troubles.push(unreadable(error));
            return Err(Untouchable);
        }
    };
    let file: Value = serde_json::from_slice(&bytes).unwrap_or_default();
    let current = match file["version"].as_u64() {
        None | Some(0) => None,
        Some(1) => from_format_1(file),
        Some(VERSION) => Some(file),
        Some(_) => {
            troubles.push(Trouble::Newer { path: path.into() });
            return Err(Untouchable);
        }
    };
    if let Some(Ok(content)) = current.map(serde_json::from_value) {
        return Ok(Some(content));
    }
    match set_aside(path) {
        Ok(path) => {
            troubles.push(Trouble::SetAside { path });
            Ok(None)
        }
        Err(error) => {
            troubles.push(unreadable(error));
            Err(Untouchable)
        }
    }
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// The caller holds the file's lock, so the draft's name is free.
pub fn replace(path: &Path, content: &str) -> io::Result<()> {
    let draft = path.with_extension("draft");
    let mut file = File::create(&draft)?;
    file.write_all(content.as_bytes())?;
    file.sync_data()?;
    fs::rename(draft, path)?;
    sync_name(path);
    Ok(())
}

pub fn remove(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if !is_missing(&error) => return Err(error),
        _ => sync_name(path),
    }
    Ok(())
}

/// Makes a new name last. Not every system can open a folder, and the data is synced already.
pub fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// Opens a file to add to it, and makes its folder if that has gone. Windows locks it only if it can be read too.
pub fn open_to_append(path: &Path) -> io::Result<File> {
    let open = || File::options().read(true).append(true).create(true).open(path);
    match (open(), path.parent()) {
        (Err(error), Some(folder)) if is_missing(&error) => {
            fs::create_dir_all(folder)?;
            open()
        }
        (opened, _) => opened,
    }
}

/// Keeps other windows off a file for as long as it is held, and ends with the process however that ends.
pub struct Lock {
    path: PathBuf,
    file: Handle,
}

impl Lock {
    /// `None` if another window has it.
    pub fn beside(path: &Path) -> io::Result<Option<Self>> {
        let path = path.with_extension("lock");
        let file = open_to_append(&path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A file system without locks still saves, for one window.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Self { path, file: Handle::from_file(file)? })),
        }
    }

    /// Waits for as long as another window's write takes, but not for a window that has been stopped.
    pub fn patiently(path: &Path) -> io::Result<Option<Self>> {
        for _ in 0..100 {
            if let Some(lock) = Self::beside(path)? {
                return Ok(Some(lock));
            }
            thread::sleep(Duration::from_millis(1));
        }
        Ok(None)
    }

    /// A lock whose folder has been deleted keeps nobody out, even if another window has made it again.
    pub fn still_stands(&self) -> bool {
        Handle::from_path(&self.path).is_ok_and(|found| found == self.file)
    }
}
