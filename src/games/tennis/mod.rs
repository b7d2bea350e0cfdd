//! Tennis: a court to play on and a scoreboard, both scored by one engine.

mod court;
mod format;
mod host;
mod joining;
mod lines;
mod notes;
mod odds;
mod rally;
mod rules;
mod score;
mod scoreboard;
mod settings;
mod story;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod wording;

use clap::{ArgMatches, Args, Command, FromArgMatches, ValueEnum};
use serde::{Deserialize, Serialize};

use self::host::Host;
pub use self::odds::Odds;
pub use self::rules::{Match, Setup};
pub use self::score::Side;
pub use self::settings::Settings;
use self::team::Team;
pub use self::wording::call;
use super::{
    Cabinet, Card, Choice, Entry, Launch, Level, Lines, Listing, Opened, Request, Screen, Setting, StatsPage,
};
use crate::text::locale::{Named, tennis as t};
use crate::ui::{Area, Canvas, Sheet};

const GAME: &str = "tennis";
const SCOREBOARD: &str = "scoreboard";
const ART: Sheet = Sheet(include_str!("../../../assets/art/tennis.txt"));

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Play,
    Versus,
    #[default]
    Umpire,
}

impl Named for Mode {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Play => t::modes::PLAY,
            Self::Versus => t::modes::VERSUS,
            Self::Umpire => t::modes::UMPIRE,
        };
        name.get()
    }
}

#[derive(Args, Serialize)]
struct Flags {
    #[arg(long, ignore_case = true, help = t::MODE_FLAG.get())]
    mode: Option<Mode>,
    #[arg(long, value_name = "NAME", help = t::FORMAT_FLAG.get())]
    format: Option<String>,
    #[arg(long, value_name = "A,B", value_parser = Team::both, help = t::PLAYERS_FLAG.get())]
    players: Option<[Team; 2]>,
    #[arg(long, ignore_case = true, help = t::LEVEL_FLAG.get())]
    level: Option<Level>,
}

/// What the flags, the menu and the config come to.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Choices {
    mode: Mode,
    format: String,
    players: Option<[Team; 2]>,
    level: Level,
}

fn formats(configured: &str, cabinet: &Cabinet) -> Setting {
    let choices =
        cabinet.settings.tennis.formats.iter().map(|(name, _)| Choice::new(name, wording::format_name(name)));
    Setting::new("format", t::FORMAT, configured, choices)
}

pub struct Tennis;

impl Entry for Tennis {
    fn card(&self) -> Card {
        Card { id: GAME, game: GAME, title: t::TITLE, blurb: t::BLURB, daily: false }
    }

    fn preview(&self, canvas: &mut Canvas, area: Area, _: &Cabinet) {
        canvas.picture(&ART.get("preview"), area, 3);
    }

    fn options(&self, cabinet: &Cabinet) -> Vec<Setting> {
        let mut modes = Setting::mode(Mode::Play);
        // The umpire has an entry of their own.
        modes.choices.truncate(Mode::Umpire as usize);
        vec![modes, Level::option().only_in([Mode::Play]), formats("quick", cabinet)]
    }

    fn screen(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Screen> {
        let host = Host::open(&Self, request, cabinet)?;
        Ok(Box::new(court::CourtScreen::new(host, cabinet)))
    }

    /// A rally cannot be played in lines, so in plain mode Tennis is the scoreboard.
    fn lines(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Lines> {
        let mut flags = request.flags.clone();
        flags.remove("mode");
        Scoreboard.lines(&Request::with_flags(&Scoreboard, flags, cabinet), cabinet)
    }

    fn command(&self) -> Option<Command> {
        Some(Flags::augment_args(Command::new(GAME)).about(t::ABOUT.get()))
    }

    fn launch(&self, flags: &ArgMatches) -> Result<Launch, clap::Error> {
        let flags = Flags::from_arg_matches(flags)?;
        Ok(Launch::new(if flags.mode == Some(Mode::Umpire) { &Scoreboard } else { &Self }, flags))
    }

    fn stats(&self) -> Option<StatsPage> {
        Some(StatsPage { chart: None, list: (t::PAST_MATCHES, Listing::Latest) })
    }
}

pub struct Scoreboard;

impl Entry for Scoreboard {
    fn card(&self) -> Card {
        Card { id: SCOREBOARD, game: GAME, title: t::SCOREBOARD, blurb: t::SCOREBOARD_BLURB, daily: false }
    }

    fn preview(&self, canvas: &mut Canvas, area: Area, _: &Cabinet) {
        canvas.picture(&ART.get("board"), area, 3);
    }

    fn options(&self, cabinet: &Cabinet) -> Vec<Setting> {
        vec![formats(&cabinet.settings.tennis.format, cabinet)]
    }

    fn screen(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Screen> {
        Ok(Box::new(scoreboard::ScoreboardScreen::new(Host::open(&Self, request, cabinet)?)))
    }

    fn lines(&self, request: &Request, cabinet: &mut Cabinet) -> Opened<dyn Lines> {
        Ok(Box::new(lines::TennisLines(Host::open(&Self, request, cabinet)?)))
    }

    fn launch(&self, flags: &ArgMatches) -> Result<Launch, clap::Error> {
        Tennis.launch(flags)
    }
}
