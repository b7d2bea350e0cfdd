//! Where the config file is.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::{BaseStrategy, choose_base_strategy};
use toml::de::DeTable;

use super::editor;
use super::shipped::{self, keys_of};
use crate::text;
use crate::text::locale::{config as t, tr};

const NAME: &str = "config.toml";

#[derive(Clone, Default)]
pub struct Lookup {
    /// From `--config` or `$ARCADE_CONFIG`. It has to be there.
    named: Option<PathBuf>,
    here: Option<PathBuf>,
    users: Option<PathBuf>,
    /// The tables by which a `./config.toml` is known to be ours.
    games: Vec<&'static str>,
}

impl Lookup {
    pub fn new(flag: Option<PathBuf>, games: Vec<&'static str>) -> Self {
        let variable = env::var_os("ARCADE_CONFIG").filter(|path| !path.is_empty());
        Self {
            named: flag.or(variable.map(PathBuf::from)),
            here: Some(NAME.into()),
            users: folder("XDG_CONFIG_HOME", || Some(choose_base_strategy().ok()?.config_dir()))
                .map(|folder| folder.join(NAME)),
            games,
        }
    }

    /// The file in use, if any.
    pub fn find(&self) -> Option<PathBuf> {
        if self.named.is_some() {
            return self.named.clone();
        }
        if let Some(here) = &self.here
            && text::file::read(here).is_ok_and(|config| is_ours(&config.text, &self.games))
        {
            return Some(here.clone());
        }
        self.users.clone().filter(|path| path.exists())
    }

    /// The file in use, or else the one that `edit` would make.
    pub fn path(&self) -> Result<PathBuf, String> {
        self.find().or_else(|| self.users.clone()).ok_or_else(|| t::NO_HOME.to_string())
    }

    /// Every file whose saving could change the settings.
    pub fn candidates(&self) -> Vec<PathBuf> {
        match &self.named {
            Some(named) => vec![named.clone()],
            None => self.here.iter().chain(&self.users).cloned().collect(),
        }
    }

    /// Opens the file in an editor and waits. A file that is not there starts as the shipped one.
    pub fn edit(&self) -> Result<(), String> {
        let path = self.path()?;
        if !path.exists() {
            create(&path).map_err(|error| tr!(t::CANNOT_CREATE, path = text::path(&path), error))?;
        }
        editor::open(&path)
    }
}

fn create(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::File::create_new(path)?.write_all(shipped::commented().as_bytes())
}

pub fn data_folder() -> Option<PathBuf> {
    folder("XDG_DATA_HOME", || Some(choose_base_strategy().ok()?.data_dir()))
}

fn folder(variable: &str, platform: fn() -> Option<PathBuf>) -> Option<PathBuf> {
    let set = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(set.or_else(platform)?.join("arcade"))
}

/// Whether a `./config.toml` is meant for the arcade. One with a mistake in it is still known.
fn is_ours(config: &str, games: &[&str]) -> bool {
    let config = config.replace('\u{a0}', " ");
    let is_game = |name: &str| games.iter().any(|game| game.eq_ignore_ascii_case(name));
    let (parsed, mistakes) = DeTable::parse_recoverable(&config);
    // The mistake may be in the very heading that would tell.
    let mut headings =
        config.lines().filter_map(|line| line.trim().strip_prefix('[')?.split(['.', ']', ' ']).next());
    if !mistakes.is_empty() && headings.any(is_game) {
        return true;
    }
    let entries = parsed.get_ref();
    for (name, value) in entries {
        let Some(table) = value.get_ref().as_table() else { continue };
        if is_game(name.get_ref()) {
            return true;
        }
        if name.get_ref() == "ui" && entries.len() == 1 && !table.is_empty() {
            return table.keys().all(|key| text::nearest(key.get_ref(), keys_of("ui")).is_some());
        }
    }
    false
}

#[cfg(test)]
mod tests {
    #[test]
    fn another_programs_config_is_passed_over() {
        let is_ours = |config| super::is_ours(config, &["hangman", "baseball", "tennis"]);
        let ours = [
            "[hangman]",
            "[ tennis.formats.x ]",
            "baseball.digits = 4",
            "[ui]\ntheme = 'dark'",
            "[hangman.lists]\nbroken = [",
            "[hangman\nmax_misses = 3",
            "[ui]\ntheme = dark",
            "[ui]\nthem = 'dark'",
            "week = [\n[Hangman]\nmax_misses = 3",
        ];
        let theirs = [
            "",
            "title = 'Blog'\n[params]\ntheme = 'x'",
            "[ui]\nwidth = 3",
            "[ui]\ntheme = 'x'\nfont = 'y'",
            "[server]\nport = 1\n[ui]\ntheme = 'x'",
            "[games]\nhangman = true",
            "tennis = true",
            "tags = [\n'golf',\n'tennis'\n]",
            "notes = '''\n[tennis]\n'''",
        ];
        for config in ours {
            assert!(is_ours(config), "{config}");
        }
        for config in theirs {
            assert!(!is_ours(config), "{config}");
        }
    }
}
