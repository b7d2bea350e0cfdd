//! A way of scoring, as data.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::config::fields::{self, Field};
use crate::text::locale::{tennis as t, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tiebreak {
    Standard,
    Short,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FinalSet {
    Same,
    Advantage,
    LongTiebreak,
    MatchTiebreak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Format {
    pub best_of: u8,
    /// 1 makes a set of a single game.
    pub games: u8,
    pub tiebreak_at: u8,
    pub tiebreak: Tiebreak,
    pub no_ad: bool,
    pub final_set: FinalSet,
}

impl Default for Format {
    fn default() -> Self {
        Self {
            best_of: 3,
            games: 6,
            tiebreak_at: 6,
            tiebreak: Tiebreak::Standard,
            no_ad: false,
            final_set: FinalSet::Same,
        }
    }
}

impl Format {
    /// Reads a table, and refuses a format that makes no sense.
    pub fn read(table: Field) -> fields::Result<Self> {
        let mut format = Self::default();
        table.table(|fields| {
            fields.set("best_of", &mut format.best_of, |field| match field.number(1..=15)? {
                even if even % 2 == 0 => Err(field.mistake(tr!(t::EVEN_SETS))),
                odd => Ok(odd),
            })?;
            fields.set("games", &mut format.games, |field| field.number(1..=30))?;
            let games = format.games;
            format.tiebreak_at = games;
            fields.set("tiebreak_at", &mut format.tiebreak_at, |field| match field.number(1..=30)? {
                at if at + 1 < games => {
                    Err(field.mistake(tr!(t::EARLY_TIEBREAK, at, games, least = games - 1)))
                }
                at => Ok(at),
            })?;
            fields.set("tiebreak", &mut format.tiebreak, Field::choice)?;
            fields.set("no_ad", &mut format.no_ad, Field::flag)?;
            let has_tiebreaks = format.tiebreak != Tiebreak::None && games > 1;
            fields.set("final_set", &mut format.final_set, |field| match field.choice()? {
                FinalSet::LongTiebreak if !has_tiebreaks => {
                    Err(field.mistake(tr!(t::NO_TIEBREAK_TO_LENGTHEN)))
                }
                kind => Ok(kind),
            })
        })?;
        Ok(format)
    }
}
