//! Number baseball: its entry in the catalogue, its flags, options and settings.

mod host;
mod lines;
mod notepad;
mod notes;
mod number;
mod rules;
mod screen;
mod solver;
#[cfg(test)]
mod tests;
mod wording;

use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum, value_parser};
use serde::{Deserialize, Serialize};

use self::host::Host;
use super::{
    Cabinet, Card, Choice, Entry, Launch, Level, Lines, Listing, Opened, Request, Screen, Setting, StatsPage,
};
use crate::config::fields::{self, Field, Fields};
use crate::text::locale::{Named, baseball as t};
use crate::ui::{Area, Canvas};

const ID: &str = "baseball";
const MOST_GUESSES: u8 = 99;

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    #[default]
    Solo,
    Duel,
    Reverse,
}

impl Named for Mode {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Solo => t::modes::SOLO,
            Self::Duel => t::modes::DUEL,
            Self::Reverse => t::modes::REVERSE,
        };
        name.get()
    }
}

#[derive(Clone)]
pub struct Settings {
    digits: u8,
    zero: bool,
    max_guesses: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { digits: 3, zero: false, max_guesses: 0 }
    }
}

impl Settings {
    pub fn read(&mut self, fields: &mut Fields) -> fields::Result {
        fields.set("digits", &mut self.digits, |field| field.number(3..=4))?;
        fields.set("zero", &mut self.zero, Field::flag)?;
        fields.set("max_guesses", &mut self.max_guesses, |field| field.number(0..=MOST_GUESSES))
    }
}

#[derive(Args, Serialize)]
struct Flags {
    #[arg(long, ignore_case = true, help = t::MODE_FLAG.get())]
    mode: Option<Mode>,
    #[arg(long, value_name = "3|4", value_parser = value_parser!(u8).range(3..=4), help = t::DIGITS_FLAG.get())]
    digits: Option<u8>,
    #[arg(long, help = t::ZERO_FLAG.get())]
    zero: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=i64::from(MOST_GUESSES)), help = t::GUESSES_FLAG.get())]
    guesses: Option<u8>,
    #[arg(long, ignore_case = true, help = t::LEVEL_FLAG.get())]
    level: Option<Level>,
    #[arg(long, help = t::ASSIST_FLAG.get())]
    assist: bool,
}

/// What the flags, the menu and the config come to. The defaults are the daily's.
#[derive(Deserialize)]
#[serde(default)]
struct Choices {
    mode: Mode,
    digits: u8,
    zero: bool,
    guesses: u8,
    level: Level,
    assist: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self { mode: Mode::Solo, digits: 3, zero: false, guesses: 9, level: Level::Normal, assist: false }
    }
}

pub struct Baseball;

impl Entry for Baseball {
    fn card(&self) -> Card {
        Card { id: ID, game: ID, title: t::TITLE, blurb: t::BLURB, daily: true }
    }

    fn preview(&self, canvas: &mut Canvas, area: Area, _: &Cabinet) {
        canvas.picture(&screen::ART.get("preview"), area, 3);
    }

    fn options(&self, cabinet: &Cabinet) -> Vec<Setting> {
        let Settings { digits, zero, max_guesses } = cabinet.settings.baseball;
        let limits = (1..=MOST_GUESSES).filter(|&limit| (4..=12).contains(&limit) || limit == max_guesses);
        let limits =
            [Choice::new(0, t::NO_LIMIT)].into_iter().chain(limits.map(|limit| Choice::new(limit, limit)));
        vec![
            Setting::mode(Mode::Solo),
            Level::option().only_in([Mode::Duel]),
            Setting::new("digits", t::DIGITS, digits, [3, 4].map(|count| Choice::new(count, count))),
            Setting::switch("zero", t::ZERO, zero),
            Setting::new("guesses", t::GUESSES, max_guesses, limits),
            Setting::switch("assist", t::ASSIST, false).only_in([Mode::Solo, Mode::Duel]),
        ]
    }

    fn screen(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Screen> {
        Ok(Box::new(screen::BaseballScreen::new(Host::open(request, cabinet)?)))
    }

    fn lines(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Lines> {
        Ok(Box::new(lines::BaseballLines(Host::open(request, cabinet)?)))
    }

    fn command(&self) -> Option<Command> {
        Some(Flags::augment_args(Command::new(ID)).about(t::BLURB.get()))
    }

    fn launch(&self, flags: &ArgMatches) -> Result<Launch, clap::Error> {
        Ok(Launch::new(&Self, Flags::from_arg_matches(flags)?))
    }

    fn stats(&self) -> Option<StatsPage> {
        Some(StatsPage { chart: Some(t::CHART), list: (t::LATEST, Listing::Latest) })
    }
}
