//! What a host works with: the store, the dice, the time, and the config as it is now.

use std::any::Any;

use std::time::Duration;

use jiff::Timestamp;
use rand::SeedableRng;
use serde::de::DeserializeOwned;

use super::edition::{Edition, local_date};
use super::game::{Dice, Moment};
use super::scores::HighScores;
use crate::store::Store;
use crate::text::locale::Language;

pub struct Context {
    pub store: Store,
    pub dice: Dice,
    /// With `--seed`, nothing that earlier runs left may change what is dealt.
    pub seeded: bool,
    /// When the present input arrived, since the program started.
    pub now: Duration,
    /// The same moment on the wall clock, in Unix seconds.
    pub clock: i64,
    /// Each game's options as the config has them.
    pub configured: Vec<Box<dyn Any>>,
}

impl Context {
    pub fn new(store: Store, seed: Option<u64>) -> Self {
        Self {
            store,
            dice: seed.map_or_else(rand::make_rng, Dice::seed_from_u64),
            seeded: seed.is_some(),
            now: Duration::ZERO,
            clock: Timestamp::now().as_second(),
            configured: Vec::new(),
        }
    }

    pub fn today(&self) -> Edition {
        Edition { date: local_date(self.clock), language: Language::current() }
    }

    pub(super) fn moment(&mut self) -> Moment<'_> {
        Moment { dice: &mut self.dice, now: self.now, clock: self.clock }
    }

    pub(super) fn configured<O: Any>(&self) -> Option<&O> {
        self.configured.iter().find_map(|options| options.downcast_ref())
    }
}

/// The series that outlast their rounds, for a game to look at while it is not being played.
#[derive(Clone, Copy)]
pub struct Kept<'a>(&'a Context);

impl<'a> Kept<'a> {
    pub fn of(context: &'a Context) -> Self {
        Self(context)
    }

    pub fn high_scores(self, game: &str) -> HighScores {
        self.series(&HighScores::note_of(game))
    }

    /// By the name that it is shared as.
    pub fn series<S: DeserializeOwned + Default>(self, name: &str) -> S {
        self.0.store.note(name).unwrap_or_default()
    }
}
