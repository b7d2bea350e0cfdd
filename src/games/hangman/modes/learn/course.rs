//! What a learner's cards ask for today.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};

use super::card;
use crate::calendar::Day;
use crate::engine::{Card, CardKey, CardState, Round, Saved};
use crate::games::hangman::lists::cards::DeckCards;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::details::Study;
use crate::words::Word;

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

/// A list as it is studied at one moment.
pub struct Course<'a> {
    deck: &'a DeckCards,
    /// The cards that have been graded since the window opened, by their place in the deck.
    recent: HashMap<usize, Card>,
    pub study: Study,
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
            study: Study { day: Day::of(saved.clock), is_flipped: deck.is_flipped },
            new_per_day: new_per_day.into(),
            last_turn: saved.last_turn(),
            is_seeded: saved.is_seeded,
        }
    }

    fn state(&self, place: usize) -> CardState {
        match self.recent.get(&place) {
            Some(&card) if self.is_seeded => CardState::Met(Card { met: card.seen, ..card }),
            Some(&card) => CardState::Met(card),
            None if self.is_seeded => CardState::New,
            None => self.deck.saved[place],
        }
    }

    /// The words that have been played, each by its place.
    fn met(&self) -> impl Iterator<Item = (usize, Card)> {
        (0..self.deck.saved.len()).filter_map(|place| match self.state(place) {
            CardState::Met(card) => Some((place, card)),
            CardState::New | CardState::Unreadable => None,
        })
    }

    fn unmet(&self) -> impl Iterator<Item = usize> {
        (0..self.deck.saved.len()).filter(|&place| matches!(self.state(place), CardState::New))
    }
}

/// Of each kind of work that is left today, the word that comes first.
#[derive(Default)]
struct Next {
    due: Option<(usize, Card)>,
    new: Option<usize>,
    /// Lost today.
    again: Option<(usize, Card)>,
}

#[derive(Clone, Default)]
pub struct Progress {
    pub unmet: usize,
    pub learning: usize,
    pub known: usize,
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
    /// Goes through the whole deck once, for the counts and for the words that come next.
    fn survey(&self, course: &Course) -> (Progress, Next) {
        let today = course.study.day;
        let extra = self.extra.iter().filter(|_| self.extra_on == Some(today));
        let extra: HashSet<usize> = extra.filter_map(|key| course.deck.place_of(key)).collect();
        let mut progress = Progress { is_flipped: course.study.is_flipped, ..Progress::default() };
        let mut next = Next::default();
        let mut ahead = HashMap::<u32, usize>::default();
        let mut met_today = 0;
        for (place, card) in course.met() {
            met_today += usize::from(card.met == today);
            if card::is_known(&card) {
                progress.known += 1;
            } else {
                progress.learning += 1;
            }
            *ahead.entry(card.due.since(today)).or_default() += 1;
            if card.due <= today && card.seen == today {
                progress.due += 1;
                if next.again.is_none_or(|(_, first)| card.turn < first.turn) {
                    next.again = Some((place, card));
                }
            } else if card.due <= today || extra.contains(&place) {
                progress.due += 1;
                if next.due.is_none_or(|(_, first)| card::weakest_first(&card, &first, today).is_lt()) {
                    next.due = Some((place, card));
                }
            }
        }
        for place in course.unmet() {
            if met_today + progress.unmet < course.new_per_day || extra.contains(&place) {
                progress.new += 1;
                next.new.get_or_insert(place);
            }
            progress.unmet += 1;
        }
        progress.new_tomorrow = course.new_per_day > 0 && progress.unmet > progress.new;
        progress.ahead = ahead.into_iter().collect();
        progress.ahead.insert(0, progress.due);
        (progress, next)
    }

    pub fn progress(&self, course: &Course) -> Progress {
        self.survey(course).0
    }

    /// `None` when the day is done.
    pub fn next_word<'a>(&self, course: &Course<'a>) -> Option<&'a Word> {
        let (_, Next { due, new, again }) = self.survey(course);
        let has_waited =
            again.filter(|(_, card)| course.last_turn.saturating_sub(card.turn) >= WORDS_BETWEEN);
        let place_of = |(place, _)| place;
        let place = has_waited.or(due).map(place_of).or(new).or(again.map(place_of))?;
        Some(course.deck.word(place))
    }

    /// More new words, or once there are none, the weakest.
    pub fn add_extra(&mut self, course: &Course) {
        const USUAL: usize = 10;
        let count = if course.new_per_day == 0 { USUAL } else { course.new_per_day };
        let mut places: Vec<_> = course.unmet().take(count).collect();
        if places.is_empty() {
            let mut met: Vec<_> = course.met().collect();
            met.sort_by(|(_, a), (_, b)| card::weakest_first(a, b, course.study.day));
            places.extend(met.iter().take(count).map(|&(place, _)| place));
        }
        self.extra_on = Some(course.study.day);
        self.extra = places.into_iter().map(|place| course.deck.key(place)).collect();
    }

    pub fn take(&mut self, round: &Round<Board>) {
        if let Some(study) = round.details().study {
            let played = CardKey::new(&round.details().word, study.is_flipped);
            self.extra.retain(|key| *key != played);
        }
    }
}
