//! What a game gives the arcade: a menu entry, a screen, and a plain mode.

use std::path::PathBuf;

use clap::{ArgMatches, Command};
use serde_json::{Map, Value};

use super::{Cabinet, Request, Setting, Settings};
use crate::config::fields::Mistake;
use crate::text::locale::Text;
use crate::ui::{Area, Canvas, Hint, Input};

/// The facts about an entry.
#[derive(Clone, Copy)]
pub struct Card {
    /// Names its unfinished rounds and remembered choices, so it never changes.
    pub id: &'static str,
    /// The game whose config table and stats it uses.
    pub game: &'static str,
    pub title: Text,
    pub blurb: Text,
    /// Whether it deals one of the day's puzzles when a `Request` asks for it.
    pub daily: bool,
}

/// Why a game could not start.
pub enum Unopened {
    /// Something in the config file that only this start needs.
    Config(Mistake),
    Failed(crate::engine::failure::Failure),
}

pub type Opened<T> = Result<Box<T>, Unopened>;

/// An entry, with the flags that were given for it as JSON.
pub struct Launch {
    pub entry: &'static dyn Entry,
    pub flags: Map<String, Value>,
}

impl Launch {
    pub fn new(entry: &'static dyn Entry, flags: impl serde::Serialize) -> Self {
        let mut flags = serde_json::json!(flags).as_object().cloned().unwrap_or_default();
        flags.retain(|_, value| !matches!(value, Value::Null | Value::Bool(false)));
        Self { entry, flags }
    }
}

/// What a game's page in the stats shows beside its totals.
pub struct StatsPage {
    /// The title of a chart of the `count` in its won rounds.
    pub chart: Option<Text>,
    pub list: (Text, Listing),
}

pub enum Listing {
    MostLost,
    Latest,
}

pub trait Entry {
    fn card(&self) -> Card;
    fn preview(&self, canvas: &mut Canvas, area: Area, cabinet: &Cabinet);
    fn options(&self, cabinet: &Cabinet) -> Vec<Setting>;
    fn screen(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Screen>;
    fn lines(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Lines>;

    /// Its subcommand, named as its `id`. A game's second entry has none, and no stats page either.
    fn command(&self) -> Option<Command> {
        None
    }

    /// Reads the flags of its subcommand.
    fn launch(&self, flags: &ArgMatches) -> Result<Launch, clap::Error>;

    fn stats(&self) -> Option<StatsPage> {
        None
    }

    /// Called when the config has been read, at the start and after each change.
    fn configured(&self, _cabinet: &mut Cabinet) {}

    /// What is wrong in the config without being fatal. `thorough` is for `config check`.
    fn warnings(&self, _settings: &Settings, _thorough: bool) -> Vec<Mistake> {
        Vec::new()
    }

    /// The files, besides the config, whose saving changes its options.
    fn watched(&self, _cabinet: &Cabinet) -> Vec<PathBuf> {
        Vec::new()
    }

    /// Takes a file that was dropped or named on the menu, and says what came of it. `None` takes no files.
    fn open_file(&self, _path: PathBuf, _cabinet: &mut Cabinet) -> Option<Result<String, String>> {
        None
    }
}

/// The top line: where you are.
#[derive(Default)]
pub struct Heading {
    pub title: String,
    pub detail: String,
    pub status: String,
}

pub enum Flow {
    Stay,
    Back,
    Open(Opened<dyn Screen>),
}

pub trait Screen {
    fn heading(&self, cabinet: &Cabinet) -> Heading;

    /// The keys that work now. Unless they include `Esc`, that leaves the screen.
    fn hints(&self) -> Vec<Hint>;

    /// How to play, for someone who never has: a paragraph on each line.
    fn help(&self) -> String;

    fn input(&mut self, input: &Input, cabinet: &mut Cabinet) -> Flow;
    fn draw(&self, canvas: &mut Canvas, area: Area, cabinet: &Cabinet);

    /// Whether a text box has the keys, so that `?` is a character.
    fn is_typing(&self) -> bool {
        false
    }

    /// The player can no longer see the screen.
    fn pause(&mut self) {}

    /// The screen that was opened over it has been left.
    fn uncover(&mut self, _cabinet: &mut Cabinet) {}
}

/// A line that was typed in plain mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line<'a> {
    Text(&'a str),
    Hint,
    Undo,
    Redo,
    /// Gives up this round for a new one.
    New,
    /// The answer `1` to "Play again?".
    Again,
    /// The answer `3`, which takes up `Lines::offer`.
    Offer,
}

impl Line<'_> {
    pub fn command(typed: &str) -> Option<Self> {
        Some(match typed {
            "/hint" => Self::Hint,
            "/undo" => Self::Undo,
            "/redo" => Self::Redo,
            "/new" => Self::New,
            _ => return None,
        })
    }
}

/// A game in lines of text.
pub trait Lines {
    /// What is said at the start of a round.
    fn greet(&self) -> Vec<String>;

    /// How things stand, which is said after every line.
    fn state(&self) -> Vec<String>;

    /// What a line has done, or why it has not.
    fn reply(&mut self, line: Line, cabinet: &mut Cabinet) -> Vec<String>;
    fn is_over(&self) -> bool;
    fn help(&self) -> String;

    /// Something besides a new round that can follow this one.
    fn offer(&self) -> Option<String> {
        None
    }

    /// Whether the next line must not show as it is typed.
    fn wants_secret(&self) -> bool {
        false
    }
}
