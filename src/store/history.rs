//! The finished rounds, one JSON line each, and the running totals that come from them.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::VERSION;
use super::disk::{Trouble, is_missing};
use crate::engine::round::{Summary, Verdict};

#[derive(Clone)]
pub struct Line {
    pub summary: Summary,
    /// Cancels the earlier line with the same summary.
    pub withdrawn: bool,
}

impl Line {
    pub fn to_json(&self, record: Option<Value>) -> String {
        json!({"version": VERSION, "summary": self.summary, "withdrawn": self.withdrawn, "round": record})
            .to_string()
    }

    fn apply(self, rounds: &mut Vec<Summary>) {
        if !self.withdrawn {
            rounds.push(self.summary);
        } else if let Some(place) = rounds.iter().rposition(|round| *round == self.summary) {
            rounds.remove(place);
        }
    }

    /// `Err` holds the line's version, if it has one.
    fn parse(bytes: &[u8]) -> Result<Self, Option<u64>> {
        #[derive(Deserialize)]
        struct Head {
            version: u64,
            summary: Summary,
            withdrawn: bool,
        }

        match serde_json::from_slice(bytes) {
            Ok(Head { version: VERSION, summary, withdrawn }) => Ok(Self { summary, withdrawn }),
            _ => Err(serde_json::from_slice::<Value>(bytes).ok().and_then(|line| line["version"].as_u64())),
        }
    }
}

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

    fn add(&mut self, round: &Summary) {
        self.played += 1;
        match round.result {
            Verdict::Won => {
                self.won += 1;
                self.hinted += u32::from(round.hinted);
                self.streak += 1;
                self.best_streak = self.best_streak.max(self.streak);
            }
            Verdict::Lost => {
                self.lost += 1;
                self.streak = 0;
            }
            Verdict::Drawn => self.drawn += 1,
            Verdict::Unranked | Verdict::Unfinished => {}
        }
    }
}

#[derive(Default)]
pub struct History {
    rounds: Vec<Summary>,
    tallies: BTreeMap<String, Tally>,
    /// Where the daily rounds are in `rounds`, so that the menu need not look through them all.
    dailies: Vec<usize>,
}

impl History {
    pub(super) fn read(path: &Path, troubles: &mut Vec<Trouble>) -> Self {
        let mut rounds = Vec::new();
        let (mut bad, mut newer) = (0, false);
        let read = File::open(path).and_then(|file| {
            // Waits for another window's line to be whole.
            let _ = file.lock_shared();
            for line in BufReader::with_capacity(1 << 16, file).split(b'\n') {
                match Line::parse(&line?) {
                    Ok(line) => line.apply(&mut rounds),
                    Err(Some(version)) if version > VERSION => newer = true,
                    Err(_) => bad += 1,
                }
            }
            Ok(())
        });
        troubles.extend(match read {
            Err(error) if !is_missing(&error) => Some(Trouble::Unreadable(path.into(), error.to_string())),
            _ if newer => Some(Trouble::Newer(path.into())),
            _ => (bad > 0).then(|| Trouble::BadLines(path.into(), bad)),
        });
        Self::of_rounds(rounds)
    }

    fn of_rounds(rounds: Vec<Summary>) -> Self {
        let mut history = Self::default();
        rounds.into_iter().for_each(|round| history.push(round));
        history
    }

    pub(super) fn add(&mut self, line: Line) {
        if line.withdrawn {
            line.apply(&mut self.rounds);
            *self = Self::of_rounds(std::mem::take(&mut self.rounds));
        } else {
            self.push(line.summary);
        }
    }

    fn push(&mut self, round: Summary) {
        self.tallies.entry(round.game.clone()).or_default().add(&round);
        self.dailies.extend(round.daily.is_some().then_some(self.rounds.len()));
        self.rounds.push(round);
    }

    /// A game's rounds, the oldest first.
    pub fn of(&self, game: &str) -> impl DoubleEndedIterator<Item = &Summary> {
        self.rounds.iter().filter(move |round| round.game == game)
    }

    pub fn dailies(&self) -> impl DoubleEndedIterator<Item = &Summary> {
        self.dailies.iter().map(|&place| &self.rounds[place])
    }

    pub fn tally(&self, game: &str) -> Tally {
        self.tallies.get(game).copied().unwrap_or_default()
    }
}
