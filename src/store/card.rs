//! What Learn knows of one word: a row of `cards`, and the lists that it has been graded in.

use jiff::civil::Date;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use crate::calendar::Day;

/// A card is a word with its meaning, asked in one direction. It is the same card in any list that has both.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardKey {
    pub word: String,
    #[serde(default)]
    pub meaning: String,
    pub is_flipped: bool,
}

impl CardKey {
    /// The meaning of a card from save format 2, which knew it by its word alone.
    pub const ANY_MEANING: &str = "*";

    pub fn new(word: &str, meaning: &str, is_flipped: bool) -> Self {
        Self { word: word.to_lowercase(), meaning: meaning.to_lowercase(), is_flipped }
    }

    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { word: row.get(0)?, meaning: row.get(1)?, is_flipped: row.get(2)? })
    }
}

/// The default is the card of a new word.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Card {
    /// `None` until its first grade.
    pub memory: Option<Memory>,
    pub is_suspended: bool,
    /// How many cards had been written when this last was. The store counts them.
    pub turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Memory {
    pub stability: f32,
    pub difficulty: f32,
    /// When it was one of the day's new words. A word that was known already never was.
    pub met: Option<Day>,
    pub seen: Day,
    pub due: Day,
}

/// A list, or one part of it.
#[derive(Clone, Default)]
pub struct CardList {
    /// Its name in the config, or its path.
    pub name: String,
    /// Empty for the whole list.
    pub part: String,
}

/// A card as it is to be from now on.
#[derive(Clone)]
pub struct CardChange {
    pub key: CardKey,
    pub card: Card,
    pub list: CardList,
    /// What the entry was in that list, if it has been edited.
    pub edited_from: Option<CardKey>,
}

impl Card {
    /// The query for the highest turn. It passes over any that has been edited into text or a huge number.
    pub(super) const LAST_TURN: &str =
        "SELECT CAST(coalesce(max(turn), 0) AS INTEGER) FROM cards WHERE turn BETWEEN 0 AND 1000000000";

    /// Reads a row that has all of the table's columns, in their order.
    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let mut card = Self { memory: None, is_suspended: row.get(8)?, turn: row.get(9)? };
        let Some(stability) = row.get::<_, Option<f32>>(3)? else { return Ok(card) };
        let difficulty = row.get(4)?;
        // These are the ranges that FSRS works in.
        if !(stability.is_finite() && stability > 0.0 && (1.0..=10.0).contains(&difficulty)) {
            return Err(FromSqlError::InvalidType.into());
        }
        card.memory =
            Some(Memory { stability, difficulty, met: row.get(5)?, seen: row.get(6)?, due: row.get(7)? });
        Ok(card)
    }
}

impl CardChange {
    /// The turn is counted here, so that two windows never use the same one.
    pub(super) fn write(&self, database: &Connection) -> rusqlite::Result<usize> {
        let Self { key, card: Card { memory, is_suspended, .. }, list, edited_from } = self;
        let sql = format!("REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, 1 + ({}))", Card::LAST_TURN);
        database.prepare_cached(&sql)?.execute(params![
            key.word,
            key.meaning,
            key.is_flipped,
            memory.map(|memory| memory.stability),
            memory.map(|memory| memory.difficulty),
            memory.and_then(|memory| memory.met),
            memory.map(|memory| memory.seen),
            memory.map(|memory| memory.due),
            is_suspended,
        ])?;
        if let Some(old) = edited_from {
            database
                .prepare_cached(
                    "DELETE FROM card_lists WHERE list = ? AND flipped = ? AND word = ? AND meaning = ?",
                )?
                .execute(params![list.name, old.is_flipped, old.word, old.meaning])?;
        }
        database.prepare_cached("INSERT OR IGNORE INTO card_lists VALUES (?, ?, ?, ?, ?)")?.execute(params![
            list.name,
            key.is_flipped,
            key.word,
            key.meaning,
            list.part
        ])
    }
}

impl ToSql for Day {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        self.date().to_string().to_sql(to)
    }
}

impl FromSql for Day {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_str()?.parse::<Date>().map(Self::from).map_err(FromSqlError::other)
    }
}
