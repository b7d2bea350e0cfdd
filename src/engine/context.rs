//! What a host works with: the store, the dice, the time, and the config as it is now.

use std::any::Any;
use std::time::Duration;

use jiff::Timestamp;
use rand::SeedableRng;

use super::edition::Edition;
use super::game::{Dice, Moment};
use super::kept::Kept;
use crate::calendar::local_date;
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

    pub fn kept(&self) -> Kept<'_> {
        Kept::new(&self.store, self.clock, self.seeded)
    }

    pub(super) fn moment(&mut self) -> Moment<'_> {
        Moment { dice: &mut self.dice, now: self.now, clock: self.clock }
    }

    pub(super) fn configured<O: Any>(&self) -> Option<&O> {
        self.configured.iter().find_map(|options| options.downcast_ref())
    }
}
