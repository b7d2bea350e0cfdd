//! Reverse hangman in plain mode.

use std::convert::Infallible;

use super::mode::{self, Action, Refusal, Reverse};
use crate::engine::{Command, Lines, Response, View};
use crate::games::hangman::rules::alphabet::upper;
use crate::games::hangman::view::wording;
use crate::text::locale::{hangman as t, tr};

#[derive(Default)]
pub struct ReverseLines;

fn title() -> String {
    format!("{}: {}.", t::TITLE, t::modes::REVERSE)
}

impl Lines<Reverse> for ReverseLines {
    const SAYS_UNDONE: bool = false;

    fn preamble(&self, view: &View<Reverse>) -> Option<String> {
        if mode::has_only_shape(view) { Some(title()) } else { None }
    }

    /// A round that follows its shape has had its greeting, unless it is resumed.
    fn greet(&self, view: &View<Reverse>) -> Vec<String> {
        if mode::has_only_shape(view) { Vec::new() } else { vec![title()] }
    }

    fn state(&self, view: &View<Reverse>) -> Vec<String> {
        let Some(round) = view.stage.round() else { return vec![tr!(t::ASK_SHAPE_LINE)] };
        let mut lines = Vec::from(wording::board(&mode::puzzle(round), &round.state().board));
        if round.moves().is_empty() {
            lines.push(tr!(t::HOW_TO_ANSWER_LINE));
        }
        if let Some(guess) = view.mode.guess {
            lines.push(tr!(t::MY_GUESS, letter = upper(guess.letter)));
        }
        if let Some(ending) = mode::ending(round) {
            lines.push(ending);
        }
        lines
    }

    fn help(&self, _: &View<Reverse>) -> String {
        tr!(t::HELP_REVERSE)
    }

    fn read(&mut self, typed: &str, view: &View<Reverse>) -> Response<Reverse> {
        if typed.is_empty() {
            return Response::Nothing;
        } else if view.stage.round().is_none() {
            return mode::read_shape(typed);
        }
        let numbers: Result<Vec<usize>, _> =
            typed.split([' ', ',']).filter(|part| !part.is_empty()).map(str::parse).collect();
        Response::act(match numbers {
            // 0 is nowhere.
            Ok(numbers) if !numbers.is_empty() => {
                Action::Places(numbers.into_iter().filter_map(|number| number.checked_sub(1)).collect())
            }
            _ => Action::Pattern(typed.into()),
        })
    }

    fn command(&mut self, typed: &str, view: &View<Reverse>) -> Option<Response<Reverse>> {
        if typed == "/undo" && mode::has_only_shape(view) {
            Some(Response::Send(Command::Next))
        } else {
            None
        }
    }

    fn tell(&self, &never: &Infallible, _: &View<Reverse>) -> Vec<String> {
        match never {}
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::Taken(..) | Refusal::Answered(_) => format!("{refusal}\n{}", t::UNDO_LINE),
            _ => refusal.to_string(),
        }
    }
}
