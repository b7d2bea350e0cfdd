//! Two friends in plain mode.

use super::mode::{self, Friend, NewTally};
use crate::engine::{Lines, Prompt, Response, View};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::view::{commentary, lines};
use crate::text::locale::baseball as t;

#[derive(Default)]
pub struct FriendLines;

impl Lines<Friend> for FriendLines {
    fn greet(&self, view: &View<Friend>) -> Vec<String> {
        vec![format!("{}: {}.", t::TITLE, view.round().setup().variant)]
    }

    fn state(&self, view: &View<Friend>) -> Vec<String> {
        let mut said = vec![mode::turn(view.round()).text];
        if view.round().is_over() {
            said.push(mode::tally(view));
        }
        said
    }

    fn help(&self, _: &View<Friend>) -> String {
        commentary::help(t::friends::HELP)
    }

    fn read(&mut self, typed: &str, _: &View<Friend>) -> Response<Friend> {
        Response::act(Action::Number(typed.into()))
    }

    fn command(&mut self, typed: &str, view: &View<Friend>) -> Option<Response<Friend>> {
        if typed == "/new" && mode::is_fresh(view.round()) {
            Some(Response::choose(NewTally))
        } else {
            lines::hint(typed)
        }
    }

    fn tell(&self, &event: &Event, view: &View<Friend>) -> Vec<String> {
        lines::tell(event, view.round())
    }

    fn prompt(&self, view: &View<Friend>) -> Prompt<Friend> {
        if batting::awaits_number(view.round()) { Prompt::Secret } else { Prompt::usual(view) }
    }
}
