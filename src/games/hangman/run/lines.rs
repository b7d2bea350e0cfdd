//! A run in plain mode.

use crate::engine::{Command, Lines, Response, View};
use crate::games::hangman::game::{Action, Event, Hangman, awaits_word};
use crate::games::hangman::lines::{self, HangmanLines};
use crate::games::hangman::series::Choice;
use crate::text;
use crate::text::locale::{Text, run as t, scores, tr};

#[derive(Default)]
pub struct RunLines(HangmanLines);

impl Lines<Hangman> for RunLines {
    fn preamble(&self, view: &View<Hangman>) -> Option<String> {
        self.0.preamble(view)
    }

    fn greet(&self, view: &View<Hangman>) -> Vec<String> {
        let mut said = self.0.greet(view);
        if let Some(run) = view.series.run().filter(|run| run.offer.is_empty()) {
            said.push(tr!(
                t::WORTH_LINE,
                points = run.worth(view.round.state()).points(),
                times = run.times()
            ));
            if !run.charms.is_empty() {
                let names: Vec<_> = run.charms.iter().map(|charm| charm.name().get()).collect();
                said.push(tr!(t::CHARMS_LINE, names = names.join(", ")));
            }
        }
        said
    }

    fn state(&self, view: &View<Hangman>) -> Vec<String> {
        let Some(run) = view.series.run() else { return Vec::new() };
        if awaits_word(view.round) {
            let charms = (1..)
                .zip(&run.offer)
                .map(|(number, charm)| format!("{number} {}: {}", charm.name(), charm.power()));
            let mut said = vec![tr!(t::CHOOSE_LINE, charms = charms.collect::<Vec<_>>().join(" "))];
            said.extend(run.oldest_charm().map(|oldest| tr!(t::PUSHES_OUT, name = oldest.name())));
            return said;
        }
        let mut said = lines::board(view);
        said.insert(2, tr!(scores::SCORE_LINE, score = run.score));
        said.extend(lines::ending(view));
        if let Some(reward) = run.reward {
            said.push(reward.to_string());
        }
        said
    }

    fn help(&self, view: &View<Hangman>) -> String {
        self.0.help(view)
    }

    fn read(&mut self, typed: &str, view: &View<Hangman>) -> Response<Hangman> {
        let offer = view.series.run().map_or(&[][..], |run| &run.offer);
        if offer.is_empty() {
            return self.0.read(typed, view);
        }
        match text::numbered(typed, offer) {
            Some(&charm) => Response::Send(Command::Choose(Choice::Charm(Some(charm)))),
            None if typed == "0" => Response::Send(Command::Choose(Choice::Charm(None))),
            None => Response::refuse(t::CHOOSE_FIRST),
        }
    }

    fn tell(&self, event: &Event, view: &View<Hangman>) -> Vec<String> {
        self.0.tell(event, view)
    }

    fn hint(&mut self, _: &View<Hangman>) -> Response<Hangman> {
        Response::act(Action::Hint)
    }

    fn question(_: &View<Hangman>) -> Option<Text> {
        Some(scores::ASK_GIVE_UP)
    }

    fn goes_on(&self, view: &View<Hangman>) -> bool {
        view.series.run().is_some_and(|run| run.is_under_way())
    }
}
