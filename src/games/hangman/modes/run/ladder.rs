//! A list in order of hardness, which is how many misses a sensible guesser makes on each word.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;

use crate::engine::Dice;
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::words::Word;

/// A word is chosen from this share of the list.
const SPREAD: f32 = 0.15;
const HARDEST: u8 = 12;

pub struct Ladder {
    /// The list's letters, by how many of its words have each.
    pub letters: Vec<char>,
    /// The easiest first.
    rungs: Vec<Rung>,
}

#[derive(Clone, Copy)]
struct Rung {
    hardness: u8,
    /// In the list.
    place: usize,
}

impl Ladder {
    pub fn of(deck: &Deck) -> Self {
        let puzzle = |word: &Word| Puzzle::new(&word.text, deck.alphabet.strict);
        let mut counts: BTreeMap<char, usize> = BTreeMap::new();
        for puzzle in deck.list.words.iter().map(puzzle) {
            for letter in (0..puzzle.slots()).map(|slot| puzzle.key(slot)).collect::<BTreeSet<_>>() {
                *counts.entry(letter).or_default() += 1;
            }
        }
        let mut letters: Vec<_> = counts.keys().copied().collect();
        letters.sort_by_key(|letter| Reverse(counts[letter]));
        let mut rungs = Vec::new();
        for (place, word) in deck.list.words.iter().enumerate() {
            rungs.push(Rung { hardness: hardness(&puzzle(word), &letters), place });
        }
        rungs.sort_by_key(|rung| rung.hardness);
        Self { letters, rungs }
    }

    /// A word that is wanted, with its hardness. `height` goes from 0 for the easiest to 1 for the hardest.
    pub fn word_at<'a>(
        &self,
        height: f32,
        deck: &'a Deck,
        is_wanted: impl Fn(&Word) -> bool,
        dice: &mut Dice,
    ) -> Option<(&'a Word, u8)> {
        let words = &deck.list.words;
        let left: Vec<_> = self.rungs.iter().filter(|rung| is_wanted(&words[rung.place])).collect();
        let share = height.clamp(0.0, 1.0) * (1.0 - SPREAD) + dice.random_range(0.0..SPREAD);
        let rung = left.get((share * left.len() as f32) as usize).or(left.last())?;
        Some((&words[rung.place], rung.hardness))
    }
}

/// The guesser tries the commonest letters first, and sees the word once two thirds of it show.
fn hardness(puzzle: &Puzzle, letters: &[char]) -> u8 {
    let mut misses = 0;
    let mut shown = 0;
    for &letter in letters {
        if 3 * shown >= 2 * puzzle.slots() || misses == HARDEST {
            break;
        }
        let found = puzzle.places(letter).len();
        shown += found;
        misses += u8::from(found == 0);
    }
    misses
}
