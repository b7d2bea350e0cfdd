//! A round in the history: a row of `rounds`.

use std::fmt;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rusqlite::Row;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ToSql, ValueRef};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::text;

#[derive(Clone)]
pub struct Filed {
    pub id: RoundId,
    pub summary: Summary,
    /// Its setup and its moves, as JSON.
    pub round: String,
}

impl Filed {
    pub fn new(id: RoundId, summary: Summary, round: &impl Serialize) -> Self {
        Self { id, summary, round: json!(round).to_string() }
    }

    pub fn round<R: DeserializeOwned>(&self) -> Option<R> {
        serde_json::from_str(&self.round).ok()
    }

    pub fn is_readable(&self) -> bool {
        self.round::<IgnoredAny>().is_some()
    }

    /// The columns that `from_row` reads.
    pub(super) const COLUMNS: &str =
        "id, game, mode, result, ended_at, label, count, list, hinted, missed, daily, trail, round";

    pub(super) fn from_row(row: &Row) -> rusqlite::Result<Self> {
        let (id, game, mode, result, at, label, count, list, hinted, missed, daily, trail, round) =
            row.try_into()?;
        let daily = Option::zip(daily, trail).map(|(edition, trail)| Daily { edition, trail });
        let summary = Summary { game, mode, result, count, label, at, hinted, missed, daily, list };
        Ok(Self { id, summary, round })
    }
}

/// Tells a round from every other, even one with the same result, so that filing it twice is filing it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RoundId(u64);

impl RoundId {
    /// It does not come from the game's dice, because two rounds with one `--seed` are still two.
    pub fn random() -> Self {
        Self(rand::make_rng::<ChaCha8Rng>().random())
    }

    /// The same in every window that knows the round by this name.
    pub fn named(name: &str) -> Self {
        Self(text::fingerprint(0, name))
    }
}

/// As the database has it.
impl fmt::Display for RoundId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.cast_signed().fmt(formatter)
    }
}

impl ToSql for RoundId {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        self.0.cast_signed().to_sql(to)
    }
}

impl FromSql for RoundId {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Ok(Self(value.as_i64()?.cast_unsigned()))
    }
}

/// All that the stats need of a round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub game: String,
    pub mode: String,
    pub result: Verdict,
    /// Misses, guesses or points.
    pub count: u32,
    /// The word, the number, or the players and their score.
    pub label: String,
    /// When it ended, in Unix seconds.
    pub at: i64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hinted: bool,
    /// For an unranked round: whether its label is still to be counted among those most missed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub missed: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Daily>,
    /// The title of the list that it was dealt from, with ` · ` before any part.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub list: String,
}

impl Summary {
    /// Its list's title, and that of the whole list if it was dealt from a part.
    pub fn lists(&self) -> impl Iterator<Item = &str> {
        let whole = self.list.split_once(" · ").map(|(whole, _)| whole);
        whole.into_iter().chain([self.list.as_str()]).filter(|title| !title.is_empty())
    }
}

/// The mark of a daily round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    /// Which daily, as `2026-12-25 en`.
    pub edition: String,
    /// How the round went, in signs that give nothing away.
    pub trail: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Won,
    Lost,
    Drawn,
    /// Between two people, umpired, or played by the computer: no part of wins and streaks.
    #[default]
    Unranked,
    /// Played in a room, perhaps by a guest. It is in the history, and in none of the stats.
    Hosted,
    Unfinished,
}

impl Verdict {
    fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::Unranked => "unranked",
            Self::Hosted => "hosted",
            Self::Unfinished => "unfinished",
        }
    }
}

impl ToSql for Verdict {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        self.name().to_sql(to)
    }
}

impl FromSql for Verdict {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        let all = [Self::Won, Self::Lost, Self::Drawn, Self::Unranked, Self::Hosted, Self::Unfinished];
        all.into_iter().find(|verdict| verdict.name() == name).ok_or(FromSqlError::InvalidType)
    }
}
