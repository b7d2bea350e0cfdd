//! What a host works with: the store, the dice, the time, and the config as it is now.

use std::any::Any;
use std::time::Duration;

use jiff::Timestamp;
use rand::SeedableRng;

use super::edition::Edition;
use super::saved::Saved;
use crate::calendar::local_date;
use crate::store::Store;
use crate::text::locale::Language;

/// ChaCha gives the same numbers for a seed in every release of rand.
pub type Dice = rand::rngs::ChaCha8Rng;

/// What a mode has for a move.
pub struct Moment<'a> {
    pub dice: &'a mut Dice,
    /// Since the program started.
    pub now: Duration,
    /// On the wall clock, in Unix seconds.
    pub clock: i64,
}

pub struct Context {
    pub store: Store,
    pub dice: Dice,
    /// With `--seed`, nothing that earlier runs left may change what is dealt.
    pub seeded: bool,
    /// Whether words are heard: sound is on, and the system's voice has not failed.
    pub speaks: bool,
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
            speaks: false,
            now: Duration::ZERO,
            clock: Timestamp::now().as_second(),
            configured: Vec::new(),
        }
    }

    pub fn today(&self) -> Edition {
        Edition { date: local_date(self.clock), language: Language::current() }
    }

    pub fn saved(&self) -> Saved<'_> {
        Saved::new(&self.store, self.clock, self.seeded)
    }

    pub fn moment(&mut self) -> Moment<'_> {
        Moment { dice: &mut self.dice, now: self.now, clock: self.clock }
    }

    pub(super) fn configured<O: Any>(&self) -> Option<&O> {
        self.configured.iter().find_map(|options| options.downcast_ref())
    }
}
