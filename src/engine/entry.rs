//! What a game gives the arcade: a place on the menu, its commands, and the ways to open it.

use std::path::PathBuf;

use clap::{ArgMatches, Command};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::Value;

use super::challenge::Challenge;
use super::context::Context;
use super::edition::Edition;
use super::failure::Failure;
use super::game::{Game, Report};
use super::host::Host;
use super::job::Job;
use super::kept::Kept;
use super::lines::{InLines, Lines, Spoken};
use super::options::{self, Options};
use super::request::Request;
use super::screen::{Hosted, OnScreen, Screen};
use crate::store::{Filed, Paused};
use crate::text::locale::{Text, games as t};
use crate::ui::{Heading, Hint, Input, Ui};

/// The facts about an entry.
#[derive(Clone, Copy)]
pub struct EntryInfo {
    /// The game whose table in the config and page in the stats it uses.
    pub game: &'static str,
    pub title: Text,
    pub blurb: Text,
}

/// What a game's page in the stats shows beside its totals.
#[derive(Clone, Copy)]
pub struct StatsPage {
    /// The title of a chart of the `count` in its won rounds.
    pub chart: Option<Text>,
    pub list_title: Text,
    pub listing: Listing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    MostLost,
    Latest,
}

#[derive(Clone, Copy, PartialEq)]
pub enum FrontEnd {
    Screen,
    Plain,
}

/// How hard the config is looked at.
#[derive(Clone, Copy, PartialEq)]
pub enum Scrutiny {
    /// A file that is there is taken on trust.
    Quick,
    Thorough,
}

/// A step of a round, in a result that is sent to a friend.
#[derive(Clone, Copy, PartialEq)]
pub enum Square {
    Right,
    Near,
    Wrong,
    Blank,
    Star,
}

/// What `arcade history` says of a round, besides its game, mode, result and time.
pub struct Particulars {
    pub sentence: String,
    /// One for each of its entry's `history_columns`.
    pub fields: Vec<Value>,
    /// By column: what a spreadsheet is given in a field's place.
    pub cells: Vec<(&'static str, Value)>,
}

pub type Opened<T> = Result<Box<T>, Failure>;

/// Implemented by a game's options, since they decide which of its `Game`s is played.
pub trait Entry: Options {
    fn info(&self) -> EntryInfo;

    /// What the chosen mode is, in a line.
    fn explanation(&self) -> Text {
        self.info().blurb
    }

    /// How far the player has come in the chosen mode, in a line. Without one the menu shows their record.
    fn progress(&self, _kept: Kept) -> Option<String> {
        None
    }

    /// Where a paused game of its own stands, in a few words that give no answer away. `None` if it cannot be read.
    fn describe_paused(&self, paused: &Paused) -> Option<String>;

    /// Fills an area with its scene, for the menu and the daily.
    fn preview(&self, area: Rect, buffer: &mut Buffer, ui: &Ui);

    fn screen(&self, opener: Opener) -> Opened<dyn OnScreen>;

    fn lines(&self, _opener: Opener) -> Opened<dyn InLines> {
        Err(Failure::Usage(t::NEEDS_SCREEN.to_string()))
    }

    /// The subcommand that plays it.
    fn command(&self) -> Option<Command> {
        Some(usual_command(self))
    }

    /// The id of another entry that is to be opened in its place.
    fn stand_in(&self, _front_end: FrontEnd) -> Option<&'static str> {
        None
    }

    fn stats(&self) -> Option<StatsPage> {
        Some(StatsPage { chart: None, list_title: t::LATEST, listing: Listing::Latest })
    }

    fn history_columns(&self) -> &'static [&'static str] {
        &["summary"]
    }

    fn particulars(&self, filed: &Filed) -> Particulars {
        let label = &filed.summary.label;
        Particulars { sentence: label.clone(), fields: vec![label.as_str().into()], cells: Vec::new() }
    }

    /// Whether its history is a list of results: one that can be corrected, and that is printed bare, for a newsletter.
    fn keeps_results(&self) -> bool {
        false
    }

    /// If it has a puzzle of the day: the options for that, which are the same for everyone.
    fn daily(&self, _edition: Edition) -> Option<Box<dyn Entry>> {
        None
    }

    /// Whether a friend can be set a secret in it.
    fn takes_challenges(&self) -> bool {
        false
    }

    /// The options under which a challenge is played, or what is wrong with its secret.
    fn challenge(&self, _challenge: &Challenge) -> Result<Box<dyn Entry>, String> {
        Err(t::NOT_NOW.to_string())
    }

    /// A daily's or a challenge's trail, as rows of squares.
    fn squares(&self, _report: &Report) -> Vec<Vec<Square>> {
        Vec::new()
    }

    /// Whether the chosen mode is a run that counts for the high scores.
    fn has_high_scores(&self) -> bool {
        false
    }

    /// Its subcommands that only print.
    fn tools(&self) -> Vec<Command> {
        Vec::new()
    }

    /// Whether scripts read what a tool prints, so that no choice on the menu may change it.
    fn is_for_scripts(&self, _tool: &str) -> bool {
        false
    }

    /// Runs one of its `tools`.
    fn run_tool(&self, _name: &str, _flags: &ArgMatches, _kept: Kept) -> Result<(), Failure> {
        Ok(())
    }

    /// The config has been read, a watched file saved, or an option changed on the menu. What this changes is remembered.
    fn notice_changes(&mut self, _kept: Kept) {}

    /// What is wrong in the config without being fatal.
    fn warnings(&self, _scrutiny: Scrutiny) -> Vec<String> {
        Vec::new()
    }

    /// What `config check` mentions, though it is no mistake.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }

    /// The files, besides the config, whose saving changes its options.
    fn watched(&self) -> Vec<PathBuf> {
        Vec::new()
    }

    /// If it takes files: the screen on which one is opened, beginning with what was dropped or pasted on the menu.
    fn opening(&self, _pasted: Option<&str>) -> Option<Box<dyn Dialog>> {
        None
    }

    /// Starts whatever could make opening the game slow. The game is opened once that is done.
    fn prepare(&self, _kept: Kept) -> Option<Job<()>> {
        None
    }
}

/// A screen of a game's own that comes before play, and ends in its options.
pub trait Dialog {
    fn heading(&self) -> Heading;
    fn help(&self) -> String;
    fn hints(&self) -> Vec<Hint>;
    fn is_typing(&self) -> bool;
    fn input(&mut self, input: &Input) -> Step;
    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui);
}

pub enum Step {
    Stay,
    Cancel,
    /// This is done to the entry's options as they are now, which are then remembered and played.
    Play(Box<dyn FnOnce(&mut dyn Entry)>),
}

/// A subcommand named as the entry is, with the flags that its options declare.
pub fn usual_command<E: Entry + ?Sized>(entry: &E) -> Command {
    Command::new(entry.id()).about(entry.info().blurb.get()).args(options::args(entry))
}

/// Puts a game in a host. It is all that an entry is given, so no game can reach the store.
pub struct Opener<'a> {
    request: Request,
    context: &'a mut Context,
}

impl<'a> Opener<'a> {
    pub fn new(request: Request, context: &'a mut Context) -> Self {
        Self { request, context }
    }

    pub fn screen<G: Game, S: Screen<G>>(self, options: &G::Options) -> Opened<dyn OnScreen> {
        let host = Host::<G>::open(options.clone(), self.request, self.context)?;
        Ok(Box::new(Hosted::<G, S>::new(host, self.context)))
    }

    pub fn lines<G: Game, L: Lines<G>>(self, options: &G::Options) -> Opened<dyn InLines> {
        let host = Host::<G>::open(options.clone(), self.request, self.context)?;
        Ok(Box::new(Spoken::<G, L>::new(host)))
    }
}
