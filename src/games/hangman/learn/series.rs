//! A learner's cards, and what they ask for today.
//!
//! A card belongs to its word and direction, and to no list, so a file can be edited or moved without losing any.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::card::{Card, Grade};
use crate::engine::{Day, Round};
use crate::games::hangman::aside::{Aside, Study};
use crate::games::hangman::options::Options;
use crate::games::hangman::origin::Origin;
use crate::games::hangman::rules::Board;
use crate::text::fingerprint;
use crate::words::Word;

pub const SHARED_AS: &str = "hangman.learning";
/// How many other words come before a lost one does again.
const WORDS_BETWEEN: u64 = 3;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Learning {
    cards: BTreeMap<String, Card>,
    /// How many rounds have been graded.
    turn: u64,
    /// Words that the player has asked for on top of one day's work, and that day.
    extra: BTreeSet<String>,
    extra_on: Option<Day>,
    #[serde(skip)]
    wants_more: bool,
}

/// A list as it is studied on one day.
pub struct Course<'a> {
    words: &'a [Word],
    pub study: Study,
    new_per_day: usize,
    /// A teacher's order is kept. That of a built-in list means nothing.
    is_shuffled: bool,
}

impl<'a> Course<'a> {
    pub fn new(words: &'a [Word], options: &Options, clock: i64) -> Self {
        Self {
            words,
            study: Study { day: Day::of(clock), is_flipped: options.reading().flip },
            new_per_day: options.new_per_day.into(),
            is_shuffled: matches!(options.library.origin(&options.list), Origin::BuiltIn(_)),
        }
    }
}

/// A course's words, sorted by where they stand.
#[derive(Default)]
struct Piles<'a> {
    unmet: Vec<&'a Word>,
    /// The weakest first.
    met: Vec<(&'a Word, Card)>,
}

/// What is left to do today, each in its order.
#[derive(Default)]
struct Agenda<'a> {
    due: Vec<&'a Word>,
    new: Vec<&'a Word>,
    /// Lost today, with the turn at which that was.
    again: Vec<(u64, &'a Word)>,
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

fn key(word: &str, study: Study) -> String {
    let word = word.to_lowercase();
    if study.is_flipped { format!("{word}\tflipped") } else { word }
}

impl Progress {
    pub fn is_done(&self) -> bool {
        self.due + self.new == 0
    }
}

impl Learning {
    pub fn card(&self, round: &Aside) -> Option<Card> {
        self.cards.get(&key(&round.word, round.study?)).copied()
    }

    fn piles<'a>(&self, course: &Course<'a>) -> Piles<'a> {
        let mut piles = Piles::default();
        for word in course.words {
            match self.cards.get(&key(&word.text, course.study)) {
                Some(&card) => piles.met.push((word, card)),
                None => piles.unmet.push(word),
            }
        }
        if course.is_shuffled {
            piles.unmet.sort_by_cached_key(|word| fingerprint(0, &word.text));
        }
        let chance = |card: &Card| card.chance_of_recall(course.study.day);
        piles.met.sort_by(|(_, a), (_, b)| chance(a).total_cmp(&chance(b)).then(a.turn.cmp(&b.turn)));
        piles
    }

    fn agenda<'a>(&self, piles: &Piles<'a>, course: &Course) -> Agenda<'a> {
        let today = course.study.day;
        let is_extra =
            |word: &Word| self.extra_on == Some(today) && self.extra.contains(&key(&word.text, course.study));
        let mut agenda = Agenda::default();
        for &(word, card) in &piles.met {
            if card.due <= today && card.seen == today {
                agenda.again.push((card.turn, word));
            } else if card.due <= today || is_extra(word) {
                agenda.due.push(word);
            }
        }
        agenda.again.sort_by_key(|&(turn, _)| turn);
        let met_today = piles.met.iter().filter(|(_, card)| card.met == today).count();
        for (place, &word) in piles.unmet.iter().enumerate() {
            if met_today + place < course.new_per_day || is_extra(word) {
                agenda.new.push(word);
            }
        }
        agenda
    }

    /// `None` when the day is done.
    pub fn next_word<'a>(&mut self, course: &Course<'a>) -> Option<&'a Word> {
        let piles = self.piles(course);
        if std::mem::take(&mut self.wants_more) {
            self.add_extra(&piles, course);
        }
        let agenda = self.agenda(&piles, course);
        let lost = agenda.again.first();
        if let Some(&(turn, word)) = lost
            && self.turn.saturating_sub(turn) >= WORDS_BETWEEN
        {
            return Some(word);
        }
        agenda.due.first().or(agenda.new.first()).or(lost.map(|(_, word)| word)).copied()
    }

    pub fn ask_for_more(&mut self) {
        self.wants_more = true;
    }

    /// More new words, or once there are none, the weakest.
    fn add_extra(&mut self, piles: &Piles, course: &Course) {
        const USUAL: usize = 10;
        let count = if course.new_per_day == 0 { USUAL } else { course.new_per_day };
        let met: Vec<_> = piles.met.iter().map(|&(word, _)| word).collect();
        let pile = if piles.unmet.is_empty() { &met } else { &piles.unmet };
        self.extra_on = Some(course.study.day);
        self.extra = pile.iter().take(count).map(|word| key(&word.text, course.study)).collect();
    }

    pub fn take(&mut self, round: &Round<Board>) {
        let Some(study) = round.aside().study else { return };
        let key = key(&round.aside().word, study);
        self.turn = self.turn.saturating_add(1);
        self.extra.remove(&key);
        let before = self.cards.remove(&key);
        if let Some(card) = Card::after(before, Grade::of(round), study.day, self.turn) {
            self.cards.insert(key, card);
        }
    }

    pub fn progress(&self, course: &Course) -> Progress {
        let piles = self.piles(course);
        let agenda = self.agenda(&piles, course);
        let known = piles.met.iter().filter(|(_, card)| card.is_known()).count();
        let mut ahead = BTreeMap::new();
        for (_, card) in &piles.met {
            *ahead.entry(card.due.since(course.study.day)).or_default() += 1;
        }
        let due = agenda.due.len() + agenda.again.len();
        ahead.insert(0, due);
        Progress {
            unmet: piles.unmet.len(),
            learning: piles.met.len() - known,
            known,
            is_flipped: course.study.is_flipped,
            due,
            new: agenda.new.len(),
            new_tomorrow: course.new_per_day > 0 && piles.unmet.len() > agenda.new.len(),
            ahead,
        }
    }
}
