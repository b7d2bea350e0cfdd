//! Evil hangman in plain mode.

use super::mode::{self, Evil};
use crate::engine::{Lines, Response, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::{lines, wording};

#[derive(Default)]
pub struct EvilLines;

impl Lines<Evil> for EvilLines {
    fn preamble(&self, view: &View<Evil>) -> Option<String> {
        view.mode.deck.warning()
    }

    fn greet(&self, view: &View<Evil>) -> Vec<String> {
        lines::greet(&mode::whereabouts(view.round()), &wording::opening(view.round()), view.round())
    }

    fn state(&self, view: &View<Evil>) -> Vec<String> {
        let mut said = lines::state(view.round());
        said.extend(mode::confession(view));
        said
    }

    fn help(&self, _: &View<Evil>) -> String {
        mode::help()
    }

    fn read(&mut self, typed: &str, view: &View<Evil>) -> Response<Evil> {
        lines::read(typed, Some(view.round()))
    }

    fn command(&mut self, typed: &str, _: &View<Evil>) -> Option<Response<Evil>> {
        lines::hint(typed)
    }

    fn tell(&self, played: &Played, view: &View<Evil>) -> Vec<String> {
        lines::tell(played, Some(view.round()), view.options.look)
    }
}
