//! Learning in plain mode.

use super::mode::{self, Choice, Learn, Mark};
use super::{answers, wording};
use crate::engine::{Command, Lines, Offer, Prompt, Response, Stage, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::lines;
use crate::text::locale::{learn as t, tr};
use crate::ui::{Ink, Notice};
use crate::words::Word;

#[derive(Default)]
pub struct LearnLines;

impl Lines<Learn> for LearnLines {
    fn preamble(&self, view: &View<Learn>) -> Option<String> {
        view.mode.deck.warning()
    }

    fn greet(&self, view: &View<Learn>) -> Vec<String> {
        let Some(round) = view.stage.round() else { return Vec::new() };
        let left = wording::left_today(&view.mode.progress(view.series, view.saved));
        let mut said = vec![tr!(t::GREETING, list = round.details().list.title, left)];
        let new = |word: &Word| tr!(t::NEW_LINE, entry = format!("{} = {}", word.text, word.clue));
        said.extend(view.mode.to_introduce.iter().map(new));
        if let Some(entry) = mode::word_to_spell(view) {
            said.push(if mode::is_new_word(view) {
                tr!(t::NEW_LINE, entry)
            } else {
                tr!(t::SPELL_LINE, entry)
            });
        }
        if !round.moves().is_empty() {
            said.extend(lines::clue(round));
        }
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
        // The clue comes here, so that it comes again when an answer is taken back.
        let mut said =
            Vec::from_iter(lines::clue(round).filter(|_| round.moves().is_empty() && !round.is_over()));
        said.extend(lines::state(round));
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
            .map_or(Response::Nothing, |guess| Response::act(guess.into()))
    }

    fn command(&mut self, typed: &str, view: &View<Learn>) -> Option<Response<Learn>> {
        Some(match typed {
            "/known" => answers::mark(Mark::Known, view),
            "/suspend" => answers::mark(Mark::Suspended, view),
            "/unsuspend" => Response::choose(Choice::Unsuspend),
            "/undo" => answers::take_back(view),
            "/typo" => answers::typo(view),
            "/progress" => {
                let progress = view.mode.progress(view.series, view.saved);
                let said = format!("{} {}", wording::totals(&progress), wording::status(&progress));
                Response::Say(Notice::new(said, Ink::Text))
            }
            _ => return lines::hint(typed),
        })
    }

    fn tell(&self, played: &Played, view: &View<Learn>) -> Vec<String> {
        lines::tell(played, view.stage.round(), view.options.look)
    }

    fn prompt(&self, view: &View<Learn>) -> Prompt<Learn> {
        match view.stage {
            Stage::Interlude(_) => Prompt::PlayAgain(Some(Offer {
                label: tr!(t::MORE_OFFER),
                command: Command::Choose(Choice::More),
            })),
            Stage::Round(_) => Prompt::usual(view),
        }
    }
}
