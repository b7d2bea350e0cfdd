//! The settings in force: the shipped `config.toml` as the defaults, and the user's over it.

#[cfg(test)]
mod tests;

use std::path::PathBuf;

use super::preferences::Preferences;
use crate::config::{Lookup, SHIPPED, Source};
use crate::engine::Options;
use crate::games::CATALOGUE;

pub struct Config {
    pub ui: Preferences,
    /// The options of each game in the catalogue.
    pub games: Vec<Box<dyn Options>>,
}

impl Default for Config {
    fn default() -> Self {
        Self { ui: Preferences::default(), games: CATALOGUE.iter().map(|game| (game.options)()).collect() }
    }
}

impl Config {
    /// Where to look for the file, if `--config` says `flag`.
    pub fn lookup(flag: Option<PathBuf>) -> Lookup {
        Lookup::new(flag, CATALOGUE.iter().map(|game| game.group).collect())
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
            // The games of a group stand together, and share its table.
            let mut games = self.games.iter_mut();
            for group in CATALOGUE.chunk_by(|a, b| a.group == b.group) {
                let in_group: Vec<_> = games.by_ref().take(group.len()).collect();
                fields.table(group[0].group, |fields| {
                    in_group.into_iter().try_for_each(|options| options.read(fields, source))
                })?;
            }
            Ok(())
        })?;
        Ok(self)
    }
}
