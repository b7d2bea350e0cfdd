//! A game's own filed rounds, to look at again and to put right.

use super::round::{Round, Rules};
use crate::store::{Archive, RoundId, Summary};
use crate::text::stdio::complain;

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

/// Whether what is wrong with the history's file is to be told here. In play, the store tells it.
#[derive(Clone, Copy, PartialEq)]
pub enum Troubles {
    Told,
    Untold,
}

impl<R: Rules> Past<R> {
    /// The rounds of one mode, oldest first. With a long history this takes seconds.
    pub fn read(archive: Archive, game: &str, mode: &str, troubles: Troubles) -> Vec<Self> {
        let mut all = Vec::new();
        let trouble = archive.each(|filed| {
            if filed.summary.game == game
                && filed.summary.mode == mode
                && let Some(round) = filed.round()
            {
                all.push(Self { filing: Filing { id: filed.id, summary: filed.summary }, round });
            }
        });
        if let Some(trouble) = trouble.filter(|_| troubles == Troubles::Told) {
            complain(trouble);
        }
        all.sort_by_key(|past| past.filing.at());
        all
    }
}
