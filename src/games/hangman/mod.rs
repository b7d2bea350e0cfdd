//! Hangman: its entry in the catalogue, its flags and its options.

mod alphabet;
mod dealer;
mod deck;
mod family;
mod host;
mod library;
mod lines;
mod notes;
mod puzzle;
mod reverse;
mod rules;
mod screen;
mod settings;
mod stage;
#[cfg(test)]
mod tests;
mod wording;

use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum, value_parser};
use serde::{Deserialize, Serialize};

pub use self::library::Library;
pub use self::settings::Settings;
use self::stage::Figure;
use super::{
    Cabinet, Card, Choice, Entry, Launch, Lines, Listing, Opened, Request, Screen, Setting, StatsPage,
};
use crate::config::fields::Mistake;
use crate::text::locale::{Named, hangman as t};
use crate::ui::{Area, Canvas};
use crate::words::builtin::EVERYDAY;

const ID: &str = "hangman";
const MOST_MISSES: u8 = 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    #[default]
    Classic,
    Evil,
    Friend,
    Reverse,
}

impl Named for Mode {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Classic => t::modes::CLASSIC,
            Self::Evil => t::modes::EVIL,
            Self::Friend => t::modes::FRIEND,
            Self::Reverse => t::modes::REVERSE,
        };
        name.get()
    }
}

#[derive(Args, Serialize)]
struct Flags {
    #[arg(long, value_name = "NAME|FILE", help = t::LIST_FLAG.get())]
    list: Option<String>,
    #[arg(long, ignore_case = true, help = t::MODE_FLAG.get())]
    mode: Option<Mode>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MOST_MISSES)), help = t::MISSES_FLAG.get())]
    misses: Option<u8>,
}

/// What the flags, the menu and the config come to. The defaults are the daily's.
#[derive(Deserialize)]
#[serde(default)]
struct Choices {
    mode: Mode,
    list: String,
    misses: u8,
    figure: Option<Figure>,
}

impl Default for Choices {
    fn default() -> Self {
        Self { mode: Mode::Classic, list: EVERYDAY.into(), misses: 8, figure: None }
    }
}

impl Choices {
    /// Someone who wants no hanging gets none in the daily either.
    fn figure(&self, cabinet: &Cabinet) -> Figure {
        let chosen = || serde_json::from_value(figures(cabinet).value(ID, &cabinet.store)).ok();
        self.figure.or_else(chosen).unwrap_or_default()
    }
}

fn figures(cabinet: &Cabinet) -> Setting {
    Setting::of("figure", t::FIGURE, cabinet.settings.hangman.figure)
}

pub struct Hangman;

impl Entry for Hangman {
    fn card(&self) -> Card {
        Card { id: ID, game: ID, title: t::TITLE, blurb: t::BLURB, daily: true }
    }

    fn preview(&self, canvas: &mut Canvas, area: Area, cabinet: &Cabinet) {
        Choices::default().figure(cabinet).preview(canvas, area);
    }

    fn options(&self, cabinet: &Cabinet) -> Vec<Setting> {
        let limits = (1..=MOST_MISSES).map(|limit| Choice::new(limit, limit));
        vec![
            Setting::mode(Mode::Classic),
            Library::of(cabinet).option().only_in([Mode::Classic, Mode::Evil]),
            figures(cabinet),
            Setting::new("misses", t::MISSES, cabinet.settings.hangman.max_misses, limits),
        ]
    }

    fn screen(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Screen> {
        Ok(match request.choices::<Choices>()?.mode {
            Mode::Reverse => Box::new(reverse::ReverseScreen::new(reverse::Host::open(request, cabinet)?)),
            _ => Box::new(screen::HangmanScreen::new(host::Host::open(request, cabinet)?)),
        })
    }

    fn lines(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Lines> {
        Ok(match request.choices::<Choices>()?.mode {
            Mode::Reverse => Box::new(reverse::ReverseLines(reverse::Host::open(request, cabinet)?)),
            _ => Box::new(lines::HangmanLines::new(host::Host::open(request, cabinet)?)),
        })
    }

    fn command(&self) -> Option<Command> {
        Some(Flags::augment_args(Command::new(ID)).about(t::BLURB.get()))
    }

    fn launch(&self, flags: &ArgMatches) -> Result<Launch, clap::Error> {
        let flags = Flags::from_arg_matches(flags)?;
        // Whoever names a list wants to play it, whatever mode the menu was left in.
        let mode = flags.mode.or(flags.list.as_ref().map(|_| Mode::Classic));
        Ok(Launch::new(&Self, Flags { mode, ..flags }))
    }

    fn stats(&self) -> Option<StatsPage> {
        Some(StatsPage { chart: Some(t::CHART), list: (t::MOST_MISSED, Listing::MostLost) })
    }

    fn configured(&self, cabinet: &mut Cabinet) {
        library::choose_what_changed(cabinet);
    }

    fn warnings(&self, settings: &super::Settings, thorough: bool) -> Vec<Mistake> {
        settings.hangman.lists.iter().filter_map(|list| list.check(thorough).err()).collect()
    }

    fn watched(&self, cabinet: &Cabinet) -> Vec<PathBuf> {
        cabinet.settings.hangman.lists.iter().filter_map(|list| list.file().map(PathBuf::from)).collect()
    }

    fn open_file(&self, path: PathBuf, cabinet: &mut Cabinet) -> Option<Result<String, String>> {
        Some(library::adopt(&path, cabinet))
    }
}
