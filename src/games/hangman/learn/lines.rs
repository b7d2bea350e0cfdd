//! Learning in plain mode.

use super::wording;
use crate::engine::{Command, Lines, Offer, Response, View};
use crate::games::hangman::game::{Action, Event, Hangman, awaits_word};
use crate::games::hangman::lines::{self, HangmanLines};
use crate::games::hangman::series::Choice;
use crate::text::locale::{learn as t, tr};
use crate::ui::{Ink, Notice};

#[derive(Default)]
pub struct LearnLines(HangmanLines);

impl Lines<Hangman> for LearnLines {
    fn preamble(&self, view: &View<Hangman>) -> Option<String> {
        wording::preamble(view).or_else(|| self.0.preamble(view))
    }

    fn greet(&self, view: &View<Hangman>) -> Vec<String> {
        if awaits_word(view.round) {
            return Vec::new();
        }
        let left = wording::left_today(&wording::progress(view));
        let mut said = vec![tr!(t::GREETING, list = view.round.aside().list.title, left)];
        said.extend(lines::clue(view));
        said
    }

    fn state(&self, view: &View<Hangman>) -> Vec<String> {
        if awaits_word(view.round) {
            let progress = wording::progress(view);
            return vec![
                format!("{}. {}", t::DONE, wording::next_due(&progress)),
                wording::totals(&progress),
            ];
        }
        let mut said = lines::board(view);
        said.extend(lines::ending(view));
        said.extend(wording::verdict(view));
        said
    }

    fn help(&self, view: &View<Hangman>) -> String {
        format!("{}\n{}", self.0.help(view), t::COMMANDS)
    }

    fn read(&mut self, typed: &str, view: &View<Hangman>) -> Response<Hangman> {
        Action::answered(typed, view.round).map_or(Response::Nothing, Response::act)
    }

    fn tell(&self, event: &Event, view: &View<Hangman>) -> Vec<String> {
        self.0.tell(event, view)
    }

    fn hint(&mut self, _: &View<Hangman>) -> Response<Hangman> {
        Response::act(Action::Hint)
    }

    fn command(&mut self, typed: &str, view: &View<Hangman>) -> Option<Response<Hangman>> {
        if typed != "/progress" {
            return None;
        }
        let progress = wording::progress(view);
        let said = format!("{} {}", wording::totals(&progress), wording::status(&progress));
        Some(Response::Say(Notice::new(said, Ink::Text)))
    }

    fn is_over(&self, view: &View<Hangman>) -> bool {
        view.round.is_over() || awaits_word(view.round)
    }

    fn offer(&self, view: &View<Hangman>) -> Option<Offer<Hangman>> {
        if !awaits_word(view.round) {
            return None;
        }
        Some(Offer { label: tr!(t::MORE_OFFER), command: Command::Choose(Choice::More) })
    }
}
