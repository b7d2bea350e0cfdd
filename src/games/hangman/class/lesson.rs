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
use crate::games::hangman::rules::{Board, Move, Outcome, Setup};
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
    #[serde(skip)]
    pending: Option<Pending>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Fresh,
    Begun,
    /// The teacher has ended it, and the winners are to come.
    Closing,
    Ended,
}

/// What the next deal has to see to.
#[derive(Clone, PartialEq)]
enum Pending {
    Shuffle,
    /// The moves of a word that is gone back to.
    Moves(Vec<Move>),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    pub score: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Played {
    pub word: Word,
    pub result: Mark,
    pub was_close: bool,
    pub wrong_letters: Vec<char>,
    /// What it takes to go back to a word that was not finished.
    moves: Vec<Move>,
    points: Vec<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    Found,
    Missed,
    #[default]
    Skipped,
    /// It was in play when the lesson was ended.
    Left,
}

pub enum Order {
    /// `first` come before the list's words.
    Begin {
        names: Vec<String>,
        first: Vec<Word>,
    },
    /// Both have the number of the word in view.
    Skip(usize),
    End(usize),
    /// Takes either back.
    Back,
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
        self.to_come.is_empty() || matches!(self.stage, Stage::Closing | Stage::Ended)
    }

    /// Whether there is a skip or an early end to take back.
    pub fn can_go_back(&self) -> bool {
        self.last_is_unfinished() || (self.stage == Stage::Ended && !self.to_come.is_empty())
    }

    fn last_is_unfinished(&self) -> bool {
        self.played.last().is_some_and(|last| matches!(last.result, Mark::Skipped | Mark::Left))
    }

    pub fn is_under_way(&self) -> bool {
        self.stage == Stage::Begun
    }

    /// The words that were missed, and then those that nearly were.
    pub fn troubles(&self) -> Vec<&Played> {
        let (mut troubles, others): (Vec<_>, Vec<_>) =
            self.played.iter().partition(|played| played.result == Mark::Missed);
        troubles.extend(others.into_iter().filter(|played| played.was_close));
        troubles
    }

    pub fn words_to_review(&self) -> Vec<Word> {
        self.troubles().into_iter().map(|played| played.word.clone()).collect()
    }

    /// With what the round in play has earned so far.
    pub fn scores(&self, round: &Round<Board>) -> Vec<u32> {
        let mut scores: Vec<_> = self.teams.iter().map(|team| team.score).collect();
        if !round.is_over() {
            for (score, points) in scores.iter_mut().zip(Turns::of(round).points) {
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

    /// The number of a round's word.
    pub fn number(round: &Round<Board>) -> usize {
        round.aside().place.map_or(0, |place| place.number)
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
        // A saved lesson may have been edited.
        self.to_come =
            self.to_come.iter().filter_map(|word| words::clean_entry(&word.text, &word.clue).ok()).collect();
        if !teams::HOW_MANY.contains(&self.teams.len()) {
            *self = Self::new(deck, asked.cloned().unwrap_or(remembered), deal);
        } else if self.stage == Stage::Ended {
            *self = Self::new(deck, self.names(), deal);
        } else if pending == Some(Pending::Shuffle) {
            self.to_come.shuffle(deal.dice);
        }
        let list = ListName { title: crate::text::clean(&self.list.title), ..self.list.clone() };
        let Some(word) = self.to_come.first().filter(|_| !self.is_over()) else {
            self.stage = Stage::Ended;
            return Round::new(setup, Aside { list, ..Aside::default() });
        };
        let all = self.to_come.iter().chain(self.played.iter().map(|played| &played.word));
        let alphabet = Alphabet::used_in(all.map(|word| word.text.as_str()), deck.alphabet.strict);
        let of = self.played.len() + self.to_come.len();
        let place = Place { number: self.played.len() + 1, of, practice: self.is_replay, pass: None };
        let aside = Aside { alphabet, list, place: Some(place), teams: self.names(), ..Aside::default() };
        let mut round = round_of(word, setup, aside);
        if let Some(Pending::Moves(moves)) = pending {
            for made in moves {
                // The limits may have changed since, and then the round stops where they say.
                let _ = round.play(made);
            }
        }
        round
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
        let points = Turns::of(round).points;
        for (team, &points) in self.teams.iter_mut().zip(&points) {
            team.score = team.score.saturating_add(points);
        }
        let board = round.state();
        let mut played = Played {
            was_close: board.was_close(),
            wrong_letters: board.wrong_letters().collect(),
            ..Played::default()
        };
        match round.outcome() {
            Some(Outcome::Solved) => played.result = Mark::Found,
            _ if round.is_over() => played.result = Mark::Missed,
            _ => {
                played.moves = round.moves().into();
                played.points = points;
            }
        }
        self.finish_word(played);
    }

    fn finish_word(&mut self, played: Played) {
        if !self.to_come.is_empty() {
            self.played.push(Played { word: self.to_come.remove(0), ..played });
        }
    }

    /// A word that had a move has been taken already.
    fn skip(&mut self, number: usize) {
        if number > self.played.len() {
            self.finish_word(Played::default());
        }
    }

    fn go_back(&mut self) {
        if self.last_is_unfinished()
            && let Some(last) = self.played.pop()
        {
            for (team, points) in self.teams.iter_mut().zip(last.points) {
                team.score = team.score.saturating_sub(points);
            }
            self.to_come.insert(0, last.word);
            self.pending = Some(Pending::Moves(last.moves));
        }
    }

    pub fn obey(&mut self, order: Order) {
        self.stage = Stage::Begun;
        match order {
            Order::Begin { names, first } => {
                self.teams = with_no_score(names);
                self.to_come.retain(|word| !first.iter().any(|early| early.text == word.text));
                self.to_come.splice(..0, first);
            }
            Order::Skip(number) => self.skip(number),
            Order::End(number) => {
                self.skip(number);
                if let Some(last) = self.played.last_mut().filter(|last| last.result == Mark::Skipped) {
                    last.result = Mark::Left;
                }
                self.stage = Stage::Closing;
            }
            Order::Back => self.go_back(),
            Order::Replay => {
                self.to_come = self.words_to_review();
                self.played.clear();
                self.teams = with_no_score(self.names());
                self.is_replay = true;
                self.pending = Some(Pending::Shuffle);
            }
        }
    }
}
