//! A run that reached the top ten: a row of `scores`.

use rusqlite::Row;

use super::filed::RoundId;

#[derive(Clone)]
pub struct HighScore {
    /// Of the run's last round.
    pub id: RoundId,
    pub game: String,
    pub name: String,
    pub points: u32,
    pub solved: u32,
    /// In Unix seconds.
    pub at: i64,
}

impl HighScore {
    /// The columns that `from_row` reads.
    pub(super) const COLUMNS: &str = "id, game, name, points, solved, ended_at";

    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let (id, game, name, points, solved, at) = row.try_into()?;
        Ok(Self { id, game, name, points, solved, at })
    }
}
