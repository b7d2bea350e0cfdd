//! Where a list's words come from, and reading them once for the preview and the game alike.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::text;
use crate::words::builtin::BuiltIn;
use crate::words::{Document, List, Reading, Refusal, formats};

#[derive(Clone)]
pub enum Origin {
    BuiltIn(&'static BuiltIn),
    /// A config's array.
    Items(Arc<[String]>),
    /// Lines in the config, or pasted on the menu.
    Text(Arc<str>),
    /// Or a folder.
    File(PathBuf),
}

impl Origin {
    pub fn read(&self, reading: &Reading) -> Result<List, Refusal> {
        match self {
            Self::BuiltIn(list) if *reading == Reading::default() => Ok(List::of_words(list.words())),
            Self::BuiltIn(list) => List::gather(&list.document(), reading),
            Self::Items(items) => {
                List::gather(&Document::of_items(items.iter().map(String::as_str), '='), reading)
            }
            Self::Text(text) => List::gather(&formats::of_text(text)?, reading),
            Self::File(path) => List::open(path, reading),
        }
    }

    /// Changes when the list does.
    pub fn stamp(&self) -> u64 {
        match self {
            Self::BuiltIn(_) => 0,
            Self::Items(items) => items.iter().fold(0, |stamp, item| text::fingerprint(stamp, item)),
            Self::Text(text) => text::fingerprint(0, text),
            Self::File(path) if path.is_dir() => {
                let files = fs::read_dir(path).into_iter().flatten().flatten().map(|file| file.path());
                files
                    .filter(|file| formats::could_be_list(file))
                    .map(|file| text::fingerprint(file_stamp(&file), &file.to_string_lossy()))
                    .fold(0, u64::wrapping_add)
            }
            Self::File(path) => file_stamp(path),
        }
    }
}

/// A pipe has none, since it cannot be read twice.
fn file_stamp(path: &Path) -> u64 {
    let Some(file) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else { return 0 };
    let saved = file.modified().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
    saved.map_or(0, |time| text::fingerprint(file.len(), &time.as_nanos().to_string()))
}

pub type Loaded = Result<Arc<List>, Refusal>;

/// A list as it stands at one moment, read one way.
#[derive(Clone, PartialEq)]
pub struct Version {
    pub lasting_name: String,
    pub stamp: u64,
    pub reading: Reading,
}

/// The last list that was read. Clones share it, also between threads.
#[derive(Clone, Default)]
pub struct Cache(Arc<Mutex<Option<(Version, Loaded)>>>);

impl Cache {
    pub fn get(&self, version: &Version) -> Option<Loaded> {
        let last = self.0.lock().ok()?;
        let (known, loaded) = last.as_ref()?;
        if known == version { Some(loaded.clone()) } else { None }
    }

    pub fn load(&self, origin: &Origin, version: Version) -> Loaded {
        if let Some(loaded) = self.get(&version) {
            return loaded;
        }
        let loaded = origin.read(&version.reading).map(Arc::new);
        if let Ok(mut last) = self.0.lock() {
            *last = Some((version, loaded.clone()));
        }
        loaded
    }
}
