//! The walk through a list: every word once before any comes again, and the missed ones kept for practice.
//!
//! Words are ordered by a salted hash, so the place in a list of any size is two numbers. All windows share it.

use std::collections::HashSet;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use crate::engine::{Dice, Round, Window};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::rules::details::Place;
use crate::games::hangman::rules::{Board, Outcome};
use crate::text::fingerprint;
use crate::words::Word;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Walk {
    /// Of the words. A changed list starts again.
    stamp: u64,
    /// Tells this pass from every other, and orders it.
    salt: u64,
    /// The hash of the last word dealt in this pass.
    after: Option<u64>,
    /// How many of this pass were found.
    pub found: usize,
    /// Dealt and not yet begun. Such a word comes again if its window closes.
    on_offer: Vec<Offered>,
    /// Lost, and not found since.
    pub missed: Vec<String>,
    practice: Practice,
}

#[derive(Clone, Serialize, Deserialize)]
struct Offered {
    word: String,
    place: Place,
    window: Window,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Practice {
    to_come: Vec<String>,
    length: usize,
}

pub struct Dealt<'a> {
    pub word: &'a Word,
    pub place: Place,
}

impl Walk {
    /// `last` is this window's last word.
    pub fn deal<'a>(&mut self, deck: &'a Deck, last: &str, window: Window, dice: &mut Dice) -> Dealt<'a> {
        let words = &deck.list.words;
        if self.stamp != deck.words_stamp {
            self.start_again(deck, dice);
        }
        let dealt = self
            .left_on_offer(words, window)
            .or_else(|| self.next_to_practise(words))
            .unwrap_or_else(|| self.next_in_pass(words, last, dice));
        self.on_offer.push(Offered { word: dealt.word.text.to_string(), place: dealt.place, window });
        dealt
    }

    fn start_again(&mut self, deck: &Deck, dice: &mut Dice) {
        let mut missed = std::mem::take(&mut self.missed);
        if !missed.is_empty() {
            let present: HashSet<_> = deck.list.words.iter().map(|word| word.text.as_str()).collect();
            missed.retain(|word| present.contains(word.as_str()));
        }
        *self = Self { stamp: deck.words_stamp, salt: dice.random(), missed, ..Self::default() };
    }

    fn left_on_offer<'a>(&mut self, words: &'a [Word], window: Window) -> Option<Dealt<'a>> {
        let left =
            self.on_offer.iter().position(|offered| offered.window == window || !offered.window.is_open())?;
        let Offered { word, place, .. } = self.on_offer.remove(left);
        Some(Dealt { word: words.iter().find(|known| known.text == word)?, place })
    }

    fn next_to_practise<'a>(&mut self, words: &'a [Word]) -> Option<Dealt<'a>> {
        while !self.practice.to_come.is_empty() {
            let next = self.practice.to_come.remove(0);
            let Some(word) = words.iter().find(|known| known.text == next) else {
                self.missed.retain(|missed| *missed != next);
                continue;
            };
            let of = self.practice.length;
            let number = of.saturating_sub(self.practice.to_come.len());
            return Some(Dealt { word, place: Place { number, of, practice: true, pass: None } });
        }
        None
    }

    fn next_in_pass<'a>(&mut self, words: &'a [Word], last: &str, dice: &mut Dice) -> Dealt<'a> {
        loop {
            let mut to_come = 0;
            let mut next: Option<(u64, &Word)> = None;
            for word in words {
                let hash = fingerprint(self.salt, &word.text);
                if Some(hash) > self.after {
                    to_come += 1;
                    if next.is_none_or(|(least, _)| hash < least) {
                        next = Some((hash, word));
                    }
                }
            }
            // A new pass does not open with the word that closed the last.
            if let Some((hash, word)) = next
                && (word.text != last || self.after.is_some() || to_come == 1)
            {
                self.after = Some(hash);
                let of = words.len();
                let place = Place { number: of - to_come + 1, of, practice: false, pass: Some(self.salt) };
                return Dealt { word, place };
            }
            self.salt = dice.random();
            self.after = None;
            self.found = 0;
        }
    }

    pub fn begin(&mut self, word: &str, place: Place) {
        self.on_offer.retain(|offered| offered.place != place || offered.word != word);
    }

    /// A word that was missed stays so until it is found without a hint.
    pub fn finish(&mut self, round: &Round<Board>, place: Place) {
        let word = &round.details().word;
        let was_found = round.outcome() == Some(Outcome::Solved);
        if !was_found || !round.state().hinted {
            self.missed.retain(|missed| missed != word);
        }
        if !was_found {
            self.missed.push(word.clone());
        } else if !place.practice && place.pass.is_none_or(|pass| pass == self.salt) {
            self.found = self.found.saturating_add(1);
        }
    }

    pub fn practise(&mut self) {
        self.practice = Practice { to_come: self.missed.clone(), length: self.missed.len() };
    }
}
