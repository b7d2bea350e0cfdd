//! What every game is plugged into: the settings, the store, the dice and the time.

use std::fmt;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use rand::SeedableRng;

use super::Settings;
use crate::store::Store;
use crate::store::{Summary, Verdict};
use crate::text::locale::{Language, games, tr};

/// ChaCha gives the same numbers for a seed in every release of rand.
pub type Dice = rand::rngs::ChaCha8Rng;

pub struct Cabinet {
    pub settings: Settings,
    pub store: Store,
    pub dice: Dice,
    /// With `--seed`, nothing that earlier runs left may change what is dealt.
    pub seeded: bool,
    /// When the present input arrived, since the program started.
    pub now: Duration,
    /// The same moment on the wall clock, in Unix seconds.
    pub clock: i64,
    /// The daily that has been opened, whose result is printed on leaving.
    pub daily: Option<Edition>,
}

impl Cabinet {
    pub fn new(settings: Settings, store: Store, seed: Option<u64>) -> Self {
        let dice = seed.map_or_else(rand::make_rng, Dice::seed_from_u64);
        let clock = Timestamp::now().as_second();
        Self { settings, store, dice, seeded: seed.is_some(), now: Duration::ZERO, clock, daily: None }
    }

    /// The local date of a time in Unix seconds.
    pub fn date(second: i64) -> Date {
        TimeZone::system().to_datetime(Timestamp::from_second(second).unwrap_or_default()).date()
    }

    pub fn today(&self) -> Edition {
        Edition { date: Self::date(self.clock), language: Language::current() }
    }

    /// A game's run of wins for the top line, once it has one.
    pub fn streak(&self, game: &str) -> String {
        let count = self.store.history().tally(game).streak;
        if count == 0 { String::new() } else { tr!(games::STREAK, count) }
    }

    /// The part of a summary that every round has, as of now.
    pub fn summary(&self, game: &str, mode: &str, result: Verdict) -> Summary {
        Summary { game: game.into(), mode: mode.into(), result, at: self.clock, ..Summary::default() }
    }
}

/// One day's puzzles in one language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edition {
    pub date: Date,
    pub language: Language,
}

impl Edition {
    /// Days since 1970, for choosing the day's puzzle.
    pub fn number(self) -> u64 {
        (self.date.duration_since(jiff::civil::date(1970, 1, 1)).as_hours() / 24).unsigned_abs()
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.date, super::options::name(self.language))
    }
}
