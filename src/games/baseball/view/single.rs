//! The screen and the lines of the modes that play one round at a time, which differ only in their heading and help.

use std::convert::Infallible;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::batter::Batter;
use super::{commentary, lines};
use crate::engine::{Lines, Mode, PageInfo, Response, Screen, View};
use crate::games::baseball::batting::{Action, Event};
use crate::games::baseball::rules::Innings;
use crate::text::locale::{Text, baseball as t};
use crate::ui::{Heading, Input, Notice, Ui};

pub trait Titled: Mode<Rules = Innings, Interlude = Infallible, Action = Action, Event = Event> {
    const HELP: Text;

    fn whereabouts(view: &View<Self>) -> String;
}

pub struct SingleScreen(Batter);

impl<M: Titled> Screen<M> for SingleScreen {
    fn new(_: &View<M>) -> Self {
        Self(Batter::default())
    }

    fn info(&self, view: &View<M>) -> PageInfo {
        Batter::info(view.round(), Heading::new(t::TITLE, M::whereabouts(view)), M::HELP)
    }

    fn input(&mut self, input: &Input, view: &View<M>) -> Response<M> {
        self.0.input(input, view.round()).into()
    }

    fn show(&mut self, events: &[Event], view: &View<M>) -> Option<Notice> {
        self.0.show(events, view.round(), view.now)
    }

    fn prompt(&self, view: &View<M>) -> Notice {
        Batter::prompt(view.round())
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<M>, notice: &Notice) {
        self.0.draw(area, buffer, ui, view.round(), None, notice);
    }
}

#[derive(Default)]
pub struct SingleLines;

impl<M: Titled> Lines<M> for SingleLines {
    fn greet(&self, view: &View<M>) -> Vec<String> {
        lines::greet(&M::whereabouts(view), view.round())
    }

    fn state(&self, view: &View<M>) -> Vec<String> {
        lines::state(view.round())
    }

    fn help(&self, _: &View<M>) -> String {
        commentary::help(M::HELP)
    }

    fn read(&mut self, typed: &str, _: &View<M>) -> Response<M> {
        Response::act(Action::Number(typed.into()))
    }

    fn command(&mut self, typed: &str, _: &View<M>) -> Option<Response<M>> {
        lines::hint(typed)
    }

    fn tell(&self, &event: &Event, view: &View<M>) -> Vec<String> {
        lines::tell(event, view.round())
    }
}
