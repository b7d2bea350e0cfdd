//! A list, gathered from a file's entries.

use std::collections::HashSet;
use std::path::Path;

use super::entry::{Raw, Reason, Refusal, Skipped, Word};
use super::{clean, form};
use crate::text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub words: Vec<Word>,
    pub skipped: Vec<Skipped>,
}

impl List {
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        Self::parse(&text::file::read(path).map_err(Refusal::File)?)
    }

    pub fn parse(text: &str) -> Result<Self, Refusal> {
        if !text.contains("```") {
            return Self::gather(form::entries(text)?);
        }
        // A list copied from a chat comes in a code fence. Its lines are blanked, so the others keep their numbers.
        let unfenced: Vec<_> =
            text.lines().map(|line| if line.starts_with("```") { "" } else { line }).collect();
        Self::gather(form::entries(&unfenced.join("\n"))?)
    }

    /// From items that are each `word` or `word = clue`.
    pub fn of_items<'a>(items: impl IntoIterator<Item = &'a str>) -> Result<Self, Refusal> {
        let entries = (1..).zip(items).map(|(line, item)| {
            let (word, clue) = item.split_once('=').unwrap_or((item, ""));
            Raw::entry(line, word, clue)
        });
        Self::gather(entries.collect())
    }

    fn gather(mut entries: Vec<Raw>) -> Result<Self, Refusal> {
        entries.sort_by_key(|raw| raw.line);
        let mut list = Self { words: Vec::with_capacity(entries.len()), skipped: Vec::new() };
        let mut seen = HashSet::with_capacity(entries.len());
        for raw in entries {
            let word = match raw.left_out {
                Some(reason) => Err(reason),
                None => match clean::entry(&raw.word, &raw.clue) {
                    Ok(word) if !seen.insert(word.text.to_lowercase()) => Err(Reason::Repeat),
                    cleaned => cleaned,
                },
            };
            match word {
                Ok(word) => list.words.push(word),
                Err(reason) => {
                    let shown = if raw.word.trim().is_empty() { raw.clue } else { raw.word };
                    let start = &shown[..shown.floor_char_boundary(200)];
                    list.skipped.push(Skipped {
                        line: raw.line,
                        text: text::fit(&text::clean(start), 40).into(),
                        reason,
                    });
                }
            }
        }
        if list.words.is_empty() {
            Err(list.skipped.into_iter().next().map_or(Refusal::Empty, Refusal::AllSkipped))
        } else {
            Ok(list)
        }
    }
}
