//! A game's own rounds besides the one in view, to look at again and to put right.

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
    /// When the round ended, in Unix seconds. Of one that is paused, only its game can say when it was played.
    pub at: i64,
    pub status: Status,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Filed,
    Withdrawn,
    /// Paused, with no window showing it.
    Waiting,
    /// In another window.
    InPlay,
}

impl Filing {
    pub fn is_of_the_same_round(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

/// A change to the history. All but `Resume` leave the round in play alone.
pub enum Correction<R: Rules> {
    /// A round that was played elsewhere, and when.
    Enter(Round<R>, i64),
    /// Each takes the place of the round that it has the filing of, and brings its time.
    Replace(Vec<Past<R>>),
    /// The same for one whose moves are lost by that. It is also kept as it was, among the withdrawn.
    Supersede {
        earlier: Box<Round<R>>,
        mended: Past<R>,
    },
    Withdraw(Past<R>),
    Restore(Filing),
    /// Goes on with an unfinished round, while the one in play waits.
    Resume(Past<R>),
}

impl<R: Rules> Clone for Past<R>
where
    Round<R>: Clone,
{
    fn clone(&self) -> Self {
        Self { filing: self.filing.clone(), round: self.round.clone() }
    }
}

impl<R: Rules> Past<R> {
    pub(super) fn read(filed: Filed, status: Status) -> Option<Self> {
        Some(Self { round: filed.round()?, filing: Filing { id: filed.id, at: filed.summary.at, status } })
    }
}
