//! Classic hangman in plain mode.

use super::mode::{self, Classic, Practise};
use crate::engine::{Command, Lines, Offer, Prompt, Response, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::{lines, wording};
use crate::text::locale::{hangman as t, tr};

#[derive(Default)]
pub struct ClassicLines;

impl Lines<Classic> for ClassicLines {
    fn preamble(&self, view: &View<Classic>) -> Option<String> {
        view.mode.deck.warning()
    }

    fn greet(&self, view: &View<Classic>) -> Vec<String> {
        lines::greet(&mode::whereabouts(view), &wording::opening(view.round()), view.round())
    }

    fn state(&self, view: &View<Classic>) -> Vec<String> {
        let mut said = lines::state(view.round());
        if let Some(of) = view.mode.has_ended_list(view.round()) {
            said.push(tr!(t::LIST_RESULT, found = view.series.found, of));
        }
        said
    }

    fn help(&self, _: &View<Classic>) -> String {
        mode::help()
    }

    fn read(&mut self, typed: &str, view: &View<Classic>) -> Response<Classic> {
        lines::read(typed, Some(view.round()))
    }

    fn command(&mut self, typed: &str, _: &View<Classic>) -> Option<Response<Classic>> {
        lines::hint(typed)
    }

    fn tell(&self, played: &Played, view: &View<Classic>) -> Vec<String> {
        lines::tell(played, Some(view.round()), view.options.look)
    }

    fn prompt(&self, view: &View<Classic>) -> Prompt<Classic> {
        let count = view.series.missed.len();
        if count == 0 || !view.round().is_over() {
            return Prompt::usual(view);
        }
        Prompt::PlayAgain(Some(Offer {
            label: tr!(t::PRACTISE_OFFER, count),
            command: Command::Choose(Practise),
        }))
    }
}
