//! What the screen and plain mode both say.

use std::fmt;

use super::look::Look;
use crate::engine::{Round, Rules};
use crate::games::hangman::rules::alphabet::{Letters, upper};
use crate::games::hangman::rules::comparison::{self, Pair};
use crate::games::hangman::rules::details::Details;
use crate::games::hangman::rules::guessing::{Played, Refusal};
use crate::games::hangman::rules::judgement::{Reason, has_wrong_article};
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::games::hangman::rules::{self, Board, Move, Outcome};
use crate::text::locale::{self, games, hangman as t, run, tr};
use crate::text::thousands;
use crate::ui::{Ink, Notice};

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Rules(rules::Refusal::Tried(letter)) => tr!(t::TRIED, letter = upper(letter)),
            Self::Rules(rules::Refusal::WordTried) => tr!(t::WORD_TRIED),
            Self::Rules(rules::Refusal::NoHintLeft) => tr!(t::NO_HINT),
            Self::Rules(rules::Refusal::NoHints) => tr!(run::hangman::NO_HINTS),
            Self::Rules(rules::Refusal::Over) => tr!(games::ROUND_OVER),
            Self::Rules(rules::Refusal::NoSuchPlace) => tr!(games::NOT_NOW),
            Self::NoAttempt(Reason::NotALetter(typed)) => tr!(t::NOT_A_LETTER, typed),
            Self::NoAttempt(Reason::Length { typed, wanted }) => tr!(t::WRONG_LENGTH, typed, wanted),
            Self::NoAttempt(Reason::WantsArticle) => tr!(t::WANTS_ARTICLE),
            Self::NoAttempt(Reason::OnlyArticle) => tr!(t::ONLY_ARTICLE),
            Self::NoAttempt(Reason::NoLetters) => tr!(t::TYPE_SOMETHING),
            Self::NoAttempt(Reason::Synonym) => tr!(locale::learn::SYNONYM),
        })
    }
}

/// What is said before the first guess.
pub fn opening(round: &Round<Board>) -> String {
    if round.details().alphabet.is_korean() { tr!(t::TYPE_A_JAMO) } else { tr!(t::TYPE_A_LETTER) }
}

/// The list, and the place in it.
pub fn whereabouts(round: &Round<Board>) -> String {
    let Details { list, place, .. } = round.details();
    let Some(place) = place else { return list.title.clone() };
    let words = if place.practice { t::PRACTICE_PLACE } else { t::PLACE };
    format!("{} · {}", list.title, tr!(words, number = thousands(place.number), of = thousands(place.of)))
}

/// How far a paused round has come.
pub fn guesses_so_far(round: &Round<Board>) -> String {
    let guesses = tr!(locale::paused::GUESSES, count = round.moves().len());
    match &round.details().list.title {
        title if title.is_empty() => guesses,
        title => format!("{title} · {guesses}"),
    }
}

pub fn played(Played { made, cost }: &Played, round: &Round<Board>, look: Look) -> Option<Notice> {
    let letters = look.letters;
    let terms = round.setup().terms;
    let priced = |words: String, ink| {
        let price = look.figure.price(round.state(), *cost);
        let is_forgiven = *cost == 0 && (terms.free_letters > 0 || terms.free_words > 0);
        Notice::new(
            format!("{words} {}", if is_forgiven { run::hangman::FORGIVEN.get() } else { price }),
            ink,
        )
    };
    match *made {
        Move::Letter { letter, .. }
            if round.moves().iter().filter(|&earlier| earlier == made).count() > 1 =>
        {
            Some(priced(tr!(run::hangman::TRIED_BEFORE, letter = letters.of(letter)), Ink::Bad))
        }
        Move::Letter { letter, ref places } if places.is_empty() => {
            Some(priced(tr!(t::MISS, letter = letters.of(letter)), Ink::Bad))
        }
        Move::Letter { letter, ref places } => {
            let words = tr!(t::HIT, letter = letters.of(letter), count = places.len());
            Some(if *cost > 0 { priced(words, Ink::Gold) } else { Notice::new(words, Ink::Good) })
        }
        Move::Hint { letter, .. } => Some(priced(tr!(t::HINTED, letter = letters.of(letter)), Ink::Gold)),
        Move::Word { right: false, ref guess, .. } if has_wrong_article(guess, round.details()) => {
            Some(priced(tr!(t::WRONG_ARTICLE), Ink::Bad))
        }
        Move::Word { right: false, .. } => Some(priced(tr!(t::WRONG_WORD), Ink::Bad)),
        Move::Clue => Some(priced(tr!(t::HERE_IS_THE_CLUE), Ink::Gold)),
        Move::Gift { letter, ref places } if places.is_empty() => {
            Some(Notice::new(tr!(t::FREE_MISS, letter), Ink::Gold))
        }
        Move::Word { right: true, .. } | Move::Gift { .. } | Move::Pass => None,
    }
}

/// How the round ended, if it has.
pub fn ending(round: &Round<Board>) -> Option<Notice> {
    let word = &round.details().word;
    let board = Board::of(round);
    Some(match board.outcome()? {
        Outcome::Solved if board.hinted => {
            Notice::new(format!("{} {}", tr!(t::WON, word), games::WITH_HINT), Ink::Good)
        }
        Outcome::Solved => Notice::new(tr!(t::WON, word), Ink::Good),
        Outcome::Hanged => Notice::new(tr!(t::LOST, word), Ink::Bad),
    })
}

/// Each slip and wrong word of a round beside the right one, in the order in which they were typed.
pub fn corrections(round: &Round<Board>) -> Vec<Vec<Pair<'_>>> {
    let Details { word, other_answers, .. } = round.details();
    let typed = round.moves().iter().filter_map(Move::misspelling);
    typed.map(|typed| comparison::compare(comparison::nearest(typed, word, other_answers), typed)).collect()
}

/// For a round that was won with a slip.
pub fn slips(round: &Round<Board>) -> Option<String> {
    let Some(Move::Word { right: true, typed: Some(typed), .. }) = round.moves().last() else { return None };
    if typed.contains(|c: char| c.is_ascii_digit())
        && !round.details().word.contains(|c: char| c.is_ascii_digit())
    {
        return Some(tr!(t::MIND_THE_TONES));
    }
    let mut letters = Vec::new();
    for Pair { wanted, .. } in corrections(round).pop()?.into_iter().filter(|pair| pair.differs) {
        if !wanted.trim().is_empty() && !letters.contains(&wanted) {
            letters.push(wanted);
        }
    }
    Some(if letters.is_empty() {
        tr!(t::MIND_THE_SPELLING)
    } else {
        tr!(t::MIND_THE, letters = letters.join(", "))
    })
}

/// For plain mode: `ventan[n]a`, and `vent[_]na`.
pub fn marked(pairs: &[Pair]) -> String {
    let of_run = |run: &[Pair]| match run.iter().map(|pair| pair.typed).collect::<String>() {
        typed if !run[0].differs => typed,
        typed if typed.is_empty() => "[_]".into(),
        typed => format!("[{typed}]"),
    };
    pairs.chunk_by(|one, other| one.differs == other.differs).map(of_run).collect()
}

/// The two lines that plain mode gives after every move.
pub fn board(puzzle: &Puzzle, board: &Board) -> [String; 2] {
    let shown = |slot: usize| board.slots[slot].is_some() || board.outcome() == Some(Outcome::Solved);
    let mut glyphs = Vec::new();
    for glyph in puzzle.glyphs() {
        glyphs.push(if glyph.text == " " {
            "/".into()
        } else if glyph.slots.is_empty() || (glyph.is_hangul() && glyph.slots.clone().all(shown)) {
            glyph.text.into()
        } else {
            glyph
                .slots
                .clone()
                .map(|slot| if shown(slot) { glyph.letter(slot, Letters::Capitals) } else { "_".into() })
                .collect::<String>()
        });
    }
    let pattern = glyphs.join(" ");
    [tr!(t::WORD_LINE, pattern), tr!(t::MISSES_LINE, misses = board.misses, limit = board.setup.max_misses)]
}
