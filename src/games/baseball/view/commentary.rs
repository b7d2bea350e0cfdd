//! What the screen and plain mode both say when a person guesses.

use std::fmt::Display;

use crate::engine::Round;
use crate::games::baseball::batting::{self, Event};
use crate::games::baseball::rules::number::{Number, Variant};
use crate::games::baseball::rules::{Board, Innings, Outcome};
use crate::games::baseball::solver::{self, Advice};
use crate::text::locale::{baseball as t, games, tr};
use crate::ui::{Ink, Notice};

/// With no more numbers left than this, a guess's chance of being the one is worth telling.
const FEW: usize = 9;

/// What is said before the first guess.
pub fn opening(round: &Round<Innings>) -> String {
    let count = round.setup().variant.length();
    if batting::awaits_number(round) {
        tr!(t::HIDE_YOURS, count)
    } else if round.setup().given > 0 && round.state().first.possible.len() == 1 {
        tr!(t::run::PUZZLE_OPENING)
    } else if round.setup().given > 0 {
        format!("{} {}", tr!(t::GUESS_MINE, count), tr!(t::run::GIVEN, count = round.setup().given))
    } else {
        tr!(t::GUESS_MINE, count)
    }
}

/// The guess, and what it would find out.
fn advice_in_words(advice: Advice) -> String {
    let listed = |digits: Number| digits.digits().iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
    let mut said =
        vec![tr!(if advice.perfect { t::BEST_GUESS } else { t::GOOD_GUESS }, guess = advice.guess)];
    for (words, digits) in [(t::TESTS, advice.tested), (t::PLACES_DIGITS, advice.placed)] {
        if !digits.digits().is_empty() {
            said.push(tr!(words, digits = listed(digits)));
        }
    }
    if advice.could_win && advice.of <= FEW {
        said.push(tr!(t::COULD_WIN, of = advice.of));
    }
    said.join(" ")
}

/// All that an event says besides a bare call.
pub fn remark(event: Event) -> Option<Notice> {
    Some(match event {
        Event::Called { pitch, ruled_out_in } => {
            Notice::refusal(tr!(t::RULED_OUT, guess = pitch.guess, inning = ruled_out_in? + 1))
        }
        Event::Countered(pitch) => {
            Notice::new(tr!(t::COUNTERED, guess = pitch.guess, call = pitch.call), Ink::Text)
        }
        Event::Advised(advice) if advice.of == 1 => {
            Notice::new(tr!(t::ONLY_ONE, guess = advice.guess), Ink::Accent)
        }
        Event::Advised(advice) => Notice::new(advice_in_words(advice), Ink::Accent),
        Event::Hidden(number) => Notice::new(tr!(t::HIDDEN, number), Ink::Text),
        Event::HiddenByFriend => return None,
    })
}

/// How a round against the computer ended, if it has.
pub fn ending(round: &Round<Innings>) -> Option<Notice> {
    let innings = round.state();
    let count = innings.guesses_made();
    let number = round.details().secret?;
    Some(match batting::outcome(round)? {
        Outcome::Won if innings.hinted => {
            Notice::new(format!("{} {}", tr!(t::WON, count, number), games::WITH_HINT), Ink::Good)
        }
        Outcome::Won => Notice::new(tr!(t::WON, count, number), Ink::Good),
        Outcome::Lost if innings.second.as_ref().is_some_and(Board::is_solved) => {
            Notice::new(tr!(t::LOST_DUEL, number), Ink::Bad)
        }
        Outcome::Lost => Notice::new(tr!(t::LOST, number), Ink::Bad),
        Outcome::Drawn => Notice::new(tr!(t::DRAWN, number), Ink::Gold),
    })
}

pub fn help(particular: impl Display) -> String {
    format!("{}\n{particular}", t::HELP)
}

pub fn par(variant: Variant) -> String {
    tr!(
        t::PAR,
        average = format!("{:.2}", solver::best_total(variant) as f64 / variant.numbers().len() as f64)
    )
}
