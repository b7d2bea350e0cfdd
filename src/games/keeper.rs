//! Keeps a host's round on disk, in the same way for every game.

use crate::engine::round::{Round, Rules, Summary};
use crate::store::{Lane, Store};

pub struct Keeper {
    pub lane: Lane,
    /// What the history says of this round, once it has ended.
    filed: Option<Summary>,
}

impl Keeper {
    pub fn new(lane: Lane) -> Self {
        Self { lane, filed: None }
    }

    /// Call after every change. With a summary the round goes to the history; an undo brings it back.
    pub fn save<R: Rules>(&mut self, round: &Round<R>, summary: Option<Summary>, store: &mut Store) {
        if let Some(earlier) = std::mem::replace(&mut self.filed, summary.clone()) {
            store.withdraw(earlier);
        }
        match summary {
            Some(summary) => store.file(&self.lane, round, summary),
            None => store.keep(&self.lane, round),
        }
    }

    /// The next round to be saved is another one.
    pub fn turn_page(&mut self, store: &mut Store) {
        self.filed = None;
        store.clear(&self.lane);
    }
}
