//! What screens and lines say to the host, what they hear back, and what they may look at.

use std::fmt;

use super::game::Game;
use super::kept::Kept;
use super::past::Correction;
use super::round::Round;
use super::series::Series;
use crate::text::locale::games as t;
use crate::ui::Notice;

pub enum Command<G: Game> {
    Act(G::Action),
    /// Puts the round right, which may be done after it has ended.
    Amend(G::Action),
    Correct(Box<Correction<G::Rules>>),
    Undo,
    Redo,
    GiveUp,
    /// Deals again. A round that is not over is left.
    Next,
    /// Answers the series, and deals again.
    Choose(<G::Series as Series<G::Rules>>::Choice),
    /// Deals under other options, which are remembered.
    Start(G::Options),
    /// Remembers other options, and goes on with the round.
    Prefer(G::Options),
}

impl<G: Game> Command<G> {
    pub fn correct(correction: Correction<G::Rules>) -> Self {
        Self::Correct(Box::new(correction))
    }
}

pub enum Reply<G: Game> {
    Acted(Vec<G::Event>),
    /// The history or the options have changed, and the round has not.
    Noted,
    Undone,
    Redone,
    /// The round has been given up, and stays in view.
    GaveUp,
    /// There is another round. `farewell` says what became of the last, if it did not simply end.
    Dealt {
        farewell: Option<Notice>,
    },
}

pub enum Refusal<G: Game> {
    Game(G::Refusal),
    Over,
    NotNow,
    NothingToUndo,
    NothingToRedo,
    DailyInAnotherWindow,
    DailyPlayed,
    /// The finished match on the board has been withdrawn in another window.
    Withdrawn,
}

impl<G: Game> fmt::Display for Refusal<G> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Game(refusal) => refusal.fmt(formatter),
            Self::Over => t::ROUND_OVER.fmt(formatter),
            Self::NotNow => t::NOT_NOW.fmt(formatter),
            Self::NothingToUndo => t::NOTHING_TO_UNDO.fmt(formatter),
            Self::NothingToRedo => t::NOTHING_TO_REDO.fmt(formatter),
            Self::DailyInAnotherWindow => t::DAILY_ELSEWHERE.fmt(formatter),
            Self::DailyPlayed => t::DAILY_PLAYED.fmt(formatter),
            Self::Withdrawn => t::WITHDRAWN_ELSEWHERE.fmt(formatter),
        }
    }
}

/// What a key or a line comes to.
pub enum Response<G: Game> {
    Nothing,
    Say(Notice),
    Send(Command<G>),
    /// The notice is said unless the command is refused.
    Announce(Command<G>, Notice),
}

impl<G: Game> Response<G> {
    pub fn act(action: G::Action) -> Self {
        Self::Send(Command::Act(action))
    }

    pub fn refuse(reason: impl ToString) -> Self {
        Self::Say(Notice::refusal(reason))
    }
}

/// A game as screens and lines see it: all of it, and none of it to change.
pub struct View<'a, G: Game> {
    pub game: &'a G,
    pub round: &'a Round<G::Rules>,
    pub series: &'a G::Series,
    /// As they were when the round was dealt or taken up.
    pub options: &'a G::Options,
    /// As the config has them now.
    pub configured: &'a G::Options,
    pub is_daily: bool,
    pub is_challenge: bool,
    pub kept: Kept<'a>,
    /// The game's run of wins.
    pub streak: u32,
    /// When the present input arrived, since the program started.
    pub now: std::time::Duration,
    /// The same moment in Unix seconds.
    pub clock: i64,
}
