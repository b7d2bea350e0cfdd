//! Where the config file is, and how it is opened in the user's editor.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use etcetera::{BaseStrategy, choose_base_strategy};

use super::shipped::{SHIPPED, example_of};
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
            && text::file::read(here).is_ok_and(|config| is_ours(&config, &self.games))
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
        // Absolute, so that no name can be read as one of the editor's flags.
        let path = std::path::absolute(&path).unwrap_or(path);
        let mut failure = String::new();
        for words in editors() {
            let Some((editor, flags)) = words.split_first() else { continue };
            match Command::new(editor).args(flags).arg(&path).status() {
                Ok(status) if status.success() => return Ok(()),
                Ok(status) => return Err(tr!(t::EDITOR_FAILED, editor, status)),
                Err(error) => failure = tr!(t::NO_EDITOR, editor, error, path = text::path(&path)),
            }
        }
        Err(failure)
    }
}

fn create(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::File::create_new(path)?.write_all(SHIPPED.as_bytes())
}

/// The commands to try. The user's is split into words here, and never given to a shell.
fn editors() -> Vec<Vec<String>> {
    let set = |name| env::var(name).ok().filter(|command| !command.trim().is_empty());
    match ["VISUAL", "EDITOR"].into_iter().find_map(set) {
        Some(command) if Path::new(&command).is_file() => vec![vec![command]],
        Some(command) => vec![shlex::split(&command).unwrap_or(vec![command])],
        None if cfg!(windows) => vec![vec!["notepad".into()]],
        None => vec![vec!["nano".into()], vec!["vi".into()]],
    }
}

pub fn data_folder() -> Option<PathBuf> {
    folder("XDG_DATA_HOME", || Some(choose_base_strategy().ok()?.data_dir()))
}

fn folder(variable: &str, platform: fn() -> Option<PathBuf>) -> Option<PathBuf> {
    let set = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(set.or_else(platform)?.join("arcade"))
}

/// Whether a `./config.toml` is meant for the arcade. Goes by lines, so a file with a mistake in it is still known.
fn is_ours(config: &str, games: &[&str]) -> bool {
    let is_game = |name: &str| games.iter().any(|game| game.eq_ignore_ascii_case(name));
    let mut table = "";
    for line in config.lines().map(str::trim) {
        let name = line.trim_start_matches(['[', ' ']).split(['.', ']', '=', ' ']).next().unwrap_or_default();
        let name = name.trim_matches(['"', '\'']);
        let is_heading = line.starts_with('[');
        if is_heading {
            table = name;
        }
        let is_ui_key =
            table == "ui" && !is_heading && example_of(name).is_some_and(|example| example.table == "ui");
        if is_game(table) || (table.is_empty() && is_game(name)) || is_ui_key {
            return true;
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
        ];
        let theirs =
            ["", "title = 'Blog'\n[params]\ntheme = 'x'", "[ui]\nwidth = 3", "[games]\nhangman = true"];
        assert_eq!(ours.map(is_ours), [true; 5]);
        assert_eq!(theirs.map(is_ours), [false; 4]);
    }
}
