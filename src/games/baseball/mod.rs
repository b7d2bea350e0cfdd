//! Number baseball: its entry in the catalogue.

mod aside;
mod commentary;
mod game;
mod lines;
mod notepad;
mod number;
mod options;
mod park;
mod reverse;
mod review;
mod rules;
mod run;
mod screen;
mod series;
mod solver;
#[cfg(test)]
mod tests;
mod wording;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::game::Baseball;
use self::lines::BaseballLines;
use self::number::Call;
use self::options::Mode;
pub use self::options::Options;
use self::reverse::{Reverse, ReverseLines, ReverseScreen};
use self::rules::Innings;
use self::screen::BaseballScreen;
use self::series::Series;
use crate::engine::{
    Challenge, Edition, Entry, EntryInfo, InLines, Listing, OnScreen, Opened, Opener, Paused, Report, Round,
    Square, StatsPage,
};
use crate::text::locale::{Text, baseball as t, games, paused as paused_words, tr};
use crate::text::thousands;
use crate::ui::Ui;

/// For a daily or a challenge.
const INNINGS: u8 = 9;

impl Entry for Options {
    fn info(&self) -> EntryInfo {
        EntryInfo { game: "baseball", title: t::TITLE, blurb: t::BLURB }
    }

    fn explanation(&self) -> Text {
        match self.mode {
            Mode::Solo => t::explanations::SOLO,
            Mode::Run => t::explanations::RUN,
            Mode::Friend => t::explanations::FRIEND,
            Mode::Duel => t::explanations::DUEL,
            Mode::Reverse => t::explanations::REVERSE,
        }
    }

    fn describe_paused(&self, paused: &Paused) -> Option<String> {
        let (round, series) = paused.read::<Round<Innings>, Series>()?;
        Some(match series {
            Some(Series::Run(run)) => {
                tr!(
                    paused_words::BASEBALL_RUN,
                    number = run.played.saturating_add(1),
                    score = thousands(run.score as usize)
                )
            }
            _ => tr!(paused_words::INNING, number = round.state().first.pitches.len() + 1),
        })
    }

    fn preview(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        park::preview(area, buffer, ui);
    }

    fn screen(&self, opener: Opener) -> Opened<dyn OnScreen> {
        match self.mode {
            Mode::Solo | Mode::Run | Mode::Duel | Mode::Friend => {
                opener.screen::<Baseball, BaseballScreen>(self)
            }
            Mode::Reverse => opener.screen::<Reverse, ReverseScreen>(self),
        }
    }

    fn lines(&self, opener: Opener) -> Opened<dyn InLines> {
        match self.mode {
            Mode::Solo | Mode::Run | Mode::Duel | Mode::Friend => {
                opener.lines::<Baseball, BaseballLines>(self)
            }
            Mode::Reverse => opener.lines::<Reverse, ReverseLines>(self),
        }
    }

    fn stats(&self) -> Option<StatsPage> {
        Some(StatsPage { chart: Some(t::CHART), list_title: games::LATEST, listing: Listing::Latest })
    }

    fn daily(&self, _: Edition) -> Option<Box<dyn Entry>> {
        Some(Box::new(Self { guesses: INNINGS, ..Self::default() }))
    }

    fn takes_challenges(&self) -> bool {
        true
    }

    /// 0 is always in play, so that the digits on offer give nothing away.
    fn challenge(&self, challenge: &Challenge) -> Result<Box<dyn Entry>, String> {
        let digits @ (3 | 4) = challenge.secret.chars().filter(|c| c.is_numeric()).take(5).count() as u8
        else {
            return Err(t::THREE_OR_FOUR.to_string());
        };
        let options = Self { digits, zero: true, guesses: INNINGS, ..Self::default() };
        wording::read(options.setup().variant, &challenge.secret).map_err(|refusal| refusal.to_string())?;
        if challenge.clue.is_empty() { Ok(Box::new(options)) } else { Err(t::NO_CLUE.to_string()) }
    }

    fn squares(&self, report: &Report) -> Vec<Vec<Square>> {
        let row = |call: Call| {
            let mut row = vec![Square::Right; call.strikes.into()];
            row.extend(vec![Square::Near; call.balls.into()]);
            row.resize(report.label.len().min(4), Square::Blank);
            row
        };
        report.trail.split_whitespace().filter_map(Call::read).map(row).collect()
    }

    fn has_high_scores(&self) -> bool {
        self.mode == Mode::Run
    }
}
