//! A lesson: its teams, its words, and how each went. It holds its own words, so it goes on without its list.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde::{Deserialize, Serialize};

use super::rota::Rota;
use super::turns::Turns;
use crate::engine::{Deal, Round, RoundId};
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::rules::alphabet::Alphabet;
use crate::games::hangman::rules::dealing::round_of;
use crate::games::hangman::rules::details::{Details, ListName, Place};
use crate::games::hangman::rules::{Board, Move, Outcome, Setup, teams};
use crate::words;
use crate::words::Word;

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
    pub played: Vec<PlayedWord>,
    #[serde(rename = "stage")]
    pub phase: Phase,
    is_replay: bool,
    /// `None` in a lesson from save format 2.
    rota: Option<Rota>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    #[default]
    Fresh,
    Begun,
    /// The teacher has ended it, and the winners are to come.
    Closing,
    Ended,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Team {
    pub name: String,
    /// What its finished words have earned.
    score: u32,
    /// What the teacher has added or taken off.
    #[serde(default)]
    correction: i32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PlayedWord {
    pub word: Word,
    pub result: Mark,
    pub was_close: bool,
    pub wrong_letters: Vec<char>,
    #[serde(default)]
    pub wrong_words: Vec<String>,
    /// What it takes to go back to a word that was not finished.
    moves: Vec<Move>,
    points: Vec<u32>,
    #[serde(default)]
    filed_as: Option<RoundId>,
}

impl PlayedWord {
    fn is_unfinished(&self) -> bool {
        matches!(self.result, Mark::Skipped | Mark::Left)
    }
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
    names.into_iter().map(|name| Team { name, score: 0, correction: 0 }).collect()
}

fn cleaned(saved: &Word) -> Option<Word> {
    let mut word = words::clean_entry(&saved.text, &saved.clue).ok()?;
    saved.other_answers().iter().for_each(|answer| word.accept(&crate::text::clean(answer)));
    Some(word)
}

impl Lesson {
    pub fn names(&self) -> Vec<String> {
        self.teams.iter().map(|team| crate::text::clean(&team.name)).collect()
    }

    pub fn is_over(&self) -> bool {
        self.to_come.is_empty() || matches!(self.phase, Phase::Closing | Phase::Ended)
    }

    /// Whether there is a skip or an early end to take back.
    pub fn can_go_back(&self) -> bool {
        self.played.last().is_some_and(PlayedWord::is_unfinished)
            || (self.phase == Phase::Ended && !self.to_come.is_empty())
    }

    pub fn is_under_way(&self) -> bool {
        self.phase == Phase::Begun
    }

    /// The words that were missed, and then those that nearly were or were misspelt.
    pub fn troubles(&self) -> Vec<&PlayedWord> {
        let (mut troubles, others): (Vec<_>, Vec<_>) =
            self.played.iter().partition(|played| played.result == Mark::Missed);
        troubles
            .extend(others.into_iter().filter(|played| played.was_close || !played.wrong_words.is_empty()));
        troubles
    }

    pub fn words_to_review(&self) -> Vec<Word> {
        self.troubles().into_iter().map(|played| played.word.clone()).collect()
    }

    /// With what the round in play has earned so far.
    pub fn scores(&self, round: Option<&Round<Board>>) -> Vec<u32> {
        let in_play =
            round.filter(|round| !round.is_over()).map(|round| Turns::of(round).points).unwrap_or_default();
        let score = |(place, team): (usize, &Team)| {
            team.score
                .saturating_add(in_play.get(place).copied().unwrap_or(0))
                .saturating_add_signed(team.correction)
        };
        self.teams.iter().enumerate().map(score).collect()
    }

    /// Adds to each team's score, or takes from it.
    pub fn correct(&mut self, changes: &[i32]) {
        for (team, &change) in self.teams.iter_mut().zip(changes) {
            team.correction = team.correction.saturating_add(change);
        }
        if self.phase == Phase::Fresh {
            self.begin();
        }
    }

    /// What later lessons look back on. Playing the missed words again does not wipe them from that.
    pub fn record(&self) -> Option<Self> {
        if self.phase == Phase::Fresh || self.is_replay {
            return None;
        }
        Some(Self {
            to_come: Vec::new(),
            played: self.troubles().into_iter().cloned().collect(),
            ..self.clone()
        })
    }

    /// The number of the word in view, or 0 with none.
    pub fn number(round: Option<&Round<Board>>) -> usize {
        round.and_then(|round| round.details().place).map_or(0, |place| place.number)
    }

    pub fn begin(&mut self) {
        self.phase = Phase::Begun;
    }

    /// Obeys any order, and deals the next word. `None` once the lesson has ended. A first lesson has these `names`.
    /// `earlier` are the lessons before it, the latest first.
    pub fn deal(
        &mut self,
        order: Option<Order>,
        deck: &Deck,
        setup: Setup,
        names: Vec<String>,
        earlier: &[Self],
        mut deal: Deal,
    ) -> Option<Round<Board>> {
        let mut needs_rota = matches!(order, Some(Order::Begin { .. } | Order::Replay));
        let last = (self.phase == Phase::Ended && !self.is_replay).then(|| self.clone());
        let moves = order.map(|order| self.obey(order, &mut deal)).unwrap_or_default();
        // A saved lesson may have been edited.
        self.to_come = self.to_come.iter().filter_map(cleaned).collect();
        let has_teams = teams::HOW_MANY.contains(&self.teams.len());
        if !has_teams || self.phase == Phase::Ended {
            *self = Self::new(deck, if has_teams { self.names() } else { names }, deal);
            needs_rota = true;
        }
        if needs_rota {
            // The team after the one that began these teams' last lesson.
            let played = last.iter().chain(earlier);
            let before =
                played.filter(|lesson| lesson.names() == self.names()).find_map(|lesson| lesson.rota);
            let first = before.map_or(0, |rota| rota.first.wrapping_add(1));
            self.rota = Some(Rota::new(first, self.to_come.len(), self.teams.len()));
        }
        let Some(word) = self.to_come.first().filter(|_| !self.is_over()) else {
            self.phase = Phase::Ended;
            return None;
        };
        let list = ListName { title: crate::text::clean(&self.list.title), ..self.list.clone() };
        let all = self.to_come.iter().chain(self.played.iter().map(|played| &played.word));
        let alphabet = Alphabet::used_in(all.map(|word| word.text.as_str()), deck.alphabet.strict);
        let of = self.played.len() + self.to_come.len();
        let place = Place { number: self.played.len() + 1, of, practice: self.is_replay, pass: None };
        let starter = self.rota.map(|rota| rota.starter(self.played.len(), self.teams.len()));
        let details = Details {
            alphabet,
            list,
            place: Some(place),
            teams: self.names(),
            starter,
            ..Details::default()
        };
        let mut round = round_of(word, setup, details);
        for made in moves {
            // The limits may have changed since, and then the round stops where they say.
            let _ = round.play(made);
        }
        Some(round)
    }

    fn new(deck: &Deck, names: Vec<String>, deal: Deal) -> Self {
        let mut to_come: Vec<_> = deck.list.words.sample(deal.dice, MOST_WORDS).cloned().collect();
        to_come.shuffle(deal.dice);
        Self {
            id: deal.dice.random(),
            at: deal.saved.clock,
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
        let mut played = PlayedWord {
            was_close: board.was_close(),
            wrong_letters: board.wrong_letters().collect(),
            wrong_words: round.moves().iter().filter_map(Move::misspelling).map(String::from).collect(),
            ..PlayedWord::default()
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

    fn finish_word(&mut self, played: PlayedWord) {
        if !self.to_come.is_empty() {
            self.played.push(PlayedWord { word: self.to_come.remove(0), ..played });
        }
    }

    /// A word that had a move has been taken already.
    fn skip(&mut self, number: usize, filed_as: Option<RoundId>) {
        if number > self.played.len() {
            self.finish_word(PlayedWord::default());
        } else if let Some(last) = self.played.last_mut().filter(|_| filed_as.is_some()) {
            last.filed_as = filed_as;
        }
    }

    /// Returns the moves that the word had.
    fn go_back(&mut self, deal: &mut Deal) -> Vec<Move> {
        let Some(last) = self.played.pop_if(|last| last.is_unfinished()) else { return Vec::new() };
        for (team, points) in self.teams.iter_mut().zip(last.points) {
            team.score = team.score.saturating_sub(points);
        }
        deal.changes.taken_up = last.filed_as;
        self.to_come.insert(0, last.word);
        last.moves
    }

    /// Returns the moves that the next word has had already.
    fn obey(&mut self, order: Order, deal: &mut Deal) -> Vec<Move> {
        self.phase = Phase::Begun;
        match order {
            Order::Begin { names, first } => {
                self.teams = with_no_score(names);
                self.to_come.retain(|word| !first.iter().any(|early| early.text == word.text));
                self.to_come.splice(..0, first);
            }
            Order::Skip(number) => self.skip(number, deal.left),
            Order::End(number) => {
                self.skip(number, deal.left);
                if let Some(last) = self.played.last_mut().filter(|last| last.result == Mark::Skipped) {
                    last.result = Mark::Left;
                }
                self.phase = Phase::Closing;
            }
            Order::Back => return self.go_back(deal),
            Order::Replay => {
                self.to_come = self.words_to_review();
                self.played.clear();
                self.teams = with_no_score(self.names());
                self.is_replay = true;
                self.to_come.shuffle(deal.dice);
            }
        }
        Vec::new()
    }
}
