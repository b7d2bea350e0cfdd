//! A run in plain mode.

use super::mode::{self, Run};
use crate::engine::{Lines, Prompt, Response, Stage, View};
use crate::games::baseball::batting::{Action, Event};
use crate::games::baseball::rules::wording;
use crate::games::baseball::view::{commentary, lines};
use crate::run;
use crate::text::locale::{baseball as t, scores, tr};

#[derive(Default)]
pub struct RunLines;

impl Lines<Run> for RunLines {
    fn greet(&self, view: &View<Run>) -> Vec<String> {
        let Some(round) = view.stage.round() else { return Vec::new() };
        let mut said = lines::greet(&mode::whereabouts(view), round);
        said.splice(1..1, run::lines::greet(&view.series.journey));
        said
    }

    fn state(&self, view: &View<Run>) -> Vec<String> {
        let standing = mode::standing(view);
        let mut said = vec![
            tr!(t::run::PITCHES_LINE, count = standing.health),
            tr!(scores::SCORE_LINE, score = standing.journey.score),
        ];
        let Some(round) = view.stage.round() else {
            return [said, run::lines::crossroads(&standing)].concat();
        };
        match mode::ending(round, view.series) {
            Some(ending) => said.push(ending.text),
            None if round.details().assist => said.push(wording::still_possible(&round.state().first)),
            None => {}
        }
        said.extend(run::lines::news(&standing));
        said
    }

    fn help(&self, view: &View<Run>) -> String {
        commentary::help(mode::help(view))
    }

    fn read(&mut self, typed: &str, view: &View<Run>) -> Response<Run> {
        match view.stage {
            Stage::Round(_) => Response::act(Action::Number(typed.into())),
            Stage::Interlude(_) => run::lines::read(typed, &view.series.journey),
        }
    }

    fn command(&mut self, typed: &str, view: &View<Run>) -> Option<Response<Run>> {
        match view.stage {
            Stage::Round(_) => lines::hint(typed),
            Stage::Interlude(_) => Some(run::lines::read(typed, &view.series.journey)),
        }
    }

    fn tell(&self, &event: &Event, view: &View<Run>) -> Vec<String> {
        view.stage.round().map(|round| lines::tell(event, round)).unwrap_or_default()
    }

    fn prompt(&self, view: &View<Run>) -> Prompt<Run> {
        run::lines::prompt(&view.series.journey, view.stage.is_over())
    }
}
