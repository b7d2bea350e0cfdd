//! Reverse baseball in plain mode.

use super::commentary;
use super::mode::{Action, Event, Reverse};
use crate::engine::{Lines, Response, View};
use crate::games::baseball::rules::number::Call;
use crate::games::baseball::rules::wording::{self, Refusal};
use crate::games::baseball::rules::{self};
use crate::games::baseball::view::commentary::par;
use crate::text::locale::{baseball as t, tr};

#[derive(Default)]
pub struct ReverseLines;

impl Lines<Reverse> for ReverseLines {
    fn greet(&self, view: &View<Reverse>) -> Vec<String> {
        let round = view.round();
        let mut lines = vec![
            format!("{}: {}. {}", t::TITLE, commentary::whereabouts(round), commentary::opening(round)),
            tr!(t::HOW_TO_CALL_LINE),
        ];
        lines.extend(wording::innings(&round.state().first));
        lines
    }

    fn state(&self, view: &View<Reverse>) -> Vec<String> {
        match (commentary::ending(view.round()), view.mode.guess) {
            (Some(ending), _) => vec![ending.text, par(view.round().setup().variant)],
            (None, Some(guess)) => vec![tr!(t::MY_GUESS, guess)],
            (None, None) => Vec::new(),
        }
    }

    fn help(&self, _: &View<Reverse>) -> String {
        commentary::help()
    }

    fn read(&mut self, typed: &str, _: &View<Reverse>) -> Response<Reverse> {
        if typed.len() >= 3 && typed.parse::<u16>().is_ok() {
            return Response::act(Action::Tell(typed.into()));
        }
        match Call::read(typed) {
            Some(call) => Response::act(Action::Answer(call)),
            None => Response::refuse(t::HOW_TO_CALL_LINE),
        }
    }

    fn tell(&self, &event: &Event, _: &View<Reverse>) -> Vec<String> {
        match commentary::remark(event) {
            Some(remark) => vec![remark.text],
            None => Vec::new(),
        }
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::Rules(rules::Refusal::Impossible) => format!("{refusal} {}", t::WAY_OUT_LINE),
            _ => refusal.to_string(),
        }
    }
}
