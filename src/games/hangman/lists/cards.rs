//! The cards of one list's words, read from the database once.

use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

use foldhash::{HashMap, HashMapExt};

use crate::engine::{CardKey, CardState, Saved, SavedReader};
use crate::text::fingerprint;
use crate::words::{List, Word};

pub struct DeckCards {
    list: Arc<List>,
    pub is_flipped: bool,
    /// Each word's place in the list, in the order in which new words come.
    order: Vec<u32>,
    /// In that order too, as they were when they were read.
    pub saved: Vec<CardState>,
    /// Each card's place in that order, by the fingerprint of its word.
    places: HashMap<u64, u32>,
}

/// How a list is studied.
#[derive(Clone, Copy)]
pub struct Direction {
    pub is_flipped: bool,
    /// A teacher's order is kept. That of a built-in list means nothing.
    pub is_shuffled: bool,
}

impl DeckCards {
    /// With no card known yet.
    fn unread(list: &Arc<List>, direction: Direction) -> Self {
        let text = |place: u32| list.words[place as usize].text.as_str();
        let mut all: Vec<_> = (0..list.words.len() as u32).collect();
        if direction.is_shuffled {
            all.sort_by_cached_key(|&place| fingerprint(0, text(place)));
        }
        let mut places = HashMap::with_capacity(all.len());
        let mut order = Vec::with_capacity(all.len());
        for place in all {
            // Words that differ only in their capitals have one card, and the first stands for them.
            if let Entry::Vacant(free) = places.entry(fingerprint(0, &CardKey::new(text(place), false).word))
            {
                free.insert(order.len() as u32);
                order.push(place);
            }
        }
        Self { list: list.clone(), is_flipped: direction.is_flipped, order, saved: Vec::new(), places }
    }

    pub fn word(&self, place: usize) -> &Word {
        &self.list.words[self.order[place] as usize]
    }

    pub fn key(&self, place: usize) -> CardKey {
        CardKey::new(&self.word(place).text, self.is_flipped)
    }

    pub fn place_of(&self, key: &CardKey) -> Option<usize> {
        let place =
            self.places.get(&fingerprint(0, &key.word)).filter(|_| key.is_flipped == self.is_flipped)?;
        Some(*place as usize)
    }

    /// Any word's card as it is now. Only a round that was resumed from another list has to ask the database.
    pub fn look_up(&self, key: &CardKey, saved: Saved) -> CardState {
        if let Some(&card) = saved.recent_cards().get(key) {
            return CardState::Met(card);
        }
        match self.place_of(key) {
            Some(place) => self.saved[place],
            None => saved
                .reader()
                .cards([key.clone()].into_iter())
                .map_or(CardState::Unreadable, |found| found[0]),
        }
    }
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
    pub fn load(&self, list: &Arc<List>, direction: Direction, reader: &SavedReader) -> Arc<DeckCards> {
        if let Some(cards) = self.get(list) {
            return cards;
        }
        let unread = DeckCards::unread(list, direction);
        let count = unread.order.len();
        let Some(saved) = reader.cards((0..count).map(|place| unread.key(place))) else {
            return Arc::new(DeckCards { saved: vec![CardState::Unreadable; count], ..unread });
        };
        let cards = Arc::new(DeckCards { saved, ..unread });
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(cards.clone());
        cards
    }
}
