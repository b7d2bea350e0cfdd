//! What Learn knows of one word: a row of `cards`.

use jiff::civil::Date;
use rusqlite::Row;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use serde::{Deserialize, Serialize};

use crate::calendar::Day;

/// A card belongs to its word and direction, and to no list, so a file can be edited or moved without losing any.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CardKey {
    pub word: String,
    pub is_flipped: bool,
}

impl CardKey {
    pub fn new(word: &str, is_flipped: bool) -> Self {
        Self { word: word.to_lowercase(), is_flipped }
    }
}

#[derive(Clone, Copy, Deserialize)]
pub struct Card {
    pub stability: f32,
    pub difficulty: f32,
    /// When it was first played, and last.
    pub met: Day,
    pub seen: Day,
    pub due: Day,
    /// How many rounds had been graded when this last was. The store counts them.
    pub turn: u32,
}

/// What looking for a word's card has found.
#[derive(Clone, Copy, Default)]
pub enum CardState {
    #[default]
    New,
    Met(Card),
    /// Its row cannot be read. The word is left out, so that no grade is written over that.
    Unreadable,
}

impl Card {
    /// The query for the highest turn. It passes over any that has been edited into text or a huge number.
    pub(super) const LAST_TURN: &str =
        "SELECT CAST(coalesce(max(turn), 0) AS INTEGER) FROM cards WHERE turn BETWEEN 0 AND 1000000000";

    /// Reads a row that has all of the table's columns, in their order.
    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let card = Self {
            stability: row.get(2)?,
            difficulty: row.get(3)?,
            met: row.get(4)?,
            seen: row.get(5)?,
            due: row.get(6)?,
            turn: row.get(7)?,
        };
        // These are the ranges that FSRS works in.
        if card.stability.is_finite() && card.stability > 0.0 && (1.0..=10.0).contains(&card.difficulty) {
            Ok(card)
        } else {
            Err(FromSqlError::InvalidType.into())
        }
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
