//! A run that reached the top ten: a row of `scores`.

use rusqlite::Row;

use super::filed::RoundId;

#[derive(Clone)]
pub struct HighScore {
    /// The run's.
    pub id: RoundId,
    pub game: String,
    pub name: String,
    pub points: u32,
    pub solved: u32,
    /// From 1, or 0 for a run from before there were acts and levels.
    pub level: u8,
    /// In Unix seconds.
    pub at: i64,
}

impl HighScore {
    /// The columns that `from_row` reads.
    pub(super) const COLUMNS: &str = "id, game, name, points, solved, level, ended_at";

    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let (id, game, name, points, solved, level, at) = row.try_into()?;
        Ok(Self { id, game, name, points, solved, level, at })
    }
}
