//! The options of the court and of the scoreboard, which share the `[tennis]` table and the `tennis` command.

use std::ops::RangeInclusive;

use super::rules::details::court_name;
use super::rules::formats::Formats;
use super::rules::rally::Surface;
use super::rules::score::Side;
use super::rules::team::Team;
use super::rules::wording;
use crate::config::Source;
use crate::config::fields::{self, Fields};
use crate::engine;
use crate::engine::{Choice, Level, Options, Setting, Settings};
use crate::text::locale::{court, games, tennis as t, tr};

pub const GAME: &str = "tennis";
/// The scoreboard's id.
pub const BOARD: &str = "scoreboard";
/// The mode that the scoreboard's matches are filed under.
pub const PRACTICE: &str = "practice";
pub const UMPIRE: &str = "umpire";
/// In milliseconds: the offsets that can be stored, and the step between them.
pub const OFFSETS: RangeInclusive<i32> = -100..=300;
pub const OFFSET_STEP: i32 = 10;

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
        .identifying(true)
        .carried_over()
}

fn players(teams: &mut Option<[Team; 2]>) -> Setting<'_, Option<[Team; 2]>> {
    let are_named = teams.is_some();
    Setting::new("players", teams)
        .identifying(are_named)
        .parsed("A,B", |typed: &str| Team::both(typed).map(Some))
        .read_by(Team::both_in)
        .flag(t::PLAYERS_FLAG)
        .carried_over()
}

#[derive(Clone)]
pub struct CourtOptions {
    pub level: Level,
    pub format: String,
    pub surface: Surface,
    pub players: Option<[Team; 2]>,
    /// The names for two people, from the config or the court. A match against the computer does without them.
    pub friends: Option<[Team; 2]>,
    /// How many milliseconds late the player's keys come.
    pub offset: i32,
    pub formats: Formats,
}

impl Default for CourtOptions {
    fn default() -> Self {
        Self {
            level: Level::Normal,
            format: "quick".into(),
            players: None,
            surface: Surface::Hard,
            friends: None,
            offset: 0,
            formats: Formats::default(),
        }
    }
}

impl Options for CourtOptions {
    fn id(&self) -> &'static str {
        "tennis"
    }

    fn declare(&mut self) -> Settings<'_> {
        let offsets = OFFSETS.step_by(OFFSET_STEP as usize);

        let mut all = Settings::default();
        all.add(
            Setting::choice("level", &mut self.level)
                .shaped("LEVEL")
                .flag(t::LEVEL_FLAG)
                .menu(games::LEVEL)
                .identifying(true),
        );
        all.add(format(&mut self.format, &self.formats));
        all.add(Setting::choice("surface", &mut self.surface).menu(court::SURFACE).identifying(true));
        all.add(players(&mut self.players));
        all.add(
            Setting::new("friends", &mut self.friends).read_by(Team::both_in).config("players").remembered(),
        );
        all.add(
            Setting::new("offset", &mut self.offset)
                .offering(offsets.map(|offset| Choice::new(offset, tr!(court::MILLISECONDS, count = offset))))
                .menu(court::OFFSET),
        );
        all
    }

    fn read(&mut self, fields: &mut Fields, _: &Source) -> fields::Result {
        self.formats.read(fields)?;
        engine::options::read_declared(self, fields)
    }
}

#[derive(Clone)]
pub struct BoardOptions {
    pub format: String,
    pub players: Option<[Team; 2]>,
    /// Chosen for one match, on the board.
    pub first_server: Side,
    pub court: Option<String>,
    pub changeover_clock: bool,
    pub formats: Formats,
}

impl Default for BoardOptions {
    fn default() -> Self {
        Self {
            format: "best-of-3".into(),
            players: None,
            first_server: Side::One,
            court: None,
            changeover_clock: false,
            formats: Formats::default(),
        }
    }
}

impl Options for BoardOptions {
    fn id(&self) -> &'static str {
        BOARD
    }

    fn declare(&mut self) -> Settings<'_> {
        let mut all = Settings::default();
        all.add(format(&mut self.format, &self.formats).config("format"));
        all.add(players(&mut self.players).config("players").identifying(true));
        all.add(
            Setting::new("court", &mut self.court)
                .parsed("NAME", |typed: &str| {
                    Ok::<_, String>(Some(court_name(typed)).filter(|name| !name.is_empty()))
                })
                .flag(t::COURT_FLAG)
                .identifying(true)
                .carried_over(),
        );
        all.add(
            Setting::switch("changeover_clock", &mut self.changeover_clock)
                .config("changeover_clock")
                .remembered(),
        );
        all
    }

    fn read(&mut self, fields: &mut Fields, _: &Source) -> fields::Result {
        self.formats.read(fields)?;
        engine::options::read_declared(self, fields)
    }
}
