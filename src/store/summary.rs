//! What the history says of a round.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use crate::text;

/// Tells a round from every other, even one with the same result, so that filing it twice is filing it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoundId(u64);

impl RoundId {
    /// Not from the game's dice: two rounds with one `--seed` are still two.
    pub fn random() -> Self {
        Self(rand::make_rng::<ChaCha8Rng>().random())
    }

    /// The same in every window that knows the round by this name.
    pub fn named(name: &str) -> Self {
        Self(text::fingerprint(0, name))
    }

    /// As it is written in a file.
    pub(super) fn digits(self) -> String {
        self.0.to_string()
    }
}

/// The stats read nothing else.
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
    Unfinished,
}
