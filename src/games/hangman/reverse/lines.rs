//! Reverse hangman in plain mode.

use super::game::{self, Action, Event, Refusal, Reverse};
use crate::engine::{Command, Lines, Response, View};
use crate::games::hangman::alphabet::upper;
use crate::games::hangman::options::Mode;
use crate::games::hangman::wording;
use crate::text::locale::{Named, hangman as t, tr};

#[derive(Default)]
pub struct ReverseLines;

impl Lines<Reverse> for ReverseLines {
    const SAYS_UNDONE: bool = false;

    fn greet(&self, _: &View<Reverse>) -> Vec<String> {
        vec![format!("{}: {}.", t::TITLE, Mode::Reverse.name())]
    }

    fn state(&self, view: &View<Reverse>) -> Vec<String> {
        let round = view.round;
        if game::awaits_shape(round) {
            return vec![tr!(t::ASK_SHAPE_LINE)];
        }
        let mut lines = Vec::from(wording::board(&game::puzzle(round), &round.state().board));
        if round.moves().is_empty() {
            lines.push(tr!(t::HOW_TO_ANSWER_LINE));
        }
        if let Some(guess) = view.game.guess {
            lines.push(tr!(t::MY_GUESS, letter = upper(guess.letter)));
        }
        if let Some(ending) = game::ending(round) {
            lines.push(ending);
        }
        lines
    }

    fn help(&self, _: &View<Reverse>) -> String {
        wording::help(Mode::Reverse)
    }

    fn read(&mut self, typed: &str, view: &View<Reverse>) -> Response<Reverse> {
        if typed.is_empty() {
            return Response::Nothing;
        } else if game::awaits_shape(view.round) {
            return Response::act(Action::Shape(typed.into()));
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

    fn tell(&self, _: &Event, _: &View<Reverse>) -> Vec<String> {
        Vec::new()
    }

    fn undo(&mut self, view: &View<Reverse>) -> Response<Reverse> {
        if game::has_only_shape(view.round) {
            Response::act(Action::ForgetShape)
        } else {
            Response::Send(Command::Undo)
        }
    }

    fn explain(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Taken(..) | Refusal::Answered(_) => format!("{refusal}\n{}", t::UNDO_LINE),
            _ => refusal.to_string(),
        }
    }
}
