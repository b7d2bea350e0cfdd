//! From a word to its round.

use super::aside::Aside;
use super::puzzle::{self, Puzzle};
use super::rules::{Board, Clues, Setup};
use crate::engine::Round;
use crate::words::Word;

/// `aside.alphabet` is still the whole list's.
pub fn round_of(word: &Word, mut setup: Setup, aside: Aside) -> Round<Board> {
    setup.slots = Puzzle::new(&word.text, false).slots() as u16;
    if word.clue.is_empty() {
        setup.terms.clues = Clues::Shown;
    }
    let clue = puzzle::without_answer(&word.clue, &word.text);
    let alphabet = aside.alphabet.for_word(&word.text);
    Round::new(setup, Aside { word: word.text.to_string(), clue, alphabet, ..aside })
}
