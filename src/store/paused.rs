//! A game that is not finished: a row of `paused`.

use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::filed::RoundId;
use super::window::Window;

#[derive(Clone)]
pub struct Paused {
    pub id: RoundId,
    pub slot: Slot,
    /// Which daily it is, if it is one.
    pub daily: Option<String>,
    /// Whether it is a run, a lesson or a match, which stays while others are played.
    pub waits: bool,
    /// The window that had it last. `None` once another game has taken its place.
    pub window: Option<Window>,
    pub options: SavedOptions,
    /// As JSON. `None` if all windows share the series, which is then a row of `progress`.
    pub series: Option<String>,
    /// As JSON, which is `null` in an interlude.
    pub round: String,
}

impl Paused {
    /// The round and its series, or `None` if either cannot be read.
    pub fn read<R: DeserializeOwned, S: DeserializeOwned>(&self) -> Option<(R, Option<S>)> {
        let series = self.series.as_deref().map(serde_json::from_str).transpose().ok()?;
        Some((serde_json::from_str(&self.round).ok()?, series))
    }

    /// The columns that `from_row` reads.
    pub(super) const COLUMNS: &str = "id, game, mode, daily, waits, process, options, series, round";

    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let (id, game, mode, daily, waits, window, options, series, round) = row.try_into()?;
        Ok(Self { id, slot: Slot { game, mode }, daily, waits, window, options, series, round })
    }
}

/// Each mode of each game keeps its paused games apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    /// The game's id, or `daily` or `challenge`.
    pub game: String,
    pub mode: String,
}

impl Slot {
    pub fn new(game: &str, mode: &str) -> Self {
        Self { game: game.into(), mode: mode.into() }
    }
}

/// The options that a round was dealt under, by name.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedOptions(Map<String, Value>);

impl SavedOptions {
    pub fn set(&mut self, name: &str, value: &impl Serialize) {
        self.0.insert(name.into(), json!(value));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.0.get(name)?).ok()
    }

    /// Reads them as a struct whose fields are named as some of them are.
    pub fn read_as<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.0).ok()
    }

    /// Whether `other` says the same of every option that this has. Capitals make no difference, as in `ann,bob`.
    /// An option that is newer than a saved round was left out in it.
    pub fn agree_with(&self, other: &Self) -> bool {
        let folded = |value: &Value| value.to_string().to_lowercase();
        self.0.iter().all(|(name, value)| folded(other.0.get(name).unwrap_or(&Value::Null)) == folded(value))
    }
}

impl FromSql for SavedOptions {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(FromSqlError::other)
    }
}
