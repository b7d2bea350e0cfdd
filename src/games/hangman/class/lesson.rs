//! A lesson: its teams, its words, and how each went. It holds its own words, so it goes on without its list.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::turns::Turns;
use crate::engine::{Deal, Round};
use crate::games::hangman::alphabet::Alphabet;
use crate::games::hangman::aside::{Aside, ListName, Place};
use crate::games::hangman::dealing::round_of;
use crate::games::hangman::deck::Deck;
use crate::games::hangman::rules::{Board, Outcome, Setup};
use crate::games::hangman::teams;
use crate::words::{self, Word};

pub const LOG: &str = "hangman.lessons";
/// Of a longer list, so many are drawn.
const MOST_WORDS: usize = 200;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Lesson {
    pub id: u64,
    /// When it was first dealt, in Unix seconds.
    pub at: i64,
    pub list: ListName,
    pub teams: Vec<Team>,
    /// The first is the one in play.
    pub to_come: Vec<Word>,
    pub played: Vec<Played>,
    pub stage: Stage,
    is_replay: bool,
    /// What the next deal has to see to.
    #[serde(skip)]
    pending: Option<Pending>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Fresh,
    Begun,
    EndedEarly,
}

#[derive(Clone, Copy, PartialEq)]
enum Pending {
    /// The options have changed, and may now mean another lesson.
    Doubt,
    /// If the lesson is over, it ends on no word.
    Ending,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    pub score: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    pub word: Word,
    pub result: Mark,
    pub wrong_letters: Vec<char>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Found,
    Nearly,
    Missed,
    Skipped,
}

pub enum Order {
    /// `first` come before the list's words.
    Begin {
        names: Vec<String>,
        first: Vec<Word>,
    },
    /// The word with this number.
    Skip(usize),
    End,
    GoOn,
    Replay,
}

fn with_no_score(names: Vec<String>) -> Vec<Team> {
    names.into_iter().map(|name| Team { name, score: 0 }).collect()
}

impl Lesson {
    pub fn names(&self) -> Vec<String> {
        self.teams.iter().map(|team| crate::text::clean(&team.name)).collect()
    }

    pub fn is_over(&self) -> bool {
        self.to_come.is_empty() || self.stage == Stage::EndedEarly
    }

    pub fn is_under_way(&self) -> bool {
        self.stage == Stage::Begun && !self.is_over()
    }

    /// The words that were missed, and then those that nearly were.
    pub fn troubles(&self) -> Vec<&Played> {
        let marked = |mark| self.played.iter().filter(move |played| played.result == mark);
        marked(Mark::Missed).chain(marked(Mark::Nearly)).collect()
    }

    pub fn words_to_review(&self) -> Vec<Word> {
        self.troubles().into_iter().map(|played| played.word.clone()).collect()
    }

    /// With what the round in play has earned so far.
    pub fn scores(&self, round: &Round<Board>) -> Vec<u32> {
        let mut scores: Vec<_> = self.teams.iter().map(|team| team.score).collect();
        if !round.is_over() {
            for (score, points) in scores.iter_mut().zip(Turns::of(round, self.teams.len()).points) {
                *score = score.saturating_add(points);
            }
        }
        scores
    }

    /// What later lessons look back on. Playing the missed words again does not wipe them from that.
    pub fn record(&self) -> Option<Self> {
        if self.stage == Stage::Fresh || self.is_replay {
            return None;
        }
        Some(Self {
            to_come: Vec::new(),
            played: self.troubles().into_iter().cloned().collect(),
            ..self.clone()
        })
    }

    pub fn make_way(&mut self) {
        self.pending = Some(Pending::Doubt);
    }

    pub fn begin(&mut self) {
        self.stage = Stage::Begun;
    }

    /// `asked` are the teams that a flag names, and `remembered` those of the last lesson.
    pub fn deal(
        &mut self,
        deck: &Deck,
        setup: Setup,
        asked: Option<&Vec<String>>,
        remembered: Vec<String>,
        deal: Deal,
    ) -> Round<Board> {
        let pending = self.pending.take();
        let is_other = pending == Some(Pending::Doubt)
            && (self.list.lasting != deck.name.lasting || asked.is_some_and(|names| *names != self.names()));
        // A saved lesson may have been edited.
        self.to_come =
            self.to_come.iter().filter_map(|word| words::clean_entry(&word.text, &word.clue).ok()).collect();
        if is_other || !teams::HOW_MANY.contains(&self.teams.len()) {
            *self = Self::new(deck, asked.cloned().unwrap_or(remembered), deal);
        } else if self.is_over() && pending != Some(Pending::Ending) {
            *self = Self::new(deck, self.names(), deal);
        }
        let list = ListName { title: crate::text::clean(&self.list.title), ..self.list.clone() };
        let Some(word) = self.to_come.first().filter(|_| !self.is_over()) else {
            return Round::new(setup, Aside { list, ..Aside::default() });
        };
        let all = self.to_come.iter().chain(self.played.iter().map(|played| &played.word));
        let alphabet = Alphabet::used_in(all.map(|word| word.text.as_str()), deck.alphabet.strict);
        let of = self.played.len() + self.to_come.len();
        let place = Place { number: self.played.len() + 1, of, practice: self.is_replay, pass: None };
        round_of(word, setup, Aside { alphabet, list, place: Some(place), ..Aside::default() })
    }

    fn new(deck: &Deck, names: Vec<String>, deal: Deal) -> Self {
        let mut to_come: Vec<_> = deck.list.words.sample(deal.dice, MOST_WORDS).cloned().collect();
        to_come.shuffle(deal.dice);
        Self {
            id: deal.dice.random(),
            at: deal.kept.clock,
            list: deck.name.clone(),
            teams: with_no_score(names),
            to_come,
            ..Self::default()
        }
    }

    pub fn take(&mut self, round: &Round<Board>) {
        let points = Turns::of(round, self.teams.len()).points;
        for (team, points) in self.teams.iter_mut().zip(points) {
            team.score = team.score.saturating_add(points);
        }
        let board = round.state();
        let result = match round.outcome() {
            _ if !round.is_over() => Mark::Skipped,
            Some(Outcome::Solved) if board.was_close() => Mark::Nearly,
            Some(Outcome::Solved) => Mark::Found,
            Some(Outcome::Hanged) | None => Mark::Missed,
        };
        self.finish_word(result, board.wrong_letters().collect());
    }

    fn finish_word(&mut self, result: Mark, wrong_letters: Vec<char>) {
        if !self.to_come.is_empty() {
            self.played.push(Played { word: self.to_come.remove(0), result, wrong_letters });
        }
    }

    pub fn obey(&mut self, order: Order) {
        self.stage = Stage::Begun;
        self.pending = Some(Pending::Ending);
        match order {
            Order::Begin { names, first } => {
                self.teams = with_no_score(names);
                self.to_come.retain(|word| !first.iter().any(|early| early.text == word.text));
                self.to_come.splice(..0, first);
            }
            // One that had a move has been taken already.
            Order::Skip(number) if number > self.played.len() => self.finish_word(Mark::Skipped, Vec::new()),
            Order::Skip(_) | Order::GoOn => {}
            Order::End => self.stage = Stage::EndedEarly,
            Order::Replay => {
                self.to_come = self.words_to_review();
                self.played.clear();
                self.teams = with_no_score(self.names());
                self.is_replay = true;
            }
        }
    }
}
