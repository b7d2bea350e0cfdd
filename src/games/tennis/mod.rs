//! Tennis: a court to play on and a scoreboard, both scored by one engine. Each is an entry in the catalogue.

mod aside;
mod club;
mod court;
mod format;
mod formats;
mod joining;
mod log;
mod odds;
mod options;
mod pictures;
mod practice;
mod rally;
mod rules;
mod score;
mod scoreboard;
mod state;
mod story;
mod strokes;
mod team;
#[cfg(test)]
mod tests;
mod tool;
mod tour;
mod wording;

use clap::{ArgMatches, Command};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use serde::de::IgnoredAny;

use self::court::{Court, CourtScreen};
pub use self::options::{BoardOptions, CourtOptions};
use self::options::{GAME, Mode, SCOREBOARD};
use self::practice::{Practice, PracticeScreen};
use self::scoreboard::{ScoreboardLines, ScoreboardScreen, Umpire};
use self::state::Match;
use self::tour::Tour;
use crate::engine::{
    self, Entry, EntryInfo, Failure, Filed, FrontEnd, InLines, Kept, Listing, OnScreen, Opened, Opener,
    Particulars, Paused, Round, StatsPage,
};
use crate::text::locale::{Text, tennis as t};
use crate::ui::Ui;

impl Entry for CourtOptions {
    fn info(&self) -> EntryInfo {
        EntryInfo { game: GAME, title: t::TITLE, blurb: t::BLURB }
    }

    fn explanation(&self) -> Text {
        match self.mode {
            Mode::Play | Mode::Umpire => t::explanations::PLAY,
            Mode::Versus => t::explanations::VERSUS,
            Mode::Tour => t::explanations::TOUR,
            Mode::Practice => t::explanations::PRACTICE,
        }
    }

    fn progress(&self, kept: Kept) -> Option<String> {
        if self.mode == Mode::Tour { Some(kept.series::<Tour>(Tour::NAME).to_string()) } else { None }
    }

    fn describe_paused(&self, paused: &Paused) -> Option<String> {
        describe_paused(paused)
    }

    fn preview(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        pictures::preview(self.surface, area, buffer, ui);
    }

    fn screen(&self, opener: Opener) -> Opened<dyn OnScreen> {
        if self.mode == Mode::Practice {
            opener.screen::<Practice, PracticeScreen>(self)
        } else {
            opener.screen::<Court, CourtScreen>(self)
        }
    }

    fn command(&self) -> Option<Command> {
        Some(engine::usual_command(self).about(t::ABOUT.get()))
    }

    /// A rally cannot be played in lines, so in plain mode Tennis is the scoreboard.
    fn stand_in(&self, front_end: FrontEnd) -> Option<&'static str> {
        if self.mode == Mode::Umpire || front_end == FrontEnd::Plain { Some(SCOREBOARD) } else { None }
    }

    fn stats(&self) -> Option<StatsPage> {
        Some(StatsPage { chart: None, list_title: t::PAST_MATCHES, listing: Listing::Latest })
    }

    fn history_columns(&self) -> &'static [&'static str] {
        club::history::COLUMNS
    }

    fn particulars(&self, filed: &Filed) -> Particulars {
        club::history::particulars(filed)
    }

    fn keeps_results(&self) -> bool {
        true
    }
}

impl Entry for BoardOptions {
    fn info(&self) -> EntryInfo {
        EntryInfo { game: GAME, title: t::SCOREBOARD, blurb: t::SCOREBOARD_BLURB }
    }

    fn describe_paused(&self, paused: &Paused) -> Option<String> {
        describe_paused(paused)
    }

    fn preview(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        scoreboard::preview(area, buffer, ui);
    }

    fn screen(&self, opener: Opener) -> Opened<dyn OnScreen> {
        opener.screen::<Umpire, ScoreboardScreen>(self)
    }

    fn lines(&self, opener: Opener) -> Opened<dyn InLines> {
        opener.lines::<Umpire, ScoreboardLines>(self)
    }

    /// It is opened by `tennis --mode umpire`.
    fn command(&self) -> Option<Command> {
        None
    }

    /// Its matches are on the court's page.
    fn stats(&self) -> Option<StatsPage> {
        None
    }

    fn tools(&self) -> Vec<Command> {
        vec![tool::command(), club::tool::command()]
    }

    fn is_for_scripts(&self, tool: &str) -> bool {
        tool != club::tool::NAME
    }

    fn run_tool(&self, name: &str, flags: &ArgMatches, kept: Kept) -> Result<(), Failure> {
        if name == club::tool::NAME { club::tool::run(flags, kept.archive()) } else { tool::run(flags, self) }
    }
}

fn describe_paused(paused: &Paused) -> Option<String> {
    let (round, _) = paused.read::<Round<Match>, IgnoredAny>()?;
    Some(wording::standing(round.state(), &round.setup().teams))
}
