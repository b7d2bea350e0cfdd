//! Keeps a host's round on disk, in the same way for every game.

use crate::engine::round::{Round, Rules};
use crate::store::{RoundId, Saved, SavedOptions, Slot, Store, Summary};

pub struct Keeper {
    slot: Slot,
    id: RoundId,
    /// What the history says of this round, once it has ended.
    filed: Option<Summary>,
}

impl Keeper {
    pub fn new(slot: Slot) -> Self {
        Self { slot, id: RoundId::random(), filed: None }
    }

    pub fn resume<R: Rules>(&mut self, store: &mut Store) -> Option<Round<R>> {
        let resumed = store.resume::<_, serde_json::Value>(&self.slot, &SavedOptions::default())?;
        if resumed.is_filed {
            store.discard(resumed.saved.id);
            return None;
        }
        self.id = resumed.saved.id;
        Some(resumed.saved.round)
    }

    /// Call after every change. With a summary the round goes to the history; an undo brings it back.
    pub fn save<R: Rules>(&mut self, round: &Round<R>, summary: Option<Summary>, store: &mut Store) {
        let id = self.id;
        if let Some(earlier) = std::mem::replace(&mut self.filed, summary.clone()) {
            store.withdraw(id, earlier);
        }
        if let Some(summary) = summary {
            store.file(id, summary, round);
        }
        if round.moves().is_empty() || round.is_over() {
            store.discard(id);
        } else {
            let options = SavedOptions::default();
            store.save(&self.slot, &Saved { id, options, daily: None, series: None::<()>, round });
        }
    }

    /// The next round to be saved is another one.
    pub fn turn_page(&mut self, store: &mut Store) {
        store.discard(self.id);
        self.id = RoundId::random();
        self.filed = None;
    }
}
