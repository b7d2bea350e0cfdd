//! A run in plain mode.

use super::mode::{self, Run};
use crate::engine::{Lines, Prompt, Response, View};
use crate::games::baseball::batting::{Action, Event};
use crate::games::baseball::view::{commentary, lines};
use crate::text::locale::{baseball as t, tr};

#[derive(Default)]
pub struct RunLines;

impl Lines<Run> for RunLines {
    fn greet(&self, view: &View<Run>) -> Vec<String> {
        lines::greet(&mode::whereabouts(view), view.round())
    }

    fn state(&self, view: &View<Run>) -> Vec<String> {
        let mut said =
            vec![tr!(t::run::PITCHES_LINE, count = view.series.pitches(view.round())), mode::score(view)];
        said.extend(mode::ending(view).map(|ending| ending.text));
        said
    }

    fn help(&self, _: &View<Run>) -> String {
        commentary::help(t::run::HELP)
    }

    fn read(&mut self, typed: &str, _: &View<Run>) -> Response<Run> {
        Response::act(Action::Number(typed.into()))
    }

    fn command(&mut self, typed: &str, _: &View<Run>) -> Option<Response<Run>> {
        lines::hint(typed)
    }

    fn tell(&self, &event: &Event, _: &View<Run>) -> Vec<String> {
        lines::tell(event)
    }

    fn prompt(&self, view: &View<Run>) -> Prompt<Run> {
        if view.round().is_over() && view.series.is_under_way() {
            Prompt::NextRound
        } else {
            Prompt::usual(view)
        }
    }
}
