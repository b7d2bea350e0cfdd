//! What a learner's answers and orders mean, on screen and in plain mode.

use super::mode::{self, Action, Choice, Learn, Mark};
use crate::engine::{Command, Response, Round, View};
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::guessing::Guess;
use crate::text::hangul;
use crate::text::locale::{games, learn as t, tr};
use crate::ui::{Ink, Notice};

/// A learner is asked for the whole word, and in Korean one syllable may be that.
pub fn read(line: &str, round: &Round<Board>) -> Option<Guess> {
    let is_one_syllable = |text: &str| text.parse().is_ok_and(hangul::is_syllable);
    if is_one_syllable(line) && is_one_syllable(&round.details().word) {
        return Some(Guess::Word(line.into()));
    }
    Guess::typed(line, round)
}

/// Marks the word in view, and goes on to the next.
pub fn mark(mark: Mark, view: &View<Learn>) -> Response<Learn> {
    let Some((round, key)) = view.stage.round().and_then(|round| Some((round, mode::key_of(round)?))) else {
        return Response::refuse(games::NOT_NOW);
    };
    let word = &round.details().word;
    let said = match mark {
        Mark::Known => tr!(t::MARKED_KNOWN, word),
        Mark::Suspended => tr!(t::MARKED_SUSPENDED, word),
    };
    Response::Announce(Command::Choose(Choice::Mark(key, mark)), Notice::new(said, Ink::Text))
}

fn is_untouched(view: &View<Learn>) -> bool {
    view.stage.round().is_none_or(|round| round.moves().is_empty() && !round.is_over())
}

pub fn can_take_back(view: &View<Learn>) -> bool {
    !is_untouched(view) || view.mode.can_unmark()
}

/// Takes back the last answer, or else the marking of the word before.
pub fn take_back(view: &View<Learn>) -> Response<Learn> {
    let command = if is_untouched(view) && view.mode.can_unmark() {
        Command::Choose(Choice::Unmark)
    } else {
        Command::Amend(Action::TakeBack)
    };
    Response::Announce(command, Notice::new(games::TAKEN_BACK, Ink::Text))
}

/// In the middle of a round, a typo is simply taken back.
pub fn typo(view: &View<Learn>) -> Response<Learn> {
    if view.stage.round().is_some_and(Round::is_under_way) {
        take_back(view)
    } else {
        Response::Send(Command::Amend(Action::Typo))
    }
}
