//! A series joins rounds: a run, a tour, a lesson, two friends' tally, or the walk through a list.

use std::convert::Infallible;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::round::{Round, Rules};
use super::scores::Score;

/// A small pure value that takes each round as it ends. The game deals the next from it, and the host saves it.
pub trait Series<R: Rules>: Clone + Default + Serialize + DeserializeOwned {
    /// What the player can decide between rounds.
    type Choice;

    /// Takes a round that has ended, or has been left after a move.
    fn take(&mut self, round: &Round<R>);

    fn choose(&mut self, choice: Self::Choice);

    /// The round that was dealt has had its first move.
    fn begin(&mut self, _round: &Round<R>) {}

    /// For one that later ones look back on: what of it goes in which log. The host keeps that up to date.
    fn logged(&self) -> Option<Logged<Self>> {
        None
    }

    /// The name of a series that outlasts its rounds, and that all windows go through together.
    /// One without a name is saved with its round.
    fn shared_as(&self) -> Option<String> {
        None
    }

    /// Whether a series without a name is worth coming back to, even before its round has a move.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Whether `round` has brought it to an ending, which giving up must not pass over.
    fn ends_with(&self, _round: &Round<R>) -> bool {
        self.final_score().is_some()
    }

    /// For a run that has ended. The host enters it among the high scores, and shows them.
    fn final_score(&self) -> Option<Score> {
        None
    }
}

#[derive(Serialize, Deserialize)]
pub struct Logged<S> {
    #[serde(skip)]
    pub log: &'static str,
    /// Tells the series from the others in the log.
    pub id: u64,
    pub series: S,
}

/// For a game whose rounds have nothing to do with one another.
impl<R: Rules> Series<R> for () {
    type Choice = Infallible;

    fn take(&mut self, _: &Round<R>) {}

    fn choose(&mut self, _: Infallible) {}
}
