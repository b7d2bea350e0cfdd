//! Deals a run's numbers and puzzles.

use std::convert::Infallible;

use super::progress::Progress;
use crate::engine::{
    Deal, Failure, MenuSummary, Mode, ModeInfo, Moment, Report, Round, Saved, Score, Stage, View,
};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::options::Options;
use crate::games::baseball::rules::Innings;
use crate::games::baseball::rules::wording::Refusal;
use crate::games::baseball::view::commentary;
use crate::text::locale::{baseball as t, paused, scores, tr};
use crate::text::thousands;
use crate::ui::{Ink, Notice};

pub struct Run;

impl Mode for Run {
    const INFO: ModeInfo = ModeInfo {
        waits: true,
        give_up_question: Some(scores::ASK_GIVE_UP),
        ..ModeInfo::new("run", t::modes::RUN, t::explanations::RUN)
    };

    type Options = Options;
    type Rules = Innings;
    type Series = Progress;
    type Interlude = Infallible;
    type Choice = Infallible;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn new(_: &Options) -> Result<Self, Failure> {
        Ok(Self)
    }

    fn deal(&mut self, progress: &mut Progress, _: Option<Infallible>, deal: Deal) -> Stage<Self> {
        Stage::Round(progress.deal(deal.dice))
    }

    fn act(&mut self, round: &mut Round<Innings>, action: Action, _: Moment) -> Result<Vec<Event>, Refusal> {
        batting::act(round, action)
    }

    fn report(round: &Round<Innings>) -> Report {
        batting::report(round)
    }

    fn describe_paused(_: Option<&Round<Innings>>, progress: &Progress) -> String {
        tr!(
            paused::BASEBALL_RUN,
            number = progress.played.saturating_add(1),
            score = thousands(progress.score as usize)
        )
    }

    fn on_menu(_: &Options, _: Saved) -> MenuSummary {
        MenuSummary { shows_high_scores: true, ..MenuSummary::of(&Self::INFO) }
    }

    fn on_round_filed(&self, progress: &mut Progress, round: &Round<Innings>) {
        progress.take(round);
    }

    fn is_series_under_way(progress: &Progress) -> bool {
        progress.is_under_way()
    }

    fn final_score(progress: &Progress) -> Option<Score> {
        progress.final_score()
    }
}

pub fn whereabouts(view: &View<Run>) -> String {
    let setup = view.round().setup();
    let number = view.series.played + u32::from(!view.round().is_over());
    format!(
        "{} · {}",
        tr!(if setup.given > 0 { t::run::PUZZLE } else { t::run::PLACE }, number),
        setup.variant
    )
}

pub fn score(view: &View<Run>) -> String {
    tr!(scores::SCORE_LINE, score = view.series.score)
}

/// How the round ended, if it has, and what it has brought.
pub fn ending(view: &View<Run>) -> Option<Notice> {
    let round = view.round();
    let Some(reward) = view.series.reward else { return commentary::ending(round) };
    let won = tr!(t::WON, count = round.state().guesses_made(), number = round.details().secret?);
    Some(Notice::new(
        format!("{won} {}", tr!(t::run::REWARD, points = reward.points, count = reward.pitches)),
        Ink::Good,
    ))
}
