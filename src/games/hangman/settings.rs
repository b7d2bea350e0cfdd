//! The `[hangman]` table of the config, with the user's own lists.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Figure, MOST_MISSES};
use crate::config::fields::{self, Field, Fields, Mistake};
use crate::text;
use crate::text::locale::{config, hangman as t, tr};
use crate::words::{List, Refusal, builtin};

#[derive(Clone)]
pub struct Settings {
    pub(super) max_misses: u8,
    pub(super) wrong_word_costs: u8,
    pub(super) list: String,
    pub(super) figure: Figure,
    pub(super) strict_accents: bool,
    pub(super) lists: Vec<OwnList>,
}

impl Default for Settings {
    fn default() -> Self {
        let list = builtin::EVERYDAY.into();
        Self {
            max_misses: 8,
            wrong_word_costs: 1,
            list,
            figure: Figure::Gallows,
            strict_accents: false,
            lists: Vec::new(),
        }
    }
}

impl Settings {
    pub fn read(&mut self, fields: &mut Fields, folder: &Path) -> fields::Result {
        fields.set("max_misses", &mut self.max_misses, |field| field.number(1..=MOST_MISSES))?;
        fields.set("wrong_word_costs", &mut self.wrong_word_costs, |field| field.number(0..=MOST_MISSES))?;
        fields.set("figure", &mut self.figure, Field::choice)?;
        fields.set("strict_accents", &mut self.strict_accents, Field::flag)?;
        if let Some(lists) = fields.get("lists") {
            // A setting that was added at the end of the file would otherwise be played as a word.
            let is_setting = |field: &Field| {
                field.text().is_ok_and(|text| !text.contains('\n'))
                    && (field.key == "list" || fields.has_asked_for(field.key))
            };
            if let Some(field) = lists.entries()?.find(is_setting) {
                return Err(field.mistake(tr!(config::MISPLACED, key = field.key, table = super::ID)));
            }
            self.lists =
                lists.entries()?.map(|field| OwnList::read(field, folder)).collect::<Result<_, _>>()?;
            self.list = self.lists.first().map_or(builtin::EVERYDAY, |first| &first.name).into();
        }
        if let Some(field) = fields.get("list") {
            let name = field.text().ok().filter(|name| !looks_like_file(name) || self.own(name).is_some());
            let (wanted, names) =
                (text::clean(name.ok_or_else(|| field.mistake(tr!(t::LIST_IS_A_NAME)))?), self.names());
            let unknown = || {
                field.mistake(tr!(t::NO_SUCH_LIST, name = wanted, advice = fields::advice(&wanted, &names)))
            };
            self.list = names
                .iter()
                .find(|name| name.to_lowercase() == wanted.to_lowercase())
                .ok_or_else(unknown)?
                .to_string();
        }
        Ok(())
    }

    /// Every list that has a name: the user's, then the built-in ones.
    pub(super) fn names(&self) -> Vec<&str> {
        let built_in = [builtin::EVERYDAY].into_iter().chain(builtin::ALL.iter().map(|list| list.name));
        self.lists
            .iter()
            .map(|list| list.name.as_str())
            .chain(built_in.filter(|name| self.own(name).is_none()))
            .collect()
    }

    pub(super) fn own(&self, name: &str) -> Option<&OwnList> {
        let exact = self.lists.iter().find(|list| list.name == name);
        exact.or_else(|| self.lists.iter().find(|list| list.name.eq_ignore_ascii_case(name)))
    }
}

#[derive(Clone)]
pub struct OwnList {
    pub name: String,
    /// Where it is in the config file.
    at: usize,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Written(Result<List, Refusal>),
    /// Read only when it is played.
    File(PathBuf),
}

impl OwnList {
    fn read(field: Field, folder: &Path) -> fields::Result<Self> {
        let source = if let Some(items) = field.items() {
            Source::Written(List::of_items(items.map(Field::text).collect::<Result<Vec<_>, _>>()?))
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
                Some(path) => Source::File(folder.join(text::file::expand(path))),
                None => return Err(field.mistake(tr!(t::WANTS_FILE, name = field.key))),
            }
        } else {
            match field.text()? {
                name if looks_like_file(name) => Source::File(folder.join(text::file::expand(name))),
                lines => Source::Written(List::parse(lines)),
            }
        };
        Ok(Self { name: text::clean(field.key), at: field.at(), source })
    }

    pub fn file(&self) -> Option<&Path> {
        match &self.source {
            Source::File(path) => Some(path),
            Source::Written(_) => None,
        }
    }

    /// How many words it has, if that is known without reading a file.
    pub fn count(&self) -> Option<usize> {
        match &self.source {
            Source::Written(list) => Some(list.as_ref().map_or(0, |list| list.words.len())),
            Source::File(_) => None,
        }
    }

    pub fn open(&self) -> Result<List, Mistake> {
        let list = match &self.source {
            Source::Written(list) => list.clone(),
            Source::File(path) => List::open(path),
        };
        list.map_err(|refusal| {
            let name = self.file().map_or_else(|| self.name.clone(), text::path);
            Mistake::new(self.at, format!("{name}: {refusal}"))
        })
    }

    /// Unless it is `thorough`, a file that is there and holds something is taken on trust.
    pub fn check(&self, thorough: bool) -> Result<(), Mistake> {
        let looks_good = match &self.source {
            Source::Written(list) => list.is_ok(),
            Source::File(path) => {
                !thorough && fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
            }
        };
        if looks_good { Ok(()) } else { self.open().map(drop) }
    }

    /// Changes when the list does.
    pub fn stamp(&self) -> u64 {
        match &self.source {
            Source::Written(list) => {
                let words = list.iter().flat_map(|list| &list.words);
                words
                    .flat_map(|word| [&word.text, &word.clue])
                    .fold(0, |stamp, part| text::fingerprint(stamp, part))
            }
            Source::File(path) => file_stamp(path),
        }
    }
}

fn looks_like_file(text: &str) -> bool {
    let is_extension =
        |end: &str| (2..=5).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_lowercase());
    !text.contains('\n') && text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}

pub fn file_stamp(path: &Path) -> u64 {
    let saved = fs::metadata(path).ok().and_then(|file| {
        Some((file.len(), file.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?))
    });
    saved.map_or(0, |(size, time)| text::fingerprint(size, &time.as_nanos().to_string()))
}
