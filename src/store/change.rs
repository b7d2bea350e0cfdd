//! Every way in which a command can change the database, and the SQL for each. A change touches one round, card or value.

use rusqlite::{Connection, params};
use serde_json::{Value, json};

use super::card::CardChange;
use super::filed::{Filed, RoundId};
use super::paused::Paused;
use super::score::HighScore;

/// The two tables that hold a JSON value under each name.
#[derive(Clone, Copy, PartialEq)]
pub enum ValueTable {
    Choices,
    Progress,
}

impl ValueTable {
    pub fn name(self) -> &'static str {
        match self {
            Self::Choices => "choices",
            Self::Progress => "progress",
        }
    }
}

#[derive(Clone)]
pub enum Change {
    Pause(Paused),
    Unpause(RoundId),
    /// Another game has taken a paused one's place, and no window has that any more.
    Shelve(RoundId),
    File(Filed),
    /// Puts other names, moves or another time in the place of a filed round's.
    Correct(Filed),
    /// Takes a round out of the history because its last move has been undone.
    Reopen {
        id: RoundId,
        game: String,
    },
    /// Marks a round as no part of the record.
    Withdraw {
        id: RoundId,
        game: String,
    },
    /// Puts a withdrawn round back.
    Restore(RoundId),
    Card(CardChange),
    Score(HighScore),
    Set(ValueTable, String, Value),
    Forget(ValueTable, String),
    /// Copies a value that cannot be read to the table `unreadable`, before a new one takes its name.
    SetAside(ValueTable, String),
}

impl Change {
    pub fn write(&self, database: &Connection) -> rusqlite::Result<()> {
        let run = |sql: &str, values: &[&dyn rusqlite::ToSql]| database.prepare_cached(sql)?.execute(values);
        match self {
            Self::Pause(Paused { id, slot, daily, waits, window, options, series, round }) => run(
                &format!("REPLACE INTO paused ({}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", Paused::COLUMNS),
                params![
                    id,
                    slot.game,
                    slot.mode,
                    daily,
                    waits,
                    window,
                    json!(options).to_string(),
                    series,
                    round
                ],
            ),
            Self::Unpause(id) => run("DELETE FROM paused WHERE id = ?", params![id]),
            Self::Shelve(id) => run("UPDATE paused SET process = NULL WHERE id = ?", params![id]),
            Self::File(Filed { id, summary, round }) => run(
                &format!(
                    "INSERT INTO rounds ({}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    Filed::COLUMNS
                ),
                params![
                    id,
                    summary.game,
                    summary.mode,
                    summary.result,
                    summary.at,
                    summary.label,
                    summary.count,
                    summary.list,
                    summary.hinted,
                    summary.missed,
                    summary.daily.as_ref().map(|daily| &daily.edition),
                    summary.daily.as_ref().map(|daily| &daily.trail),
                    round,
                ],
            ),
            Self::Correct(Filed { id, summary, round }) => run(
                "UPDATE rounds SET result = ?, label = ?, count = ?, ended_at = ?, round = ? WHERE id = ?",
                params![summary.result, summary.label, summary.count, summary.at, round, id],
            ),
            Self::Reopen { id, .. } => run("DELETE FROM rounds WHERE id = ?", params![id]),
            Self::Withdraw { id, .. } => run("UPDATE rounds SET withdrawn = 1 WHERE id = ?", params![id]),
            Self::Restore(id) => run("UPDATE rounds SET withdrawn = 0 WHERE id = ?", params![id]),
            Self::Card(change) => change.write(database),
            Self::Score(HighScore { id, game, name, points, solved, level, at }) => run(
                &format!(
                    "INSERT INTO scores ({}) VALUES (?, ?, ?, ?, ?, ?, ?)
                     ON CONFLICT (id) DO UPDATE SET name = ?3, points = ?4, solved = ?5, ended_at = ?7",
                    HighScore::COLUMNS
                ),
                params![id, game, name, points, solved, level, at],
            ),
            Self::Set(table, name, value) => {
                run(&format!("REPLACE INTO {} VALUES (?, ?)", table.name()), params![name, value.to_string()])
            }
            Self::Forget(table, name) => {
                run(&format!("DELETE FROM {} WHERE name = ?", table.name()), params![name])
            }
            Self::SetAside(table, name) => run(
                &format!("INSERT INTO unreadable SELECT name, value FROM {} WHERE name = ?", table.name()),
                params![name],
            ),
        }?;
        Ok(())
    }
}
