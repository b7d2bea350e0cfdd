//! Learning in plain mode.

use super::mode::{self, Learn, More};
use super::{answers, wording};
use crate::engine::{Command, Lines, Offer, Prompt, Response, Stage, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::lines;
use crate::text::locale::{learn as t, tr};
use crate::ui::{Ink, Notice};

#[derive(Default)]
pub struct LearnLines;

impl Lines<Learn> for LearnLines {
    fn preamble(&self, view: &View<Learn>) -> Option<String> {
        mode::lacks_clues(view).or_else(|| view.mode.deck.warning())
    }

    fn greet(&self, view: &View<Learn>) -> Vec<String> {
        let Some(round) = view.stage.round() else { return Vec::new() };
        let left = wording::left_today(&view.mode.progress(view.series, view.saved));
        let mut said = vec![tr!(t::GREETING, list = round.details().list.title, left)];
        said.extend(lines::clue(round));
        said
    }

    fn state(&self, view: &View<Learn>) -> Vec<String> {
        let Some(round) = view.stage.round() else {
            let progress = view.mode.progress(view.series, view.saved);
            return vec![
                format!("{}. {}", t::DONE, wording::next_due(&progress)),
                wording::totals(&progress),
            ];
        };
        let mut said = lines::state(round);
        said.extend(mode::verdict(view));
        said
    }

    fn help(&self, _: &View<Learn>) -> String {
        format!("{}\n{}", mode::help(), t::COMMANDS)
    }

    fn read(&mut self, typed: &str, view: &View<Learn>) -> Response<Learn> {
        view.stage
            .round()
            .and_then(|round| answers::read(typed, round))
            .map_or(Response::Nothing, Response::act)
    }

    fn command(&mut self, typed: &str, view: &View<Learn>) -> Option<Response<Learn>> {
        if typed != "/progress" {
            return lines::hint(typed);
        }
        let progress = view.mode.progress(view.series, view.saved);
        let said = format!("{} {}", wording::totals(&progress), wording::status(&progress));
        Some(Response::Say(Notice::new(said, Ink::Text)))
    }

    fn tell(&self, played: &Played, view: &View<Learn>) -> Vec<String> {
        lines::tell(played, view.stage.round(), view.options.look)
    }

    fn prompt(&self, view: &View<Learn>) -> Prompt<Learn> {
        match view.stage {
            Stage::Interlude(_) => {
                Prompt::PlayAgain(Some(Offer { label: tr!(t::MORE_OFFER), command: Command::Choose(More) }))
            }
            Stage::Round(_) => Prompt::usual(view),
        }
    }
}
