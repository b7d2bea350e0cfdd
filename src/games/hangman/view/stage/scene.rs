//! All that the stage shows, whoever is guessing.

use std::collections::BTreeSet;

use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::alphabet::{Alphabet, Letters};
use crate::games::hangman::rules::comparison::Pair;
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::games::hangman::view::figure::Figure;
use crate::games::hangman::view::timeline::Timeline;
use crate::text::script::is_right_to_left;
use crate::ui::{Notice, TextBox};

/// A player's answer in the making, when the computer guesses.
pub struct Picking<'a> {
    pub letter: char,
    pub cursor: usize,
    pub marked: &'a BTreeSet<usize>,
}

pub struct Scene<'a> {
    pub figure: Figure,
    pub letters: Letters,
    pub board: &'a Board,
    /// The same, except between the words of a run, when the figure is not set free.
    pub shown_on_figure: &'a Board,
    pub puzzle: &'a Puzzle,
    /// Whether a loss can show the missing letters.
    pub knows_word: bool,
    pub alphabet: &'a Alphabet,
    pub timeline: &'a Timeline,
    /// The clue, or whatever else stands over the word.
    pub caption: &'a str,
    /// What the word is worth, which stands under it.
    pub stake: &'a str,
    pub notice: &'a Notice,
    pub picking: Option<Picking<'a>>,
    /// A guess at the whole word, which takes the keyboard's place.
    pub typing: Option<&'a TextBox>,
    /// The slips and wrong words of a round that has ended, which do so too.
    pub corrections: &'a [Vec<Pair<'a>>],
}

impl Scene<'_> {
    pub fn is_right_to_left(&self) -> bool {
        self.puzzle.text.chars().find(|c| c.is_alphabetic()).is_some_and(is_right_to_left)
    }

    /// The letters of the alphabet, as they are shown.
    pub fn signs(&self) -> Vec<String> {
        self.alphabet.letters().map(|letter| self.letters.of(letter).into()).collect()
    }
}
