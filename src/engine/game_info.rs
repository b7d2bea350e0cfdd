//! A game as the catalogue holds it: one static value, from which its menu item, commands and stats are made.

use clap::ArgMatches;
use clap::builder::{ArgPredicate, PossibleValuesParser, TypedValueParser};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde_json::Value;

use super::challenge::Challenge;
use super::descriptor::ModeDescriptor;
use super::edition::Edition;
use super::editor::SavedEditor;
use super::failure::Failure;
use super::mode::Report;
use super::mode_info::ModeInfo;
use super::options::{self, Options};
use super::page::Page;
use super::setting::{Choice, MODE, Setting, Settings};
use crate::store::Filed;
use crate::text::locale::{Text, games as t};
use crate::ui::Ui;

pub struct GameInfo {
    /// Names its command, its paused games and its remembered choices, so it never changes.
    pub id: &'static str,
    /// Names its table in the config and its page in the stats, which two items on the menu may share.
    pub group: &'static str,
    pub title: Text,
    pub blurb: Text,
    /// Makes its options, with their defaults.
    pub options: fn() -> Box<dyn Options>,
    /// In the menu's order. The first is the default, and the one in which a daily or a challenge is played.
    pub modes: &'static [ModeDescriptor],
    /// The mode to fall back on when a flag, such as `--level`, does not apply to the mode chosen on the menu.
    pub usual_mode: &'static str,
    /// Fills an area of the menu with its scene.
    pub preview: fn(&dyn Options, &ModeInfo, Rect, &mut Buffer, &Ui),
    /// `None` if another game's command opens it.
    pub command: Option<CommandInfo>,
    /// `None` if its rounds are among those of another game in its group.
    pub records: Option<RecordsInfo>,
    pub puzzles: Option<PuzzleInfo>,
    pub list_picker: Option<ListPicker>,
    pub tools: &'static [Tool],
}

/// Makes the page on which a word list is opened, beginning with what was dropped or pasted on the menu.
type ListPicker = fn(&dyn Options, Option<&str>) -> Box<dyn Page>;

/// The command that plays a game.
pub struct CommandInfo {
    pub about: Text,
    pub mode_help: Text,
    /// Flags that imply a mode, whichever the menu was left in: each flag's name with the mode's id.
    pub implied_modes: &'static [(&'static str, &'static str)],
    /// Another game whose modes `--mode` takes too. It is also played where this one would need a screen.
    pub stand_in: Option<&'static GameInfo>,
}

/// What the stats and `arcade history` show of a game.
#[derive(Clone, Copy)]
pub struct RecordsInfo {
    /// The title of a chart of the `count` in its won rounds.
    pub chart: Option<Text>,
    pub list_title: Text,
    pub listing: Listing,
    pub columns: &'static [&'static str],
    pub history_row: fn(&Filed) -> HistoryRow,
    /// Whether its rounds are results of real matches, which can be corrected and are printed bare, for a newsletter.
    /// Their `today` begins at 05:00.
    pub are_results: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    MostLost,
    Latest,
}

/// What `arcade history` says of a round, besides its game, mode, result and time.
pub struct HistoryRow {
    pub sentence: String,
    /// One for each of its game's `columns`.
    pub fields: Vec<Value>,
    /// By column: what a spreadsheet is given in a field's place.
    pub cells: Vec<(&'static str, Value)>,
}

/// For a game that has a puzzle of the day, and in which a friend can be set a secret.
pub struct PuzzleInfo {
    /// The options of a daily, which are the same for everyone but for the player's looks.
    pub daily: fn(&dyn Options, Edition) -> Box<dyn Options>,
    /// The options of a challenge, or what is wrong with its secret.
    pub challenge: ChallengeOptions,
    /// A round's trail, as rows of squares.
    pub squares: fn(&Report) -> Vec<Vec<Square>>,
    /// What a daily that was solved counts as against `par`. Fewer is better.
    pub strokes: fn(&Report) -> u32,
    pub par: u32,
    /// Whether a challenge of nothing but digits is meant for this game.
    pub hides_numbers: bool,
}

type ChallengeOptions = fn(&dyn Options, &Challenge) -> Result<Box<dyn Options>, String>;

/// A step of a round, in a result that is sent to a friend.
#[derive(Clone, Copy, PartialEq)]
pub enum Square {
    Right,
    Hint,
    Wrong,
    Strike,
    Ball,
    Blank,
    Star,
}

/// A command of a game's that takes no screen.
pub struct Tool {
    pub name: &'static str,
    /// Adds its help and its flags to a command of that name.
    pub declare: fn(clap::Command) -> clap::Command,
    /// It is given the options as the config has them.
    pub run: fn(&ArgMatches, &dyn Options, SavedEditor) -> Result<(), Failure>,
    /// Whether scripts read what it prints, so that no choice on the menu may change it.
    pub is_for_scripts: bool,
}

impl GameInfo {
    pub fn mode(&self, id: &str) -> Option<&'static ModeDescriptor> {
        self.modes.iter().find(|mode| mode.info.id == id)
    }

    /// The command that plays it, with the flags that its options declare.
    pub fn clap_command(&'static self) -> Option<clap::Command> {
        let info = self.command.as_ref()?;
        let implied = info.implied_modes.iter().map(|&(flag, mode)| (flag, ArgPredicate::IsPresent, mode));
        let command = clap::Command::new(self.id).about(info.about.get());
        let mut args = options::args(&ModeChoice::first_of(self));
        for game in [Some(self), info.stand_in].into_iter().flatten() {
            let mut own = options::args((game.options)().as_ref());
            own.retain(|arg| args.iter().all(|known| known.get_id() != arg.get_id()));
            args.extend(own);
        }
        let command = command.args(args);
        Some(
            command.mut_args(
                |arg| if arg.get_id() == MODE { arg.default_value_ifs(implied.clone()) } else { arg },
            ),
        )
    }
}

/// Which mode a game is in. It is an option like any other, with a flag, a menu row and a remembered choice.
#[derive(Clone)]
pub struct ModeChoice {
    game: &'static GameInfo,
    /// A flag may name a mode of the game's stand-in.
    pub id: String,
}

impl ModeChoice {
    pub fn first_of(game: &'static GameInfo) -> Self {
        Self { game, id: game.modes[0].info.id.into() }
    }

    pub fn descriptor(&self) -> &'static ModeDescriptor {
        self.game.mode(&self.id).unwrap_or(&self.game.modes[0])
    }
}

impl Options for ModeChoice {
    fn id(&self) -> &'static str {
        self.game.id
    }

    fn declare(&mut self) -> Settings<'_> {
        let mut all = Settings::default();
        if let Some(command) = &self.game.command {
            let modes = self.game.modes;
            let others = command.stand_in.map_or(&[][..], |other| other.modes);
            let ids = PossibleValuesParser::new(modes.iter().chain(others).map(|mode| mode.info.id));
            all.add(
                Setting::new(MODE, &mut self.id)
                    .parsed("MODE", ids.map(|id| id.to_lowercase()))
                    .offering(modes.iter().map(|mode| Choice::new(mode.info.id.to_owned(), mode.info.name)))
                    .flag(command.mode_help)
                    .menu(t::MODE)
                    .carried_over(),
            );
        }
        all
    }
}
