//! A run in plain mode.

use super::mode::{self, Run, Take};
use crate::engine::{Lines, Prompt, Response, Stage, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::{lines, wording};
use crate::text;
use crate::text::locale::{run as t, scores, tr};

#[derive(Default)]
pub struct RunLines;

impl Lines<Run> for RunLines {
    fn preamble(&self, view: &View<Run>) -> Option<String> {
        view.mode.deck.warning()
    }

    fn greet(&self, view: &View<Run>) -> Vec<String> {
        let Some(round) = view.stage.round() else { return Vec::new() };
        let run = view.series;
        let mut said = lines::greet(&mode::whereabouts(view), &wording::opening(round), round);
        said.push(tr!(t::WORTH_LINE, points = run.worth(round.state()).points(), times = run.times()));
        if !run.charms.is_empty() {
            let names: Vec<_> = run.charms.iter().map(|charm| charm.name().get()).collect();
            said.push(tr!(t::CHARMS_LINE, names = names.join(", ")));
        }
        said
    }

    fn state(&self, view: &View<Run>) -> Vec<String> {
        let run = view.series;
        let Some(round) = view.stage.round() else {
            let charms = (1..)
                .zip(&run.offer)
                .map(|(number, charm)| format!("{number} {}: {}", charm.name(), charm.power()));
            let mut said = vec![tr!(t::CHOOSE_LINE, charms = charms.collect::<Vec<_>>().join(" "))];
            said.extend(run.oldest_charm().map(|oldest| tr!(t::PUSHES_OUT, name = oldest.name())));
            return said;
        };
        let mut said = lines::state(round);
        said.insert(2, tr!(scores::SCORE_LINE, score = run.score));
        said.extend(run.reward.map(|reward| reward.to_string()));
        said
    }

    fn help(&self, _: &View<Run>) -> String {
        mode::help()
    }

    fn read(&mut self, typed: &str, view: &View<Run>) -> Response<Run> {
        if view.stage.round().is_some() {
            return lines::read(typed, view.stage.round());
        }
        match text::numbered(typed, &view.series.offer) {
            Some(&charm) => Response::choose(Take(Some(charm))),
            None if typed == "0" => Response::choose(Take(None)),
            None => Response::refuse(t::CHOOSE_FIRST),
        }
    }

    fn command(&mut self, typed: &str, view: &View<Run>) -> Option<Response<Run>> {
        match view.stage {
            Stage::Interlude(_) if typed == "/new" || typed == "/hint" => {
                Some(Response::refuse(t::CHOOSE_FIRST))
            }
            _ => lines::hint(typed),
        }
    }

    fn tell(&self, played: &Played, view: &View<Run>) -> Vec<String> {
        lines::tell(played, view.stage.round(), view.options.look)
    }

    fn prompt(&self, view: &View<Run>) -> Prompt<Run> {
        if view.stage.is_over() && view.series.is_under_way() {
            Prompt::NextRound
        } else {
            Prompt::usual(view)
        }
    }
}
