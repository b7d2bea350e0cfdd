//! From a word to its round.

use super::board::{Board, Clues, Setup};
use super::clue;
use super::details::Details;
use super::puzzle::Puzzle;
use crate::engine::Round;
use crate::words::Word;

/// `details.alphabet` is still the whole list's.
pub fn round_of(word: &Word, mut setup: Setup, details: Details) -> Round<Board> {
    setup.slots = Puzzle::new(&word.text, false).slots() as u16;
    if word.clue.is_empty() {
        setup.terms.clues = Clues::Shown;
    }
    let details = Details {
        word: word.text.to_string(),
        other_answers: word.other_answers().into(),
        clue: clue::shown(word),
        alphabet: details.alphabet.for_word(&word.text),
        ..details
    };
    Round::new(setup, details)
}
