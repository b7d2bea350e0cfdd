//! The tour's screen: each opponent's introduction, the match, and at last the trophy.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::introduction::Introduction;
use super::mode::{self, Tour};
use super::{opponents, trophy};
use crate::engine::{Command, Mode, PageInfo, Response, Round, Screen, View};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::view::court_screen::{CourtScreen, Extras};
use crate::games::tennis::view::court_view::CourtView;
use crate::text::locale::{Named, court as t, tr};
use crate::ui::{Input, Key, Keys, Notice, Themed, Ui};

pub struct TourScreen {
    court: CourtScreen,
    /// When the trophy was lifted.
    trophy: Option<Duration>,
}

/// What follows a match.
#[derive(PartialEq)]
enum Sequel {
    Rematch,
    NextOpponent,
    Trophy,
}

fn sequel(round: &Round<Match>) -> Sequel {
    let last = opponents::all().last().map(|opponent| &opponent.id);
    if round.state().winner() != Some(Side::One) {
        Sequel::Rematch
    } else if round.details().played.opponent.as_ref() == last {
        Sequel::Trophy
    } else {
        Sequel::NextOpponent
    }
}

fn trophy_keys() -> Keys<()> {
    let mut keys = Keys::new();
    keys.bind(Key::Enter, t::NEW_TOUR, ());
    keys
}

fn on_court<'a>(view: &View<'a, Tour>) -> CourtView<'a> {
    CourtView::of(&view.mode.court, view)
}

impl Screen<Tour> for TourScreen {
    fn new(view: &View<Tour>) -> Self {
        let court = if view.round().moves().is_empty() && !view.mode.court.is_in_a_point() {
            CourtScreen::Introduction
        } else {
            CourtScreen::Playing
        };
        Self { court, trophy: None }
    }

    fn reset(&mut self, view: &View<Tour>) {
        // A rematch needs no introduction, and the figures have told the tip.
        let is_rematch = matches!(self.court, CourtScreen::Figures { .. }) && view.series.losses > 0;
        *self = Self {
            court: if is_rematch { CourtScreen::Playing } else { CourtScreen::Introduction },
            trophy: None,
        };
    }

    fn info(&self, view: &View<Tour>) -> PageInfo {
        let next = match sequel(view.round()) {
            Sequel::Rematch => t::REMATCH,
            Sequel::NextOpponent => t::NEXT_OPPONENT,
            Sequel::Trophy => t::COLLECT_TROPHY,
        };
        let detail = format!("{} · {}", Tour::INFO.name, view.round().details().played.surface.name());
        let info = self.court.info(detail, next, on_court(view));
        if self.trophy.is_some() { PageInfo { hints: trophy_keys().hints(), ..info } } else { info }
    }

    fn input(&mut self, input: &Input, view: &View<Tour>) -> Response<Tour> {
        if self.trophy.is_some() {
            return trophy_keys().action(input).map_or(Response::Nothing, |()| Response::Send(Command::Next));
        }
        match self.court.input(input, on_court(view)) {
            Response::Send(Command::Next) if sequel(view.round()) == Sequel::Trophy => {
                self.trophy = Some(view.now);
                Response::Nothing
            }
            response => response,
        }
    }

    fn prompt(&self, view: &View<Tour>) -> Notice {
        self.court.prompt(on_court(view))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Tour>, notice: &Notice) {
        if let Some(since) = self.trophy {
            return trophy::draw(since, area, buffer, ui, view);
        }
        let opponent = mode::opponent(view.round()).unwrap_or(view.series.next());
        let next = match sequel(view.round()) {
            Sequel::Rematch => format!("{} {}", opponent.weakness.get(), t::ENTER_REMATCH),
            Sequel::NextOpponent => tr!(t::ENTER_NEXT, name = view.series.next().name.get()),
            Sequel::Trophy => tr!(t::ENTER_TROPHY),
        };
        let line = if sequel(view.round()) == Sequel::Rematch {
            &opponent.says.winning
        } else {
            &opponent.says.losing
        };
        let next = format!("{}: “{line}”\n{next}", opponent.name);
        let introduction =
            &|buffer: &mut Buffer| Themed(&Introduction(*view.series), ui).render(area, buffer);
        let extras = Extras { rival: opponent.look, next: &next, introduction };
        self.court.draw(area, buffer, ui, on_court(view), extras, notice);
    }
}
