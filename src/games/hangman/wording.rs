//! What the screen and plain mode both say.

use std::fmt;

use super::alphabet::{Letters, upper};
use super::aside::Aside;
use super::game::{Event, Hangman, Refusal};
use super::options::Mode;
use super::puzzle::Puzzle;
use super::rules::{self, Board, Move, Outcome};
use super::series::Friends;
use crate::engine::{Rules, View};
use crate::text;
use crate::text::locale::{Named, class, games, hangman as t, learn, run, tr};
use crate::ui::{Ink, Notice};
use crate::words::{self, List};

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Rules(rules::Refusal::Tried(letter)) => tr!(t::TRIED, letter = upper(letter)),
            Self::Rules(rules::Refusal::WordTried) => tr!(t::WORD_TRIED),
            Self::Rules(rules::Refusal::NoHintLeft) => tr!(t::NO_HINT),
            Self::Rules(rules::Refusal::Over) => tr!(games::ROUND_OVER),
            Self::Rules(rules::Refusal::NoSuchPlace) | Self::NotNow => tr!(games::NOT_NOW),
            Self::NotALetter(typed) => tr!(t::NOT_A_LETTER, typed),
            Self::WantsArticle => tr!(t::WANTS_ARTICLE),
            Self::OnlyArticle => tr!(t::ONLY_ARTICLE),
            Self::Synonym => tr!(learn::SYNONYM),
            Self::NoLetters => tr!(t::TYPE_SOMETHING),
            Self::BadWord(reason) => tr!(t::BAD_WORD, reason),
        })
    }
}

pub fn doubtful_encoding(list: &List) -> Option<String> {
    Some(tr!(t::GUESSED_ENCODING, name = list.guessed_encoding?.name()))
}

/// What the player should know of how the list was read.
pub fn skipped(list: &List) -> Option<String> {
    let skipped = tr!(t::SKIPPED, count = text::thousands(list.skipped_count));
    doubtful_encoding(list).or(Some(skipped).filter(|_| list.skipped_count > 0))
}

pub fn preamble(view: &View<Hangman>) -> Option<Notice> {
    Some(Notice::new(skipped(&view.game.deck.as_ref()?.list)?, Ink::Quiet))
}

/// What is said before the first guess.
pub fn opening(view: &View<Hangman>) -> String {
    if let Some(friends) = view.series.friends() {
        tr!(t::FRIEND_GUESSES, player = friends.guesser())
    } else if view.round.aside().alphabet.is_korean() {
        tr!(t::TYPE_A_JAMO)
    } else {
        tr!(t::TYPE_A_LETTER)
    }
}

/// The list, and the place in it.
pub fn whereabouts(view: &View<Hangman>) -> String {
    let aside = view.round.aside();
    let title = &aside.list.title;
    let mode = view.options.mode.name();
    if view.is_daily {
        tr!(games::DAILY)
    } else if view.is_challenge {
        tr!(games::CHALLENGE)
    } else if let Some(run) = view.series.run() {
        let number = run.solved.len() + usize::from(view.round.outcome() != Some(Outcome::Solved));
        let name =
            if view.options.runs_whole_language() { mode.into() } else { format!("{mode} · {title}") };
        format!("{name} · {}", tr!(run::PLACE, number))
    } else if let Some(place) = aside.place {
        let words = if place.practice { t::PRACTICE_PLACE } else { t::PLACE };
        format!(
            "{title} · {}",
            tr!(words, number = text::thousands(place.number), of = text::thousands(place.of))
        )
    } else if title.is_empty() {
        mode.into()
    } else {
        format!("{title} · {mode}")
    }
}

pub fn score(friends: Friends) -> String {
    let [first, second] = friends.score;
    tr!(t::SCORE, first, second)
}

pub fn event(event: &Event, view: &View<Hangman>) -> Option<Notice> {
    let Event::Played { made, cost } = event else { return None };
    let letters = view.options.letters;
    let priced = |words: String, ink| {
        let price = view.options.figure.price(view.round.state(), *cost);
        let is_forgiven = *cost == 0 && view.series.run().is_some();
        Notice::new(format!("{words} {}", if is_forgiven { run::FORGIVEN.get() } else { price }), ink)
    };
    match *made {
        Move::Letter { letter, ref places } if places.is_empty() => {
            Some(priced(tr!(t::MISS, letter = letters.of(letter)), Ink::Bad))
        }
        Move::Letter { letter, ref places } => {
            Some(Notice::new(tr!(t::HIT, letter = letters.of(letter), count = places.len()), Ink::Good))
        }
        Move::Hint { letter, .. } => Some(priced(tr!(t::HINTED, letter = letters.of(letter)), Ink::Gold)),
        Move::Word { right: false, ref guess } if has_wrong_article(guess, view.round.aside()) => {
            Some(priced(tr!(t::WRONG_ARTICLE), Ink::Bad))
        }
        Move::Word { right: false, .. } => Some(priced(tr!(t::WRONG_WORD), Ink::Bad)),
        Move::Clue => Some(priced(tr!(t::HERE_IS_THE_CLUE), Ink::Gold)),
        Move::Word { right: true, .. } | Move::Gift { .. } | Move::Pass => None,
    }
}

fn has_wrong_article(guess: &str, round: &Aside) -> bool {
    let Some(bare) = words::without_article(&round.word) else { return false };
    let bare = Puzzle::new(bare, round.alphabet.strict);
    guess.char_indices().any(|(at, _)| words::is_article(&guess[..at]) && bare.is_spelled(&guess[at..]))
}

/// How the round ended, if it has.
pub fn ending(view: &View<Hangman>) -> Option<Notice> {
    let word = &view.round.aside().word;
    let board = Board::of(view.round);
    Some(match board.outcome()? {
        Outcome::Solved if board.hinted => {
            Notice::new(format!("{} {}", tr!(t::WON, word), games::WITH_HINT), Ink::Good)
        }
        Outcome::Solved => Notice::new(tr!(t::WON, word), Ink::Good),
        Outcome::Hanged => Notice::new(tr!(t::LOST, word), Ink::Bad),
    })
}

/// For a word that was right but for its accents.
pub fn slips(view: &View<Hangman>) -> Option<String> {
    let slips = &view.round.aside().slips;
    if slips.is_empty() || !matches!(view.round.moves().last(), Some(Move::Word { right: true, .. })) {
        return None;
    }
    let letters: Vec<_> = slips.iter().map(|&letter| text::clean(&letter.to_string())).collect();
    Some(tr!(t::MIND_THE, letters = letters.join(", ")))
}

/// The evil host owns up.
pub fn confession(view: &View<Hangman>) -> Option<String> {
    if view.options.mode != Mode::Evil || !view.round.is_over() {
        return None;
    }
    Some(match view.game.family.size() {
        1 => tr!(t::CORNERED),
        count => tr!(t::OWNS_UP, count = text::thousands(count)),
    })
}

pub fn help(mode: Mode) -> String {
    let particular = match mode {
        Mode::Classic => t::HELP_CLASSIC,
        Mode::Run => return format!("{}\n{}", run::HELP, t::HELP),
        Mode::Learn => return format!("{}\n{}", learn::HELP, t::HELP),
        Mode::Class => return format!("{}\n{}", class::HELP, t::HELP),
        Mode::Evil => t::HELP_EVIL,
        Mode::Friend => t::HELP_FRIEND,
        Mode::Reverse => return tr!(t::HELP_REVERSE),
    };
    format!("{}\n{particular}", t::HELP)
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
