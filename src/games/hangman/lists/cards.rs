//! The cards of one list's words, read from the database once. An entry that has been edited finds its card here.

use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::{HashMap, HashMapExt};

use crate::engine::{Card, CardChange, CardKey, CardList, SavedReader};
use crate::text::fingerprint;
use crate::words::{self, List, Word};

pub struct DeckCards {
    list: Arc<List>,
    name: CardList,
    pub is_flipped: bool,
    /// Each word's place in the list, in the order in which new words come.
    order: Vec<u32>,
    /// In that order too, as they were when they were read.
    pub saved: Vec<SavedCard>,
    /// Each card's place in that order, by the fingerprint of its key.
    places: Arc<HashMap<u64, u32>>,
    /// What the edited entries were, by their places.
    edited_from: HashMap<usize, CardKey>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SavedCard {
    None,
    Found(Card),
    /// The word is left out, so that no grade is written over its row.
    Unreadable,
}

impl From<Option<Card>> for SavedCard {
    fn from(read: Option<Card>) -> Self {
        read.map_or(Self::Unreadable, Self::Found)
    }
}

/// How a list is studied.
pub struct Studying {
    /// Its name in the config, or its path.
    pub name: String,
    pub is_flipped: bool,
    /// A teacher's order is kept. That of a built-in list means nothing.
    pub is_shuffled: bool,
}

fn print_of(key: &CardKey) -> u64 {
    fingerprint(fingerprint(0, &key.meaning), &key.word)
}

impl DeckCards {
    /// With no card known yet.
    fn unread(list: &Arc<List>, Studying { name, is_flipped, is_shuffled }: Studying) -> Self {
        let mut all: Vec<_> = (0..list.words.len() as u32).collect();
        if is_shuffled {
            all.sort_by_cached_key(|&place| fingerprint(0, &list.words[place as usize].text));
        }
        let mut places = HashMap::with_capacity(all.len());
        let mut order = Vec::with_capacity(all.len());
        for place in all {
            let word = &list.words[place as usize];
            // Entries that differ only in their capitals have one card, and the first stands for them.
            if let Entry::Vacant(free) =
                places.entry(print_of(&CardKey::new(&word.text, &word.clue, is_flipped)))
            {
                free.insert(order.len() as u32);
                order.push(place);
            }
        }
        let part = list.part.map(|place| list.parts[place].name.clone()).unwrap_or_default();
        Self {
            list: list.clone(),
            name: CardList { name, part },
            is_flipped,
            saved: vec![SavedCard::None; order.len()],
            order,
            places: Arc::new(places),
            edited_from: HashMap::new(),
        }
    }

    /// `None` if the database cannot be read.
    fn read(&mut self, reader: &SavedReader) -> Option<()> {
        let mut from_format_2 = HashMap::new();
        let mut saved = self.saved.clone();
        let words =
            (0..saved.len()).flat_map(|place| spellings(self.word(place)).map(move |word| (place, word)));
        reader.each_card(words, self.is_flipped, |place, key, card| {
            if self.place_of(&key) == Some(place) {
                saved[place] = card.into();
            } else if key.meaning == CardKey::ANY_MEANING {
                from_format_2.entry(place).or_insert(card);
            }
        })?;
        self.saved = saved;
        if self.saved.contains(&SavedCard::None) {
            self.follow_edits(reader)?;
        }
        for (place, card) in from_format_2 {
            if self.saved[place] == SavedCard::None {
                self.saved[place] = card.into();
            }
        }
        Some(())
    }

    /// An entry with no card takes one that has gone from this list, and that has its word or else its meaning.
    fn follow_edits(&mut self, reader: &SavedReader) -> Option<()> {
        let places = self.places.clone();
        let has_gone = move |key: &CardKey| !places.contains_key(&print_of(key));
        let mut gone = reader.cards_graded_in(self.name.clone(), self.is_flipped, has_gone)?;
        let sides: [fn(&CardKey) -> &String; 2] = [|key| &key.word, |key| &key.meaning];
        for side in sides {
            if gone.is_empty() {
                break;
            }
            // Where several have gone with one meaning, such as `noun`, it says nothing of which is which.
            let mut by_side: HashMap<String, Vec<CardKey>> = HashMap::new();
            for key in gone {
                by_side.entry(side(&key).clone()).or_default().push(key);
            }
            for place in (0..self.saved.len()).filter(|&place| self.saved[place] == SavedCard::None) {
                if !self.edited_from.contains_key(&place)
                    && let Entry::Occupied(mut alike) = by_side.entry(side(&self.key(place)).clone())
                    && !alike.key().is_empty()
                    && alike.get().len() == 1
                {
                    self.edited_from.insert(place, alike.get_mut().remove(0));
                }
            }
            gone = by_side.into_values().flatten().collect();
        }
        let words = self.edited_from.iter().map(|(&place, key)| (place, key.word.clone()));
        reader.each_card(words, self.is_flipped, |place, key, card| {
            if self.edited_from[&place] == key {
                self.saved[place] = card.into();
            }
        })
    }

    pub fn word(&self, place: usize) -> &Word {
        &self.list.words[self.order[place] as usize]
    }

    pub fn key(&self, place: usize) -> CardKey {
        let word = self.word(place);
        CardKey::new(&word.text, &word.clue, self.is_flipped)
    }

    pub fn place_of(&self, key: &CardKey) -> Option<usize> {
        let place = self.places.get(&print_of(key)).filter(|_| key.is_flipped == self.is_flipped)?;
        Some(*place as usize)
    }

    /// What it takes to save a card. One that is not from this list is entered in none.
    pub fn change(&self, key: CardKey, card: Card) -> CardChange {
        let Some(place) = self.place_of(&key) else {
            return CardChange { key, card, list: CardList::default(), edited_from: None };
        };
        CardChange { key, card, list: self.name.clone(), edited_from: self.edited_from.get(&place).cloned() }
    }
}

/// The words under which an entry's card may be: its own, and those that format 2 may have known it by.
fn spellings(word: &Word) -> impl Iterator<Item = String> {
    let others = word.other_answers().iter().map(String::as_str);
    [word.text.as_str()]
        .into_iter()
        .chain(others)
        .chain(words::without_article(&word.text))
        .map(str::to_lowercase)
}

/// The cards that were read last. Clones share them, also between threads.
#[derive(Clone, Default)]
pub struct CardCache(Arc<Mutex<Option<Arc<DeckCards>>>>);

impl CardCache {
    pub fn get(&self, list: &Arc<List>) -> Option<Arc<DeckCards>> {
        let last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.clone().filter(|cards| Arc::ptr_eq(&cards.list, list))
    }

    /// Waits for the disk, unless the cards are at hand. If the database cannot be read, no word is dealt.
    pub fn load(&self, list: &Arc<List>, studying: Studying, reader: &SavedReader) -> Arc<DeckCards> {
        if let Some(cards) = self.get(list) {
            return cards;
        }
        let mut cards = DeckCards::unread(list, studying);
        if cards.read(reader).is_none() {
            cards.saved.fill(SavedCard::Unreadable);
            return Arc::new(cards);
        }
        let cards = Arc::new(cards);
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(cards.clone());
        cards
    }
}
