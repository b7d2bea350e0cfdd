//! Holds the list in play, and deals from it as the mode says.

use std::collections::HashSet;

use rand::RngExt;

use super::alphabet::Alphabet;
use super::deck::{self, Deck, Place};
use super::family::Family;
use super::library::Library;
use super::puzzle::Puzzle;
use super::rules::Move;
use crate::games::{Cabinet, Edition, Unopened};
use crate::words::{List, Word, builtin};

pub struct Dealer {
    pub title: String,
    pub list: List,
    pub alphabet: Alphabet,
    pub deck: Deck,
    /// Lost, and not found since.
    pub missed: Vec<String>,
    /// The list's lasting name, and its stamp when it was read.
    pub identity: (String, u64),
    /// The words that evil rounds have ended on.
    spent: HashSet<String>,
}

impl Dealer {
    pub fn open(name: &str, cabinet: &mut Cabinet) -> Result<Self, Unopened> {
        let library = Library::of(cabinet);
        let (list, title, identity) = (library.open(name)?, library.title(name), library.identify(name));
        Ok(Self::new(list, title, identity, cabinet.settings.hangman.strict_accents, cabinet))
    }

    /// The built-in list, even where the config has another of that name.
    pub fn daily(edition: Edition, cabinet: &mut Cabinet) -> Self {
        let list = builtin::everyday(edition.language);
        Self::new(list.list(), list.title().into(), (list.name.into(), 0), false, cabinet)
    }

    fn new(list: List, title: String, identity: (String, u64), strict: bool, cabinet: &mut Cabinet) -> Self {
        let note: serde_json::Value = cabinet.store.note(&walk_note(&identity.0)).unwrap_or_default();
        let walk = &note["walk"];
        let saved = serde_json::from_value(walk.clone()).ok().filter(|_| !cabinet.seeded);
        let deck = Deck::new(saved, &list.words, &mut cabinet.dice);
        let alphabet = Alphabet::used_in(list.words.iter().map(|word| word.text.as_str()), strict);
        let mut missed = if cabinet.seeded {
            Vec::new()
        } else {
            serde_json::from_value(walk["missed"].clone()).unwrap_or_default()
        };
        if !missed.is_empty() {
            let present: HashSet<_> = list.words.iter().map(|word| &word.text).collect();
            missed.retain(|word| present.contains(word));
        }
        Self { title, list, alphabet, deck, missed, identity, spent: HashSet::new() }
    }

    /// Whether `name` and the settings still mean the list that is held.
    pub fn is_current(&self, name: &str, cabinet: &Cabinet) -> bool {
        self.identity == Library::of(cabinet).identify(name)
            && self.alphabet.strict == cabinet.settings.hangman.strict_accents
    }

    pub fn next(&mut self, last: &str, cabinet: &mut Cabinet) -> (Word, Place) {
        let (word, place) = self.deck.deal(&self.list.words, last, &mut cabinet.dice);
        (word.clone(), place)
    }

    pub fn of_the_day(&self, edition: Edition) -> Word {
        deck::word_of_the_day(&self.list.words, edition).clone()
    }

    /// A word to give an evil round its shape. `last` is not used again until all have been.
    pub fn any(&mut self, last: &str, cabinet: &mut Cabinet) -> Word {
        self.spent.insert(last.into());
        if self.unspent().next().is_none() {
            self.spent.clear();
        }
        let chosen = cabinet.dice.random_range(0..self.unspent().count() as u32);
        Word { text: self.unspent().nth(chosen as usize).unwrap_or(last).into(), clue: String::new() }
    }

    pub fn family(&self, word: Puzzle, alphabet: &Alphabet, moves: &[Move]) -> Family {
        Family::gather(word, self.unspent(), alphabet, moves)
    }

    fn unspent(&self) -> impl Iterator<Item = &str> {
        self.list.words.iter().map(|word| word.text.as_str()).filter(|&word| !self.spent.contains(word))
    }

    /// Notes a move in a word's round, and how that ended if it has.
    pub fn note(&mut self, word: &str, place: Place, found: Option<bool>, cabinet: &mut Cabinet) {
        self.deck.played(word, place);
        if let Some(found) = found {
            self.deck.found += usize::from(found && !place.practice);
            self.missed.retain(|missed| missed != word);
            self.missed.extend((!found).then(|| word.into()));
        }
        if !cabinet.seeded {
            let mut walk = serde_json::json!(self.deck);
            walk["missed"] = serde_json::json!(self.missed);
            cabinet.store.set_note(&walk_note(&self.identity.0), &serde_json::json!({"walk": walk}));
        }
    }
}

fn walk_note(list: &str) -> String {
    format!("hangman.walk.{list}")
}
