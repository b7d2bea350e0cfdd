//! A game's own filed rounds, to look at again and to put right.

use super::round::{Round, Rules};
use crate::store::{Filed, RoundId};

pub struct Past<R: Rules> {
    pub filing: Filing,
    pub round: Round<R>,
}

/// What the history knows a round by.
#[derive(Clone)]
pub struct Filing {
    pub(super) id: RoundId,
    at: i64,
}

impl Filing {
    pub fn is_of_the_same_round(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// When the round ended, in Unix seconds.
    pub fn at(&self) -> i64 {
        self.at
    }
}

/// A change to the history that leaves the round in play alone.
pub enum Correction<R: Rules> {
    /// A round that was played elsewhere.
    Enter(Round<R>),
    Replace(Filing, Round<R>),
    Withdraw(Filing),
}

impl<R: Rules> Past<R> {
    pub(super) fn read(filed: Filed) -> Option<Self> {
        Some(Self { round: filed.round()?, filing: Filing { id: filed.id, at: filed.summary.at } })
    }
}
