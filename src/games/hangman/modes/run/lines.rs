//! A run in plain mode.

use super::mode::{self, Run};
use crate::engine::{Lines, Prompt, Response, Stage, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::{lines, wording};
use crate::run;
use crate::text::locale::{run as t, scores, tr};

#[derive(Default)]
pub struct RunLines;

impl Lines<Run> for RunLines {
    fn preamble(&self, view: &View<Run>) -> Option<String> {
        view.mode.deck.warning()
    }

    fn greet(&self, view: &View<Run>) -> Vec<String> {
        let Some(round) = view.stage.round() else { return Vec::new() };
        let progress = view.series;
        let mut said = lines::greet(&mode::whereabouts(view), &wording::opening(round), round);
        said.extend(run::lines::greet(&progress.journey));
        said.push(tr!(
            t::hangman::WORTH_LINE,
            points = progress.worth(round.state()).points(),
            times = progress.times()
        ));
        said
    }

    fn state(&self, view: &View<Run>) -> Vec<String> {
        let standing = mode::standing(view);
        let Some(round) = view.stage.round() else { return run::lines::crossroads(&standing) };
        let mut said = lines::state(round);
        said.insert(2, tr!(scores::SCORE_LINE, score = standing.journey.score));
        said.extend(view.series.reward.map(|reward| reward.to_string()));
        said.extend(run::lines::news(&standing));
        said
    }

    fn help(&self, view: &View<Run>) -> String {
        mode::help(view)
    }

    fn read(&mut self, typed: &str, view: &View<Run>) -> Response<Run> {
        match view.stage {
            Stage::Round(round) => lines::read(typed, Some(round)),
            Stage::Interlude(_) => run::lines::read(typed, &view.series.journey),
        }
    }

    fn command(&mut self, typed: &str, view: &View<Run>) -> Option<Response<Run>> {
        match view.stage {
            Stage::Round(_) => lines::hint(typed),
            Stage::Interlude(_) => Some(run::lines::read(typed, &view.series.journey)),
        }
    }

    fn tell(&self, played: &Played, view: &View<Run>) -> Vec<String> {
        lines::tell(played, view.stage.round(), view.options.look)
    }

    fn prompt(&self, view: &View<Run>) -> Prompt<Run> {
        run::lines::prompt(&view.series.journey, view.stage.is_over())
    }
}
