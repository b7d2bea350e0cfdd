//! A list in the config: written out there, or a file that it names.

use std::fs;
use std::path::Path;

use super::origin::Origin;
use crate::config::fields::{self, Field, Fields, Mistake};
use crate::engine::CheckDepth;
use crate::text;
use crate::text::locale::{config, hangman as t, tr};
use crate::words::{List, Reading, Refusal};

#[derive(Clone)]
pub struct OwnList {
    pub name: String,
    /// Where it is in the config file.
    at: usize,
    pub origin: Origin,
    pub reading: Reading,
    /// What says its words: a language such as `es`, or the name of one of the system's voices.
    pub voice: Option<String>,
    /// Of a list that is written out. A file is read only when it is played.
    written: Option<Written>,
}

#[derive(Clone, Copy, Default)]
struct Written {
    count: usize,
    stamp: u64,
}

impl Written {
    fn of(list: List) -> Self {
        let mut stamp = 0;
        for word in &list.words {
            stamp = text::fingerprint(text::fingerprint(stamp, &word.text), &word.clue);
        }
        Self { count: list.words.len(), stamp }
    }
}

/// A part or a column, by its name or its number.
fn name_or_number(field: Field) -> fields::Result<Option<String>> {
    match field.text() {
        Ok(name) => Ok(Some(name.into())),
        Err(_) => Ok(Some(field.number(1..=u8::MAX)?.to_string())),
    }
}

fn read_reading(fields: &mut Fields, reading: &mut Reading) -> fields::Result {
    fields.set("part", &mut reading.part, name_or_number)?;
    fields.set("word", &mut reading.word, name_or_number)?;
    fields.set("clue", &mut reading.clue, name_or_number)?;
    fields.set("flip", &mut reading.flip, |field| field.flag())?;
    fields.set("split", &mut reading.split, |field| field.choice().map(Some))?;
    fields.set("layout", &mut reading.layout, |field| field.choice().map(Some))?;
    fields.set("header", &mut reading.header, |field| field.choice().map(Some))?;
    fields.set("odd", &mut reading.odd, |field| field.choice().map(Some))?;
    fields.set("encoding", &mut reading.encoding, |field| {
        text::file::encoding_named(field.text()?).map_err(|unknown| field.mistake(unknown.to_string()))?;
        Ok(Some(field.text()?.into()))
    })
}

/// It becomes an argument of the system's speech, so it may be neither a flag nor a path.
fn read_voice(field: Field) -> fields::Result<Option<String>> {
    let voice = field.text()?.trim();
    let is_a_name = voice.starts_with(char::is_alphabetic)
        && voice.chars().all(|c| c.is_alphanumeric() || " -_+()".contains(c));
    if is_a_name { Ok(Some(voice.into())) } else { Err(field.mistake(tr!(t::BAD_VOICE))) }
}

/// A list that is written out, as an array or as lines.
fn read_words(field: Field) -> fields::Result<Origin> {
    match field.items() {
        Some(items) => {
            Ok(Origin::Items(items.map(|item| item.text().map(String::from)).collect::<Result<_, _>>()?))
        }
        None => Ok(Origin::Text(field.text()?.into())),
    }
}

impl OwnList {
    pub fn read(field: Field, folder: &Path) -> fields::Result<Self> {
        let mut reading = Reading::default();
        let mut voice = None;
        let origin = if field.is_table() {
            if let Some(part) =
                field.entries()?.find(|part| part.items().is_some() && !["file", "words"].contains(&part.key))
            {
                return Err(part.mistake(tr!(config::QUOTE_KEY, key = format!("{}.{}", field.key, part.key))));
            }
            let mut file = None;
            let mut words = None;
            field.table(|fields| {
                fields.set("file", &mut file, |field| field.text().map(Some))?;
                fields.set("words", &mut words, |field| read_words(field).map(Some))?;
                fields.set("voice", &mut voice, read_voice)?;
                read_reading(fields, &mut reading)
            })?;
            match (file, words) {
                // TOML has made a tab of the `\t` in `C:\temp`.
                (Some(path), _) if path.contains(char::is_control) => {
                    return Err(field.mistake(tr!(config::BACKSLASH)));
                }
                (Some(path), None) => Origin::File(folder.join(text::file::expand(path))),
                (None, Some(words)) => words,
                (None, None) | (Some(_), Some(_)) => {
                    return Err(field.mistake(tr!(t::WANTS_FILE, name = field.key)));
                }
            }
        } else if let Some(name) = field.text().ok().filter(|name| looks_like_file(name)) {
            Origin::File(folder.join(text::file::expand(name)))
        } else {
            read_words(field)?
        };
        let written = match origin {
            Origin::File(_) => None,
            _ => Some(origin.read(&reading).map(Written::of).unwrap_or_default()),
        };
        Ok(Self { name: text::clean(field.key), at: field.at(), origin, reading, voice, written })
    }

    pub fn file(&self) -> Option<&Path> {
        if let Origin::File(path) = &self.origin { Some(path) } else { None }
    }

    /// How many words it has, if that is known without reading a file.
    pub fn count(&self) -> Option<usize> {
        Some(self.written?.count)
    }

    pub fn mistake(&self, refusal: &Refusal) -> Mistake {
        Mistake::new(
            self.at,
            format!("{}: {refusal}", self.file().map_or_else(|| self.name.clone(), text::path)),
        )
    }

    pub fn open(&self) -> Result<List, Mistake> {
        let ordinary = self.file().map_or(Ok(()), text::file::check_ordinary).map_err(Refusal::File);
        ordinary.and_then(|()| self.origin.read(&self.reading)).map_err(|refusal| self.mistake(&refusal))
    }

    pub fn check(&self, depth: CheckDepth) -> Result<(), Mistake> {
        let has_content = |found: fs::Metadata| found.is_dir() || (found.is_file() && found.len() > 0);
        let looks_good = match self.file() {
            Some(path) => depth == CheckDepth::Quick && fs::metadata(path).is_ok_and(has_content),
            None => self.count() > Some(0),
        };
        if !looks_good {
            self.open()?;
        }
        Ok(())
    }

    /// Changes when the list does, or the way that it is to be read.
    pub fn stamp(&self) -> u64 {
        match self.written {
            Some(written) => written.stamp,
            None if self.reading == Reading::default() => self.origin.stamp(),
            None => text::fingerprint(self.origin.stamp(), &self.reading.to_string()),
        }
    }
}

pub fn looks_like_file(text: &str) -> bool {
    let is_extension =
        |end: &str| (2..=5).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_lowercase());
    !text.contains('\n') && text.rsplit_once('.').is_some_and(|(_, end)| is_extension(end))
}
