//! A list in the config: written out there, or a file that it names.

use std::fs;
use std::path::{Path, PathBuf};

use crate::config::fields::{self, Field, Mistake};
use crate::engine::Scrutiny;
use crate::text;
use crate::text::locale::{config, hangman as t, tr};
use crate::words::{List, Refusal};

#[derive(Clone)]
pub struct OwnList {
    pub name: String,
    /// Where it is in the config file.
    at: usize,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Written(Result<List, Refusal>),
    /// Read only when it is played.
    File(PathBuf),
}

impl OwnList {
    pub fn read(field: Field, folder: &Path) -> fields::Result<Self> {
        let origin = if let Some(items) = field.items() {
            Origin::Written(List::of_items(items.map(Field::text).collect::<Result<Vec<_>, _>>()?))
        } else if field.is_table() {
            if let Some(part) = field.entries()?.find(|part| part.items().is_some() && part.key != "file") {
                return Err(part.mistake(tr!(config::QUOTE_KEY, key = format!("{}.{}", field.key, part.key))));
            }
            let mut file = None;
            field.table(|fields| fields.set("file", &mut file, |field| field.text().map(Some)))?;
            match file {
                // TOML has made a tab of the `\t` in `C:\temp`.
                Some(path) if path.contains(char::is_control) => {
                    return Err(field.mistake(tr!(config::BACKSLASH)));
                }
                Some(path) => Origin::File(folder.join(text::file::expand(path))),
                None => return Err(field.mistake(tr!(t::WANTS_FILE, name = field.key))),
            }
        } else {
            match field.text()? {
                name if looks_like_file(name) => Origin::File(folder.join(text::file::expand(name))),
                lines => Origin::Written(List::parse(lines)),
            }
        };
        Ok(Self { name: text::clean(field.key), at: field.at(), origin })
    }

    pub fn file(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) => Some(path),
            Origin::Written(_) => None,
        }
    }

    /// How many words it has, if that is known without reading a file.
    pub fn count(&self) -> Option<usize> {
        match &self.origin {
            Origin::Written(list) => Some(list.as_ref().map_or(0, |list| list.words.len())),
            Origin::File(_) => None,
        }
    }

    pub fn open(&self) -> Result<List, Mistake> {
        let list = match &self.origin {
            Origin::Written(list) => list.clone(),
            Origin::File(path) => List::open(path),
        };
        list.map_err(|refusal| {
            let name = self.file().map_or_else(|| self.name.clone(), text::path);
            Mistake::new(self.at, format!("{name}: {refusal}"))
        })
    }

    pub fn check(&self, scrutiny: Scrutiny) -> Result<(), Mistake> {
        let looks_good = match &self.origin {
            Origin::Written(list) => list.is_ok(),
            Origin::File(path) => {
                scrutiny == Scrutiny::Quick
                    && fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
            }
        };
        if !looks_good {
            self.open()?;
        }
        Ok(())
    }

    /// Changes when the list does.
    pub fn stamp(&self) -> u64 {
        match &self.origin {
            Origin::Written(list) => {
                let mut stamp = 0;
                for word in list.iter().flat_map(|list| &list.words) {
                    stamp = text::fingerprint(text::fingerprint(stamp, &word.text), &word.clue);
                }
                stamp
            }
            Origin::File(path) => file_stamp(path),
        }
    }
}

pub fn looks_like_file(text: &str) -> bool {
    let is_extension =
        |end: &str| (2..=5).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_lowercase());
    !text.contains('\n') && text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}

pub fn file_stamp(path: &Path) -> u64 {
    let Ok(file) = fs::metadata(path) else { return 0 };
    let saved = file.modified().ok().and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
    saved.map_or(0, |time| text::fingerprint(file.len(), &time.as_nanos().to_string()))
}
