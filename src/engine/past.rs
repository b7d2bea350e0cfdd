//! A game's own filed rounds, to look at again and to put right.

use super::round::{Round, Rules};
use crate::store::{Archive, OneMode, RoundId, Summary};

pub struct Past<R: Rules> {
    pub filing: Filing,
    pub round: Round<R>,
}

/// What the history knows a round by.
#[derive(Clone)]
pub struct Filing {
    pub(super) id: RoundId,
    pub(super) summary: Summary,
}

impl Filing {
    pub fn is_of_the_same_round(&self, other: &Self) -> bool {
        self.id == other.id
    }

    /// When the round ended, in Unix seconds.
    pub fn at(&self) -> i64 {
        self.summary.at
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
    /// The rounds of one mode, oldest first. It waits for the disk.
    pub fn read(archive: &Archive, only: OneMode) -> Vec<Self> {
        let mut all = Vec::new();
        archive.each_round(Some(only), |filed| {
            let Some(round) = filed.round() else { return false };
            all.push(Self { filing: Filing { id: filed.id, summary: filed.summary }, round });
            true
        });
        all.sort_by_key(|past| past.filing.at());
        all
    }
}
