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
    #[serde(default = "usual_match_tiebreak")]
    pub match_tiebreak_to: u8,
}

fn usual_match_tiebreak() -> u8 {
    10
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
            match_tiebreak_to: usual_match_tiebreak(),
        }
    }
}

const MOST_SETS: u8 = 15;
const MOST_GAMES: u8 = 30;

impl Format {
    /// Reads a table, and refuses a format that makes no sense.
    pub fn read(table: Field) -> fields::Result<Self> {
        let mut format = Self::default();
        table.table(|fields| {
            if let Some(field) = fields.get("best_of") {
                format.best_of = field.number(1..=MOST_SETS)?;
                if format.can_be_tied() {
                    return Err(field.mistake(tr!(t::EVEN_SETS)));
                }
            }
            fields.set("games", &mut format.games, |field| field.number(1..=MOST_GAMES))?;
            format.tiebreak_at = format.games;
            if let Some(field) = fields.get("tiebreak_at") {
                format.tiebreak_at = field.number(1..=MOST_GAMES)?;
                if format.has_early_tiebreak() {
                    let Self { tiebreak_at: at, games, .. } = format;
                    return Err(field.mistake(tr!(t::EARLY_TIEBREAK, at, games, least = games - 1)));
                }
            }
            fields.set("tiebreak", &mut format.tiebreak, Field::choice)?;
            fields.set("no_ad", &mut format.no_ad, Field::flag)?;
            if let Some(field) = fields.get("final_set") {
                format.final_set = field.choice()?;
                if format.lengthens_no_tiebreak() {
                    return Err(field.mistake(tr!(t::NO_TIEBREAK_TO_LENGTHEN)));
                }
            }
            if let Some(field) = fields.get("match_tiebreak_to") {
                format.match_tiebreak_to = field.number(0..=u8::MAX)?;
                if !format.has_known_match_tiebreak() {
                    return Err(field.mistake(tr!(t::SEVEN_OR_TEN)));
                }
            }
            Ok(())
        })?;
        Ok(format)
    }

    /// Whether `read` would have let it through.
    pub fn is_sound(self) -> bool {
        (1..=MOST_SETS).contains(&self.best_of)
            && (1..=MOST_GAMES).contains(&self.games)
            && (1..=MOST_GAMES).contains(&self.tiebreak_at)
            && !self.can_be_tied()
            && !self.has_early_tiebreak()
            && !self.lengthens_no_tiebreak()
            && self.has_known_match_tiebreak()
    }

    /// The seconds of rest at a change of ends, and after a set. Fast4 has shorter ones.
    pub fn rests(self) -> (u32, u32) {
        if self.games == 4 && self.tiebreak == Tiebreak::Short { (60, 90) } else { (90, 120) }
    }

    fn has_known_match_tiebreak(self) -> bool {
        matches!(self.match_tiebreak_to, 7 | 10)
    }

    fn can_be_tied(self) -> bool {
        self.best_of.is_multiple_of(2)
    }

    fn has_early_tiebreak(self) -> bool {
        self.tiebreak_at + 1 < self.games
    }

    fn lengthens_no_tiebreak(self) -> bool {
        self.final_set == FinalSet::LongTiebreak && (self.tiebreak == Tiebreak::None || self.games == 1)
    }
}
