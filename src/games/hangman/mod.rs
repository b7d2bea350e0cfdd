//! Hangman: its entry in the catalogue.

mod alphabet;
mod aside;
mod class;
mod daily;
mod dealing;
mod deck;
mod family;
mod figure;
mod film;
mod game;
mod guesser;
mod history;
mod learn;
mod library;
mod lines;
mod opening;
mod options;
mod origin;
mod own_list;
mod paused;
mod puzzle;
mod readings;
mod reverse;
mod rules;
mod run;
mod screen;
mod series;
mod stage;
mod teams;
#[cfg(test)]
mod tests;
mod tool;
mod walk;
mod wording;

use std::path::PathBuf;

use clap::builder::ArgPredicate;
use clap::{ArgMatches, Command};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::class::lines::ClassLines;
use self::class::screen::ClassScreen;
use self::game::Hangman;
use self::learn::lines::LearnLines;
use self::learn::screen::LearnScreen;
use self::learn::series::Course;
use self::lines::HangmanLines;
use self::opening::Opening;
use self::options::Mode;
pub use self::options::Options;
use self::origin::Origin;
use self::reverse::{Reverse, ReverseLines, ReverseScreen};
use self::run::lines::RunLines;
use self::run::screen::RunScreen;
use self::screen::HangmanScreen;
use self::series::Series;
use self::stage::Preview;
use crate::engine::{
    self, Challenge, Dialog, Edition, Entry, EntryInfo, Failure, Filed, InLines, Job, Kept, Listing, MODE,
    OnScreen, Opened, Opener, Particulars, Paused, Report, Scrutiny, Square, StatsPage,
};
use crate::text::locale::{Text, hangman as t, tr};
use crate::ui::{Themed, Ui};
use crate::words::{self, builtin};

/// Of a challenge's clue, which has to fit in a code and on the stage.
const LONGEST_CLUE: usize = 100;

impl Entry for Options {
    fn info(&self) -> EntryInfo {
        EntryInfo { game: "hangman", title: t::TITLE, blurb: t::BLURB }
    }

    fn explanation(&self) -> Text {
        match self.mode {
            Mode::Classic => t::explanations::CLASSIC,
            Mode::Run if self.runs_whole_language() => t::explanations::RUN,
            Mode::Run => t::explanations::RUN_ON_A_LIST,
            Mode::Learn => t::explanations::LEARN,
            Mode::Class => t::explanations::CLASS,
            Mode::Evil => t::explanations::EVIL,
            Mode::Friend => t::explanations::FRIEND,
            Mode::Reverse => t::explanations::REVERSE,
        }
    }

    fn progress(&self, kept: Kept) -> Option<String> {
        if self.mode != Mode::Learn {
            return None;
        }
        let cards = self.cards.get(&self.library.at_hand(&self.list, self.reading())?)?;
        let series: Series = kept.series(learn::series::SHARED_AS);
        let learning = series.learning().cloned().unwrap_or_default();
        Some(learn::wording::status(&learning.progress(&Course::new(&cards, self.new_per_day, kept))))
    }

    fn describe_paused(&self, game: &Paused) -> Option<String> {
        paused::describe(game)
    }

    fn preview(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        Themed(&Preview(self.figure), ui).render(area, buffer);
    }

    fn screen(&self, opener: Opener) -> Opened<dyn OnScreen> {
        match self.mode {
            Mode::Classic | Mode::Evil | Mode::Friend => opener.screen::<Hangman, HangmanScreen>(self),
            Mode::Run => opener.screen::<Hangman, RunScreen>(self),
            Mode::Learn => opener.screen::<Hangman, LearnScreen>(self),
            Mode::Class => opener.screen::<Hangman, ClassScreen>(self),
            Mode::Reverse => opener.screen::<Reverse, ReverseScreen>(self),
        }
    }

    fn lines(&self, opener: Opener) -> Opened<dyn InLines> {
        match self.mode {
            Mode::Classic | Mode::Evil | Mode::Friend => opener.lines::<Hangman, HangmanLines>(self),
            Mode::Run => opener.lines::<Hangman, RunLines>(self),
            Mode::Learn => opener.lines::<Hangman, LearnLines>(self),
            Mode::Class => opener.lines::<Hangman, ClassLines>(self),
            Mode::Reverse => opener.lines::<Reverse, ReverseLines>(self),
        }
    }

    fn command(&self) -> Option<Command> {
        let command = engine::usual_command(self);
        // Whoever names teams or a list wants to play so, whatever mode the menu was left in.
        let implied =
            [("teams", ArgPredicate::IsPresent, "class"), ("list", ArgPredicate::IsPresent, "classic")];
        Some(command.mut_arg(MODE, |mode| mode.default_value_ifs(implied)))
    }

    fn stats(&self) -> Option<StatsPage> {
        Some(StatsPage { chart: Some(t::CHART), list_title: t::MOST_MISSED, listing: Listing::MostLost })
    }

    fn history_columns(&self) -> &'static [&'static str] {
        history::COLUMNS
    }

    fn particulars(&self, filed: &Filed) -> Particulars {
        history::particulars(filed)
    }

    fn daily(&self, edition: Edition) -> Option<Box<dyn Entry>> {
        Some(Box::new(self.as_for_everyone(builtin::everyday(edition.language).name)))
    }

    fn takes_challenges(&self) -> bool {
        true
    }

    fn challenge(&self, challenge: &Challenge) -> Result<Box<dyn Entry>, String> {
        words::check_playable(&challenge.secret).map_err(|reason| tr!(t::BAD_WORD, reason))?;
        if challenge.clue.chars().count() > LONGEST_CLUE {
            return Err(tr!(t::LONG_CLUE, limit = LONGEST_CLUE));
        }
        Ok(Box::new(self.as_for_everyone(builtin::EVERYDAY)))
    }

    fn squares(&self, report: &Report) -> Vec<Vec<Square>> {
        let square = |sign| match sign {
            '●' => Square::Right,
            '★' => Square::Star,
            '?' => Square::Near,
            _ => Square::Wrong,
        };
        let squares: Vec<_> = report.trail.chars().map(square).collect();
        squares.chunks(8).map(Vec::from).collect()
    }

    fn has_high_scores(&self) -> bool {
        self.runs_whole_language()
    }

    fn tools(&self) -> Vec<Command> {
        vec![tool::command(self), learn::tool::command(self)]
    }

    fn run_tool(&self, name: &str, flags: &ArgMatches, kept: Kept) -> Result<(), Failure> {
        if name == learn::tool::NAME { learn::tool::run(flags, self, kept) } else { tool::run(flags, self) }
    }

    fn notice_changes(&mut self, kept: Kept) {
        self.choose_what_changed();
        self.follow_parts();
        if self.mode == Mode::Learn {
            // The menu counts what is due.
            self.preload(kept);
        }
    }

    fn warnings(&self, scrutiny: Scrutiny) -> Vec<String> {
        self.library.warnings(scrutiny)
    }

    fn remarks(&self) -> Vec<String> {
        self.library.skipped()
    }

    fn watched(&self) -> Vec<PathBuf> {
        let own = self.library.own.iter().filter_map(|list| list.file().map(PathBuf::from));
        own.chain(self.library.files.iter().map(PathBuf::from)).collect()
    }

    fn opening(&self, pasted: Option<&str>) -> Option<Box<dyn Dialog>> {
        Some(Box::new(Opening::new(self.clone(), pasted)))
    }

    fn prepare(&self, kept: Kept) -> Option<Job<()>> {
        let reads_a_file =
            self.mode.plays_a_list() && matches!(self.library.origin(&self.list), Origin::File(_));
        if reads_a_file || self.mode == Mode::Learn { Some(self.preload(kept)) } else { None }
    }
}
