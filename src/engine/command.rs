//! What screens and lines ask of the host, what they hear back, and what they may look at.

use std::convert::Infallible;
use std::fmt;
use std::time::Duration;

use super::mode::{Mode, Stage};
use super::past::Correction;
use super::round::Round;
use super::saved::Saved;
use crate::text::locale::{Text, games as t};
use crate::ui::Notice;

pub enum Command<M: Mode> {
    Act(M::Action),
    /// An action that puts the round right, which may be done after it has ended.
    Amend(M::Action),
    Correct(Box<Correction<M::Rules>>),
    /// Puts the series right, as when a teacher corrects a score.
    EditSeries(SeriesEdit<M>),
    Undo,
    Redo,
    GiveUp,
    /// Leaves the round or the interlude, and deals again.
    Next,
    /// The same, with a choice for the deal.
    Choose(M::Choice),
    /// Deals under other options, which are remembered.
    DealWith(M::Options),
    /// Remembers other options, and goes on with the round.
    SetOptions(M::Options),
}

type SeriesEdit<M> = Box<dyn Fn(&mut <M as Mode>::Series)>;

impl<M: Mode> Command<M> {
    pub fn correct(correction: Correction<M::Rules>) -> Self {
        Self::Correct(Box::new(correction))
    }
}

pub enum Reply<M: Mode> {
    /// The round, the history or the options have changed, with any events that there are to show.
    Changed(Vec<M::Event>),
    Undone,
    /// There is another round or an interlude. The notice says what became of the last, if it did not simply end.
    Dealt(Option<Notice>),
}

pub enum Refusal<M: Mode> {
    ByMode(M::Refusal),
    ByHost(Text),
    /// The daily's one try has been had in another window.
    DailyPlayed,
}

impl<M: Mode> fmt::Display for Refusal<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ByMode(refusal) => refusal.fmt(formatter),
            Self::ByHost(reason) => reason.fmt(formatter),
            Self::DailyPlayed => t::DAILY_PLAYED.fmt(formatter),
        }
    }
}

/// What a screen makes of a key, or lines of a typed line.
pub enum Response<M: Mode> {
    Nothing,
    Say(Notice),
    Send(Command<M>),
    /// Sends the command, and says the notice if the reply has nothing of its own to say.
    Announce(Command<M>, Notice),
    /// Leaves for another mode of the game, by its id. Only a screen can.
    Visit(&'static str),
}

impl<M: Mode> Response<M> {
    pub fn act(action: M::Action) -> Self {
        Self::Send(Command::Act(action))
    }

    pub fn choose(choice: M::Choice) -> Self {
        Self::Send(Command::Choose(choice))
    }

    pub fn refuse(reason: impl ToString) -> Self {
        Self::Say(Notice::refusal(reason))
    }
}

/// What a game's shared keys make of an input, whichever mode or room they are in.
pub enum Reaction<A> {
    Nothing,
    Say(Notice),
    Act(A),
}

impl<A> Reaction<A> {
    pub fn refuse(reason: impl ToString) -> Self {
        Self::Say(Notice::refusal(reason))
    }
}

impl<A, M: Mode<Action: From<A>>> From<Reaction<A>> for Response<M> {
    fn from(reaction: Reaction<A>) -> Self {
        match reaction {
            Reaction::Nothing => Self::Nothing,
            Reaction::Say(notice) => Self::Say(notice),
            Reaction::Act(action) => Self::act(action.into()),
        }
    }
}

/// A mode as its screen and its lines see it. They can read all of it, and change none.
pub struct View<'a, M: Mode> {
    pub mode: &'a M,
    pub stage: &'a Stage<M>,
    pub series: &'a M::Series,
    /// As they were when the round was dealt or resumed.
    pub options: &'a M::Options,
    /// As the config has them now.
    pub configured: &'a M::Options,
    /// The name of the daily or the challenge, if this is one.
    pub occasion: Option<Text>,
    pub saved: Saved<'a>,
    /// Whether what a screen gives as its speech is heard.
    pub speaks: bool,
    /// When the present input arrived, since the program started.
    pub now: Duration,
    /// The same moment in Unix seconds.
    pub clock: i64,
}

impl<'a, M: Mode<Interlude = Infallible>> View<'a, M> {
    /// A mode with no interludes always has a round.
    pub fn round(&self) -> &'a Round<M::Rules> {
        match self.stage {
            Stage::Round(round) => round,
            Stage::Interlude(never) => match *never {},
        }
    }
}
