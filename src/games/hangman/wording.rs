//! What the screen and plain mode both say.

use std::fmt;

use super::Mode;
use super::alphabet::upper;
use super::host::{Event, Host, Refusal};
use super::puzzle::Puzzle;
use super::rules::{self, Board, Move, Outcome};
use crate::engine::round::Rules;
use crate::text;
use crate::text::locale::{Named, games, hangman as t, tr};
use crate::ui::Ink;
use crate::ui::widgets::Notice;
use crate::words::List;

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Rules(rules::Refusal::Tried(letter)) => tr!(t::TRIED, letter = upper(letter)),
            Self::Rules(rules::Refusal::WordTried) => tr!(t::WORD_TRIED),
            Self::Rules(rules::Refusal::NoHintLeft) => tr!(t::NO_HINT),
            Self::Rules(rules::Refusal::Over) => tr!(games::ROUND_OVER),
            Self::Rules(rules::Refusal::NoSuchPlace) | Self::NotNow => tr!(games::NOT_NOW),
            Self::NotALetter(typed) => tr!(t::NOT_A_LETTER, typed),
            Self::NoLetters => tr!(t::TYPE_SOMETHING),
            Self::BadWord(reason) => tr!(t::BAD_WORD, reason),
        })
    }
}

pub fn skipped(list: &List) -> Option<String> {
    let first = list.skipped.first()?;
    Some(tr!(t::SKIPPED, count = text::thousands(list.skipped.len()), line = first.line))
}

/// What is said before the first guess.
pub fn opening(host: &Host) -> String {
    match host.mode {
        _ if host.resumed => tr!(games::RESUMED),
        Mode::Friend => tr!(t::FRIEND_GUESSES, player = host.round.notes.friends.roles().1),
        _ if host.round.notes.alphabet.is_korean() => tr!(t::TYPE_A_JAMO),
        _ => tr!(t::TYPE_A_LETTER),
    }
}

/// The list, and the place in it.
pub fn whereabouts(host: &Host) -> String {
    let (title, mode) = (&host.round.notes.list.1, host.mode.name());
    match host.round.notes.place {
        _ if host.is_daily() => tr!(games::DAILY),
        Some(place) => {
            let (number, of) = (text::thousands(place.number), text::thousands(place.of));
            format!(
                "{title} · {}",
                tr!(if place.practice { t::PRACTICE_PLACE } else { t::PLACE }, number, of)
            )
        }
        None if title.is_empty() => mode.into(),
        None => format!("{title} · {mode}"),
    }
}

pub fn score(host: &Host) -> String {
    let [first, second] = host.round.notes.friends.score;
    tr!(t::SCORE, first, second)
}

pub fn event(event: &Event, host: &Host) -> Option<Notice> {
    let price = |cost: u8| host.figure.price(host.round.state(), cost);
    Some(match *event {
        Event::Played(Move::Letter { letter, ref places }, cost) => match places.len() {
            0 => Notice::new(format!("{} {}", tr!(t::MISS, letter = upper(letter)), price(cost)), Ink::Bad),
            count => Notice::new(tr!(t::HIT, letter = upper(letter), count), Ink::Good),
        },
        Event::Played(Move::Hint { letter, .. }, cost) => {
            Notice::new(format!("{} {}", tr!(t::HINTED, letter = upper(letter)), price(cost)), Ink::Gold)
        }
        Event::Played(Move::Word { right: false, .. }, cost) => {
            Notice::new(format!("{} {}", t::WRONG_WORD, price(cost)), Ink::Bad)
        }
        Event::Shown(ref word) => Notice::new(tr!(t::GAVE_UP, word), Ink::Bad),
        Event::Played(..) | Event::Dealt => return None,
    })
}

/// How the round ended, if it has.
pub fn ending(host: &Host) -> Option<Notice> {
    let word = &host.puzzle().text;
    Some(match host.round.outcome()? {
        Outcome::Solved if host.round.state().hinted => {
            Notice::new(format!("{} {}", tr!(t::WON, word), games::WITH_HINT), Ink::Good)
        }
        Outcome::Solved => Notice::new(tr!(t::WON, word), Ink::Good),
        Outcome::Hanged => Notice::new(tr!(t::LOST, word), Ink::Bad),
    })
}

/// The evil host owns up.
pub fn confession(host: &Host) -> Option<String> {
    (host.mode == Mode::Evil && host.round.is_over()).then(|| match host.hiding_places() {
        1 => tr!(t::CORNERED),
        count => tr!(t::OWNS_UP, count = text::thousands(count)),
    })
}

pub fn help(mode: Mode) -> String {
    let particular = match mode {
        Mode::Classic => t::HELP_CLASSIC,
        Mode::Evil => t::HELP_EVIL,
        Mode::Friend => t::HELP_FRIEND,
        Mode::Reverse => return tr!(t::HELP_REVERSE),
    };
    format!("{}\n{particular}", t::HELP)
}

/// The two lines that plain mode gives after every move.
pub fn board(puzzle: &Puzzle, board: &Board) -> [String; 2] {
    let shown = |slot: usize| board.slots[slot].is_some() || board.outcome() == Some(Outcome::Solved);
    let glyphs = puzzle.glyphs().map(|glyph| match glyph.text {
        " " => "/".into(),
        text if glyph.slots.is_empty() || (glyph.is_hangul() && glyph.slots.clone().all(shown)) => {
            text.into()
        }
        _ => glyph
            .slots
            .clone()
            .map(|slot| if shown(slot) { glyph.letter(slot) } else { "_".into() })
            .collect::<String>(),
    });
    let pattern = glyphs.collect::<Vec<_>>().join(" ");
    [tr!(t::WORD_LINE, pattern), tr!(t::MISSES_LINE, misses = board.misses, limit = board.setup.max_misses)]
}
