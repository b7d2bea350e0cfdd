//! The options of the court and of the scoreboard, which share the `[tennis]` table and the `tennis` command.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::formats::Formats;
use super::score::Side;
use super::team::Team;
use super::wording;
use crate::config::Source;
use crate::config::fields::{self, Fields};
use crate::engine::{self, Choice, Level, Options, Setting, Settings};
use crate::text::locale::{Named, games, tennis as t};

pub const SCOREBOARD: &str = "scoreboard";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Play,
    Versus,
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

fn format<'a>(name: &'a mut String, formats: &'a Formats) -> Setting<'a, String> {
    let lasting_name = formats.find(name).map_or(&*name, |known| &known.name).clone();
    Setting::text("format", name, "NAME")
        .offering(
            formats.all().map(|known| Choice::new(known.name.clone(), wording::format_name(&known.name))),
        )
        .read_by(|field| {
            Ok(formats.find(field.text()?).map_err(|unknown| field.mistake(unknown))?.name.clone())
        })
        .known_as(lasting_name)
        .flag(t::FORMAT_FLAG)
        .menu(t::FORMAT)
        .carried_over()
}

fn players(teams: &mut Option<[Team; 2]>) -> Setting<'_, Option<[Team; 2]>> {
    Setting::new("players", teams)
        .parsed("A,B", |typed: &str| Team::both(typed).map(Some))
        .read_by(Team::both_in)
        .flag(t::PLAYERS_FLAG)
        .carried_over()
}

#[derive(Clone)]
pub struct CourtOptions {
    pub mode: Mode,
    pub level: Level,
    pub format: String,
    pub players: Option<[Team; 2]>,
    /// The config's names, which are for two people and not for a match against the computer.
    pub club_players: Option<[Team; 2]>,
    pub formats: Formats,
}

impl Default for CourtOptions {
    fn default() -> Self {
        Self {
            mode: Mode::Play,
            level: Level::Normal,
            format: "quick".into(),
            players: None,
            club_players: None,
            formats: Formats::default(),
        }
    }
}

impl Options for CourtOptions {
    fn id(&self) -> &'static str {
        "tennis"
    }

    fn declare(&mut self) -> Settings<'_> {
        let has_computer = self.mode == Mode::Play;
        // The umpire has an entry of their own on the menu.
        let modes = [Mode::Play, Mode::Versus].map(|mode| Choice::new(mode, mode.name()));

        let mut all = Settings::default();
        all.add(Setting::mode(&mut self.mode).offering(modes).flag(t::MODE_FLAG));
        all.add(
            Setting::choice("level", &mut self.level)
                .shaped("LEVEL")
                .flag(t::LEVEL_FLAG)
                .menu(games::LEVEL)
                .only_if(has_computer),
        );
        all.add(format(&mut self.format, &self.formats));
        all.add(players(&mut self.players));
        all
    }

    fn read(&mut self, fields: &mut Fields, _: &Source) -> fields::Result {
        self.formats.read(fields)?;
        fields.set("players", &mut self.club_players, Team::both_in)
    }
}

#[derive(Clone)]
pub struct BoardOptions {
    pub format: String,
    pub players: Option<[Team; 2]>,
    /// Chosen for one match, on the board.
    pub first_server: Side,
    pub formats: Formats,
}

impl Default for BoardOptions {
    fn default() -> Self {
        Self {
            format: "best-of-3".into(),
            players: None,
            first_server: Side::One,
            formats: Formats::default(),
        }
    }
}

impl Options for BoardOptions {
    fn id(&self) -> &'static str {
        SCOREBOARD
    }

    fn declare(&mut self) -> Settings<'_> {
        let mut all = Settings::default();
        all.add(format(&mut self.format, &self.formats).config("format"));
        all.add(players(&mut self.players).config("players").remembered());
        all
    }

    fn read(&mut self, fields: &mut Fields, _: &Source) -> fields::Result {
        self.formats.read(fields)?;
        engine::options::read_declared(self, fields)
    }

    fn usual_mode(&self) -> &'static str {
        "umpire"
    }
}
