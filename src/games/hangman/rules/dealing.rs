//! From a word to its round.

use super::board::{Board, Clues, Setup};
use super::details::Details;
use super::puzzle::{self, Puzzle};
use crate::engine::Round;
use crate::words::Word;

/// `details.alphabet` is still the whole list's.
pub fn round_of(word: &Word, mut setup: Setup, details: Details) -> Round<Board> {
    setup.slots = Puzzle::new(&word.text, false).slots() as u16;
    if word.clue.is_empty() {
        setup.terms.clues = Clues::Shown;
    }
    let clue = puzzle::without_answer(&word.clue, &word.text);
    let alphabet = details.alphabet.for_word(&word.text);
    Round::new(setup, Details { word: word.text.to_string(), clue, alphabet, ..details })
}
