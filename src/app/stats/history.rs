//! What the finished rounds add up to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, VecDeque};

use serde::Serialize;

use crate::store::{Archive, Summary, Verdict};

/// How many of a game's latest rounds, and of its most lost labels, are listed.
const LISTED: usize = 20;

/// Of a game's lists, only so many have a record of their own.
const MOST_LISTS: usize = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    /// Wins with a hint in them.
    pub hinted: u32,
    pub streak: u32,
    pub best_streak: u32,
}

/// One game's part of the history.
#[derive(Clone, Default)]
pub struct Record {
    pub tally: Tally,
    /// How many rounds were won with each count of misses or guesses.
    pub wins_by_count: BTreeMap<u32, u64>,
    /// The newest first.
    pub latest: VecDeque<Summary>,
    losses: HashMap<String, u32>,
    /// The same for each list's rounds alone, by its title.
    pub lists: BTreeMap<String, Record>,
}

pub struct Losses<'a> {
    pub label: &'a str,
    pub count: u32,
}

impl Record {
    fn add(&mut self, round: Summary) {
        let tally = &mut self.tally;
        tally.played += u32::from(round.result != Verdict::Hosted);
        match round.result {
            Verdict::Won => {
                tally.won += 1;
                tally.hinted += u32::from(round.hinted);
                tally.streak += 1;
                tally.best_streak = tally.best_streak.max(tally.streak);
                *self.wins_by_count.entry(round.count).or_default() += 1;
            }
            Verdict::Lost => {
                tally.lost += 1;
                tally.streak = 0;
                self.add_loss(&round.label);
            }
            Verdict::Drawn => tally.drawn += 1,
            Verdict::Unranked if round.missed => self.add_loss(&round.label),
            Verdict::Unranked | Verdict::Hosted | Verdict::Unfinished => {}
        }
        self.latest.truncate(LISTED - 1);
        self.latest.push_front(round);
    }

    fn add_loss(&mut self, label: &str) {
        *self.losses.entry(label.into()).or_default() += 1;
    }

    pub fn most_lost(&self) -> Vec<Losses<'_>> {
        let mut all: Vec<_> = self.losses.iter().map(|(label, &count)| (Reverse(count), label)).collect();
        if all.len() > LISTED {
            all.select_nth_unstable(LISTED);
            all.truncate(LISTED);
        }
        all.sort_unstable();
        all.into_iter().map(|(Reverse(count), label)| Losses { label, count }).collect()
    }
}

#[derive(Clone, Default)]
pub struct History {
    games: BTreeMap<String, Record>,
}

impl History {
    /// Goes through every round, which with a million takes several seconds.
    pub fn read(archive: &Archive) -> Self {
        let mut history = Self::default();
        archive.each_round(None, |filed| {
            history.add(filed.summary);
            true
        });
        history
    }

    fn add(&mut self, round: Summary) {
        let record = self.games.entry(round.game.clone()).or_default();
        for title in round.lists() {
            if record.lists.len() < MOST_LISTS || record.lists.contains_key(title) {
                record.lists.entry(title.into()).or_default().add(round.clone());
            }
        }
        record.add(round);
    }

    /// `None` before the game's first round.
    pub fn record(&self, game: &str) -> Option<&Record> {
        self.games.get(game)
    }
}
