//! What a learner's cards ask for today.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::card::{self, Pile};
use crate::calendar::Day;
use crate::engine::{Card, CardChange, CardKey, Memory, Saved};
use crate::games::hangman::lists::cards::{DeckCards, SavedCard};

/// How many other words come before a lost one does again.
const WORDS_BETWEEN: u32 = 3;

/// What is kept of a learner's sittings besides the cards.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    /// Words that the player has asked for on top of one day's work, and that day.
    extra: Vec<CardKey>,
    extra_on: Option<Day>,
}

/// A list as it is studied at one moment. A word is known by its place in the deck.
pub struct Course<'a> {
    pub deck: &'a DeckCards,
    /// The cards that have changed since the window opened.
    recent: HashMap<usize, Card>,
    pub today: Day,
    new_per_day: usize,
    last_turn: u32,
    /// A seeded game is dealt as if nothing had been learned before it.
    is_seeded: bool,
}

impl<'a> Course<'a> {
    pub fn new(deck: &'a DeckCards, new_per_day: u8, saved: Saved) -> Self {
        let recent = saved.recent_cards().iter().filter_map(|(key, card)| Some((deck.place_of(key)?, *card)));
        Self {
            deck,
            recent: recent.collect(),
            today: Day::of(saved.clock),
            new_per_day: new_per_day.into(),
            last_turn: saved.last_turn(),
            is_seeded: saved.is_seeded,
        }
    }

    /// A word's card as it is now. What Anki knew of it holds until it has one here. `None` if it cannot be read.
    pub fn card(&self, place: usize) -> Option<Card> {
        match (self.recent.get(&place), self.deck.saved[place]) {
            (Some(&card), _) | (None, SavedCard::Found(card)) => Some(card),
            (None, SavedCard::None) => {
                Some(self.deck.word(place).studied().map(card::from_anki).unwrap_or_default())
            }
            (None, SavedCard::Unreadable) => None,
        }
    }

    /// Takes in a change that is still to be saved.
    pub fn follow(&mut self, change: &CardChange) {
        self.recent.extend(self.deck.place_of(&change.key).map(|place| (place, change.card)));
    }

    /// The cards that are dealt from.
    pub fn cards(&self) -> impl Iterator<Item = (usize, Card)> {
        let seeded = |place| {
            let card: Card = self.recent.get(&place).copied().unwrap_or_default();
            Card { memory: card.memory.map(|memory| Memory { met: Some(memory.seen), ..memory }), ..card }
        };
        (0..self.deck.saved.len()).filter_map(move |place| {
            Some((place, if self.is_seeded { seeded(place) } else { self.card(place)? }))
        })
    }

    fn met(&self) -> impl Iterator<Item = Met> {
        let in_play = self.cards().filter(|(_, card)| !card.is_suspended);
        in_play.filter_map(|(place, card)| Some(Met { place, memory: card.memory?, turn: card.turn }))
    }

    fn unmet(&self) -> impl Iterator<Item = usize> {
        self.cards().filter(|(_, card)| Pile::of(card) == Pile::New).map(|(place, _)| place)
    }

    fn weakest_first(&self, a: &Met, b: &Met) -> Ordering {
        card::weakest_first(&a.memory, &b.memory, self.today).then(a.turn.cmp(&b.turn))
    }
}

/// A word that has been graded, and is not suspended.
#[derive(Clone, Copy)]
struct Met {
    place: usize,
    memory: Memory,
    turn: u32,
}

/// What is left today: all the new words, and of the others the one that comes first.
#[derive(Default)]
struct Left {
    due: Option<Met>,
    new: Vec<usize>,
    /// Lost today.
    again: Option<Met>,
}

#[derive(Clone, Default)]
pub struct Progress {
    pub unmet: usize,
    pub learning: usize,
    pub known: usize,
    pub suspended: usize,
    pub is_flipped: bool,
    /// What is left today: words that have been met, and new ones.
    pub due: usize,
    pub new: usize,
    pub new_tomorrow: bool,
    /// How many words fall due after each number of days.
    pub ahead: BTreeMap<u32, usize>,
}

impl Progress {
    pub fn is_done(&self) -> bool {
        self.due + self.new == 0
    }
}

impl Learning {
    /// Goes through the whole deck, for the counts and for the words that come next.
    fn survey(&self, course: &Course) -> (Progress, Left) {
        let today = course.today;
        let extra = self.extra.iter().filter(|_| self.extra_on == Some(today));
        let extra: HashSet<usize> = extra.filter_map(|key| course.deck.place_of(key)).collect();
        let mut progress = Progress { is_flipped: course.deck.is_flipped, ..Progress::default() };
        let mut left = Left::default();
        let mut ahead = HashMap::<u32, usize>::default();
        let mut met_today = 0;
        for met in course.met() {
            met_today += usize::from(met.memory.met == Some(today));
            let due = card::due_day(&met.memory, today);
            *ahead.entry(due.since(today)).or_default() += 1;
            if due <= today && met.memory.seen == today {
                progress.due += 1;
                if left.again.is_none_or(|first| met.turn < first.turn) {
                    left.again = Some(met);
                }
            } else if due <= today || extra.contains(&met.place) {
                progress.due += 1;
                if left.due.is_none_or(|first| course.weakest_first(&met, &first).is_lt()) {
                    left.due = Some(met);
                }
            }
        }
        for (place, card) in course.cards() {
            match Pile::of(&card) {
                Pile::New => {
                    if met_today + progress.unmet < course.new_per_day || extra.contains(&place) {
                        left.new.push(place);
                    }
                    progress.unmet += 1;
                }
                Pile::Learning => progress.learning += 1,
                Pile::Known => progress.known += 1,
                Pile::Suspended => progress.suspended += 1,
            }
        }
        progress.new = left.new.len();
        progress.new_tomorrow = course.new_per_day > 0 && progress.unmet > progress.new;
        progress.ahead = ahead.into_iter().collect();
        progress.ahead.insert(0, progress.due);
        (progress, left)
    }

    pub fn progress(&self, course: &Course) -> Progress {
        self.survey(course).0
    }

    /// The next word, and all of today's new ones. `None` when the day is done.
    pub fn next_word(&self, course: &Course) -> Option<(usize, Vec<usize>)> {
        let (_, Left { due, new, again }) = self.survey(course);
        let has_waited = again.filter(|met| course.last_turn.saturating_sub(met.turn) >= WORDS_BETWEEN);
        let place_of = |met: Met| met.place;
        let place = has_waited.or(due).map(place_of).or(new.first().copied()).or(again.map(place_of))?;
        Some((place, new))
    }

    /// More new words, or once there are none, the weakest.
    pub fn add_extra(&mut self, course: &Course) {
        const USUAL: usize = 10;
        let count = if course.new_per_day == 0 { USUAL } else { course.new_per_day };
        let mut places: Vec<_> = course.unmet().take(count).collect();
        if places.is_empty() {
            let mut met: Vec<_> = course.met().collect();
            met.sort_by(|a, b| course.weakest_first(a, b));
            places.extend(met.iter().take(count).map(|met| met.place));
        }
        self.extra_on = Some(course.today);
        self.extra = places.into_iter().map(|place| course.deck.key(place)).collect();
    }

    pub fn take(&mut self, played: &CardKey) {
        self.extra.retain(|key| key != played);
    }
}
