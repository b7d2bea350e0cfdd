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

use self::game::Baseball;
use self::lines::BaseballLines;
use self::options::Mode;
pub use self::options::Options;
use self::reverse::{Reverse, ReverseLines, ReverseScreen};
use self::screen::BaseballScreen;
use crate::engine::{Card, Edition, Entry, InLines, Listing, OnScreen, Opened, Opener, StatsPage};
use crate::text::locale::{baseball as t, games};
use crate::ui::{Area, Canvas};

impl Entry for Options {
    fn card(&self) -> Card {
        Card { game: "baseball", title: t::TITLE, blurb: t::BLURB }
    }

    fn preview(&self, canvas: &mut Canvas, area: Area) {
        canvas.picture(&park::ART.get("preview"), area, 3);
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
