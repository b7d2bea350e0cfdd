//! Hangman in plain mode.

use super::alphabet::upper;
use super::game::{self, Action, Event, Hangman};
use super::rules::Move;
use super::series::{Choice, ListResult};
use super::wording;
use crate::engine::{Command, Lines, Offer, Response, View};
use crate::text::locale::{hangman as t, tr};
use crate::words;

#[derive(Default)]
pub struct HangmanLines {
    /// A friend's word, while its clue is being asked for.
    secret: Option<String>,
}

/// The word, the misses, and the wrong letters while they still matter.
pub fn board(view: &View<Hangman>) -> Vec<String> {
    let board = view.round.state();
    let mut lines = Vec::from(wording::board(view.game.family.word(), board));
    let wrong: Vec<_> = board.wrong_letters().map(|letter| upper(letter).to_string()).collect();
    if !wrong.is_empty() && !view.round.is_over() {
        lines.push(tr!(t::WRONG_LINE, letters = wrong.join(" ")));
    }
    lines
}

/// How the round ended, if it has.
pub fn ending(view: &View<Hangman>) -> Vec<String> {
    let mut lines = Vec::from_iter(wording::ending(view).map(|ending| ending.text));
    lines.extend(wording::slips(view));
    lines
}

pub fn clue(view: &View<Hangman>) -> Option<String> {
    let clue = &view.round.aside().clue;
    if view.round.state().shows_clue() && !clue.is_empty() { Some(tr!(t::CLUE_LINE, clue)) } else { None }
}

impl HangmanLines {
    fn read_hidden(&mut self, typed: &str) -> Response<Hangman> {
        if let Some(word) = self.secret.take() {
            return Response::act(Action::Hide { word, clue: typed.into() });
        }
        match words::clean_entry(typed, "") {
            Ok(word) => {
                self.secret = Some(word.text.into());
                Response::Nothing
            }
            Err(reason) => Response::refuse(tr!(t::BAD_WORD, reason)),
        }
    }
}

impl Lines<Hangman> for HangmanLines {
    fn preamble(&self, view: &View<Hangman>) -> Option<String> {
        wording::skipped(&view.game.deck.as_ref()?.list)
    }

    fn greet(&self, view: &View<Hangman>) -> Vec<String> {
        let mut lines = Vec::new();
        if !game::awaits_word(view.round) {
            lines.push(format!("{}: {}. {}", t::TITLE, wording::whereabouts(view), wording::opening(view)));
        }
        lines.extend(clue(view));
        lines
    }

    fn state(&self, view: &View<Hangman>) -> Vec<String> {
        let friends = view.series.friends();
        if game::awaits_word(view.round) {
            let question = if self.secret.is_none() { t::ASK_WORD } else { t::ASK_CLUE };
            return vec![tr!(question, player = friends.unwrap_or_default().setter())];
        }
        let mut lines = board(view);
        if !view.round.is_over() {
            return lines;
        }
        lines.extend(ending(view));
        if let Some(confession) = wording::confession(view) {
            lines.push(confession);
        }
        if let Some(friends) = friends {
            lines.push(wording::score(friends));
        }
        if let Some(ListResult { found, of }) = view.series.list_result(view.round) {
            lines.push(tr!(t::LIST_RESULT, found, of));
        }
        lines
    }

    fn help(&self, view: &View<Hangman>) -> String {
        wording::help(view.options.mode)
    }

    fn read(&mut self, typed: &str, view: &View<Hangman>) -> Response<Hangman> {
        if game::awaits_word(view.round) {
            return self.read_hidden(typed);
        }
        Action::typed(typed, view.round).map_or(Response::Nothing, Response::act)
    }

    fn tell(&self, event: &Event, view: &View<Hangman>) -> Vec<String> {
        if *event == Event::Hidden {
            return self.greet(view);
        }
        let mut lines = Vec::from_iter(wording::event(event, view).map(|notice| notice.text));
        if matches!(event, Event::Played { made: Move::Clue, .. }) {
            lines.extend(clue(view));
        }
        lines
    }

    fn hint(&mut self, _: &View<Hangman>) -> Response<Hangman> {
        Response::act(Action::Hint)
    }

    fn give_up(&mut self, view: &View<Hangman>) -> Response<Hangman> {
        Response::Send(if game::awaits_word(view.round) {
            Command::Choose(Choice::NewTally)
        } else {
            Command::GiveUp
        })
    }

    fn offer(&self, view: &View<Hangman>) -> Option<Offer<Hangman>> {
        match view.series.missed() {
            0 => None,
            count => Some(Offer {
                label: tr!(t::PRACTISE_OFFER, count),
                command: Command::Choose(Choice::Practise),
            }),
        }
    }

    fn wants_secret(&self, view: &View<Hangman>) -> bool {
        game::awaits_word(view.round) && self.secret.is_none()
    }
}
