//! What the finished rounds add up to. Its size does not depend on how many they are.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, VecDeque};

use serde::Serialize;

use super::summary::{Summary, Verdict};

/// How many of a game's latest rounds, and of its most lost labels, are listed.
const LISTED: usize = 20;
/// Beyond this many different labels lost, those lost no more often than the median are forgotten.
const MOST_LABELS: usize = 100_000;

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

impl Tally {
    /// The rounds that could have been won.
    pub fn ranked(&self) -> u32 {
        self.won + self.lost + self.drawn
    }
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
        tally.played += 1;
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
            Verdict::Unranked | Verdict::Unfinished => {}
        }
        self.latest.truncate(LISTED - 1);
        self.latest.push_front(round);
    }

    fn add_loss(&mut self, label: &str) {
        if self.losses.len() >= MOST_LABELS {
            let mut counts: Vec<u32> = self.losses.values().copied().collect();
            let (_, &mut median, _) = counts.select_nth_unstable(MOST_LABELS / 2);
            self.losses.retain(|_, count| *count > median);
        }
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
    /// By edition: the first try at each game's puzzle.
    dailies: BTreeMap<String, Vec<Summary>>,
    pub dailies_played: usize,
}

impl History {
    pub fn add(&mut self, round: Summary) {
        if let Some(daily) = &round.daily {
            self.dailies_played += 1;
            if self.daily(&daily.edition, &round.game).is_none() {
                self.dailies.entry(daily.edition.clone()).or_default().push(round.clone());
            }
        }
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

    pub fn tally(&self, game: &str) -> Tally {
        self.record(game).map(|record| record.tally).unwrap_or_default()
    }

    /// The one try at a game's puzzle of the day, if it has been had.
    pub fn daily(&self, edition: &str, game: &str) -> Option<&Summary> {
        self.dailies.get(edition)?.iter().find(|round| round.game == game)
    }
}
