//! What reverse baseball says, on the screen and in lines.

use super::mode::Event;
use crate::engine::Round;
use crate::games::baseball::rules::{Innings, Outcome};
use crate::text::locale::{baseball as t, tr};
use crate::ui::{Ink, Notice};

pub fn whereabouts(round: &Round<Innings>) -> String {
    format!("{} · {}", t::modes::REVERSE, round.setup().variant)
}

pub fn opening(round: &Round<Innings>) -> String {
    tr!(t::THINK_OF_ONE, count = round.setup().variant.length())
}

/// All that an event says besides a bare call.
pub fn remark(event: Event) -> Option<Notice> {
    match event {
        Event::Called(_) => None,
        Event::Slip { number, inning, said } => {
            let right = number.call(said.guess);
            Some(Notice::refusal(tr!(
                t::WRONG_ANSWER,
                inning,
                guess = said.guess,
                number,
                right,
                said = said.call
            )))
        }
        Event::AllRight { number, guess } => {
            Some(Notice::new(tr!(t::RIGHT_ANSWERS, number, guess, call = number.call(guess)), Ink::Text))
        }
    }
}

pub fn ending(round: &Round<Innings>) -> Option<Notice> {
    let pitches = &round.state().first.pitches;
    Some(match round.outcome()? {
        Outcome::Won => {
            Notice::new(tr!(t::I_WON, count = pitches.len(), number = pitches.last()?.guess), Ink::Accent)
        }
        Outcome::Lost | Outcome::Drawn => Notice::new(t::I_LOST, Ink::Good),
    })
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, t::HELP_REVERSE)
}
