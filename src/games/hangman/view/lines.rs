//! What the modes share in plain mode.

use super::look::Look;
use super::wording;
use crate::engine::{Mode, Response, Round};
use crate::games::hangman::rules::alphabet::upper;
use crate::games::hangman::rules::guessing::{Guess, Played};
use crate::games::hangman::rules::{Board, Move};
use crate::text::locale::{hangman as t, tr};

/// The first lines of a round.
pub fn greet(whereabouts: &str, opening: &str, round: &Round<Board>) -> Vec<String> {
    let mut lines = vec![format!("{}: {whereabouts}. {opening}", t::TITLE)];
    lines.extend(clue(round));
    lines
}

pub fn clue(round: &Round<Board>) -> Option<String> {
    let clue = &round.details().clue;
    if round.state().shows_clue() && !clue.is_empty() { Some(tr!(t::CLUE_LINE, clue)) } else { None }
}

/// The word and the misses, then the wrong letters while they still matter, and at last how the round ended.
pub fn state(round: &Round<Board>) -> Vec<String> {
    let board = round.state();
    let mut lines = Vec::from(wording::board(&round.details().puzzle(), board));
    let wrong: Vec<_> = board.wrong_letters().map(|letter| upper(letter).to_string()).collect();
    if !wrong.is_empty() && !round.is_over() {
        lines.push(tr!(t::WRONG_LINE, letters = wrong.join(" ")));
    }
    lines.extend(wording::ending(round).map(|ending| ending.text));
    lines.extend(wording::slips(round));
    if round.is_over() {
        let corrections = wording::corrections(round);
        lines.extend(corrections.iter().map(|pairs| tr!(t::YOU_TYPED, typed = wording::marked(pairs))));
    }
    lines
}

pub fn read<M: Mode<Action: From<Guess>>>(typed: &str, round: Option<&Round<Board>>) -> Response<M> {
    round
        .and_then(|round| Guess::typed(typed, round))
        .map_or(Response::Nothing, |guess| Response::act(guess.into()))
}

pub fn hint<M: Mode<Action: From<Guess>>>(typed: &str) -> Option<Response<M>> {
    if typed == "/hint" { Some(Response::act(Guess::Hint.into())) } else { None }
}

pub fn tell(played: &Played, round: Option<&Round<Board>>, look: Look) -> Vec<String> {
    let Some(round) = round else { return Vec::new() };
    let mut lines = Vec::from_iter(wording::played(played, round, look).map(|notice| notice.text));
    if played.made == Move::Clue {
        lines.extend(clue(round));
    }
    lines
}
