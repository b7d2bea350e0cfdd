//! Deals a run's numbers, with a crossroads between them.

use rand::RngExt;

use super::charm::Charm;
use super::progress::Progress;
use crate::engine::{
    Deal, Failure, MenuSummary, Mode, ModeInfo, Moment, Report, Round, Saved, Score, Stage, View,
};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::options::Options;
use crate::games::baseball::rules::Innings;
use crate::games::baseball::rules::twist::Twist;
use crate::games::baseball::rules::wording::Refusal;
use crate::games::baseball::view::commentary;
use crate::run::{self, Crossroads, Journey, Pick, Standing};
use crate::text::locale::{baseball as t, paused, scores, tr};
use crate::text::thousands;
use crate::ui::Notice;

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
    type Interlude = Crossroads;
    type Choice = Pick;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn new(_: &Options) -> Result<Self, Failure> {
        Ok(Self)
    }

    fn deal(&mut self, progress: &mut Progress, pick: Option<Pick>, deal: Deal) -> Stage<Self> {
        let levels_won = if deal.saved.is_seeded { 0 } else { deal.saved.high_scores("baseball").levels_won };
        match pick {
            Some(pick) => progress.choose(pick),
            None if progress.journey.is_under_way() => {}
            None => {
                *progress =
                    Progress { journey: Journey::new(deal.dice.random(), levels_won), ..Progress::default() }
            }
        }
        progress.deal().map_or(Stage::Interlude(Crossroads), Stage::Round)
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
            number = progress.journey.done.len() + 1,
            score = thousands(progress.journey.score as usize)
        )
    }

    fn on_menu(_: &Options, _: Saved) -> MenuSummary {
        MenuSummary { shows_high_scores: true, ..MenuSummary::of(&Self::INFO) }
    }

    fn on_round_filed(&self, progress: &mut Progress, round: &Round<Innings>) {
        progress.take(round);
    }

    fn is_series_under_way(progress: &Progress) -> bool {
        progress.journey.is_under_way()
    }

    fn final_score(progress: &Progress) -> Option<Score> {
        progress.journey.final_score(true)
    }
}

pub fn standing<'a>(view: &View<'a, Run>) -> Standing<'a, Charm> {
    let (progress, round) = (view.series, view.stage.round());
    Standing {
        journey: &progress.journey,
        is_over: view.stage.is_over(),
        health: progress.pitches(round),
        times: progress.times(),
        acting: round.map(|round| progress.acting(round)).unwrap_or_default(),
        is_ranked: !view.saved.is_seeded,
    }
}

pub fn whereabouts(view: &View<Run>) -> String {
    let mut parts =
        vec![Run::INFO.name.to_string(), run::whereabouts(&view.series.journey, view.stage.is_over())];
    parts.extend(view.stage.round().map(|round| round.setup().variant.to_string()));
    parts.join(" · ")
}

pub fn help(view: &View<Run>) -> String {
    format!("{}\n{}", run::help(&view.series.journey), t::run::HELP)
}

/// How the round ended, if it has, and what it has brought.
pub fn ending(round: &Round<Innings>, progress: &Progress) -> Option<Notice> {
    let (mut ending, secret) = (commentary::ending(round)?, round.details().secret?);
    let board = &round.state().first;
    if let Some(inning) = board
        .pitches
        .iter()
        .position(|pitch| !pitch.fits(secret))
        .filter(|_| board.twist == Some(Twist::LiesOnce))
    {
        ending.text += &format!(" {}", tr!(t::run::THE_LIE, inning = inning + 1));
    }
    if let Some(reward) = &progress.reward {
        ending.text += &format!(" {}", tr!(t::run::REWARD, points = reward.points, count = reward.pitches));
    }
    Some(ending)
}
