//! The evil referee's words: it commits to none, and keeps the largest family that fits what it has said.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::alphabet::Alphabet;
use super::board::Move;
use super::puzzle::Puzzle;

/// More would only make a guess slow.
const LARGEST: usize = 20_000;

/// Words that look alike so far. Never empty; an honest referee's is a family of one.
pub struct Family(Vec<Puzzle>);

impl Family {
    pub fn of_one(word: Puzzle) -> Self {
        Self(vec![word])
    }

    /// `word`, and those of `others` that have its shape and agree with every answer in `moves`.
    pub fn gather<'a>(
        word: Puzzle,
        others: impl Iterator<Item = &'a str>,
        alphabet: &Alphabet,
        moves: &[Move],
    ) -> Self {
        let length = word.text.chars().count();
        let others = others
            .filter(|&other| other != word.text && other.chars().count() == length)
            .map(|other| Puzzle::new(other, alphabet.strict));
        let can_be_typed = |other: &Puzzle| (0..other.slots()).all(|slot| alphabet.has(other.key(slot)));
        let agrees = |other: &Puzzle| can_be_typed(other) && moves.iter().all(|made| fits(other, made));
        let mut family: Vec<_> =
            others.filter(|other| other.has_shape_of(&word) && agrees(other)).take(LARGEST).collect();
        family.insert(0, word);
        Self(family)
    }

    /// The word that it would name if it had to.
    pub fn word(&self) -> &Puzzle {
        &self.0[0]
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// Where it will say that a letter is: the answer that keeps most words, and a miss on ties.
    pub fn answer(&self, letter: char) -> Vec<usize> {
        let mut sizes: BTreeMap<Vec<usize>, usize> = BTreeMap::new();
        for word in &self.0 {
            *sizes.entry(word.places(letter)).or_default() += 1;
        }
        sizes
            .into_iter()
            .max_by_key(|(places, size)| (*size, Reverse(places.len())))
            .map(|(places, _)| places)
            .unwrap_or_default()
    }

    /// A whole word is right only when there is no other to slip away to.
    pub fn must_admit(&self, guess: &str) -> bool {
        self.0.iter().all(|word| word.spelling() == guess)
    }

    /// Drops the words that an answer has ruled out.
    pub fn narrow(&mut self, made: &Move) {
        self.0.retain(|word| fits(word, made));
    }
}

fn fits(word: &Puzzle, made: &Move) -> bool {
    match made {
        Move::Letter { letter, places } | Move::Hint { letter, places } | Move::Gift { letter, places } => {
            word.places(*letter) == *places
        }
        Move::Word { guess, right, .. } => (word.spelling() == *guess) == *right,
        Move::Clue | Move::Pass => true,
    }
}
