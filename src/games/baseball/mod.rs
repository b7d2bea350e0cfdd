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
mod screen;
mod solver;
#[cfg(test)]
mod tests;
mod wording;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::game::Baseball;
use self::lines::BaseballLines;
use self::options::Mode;
pub use self::options::Options;
use self::reverse::{Reverse, ReverseLines, ReverseScreen};
use self::screen::BaseballScreen;
use crate::engine::{Card, Edition, Entry, InLines, Listing, OnScreen, Opened, Opener, StatsPage};
use crate::text::locale::{Text, baseball as t, games};
use crate::ui::Ui;

impl Entry for Options {
    fn card(&self) -> Card {
        Card { game: "baseball", title: t::TITLE, blurb: t::BLURB }
    }

    fn explanation(&self) -> Text {
        match self.mode {
            Mode::Solo => t::explanations::SOLO,
            Mode::Duel => t::explanations::DUEL,
            Mode::Reverse => t::explanations::REVERSE,
        }
    }

    fn preview(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        park::preview(area, buffer, ui);
    }

    fn screen(&self, opener: Opener) -> Opened<dyn OnScreen> {
        match self.mode {
            Mode::Solo | Mode::Duel => opener.screen::<Baseball, BaseballScreen>(self),
            Mode::Reverse => opener.screen::<Reverse, ReverseScreen>(self),
        }
    }

    fn lines(&self, opener: Opener) -> Opened<dyn InLines> {
        match self.mode {
            Mode::Solo | Mode::Duel => opener.lines::<Baseball, BaseballLines>(self),
            Mode::Reverse => opener.lines::<Reverse, ReverseLines>(self),
        }
    }

    fn stats(&self) -> Option<StatsPage> {
        Some(StatsPage { chart: Some(t::CHART), list_title: games::LATEST, listing: Listing::Latest })
    }

    fn daily(&self, _: Edition) -> Option<Box<dyn Entry>> {
        Some(Box::new(Self { guesses: 9, ..Self::default() }))
    }
}
