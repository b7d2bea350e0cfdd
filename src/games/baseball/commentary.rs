//! What the screen and plain mode both say when a person guesses.

use super::game::{self, Baseball, Event};
use super::options::Mode;
use super::rules::{Board, Innings, Outcome};
use crate::engine::{Round, View};
use crate::text;
use crate::text::locale::{Named, baseball as t, games, tr};
use crate::ui::Ink;
use crate::ui::Notice;

pub fn whereabouts(view: &View<Baseball>) -> String {
    let setup = view.round.setup();
    if view.is_daily {
        format!("{} · {}", games::DAILY, setup.variant)
    } else if setup.duel {
        format!("{} ({}) · {}", Mode::Duel.name(), view.round.aside().level.name(), setup.variant)
    } else {
        setup.variant.to_string()
    }
}

/// What is said before the first guess.
pub fn opening(round: &Round<Innings>) -> String {
    let count = round.setup().variant.length();
    tr!(if game::awaits_number(round) { t::HIDE_YOURS } else { t::GUESS_MINE }, count)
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
        Event::Advised(advice) => {
            let words = if advice.perfect { t::BEST_GUESS } else { t::GOOD_GUESS };
            let leaves = text::thousands(advice.leaves);
            Notice::new(
                tr!(words, guess = advice.guess, leaves, of = text::thousands(advice.of)),
                Ink::Accent,
            )
        }
        Event::Hidden(number) => Notice::new(tr!(t::HIDDEN, number), Ink::Text),
    })
}

/// How the round ended, if it has.
pub fn ending(round: &Round<Innings>) -> Option<Notice> {
    let innings = round.state();
    let count = innings.first.pitches.len();
    let number = round.aside().secret?;
    Some(match game::outcome(round)? {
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

pub fn help(round: &Round<Innings>) -> String {
    format!("{}\n{}", t::HELP, if round.setup().duel { t::HELP_DUEL } else { t::HELP_SOLO })
}
