//! A run's screen: the park, with the bag and the score.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::mode::{self, Run};
use crate::engine::{PageInfo, Response, Screen, View};
use crate::games::baseball::batting::Event;
use crate::games::baseball::view::batter::Batter;
use crate::text::locale::{baseball as t, scores, tr};
use crate::ui::{Heading, Input, Notice, Ui};

pub struct RunScreen(Batter);

impl Screen<Run> for RunScreen {
    fn new(_: &View<Run>) -> Self {
        Self(Batter::default())
    }

    fn info(&self, view: &View<Run>) -> PageInfo {
        let mut status = mode::score(view);
        if let Some(best) = view.saved.high_scores("baseball").best.first() {
            status = format!("{status} · {}", tr!(scores::BEST, score = best.points));
        }
        Batter::info(
            view.round(),
            Heading { status, ..Heading::new(t::TITLE, mode::whereabouts(view)) },
            t::run::HELP,
        )
    }

    fn input(&mut self, input: &Input, view: &View<Run>) -> Response<Run> {
        self.0.input(input, view.round())
    }

    fn show(&mut self, events: &[Event], view: &View<Run>) -> Option<Notice> {
        self.0.show(events, view.round(), view.now)
    }

    fn prompt(&self, view: &View<Run>) -> Notice {
        mode::ending(view).unwrap_or_else(|| Batter::prompt(view.round()))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Run>, notice: &Notice) {
        self.0.draw(area, buffer, ui, view.round(), Some(view.series.pitches(view.round())), notice);
    }
}
