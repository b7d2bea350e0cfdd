//! The order in which a list is played: every word once before any comes again.
//!
//! Words are ordered by a salted hash, so the place in a list of any size is two numbers.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::games::{Dice, Edition};
use crate::text::fingerprint;
use crate::words::Word;

/// Where a word stands: "word 3 of 12".
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub number: usize,
    pub of: usize,
    pub practice: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Deck {
    /// Of the words themselves. A changed list starts again.
    stamp: u64,
    salt: u64,
    /// The hash of the last word played in this pass.
    after: Option<u64>,
    /// How many of this pass were found.
    pub found: usize,
    /// What is left of a practice, and how long that was.
    practice: (Vec<String>, usize),
}

impl Deck {
    /// Goes on with a saved deck, if it is of these words.
    pub fn new(saved: Option<Self>, words: &[Word], dice: &mut Dice) -> Self {
        let stamp = words.iter().fold(0u64, |sum, word| sum.wrapping_add(fingerprint(0, &word.text)));
        saved.filter(|saved| saved.stamp == stamp).unwrap_or_else(|| Self {
            stamp,
            salt: dice.random(),
            ..Self::default()
        })
    }

    fn still_to_come<'a>(&self, words: &'a [Word]) -> Option<(&'a Word, usize)> {
        let hashed = words.iter().map(|word| (fingerprint(self.salt, &word.text), word));
        let mut left = 0;
        let (_, word) = hashed
            .filter(|&(hash, _)| Some(hash) > self.after)
            .inspect(|_| left += 1)
            .min_by_key(|&(hash, _)| hash)?;
        Some((word, left))
    }

    /// The word to play now. It stays that until it is `played`.
    pub fn deal<'a>(&mut self, words: &'a [Word], last: &str, dice: &mut Dice) -> (&'a Word, Place) {
        let (waiting, of) = &self.practice;
        if let Some(word) = waiting.first().and_then(|next| words.iter().find(|word| word.text == *next)) {
            return (word, Place { number: (of + 1).saturating_sub(waiting.len()), of: *of, practice: true });
        }
        loop {
            match self.still_to_come(words) {
                // A new pass does not open with the word that closed the last.
                Some((word, left)) if word.text != last || self.after.is_some() || left == 1 => {
                    return (
                        word,
                        Place { number: words.len() - left + 1, of: words.len(), practice: false },
                    );
                }
                _ => (self.salt, self.after, self.found) = (dice.random(), None, 0),
            }
        }
    }

    pub fn played(&mut self, word: &str, place: Place) {
        if place.practice {
            self.practice.0.retain(|waiting| waiting != word);
        } else {
            self.after = self.after.max(Some(fingerprint(self.salt, word)));
        }
    }

    pub fn practise(&mut self, words: &[String]) {
        self.practice = (words.into(), words.len());
    }
}

/// The same for everyone, and no word comes twice in one pass through the list.
pub fn word_of_the_day(words: &[Word], edition: Edition) -> &Word {
    let (pass, day) = (edition.number() / words.len() as u64, edition.number() as usize % words.len());
    let mut order: Vec<_> = words.iter().collect();
    order.sort_by_cached_key(|word| fingerprint(pass, &word.text));
    order[day]
}
