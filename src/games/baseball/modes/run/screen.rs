//! A run's screen: the park with the bag, in the frame that every run has.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::mode::{self, Run};
use crate::engine::{PageInfo, Response, Screen, View};
use crate::games::baseball::batting::Event;
use crate::games::baseball::view::batter::Batter;
use crate::run::Frame;
use crate::text::locale::baseball as t;
use crate::ui::{Input, Notice, Ui};

pub struct RunScreen {
    frame: Frame,
    batter: Batter,
}

impl Screen<Run> for RunScreen {
    fn new(view: &View<Run>) -> Self {
        Self { frame: Frame::new(&view.series.journey, view.now), batter: Batter::default() }
    }

    fn info(&self, view: &View<Run>) -> PageInfo {
        let heading =
            Frame::heading(t::TITLE, mode::whereabouts(view), Some(view.saved.high_scores("baseball")));
        let (journey, help) = (&view.series.journey, mode::help(view));
        match view.stage.round() {
            Some(round) if !journey.is_at_victory() => Batter::info(round, heading, help),
            _ => self.frame.info(journey, PageInfo { heading, help, ..PageInfo::default() }, view.now),
        }
    }

    fn input(&mut self, input: &Input, view: &View<Run>) -> Response<Run> {
        let journey = &view.series.journey;
        match view.stage.round() {
            Some(round) if !journey.is_at_victory() || *input == Input::Frame => {
                self.batter.input(input, round).into()
            }
            _ => self.frame.input(input, journey),
        }
    }

    fn show(&mut self, events: &[Event], view: &View<Run>) -> Option<Notice> {
        // A mark on the notepad is no move.
        if !events.is_empty() {
            self.frame.on_move(view.now);
        }
        self.batter.show(events, view.stage.round()?, view.now)
    }

    fn prompt(&self, view: &View<Run>) -> Notice {
        let Some(round) = view.stage.round() else { return Notice::default() };
        mode::ending(round, view.series).unwrap_or_else(|| Batter::prompt(round))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Run>, notice: &Notice) {
        let standing = mode::standing(view);
        let Some(round) = view.stage.round() else {
            return self.frame.draw_crossroads(&standing, area, buffer, ui);
        };
        self.frame.draw_round(&standing, area, buffer, ui, |park, buffer| {
            self.batter.draw(park, buffer, ui, round, Some(standing.health), notice);
        });
    }
}
