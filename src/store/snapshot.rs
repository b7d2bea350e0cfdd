//! The small part of the database that a window keeps in memory, so that no key or frame has to query it.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Params, Row};
use serde_json::Value;

use super::card::{Card, CardChange, CardKey};
use super::change::{Change, ValueTable};
use super::filed::{Filed, RoundId, Summary, Verdict};
use super::paused::Paused;
use super::problem::BadRow;
use super::score::HighScore;

/// How many of the latest dailies the first snapshot has. Years of them would hold up a start.
const FIRST_DAILIES: i64 = 64;

#[derive(Default)]
pub struct Snapshot {
    pub choices: HashMap<String, Value>,
    pub progress: HashMap<String, Value>,
    /// The latest last.
    pub paused: Vec<Paused>,
    /// In the order in which they were made.
    pub scores: Vec<HighScore>,
    /// By game.
    pub totals: HashMap<String, Totals>,
    /// By edition: the try at each game's puzzle.
    pub dailies: HashMap<String, Vec<Summary>>,
    /// Whether a whole snapshot has to follow: there are older dailies than these, or the history was put right.
    pub is_partial: bool,
    /// The cards that any window has graded since this one opened.
    pub cards: HashMap<CardKey, Card>,
    pub last_turn: u32,
    /// What has become of the finished round that this window still shows.
    pub watched: Option<(RoundId, FiledState)>,
    pub bad_rows: Vec<BadRow>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub played: u32,
    pub won: u32,
    /// The rounds that could have been won.
    pub ranked: u32,
    pub streak: u32,
}

impl Totals {
    fn add(&mut self, result: Verdict, rounds: u32) {
        if result != Verdict::Hosted {
            self.played = self.played.saturating_add(rounds);
        }
        if result == Verdict::Won {
            self.won = self.won.saturating_add(rounds);
        }
        if matches!(result, Verdict::Won | Verdict::Lost | Verdict::Drawn) {
            self.ranked = self.ranked.saturating_add(rounds);
        }
    }
}

pub enum FiledState {
    /// With its setup and its moves as they are now, in JSON.
    Stands(String),
    Withdrawn,
}

/// What a snapshot is to hold besides the usual.
#[derive(Clone, Copy, Default)]
pub struct Interests {
    /// The last turn of the first snapshot. `None` until there has been one.
    pub cards_after: Option<u32>,
    pub watched: Option<RoundId>,
}

impl Snapshot {
    pub fn load(database: &Connection, interests: Interests) -> rusqlite::Result<Self> {
        let mut new = Self::default();
        new.choices = new.load_values(database, ValueTable::Choices)?;
        new.progress = new.load_values(database, ValueTable::Progress)?;
        let paused = format!("SELECT {} FROM paused ORDER BY number", Paused::COLUMNS);
        new.paused = new.load_rows(database, "paused", &paused, [], Paused::from_row)?;
        let scores = format!("SELECT {} FROM scores ORDER BY number", HighScore::COLUMNS);
        new.scores = new.load_rows(database, "scores", &scores, [], HighScore::from_row)?;
        new.load_totals(database)?;
        new.load_dailies(database, if interests.cards_after.is_none() { FIRST_DAILIES } else { i64::MAX })?;
        new.last_turn = database.prepare_cached(Card::LAST_TURN)?.query_one([], |row| row.get(0))?;
        if let Some(turn) = interests.cards_after {
            new.load_cards(database, turn)?;
        }
        if let Some(id) = interests.watched {
            let mut query = database.prepare_cached("SELECT withdrawn, round FROM rounds WHERE id = ?")?;
            let state = |row: &Row| match row.try_into() {
                Ok((false, round)) => Ok(FiledState::Stands(round)),
                _ => Ok(FiledState::Withdrawn),
            };
            new.watched = query.query_one([id], state).optional()?.map(|state| (id, state));
        }
        Ok(new)
    }

    /// Runs a query whose first column is its table's key, and notes the rows that cannot be read.
    fn load_rows<T>(
        &mut self,
        database: &Connection,
        table: &'static str,
        sql: &str,
        values: impl Params,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> rusqlite::Result<Vec<T>> {
        let mut query = database.prepare_cached(sql)?;
        let mut rows = query.query(values)?;
        let mut all = Vec::new();
        while let Some(row) = rows.next()? {
            match read(row) {
                Ok(value) => all.push(value),
                Err(_) => self.bad_rows.push(BadRow::at(table, row)),
            }
        }
        Ok(all)
    }

    /// What is not JSON becomes `null`. That is no value of any type, so it is reported when it is asked for.
    fn load_values(
        &mut self,
        database: &Connection,
        table: ValueTable,
    ) -> rusqlite::Result<HashMap<String, Value>> {
        let sql = format!("SELECT name, CAST(value AS BLOB) FROM {}", table.name());
        let read = |row: &Row| {
            Ok((row.get(0)?, serde_json::from_slice(&row.get::<_, Vec<u8>>(1)?).unwrap_or_default()))
        };
        Ok(self.load_rows(database, table.name(), &sql, [], read)?.into_iter().collect())
    }

    fn load_totals(&mut self, database: &Connection) -> rusqlite::Result<()> {
        let sql = "SELECT game, result, rounds FROM totals WHERE result IN ('won', 'lost', 'drawn', 'unranked', 'unfinished')";
        for (game, result, rounds) in self.load_rows(database, "totals", sql, [], |row| row.try_into())? {
            self.totals.entry(game).or_default().add(result, rounds);
        }
        let mut wins_since_last_loss = database.prepare_cached(
            "SELECT count(*) FROM rounds WHERE game = ?1 AND result = 'won' AND number >
                 (SELECT coalesce(max(number), 0) FROM rounds WHERE game = ?1 AND result = 'lost')",
        )?;
        for (game, totals) in &mut self.totals {
            totals.streak = wins_since_last_loss.query_one([game], |row| row.get(0))?;
        }
        Ok(())
    }

    fn load_dailies(&mut self, database: &Connection, most: i64) -> rusqlite::Result<()> {
        let sql = format!(
            "SELECT {} FROM rounds WHERE daily IS NOT NULL ORDER BY number DESC LIMIT ?",
            Filed::COLUMNS
        );
        let latest =
            self.load_rows(database, "rounds", &sql, [most], |row| Ok(Filed::from_row(row)?.summary))?;
        self.is_partial = latest.len() as i64 == most;
        for round in latest.iter().rev() {
            self.add_daily(round);
        }
        Ok(())
    }

    /// A card that cannot be read is reported by whoever asks for its word.
    fn load_cards(&mut self, database: &Connection, after: u32) -> rusqlite::Result<()> {
        let mut query = database.prepare_cached("SELECT * FROM cards WHERE turn > ?")?;
        let read = |row: &Row| -> rusqlite::Result<_> { Ok((CardKey::from_row(row)?, Card::from_row(row)?)) };
        for card in query.query_map([after], |row| Ok(read(row).ok()))? {
            self.cards.extend(card?);
        }
        Ok(())
    }

    fn add_daily(&mut self, round: &Summary) {
        if let Some(daily) = &round.daily {
            self.dailies.entry(daily.edition.clone()).or_default().push(round.clone());
        }
    }

    /// Does to the snapshot what `Change::write` does to the database.
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Pause(game) => {
                self.paused.retain(|paused| paused.id != game.id);
                self.paused.push(game.clone());
            }
            Change::Unpause(id) => self.paused.retain(|paused| paused.id != *id),
            Change::Shelve(id) => {
                if let Some(paused) = self.paused.iter_mut().find(|paused| paused.id == *id) {
                    paused.window = None;
                }
            }
            Change::File(Filed { summary, .. }) => {
                self.add_daily(summary);
                let totals = self.totals.entry(summary.game.clone()).or_default();
                totals.add(summary.result, 1);
                match summary.result {
                    Verdict::Won => totals.streak += 1,
                    Verdict::Lost => totals.streak = 0,
                    Verdict::Drawn | Verdict::Unranked | Verdict::Hosted | Verdict::Unfinished => {}
                }
            }
            Change::Correct(filed) => {
                self.watched = Some((filed.id, FiledState::Stands(filed.round.clone())));
                // One command may correct many rounds, and the watched one need not be the last.
                self.is_partial = true;
            }
            Change::Restore(_) => self.is_partial = true,
            Change::Reopen { id, game } | Change::Withdraw { id, game } => {
                self.watched.take_if(|(watched, _)| watched == id);
                let totals = self.totals.entry(game.clone()).or_default();
                totals.played = totals.played.saturating_sub(1);
                // What the streak was before, only the database knows.
                self.is_partial = true;
            }
            Change::Card(CardChange { key, card, .. }) => {
                self.last_turn += 1;
                self.cards.insert(key.clone(), Card { turn: self.last_turn, ..*card });
            }
            Change::Score(score) => match self.scores.iter_mut().find(|known| known.id == score.id) {
                Some(known) => known.clone_from(score),
                None => self.scores.push(score.clone()),
            },
            Change::Set(table, name, value) => {
                self.values(*table).insert(name.clone(), value.clone());
            }
            Change::Forget(table, name) | Change::SetAside(table, name) => {
                self.values(*table).remove(name);
            }
        }
    }

    fn values(&mut self, table: ValueTable) -> &mut HashMap<String, Value> {
        match table {
            ValueTable::Choices => &mut self.choices,
            ValueTable::Progress => &mut self.progress,
        }
    }
}
