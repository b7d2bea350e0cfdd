//! The settings in force: the shipped `config.toml` as the defaults, and the user's over it.

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use super::preferences::Preferences;
use crate::config::{Lookup, SHIPPED, Source};
use crate::engine::{Entry, Options};
use crate::games;

pub struct Config {
    pub ui: Preferences,
    /// The catalogue, each entry with its options as the config has them.
    pub entries: Vec<Box<dyn Entry>>,
}

impl Default for Config {
    fn default() -> Self {
        Self { ui: Preferences::default(), entries: games::catalogue() }
    }
}

impl Config {
    /// Where to look for the file, if `--config` says `flag`.
    pub fn lookup(flag: Option<PathBuf>) -> Lookup {
        Lookup::new(flag, games::catalogue().iter().map(|entry| entry.info().game).collect())
    }

    pub fn load(lookup: &Lookup) -> Result<Self, String> {
        // Someone who edits the file in a checkout builds their mistake in; it is reported
        // when the same file is then read as `./config.toml`.
        let shipped = Self::default().with(&Source::new(None, SHIPPED)).unwrap_or_default();
        match lookup.find() {
            Some(path) => shipped.with(&Source::open(path)?),
            None => Ok(shipped),
        }
    }

    /// This config with a file's settings laid over it.
    pub fn with(mut self, source: &Source) -> Result<Self, String> {
        source.read(|fields| {
            fields.table("ui", |fields| self.ui.read(fields, source))?;
            // A game's entries stand together, and share its table.
            for entries in self.entries.chunk_by_mut(|a, b| a.info().game == b.info().game) {
                fields.table(entries[0].info().game, |fields| {
                    for entry in entries {
                        entry.read(fields, source)?;
                    }
                    Ok(())
                })?;
            }
            Ok(())
        })?;
        Ok(self)
    }
}
