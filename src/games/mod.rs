//! The catalogue: the one list of games, and their tables in the config.

pub mod baseball;
pub mod hangman;
pub mod tennis;

mod cabinet;
mod entry;
mod keeper;
mod options;

use std::path::Path;

pub use self::cabinet::{Cabinet, Dice, Edition};
pub use self::entry::{
    Card, Entry, Flow, Heading, Launch, Line, Lines, Listing, Opened, Screen, StatsPage, Unopened,
};
use self::keeper::Keeper;
pub use self::options::{Choice, Level, Request, Setting};
use crate::config::fields::{self, Fields};

#[rustfmt::skip]
pub const CATALOGUE: &[&dyn Entry] = &[
    &hangman::Hangman,
    &baseball::Baseball,
    &tennis::Tennis,
    &tennis::Scoreboard,
];

#[derive(Clone, Default)]
pub struct Settings {
    pub hangman: hangman::Settings,
    pub baseball: baseball::Settings,
    pub tennis: tennis::Settings,
}

impl Settings {
    /// `folder` is where the config file is, which its paths start from.
    pub fn read(&mut self, fields: &mut Fields, folder: &Path) -> fields::Result {
        fields.table("hangman", |fields| self.hangman.read(fields, folder))?;
        fields.table("baseball", |fields| self.baseball.read(fields))?;
        fields.table("tennis", |fields| self.tennis.read(fields))?;
        Ok(())
    }
}
