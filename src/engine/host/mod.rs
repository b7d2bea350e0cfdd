//! The one host for every mode. It alone resumes, saves, files, undoes and gives up, and holds the daily to one try.
//!
//! This file has its state. `opening` starts or resumes it, `commands` obeys the player, `correcting` puts the
//! history right, and `saving` tells the store.

mod commands;
mod correcting;
mod opening;
mod saving;

pub(super) use self::correcting::unranked;
use crate::engine::command::View;
use crate::engine::context::Context;
use crate::engine::mode::{Ending, Mode, Stage};
use crate::engine::request::Request;
use crate::engine::round::Round;
use crate::engine::scores::HighScores;
use crate::store::{CardChange, RoundId, SavedOptions, Verdict};
use crate::text::locale::{Text, games as t};

pub struct Host<M: Mode> {
    mode: M,
    series: M::Series,
    options: M::Options,
    request: Request,
    current: Current<M>,
    /// What became of a game that was left earlier, if there was one.
    resume_notice: Option<Text>,
}

/// The round or the interlude in view, and what is known of it besides its moves.
struct Current<M: Mode> {
    id: RoundId,
    stage: Stage<M>,
    dealt_under: SavedOptions,
    /// Which daily it is, if it is one.
    edition: Option<String>,
    /// Whether the series has heard of its first move.
    has_begun: bool,
    /// Whether the player has put something into it that is no move, such as a duel's own number.
    is_prepared: bool,
    ended: Option<Ended<M>>,
}

/// What it takes to undo the end of a round.
struct Ended<M: Mode> {
    /// In Unix seconds.
    at: i64,
    series_before: M::Series,
    card_before: Option<CardChange>,
    /// Another window has withdrawn it, so it can no longer be changed.
    is_withdrawn: bool,
}

impl<M: Mode> Host<M> {
    pub fn resume_notice(&self) -> Option<Text> {
        self.resume_notice
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> View<'a, M> {
        let occasion = match self.request {
            Request { daily: Some(_), .. } => Some(t::DAILY),
            Request { challenge: Some(_), .. } => Some(t::CHALLENGE),
            _ => None,
        };
        View {
            speaks: context.speaks,
            mode: &self.mode,
            stage: &self.current.stage,
            series: &self.series,
            options: &self.options,
            configured: context.configured().unwrap_or(&self.options),
            occasion,
            saved: context.saved(),
            now: context.now,
            clock: context.clock,
        }
    }

    fn is_ranked(&self) -> bool {
        M::INFO.is_ranked && self.request.challenge.is_none()
    }

    /// The game's run of wins, if this round can add to it.
    pub fn streak(&self, context: &Context) -> Option<u32> {
        if self.is_ranked() { Some(context.store.totals(self.request.group).streak) } else { None }
    }

    /// Whether there is a round with a move in it, or a series, that has not ended.
    fn is_under_way(&self) -> bool {
        M::is_series_under_way(&self.series) || self.current.stage.round().is_some_and(Round::is_under_way)
    }

    /// Whether it is in a run, a lesson or a match that has begun.
    pub fn waits(&self) -> bool {
        M::INFO.waits && self.is_under_way()
    }

    /// A run or a lesson cannot be given up in an interlude, since it ends by losing a round.
    pub fn can_give_up(&self) -> bool {
        self.current.stage.round().is_some() || !self.waits()
    }

    /// What to ask before giving up, if there is much to lose.
    pub fn give_up_question(&self) -> Option<Text> {
        M::INFO.give_up_question.filter(|_| self.is_under_way() && self.can_give_up())
    }

    /// How a challenge went, once it is over.
    pub fn ending(&self) -> Option<Ending> {
        let round =
            self.current.stage.round().filter(|round| round.is_over() && self.request.challenge.is_some())?;
        Some(Ending {
            is_solved: round.outcome().map(Into::into) == Some(Verdict::Won),
            report: M::report(round),
        })
    }

    /// The high scores, and the place in them of the run that has just ended.
    pub fn high_scores(&self, context: &Context) -> (HighScores, Option<usize>) {
        let scores = context.saved().high_scores(self.request.group);
        let place = M::final_score(&self.series).and_then(|score| scores.place_of(score.id));
        (scores, place)
    }

    /// Puts a name to that run.
    pub fn sign(&self, name: &str, context: &mut Context) {
        if let Some(score) = M::final_score(&self.series) {
            HighScores::sign(self.request.group, score.id, name, &mut context.store);
        }
    }
}
