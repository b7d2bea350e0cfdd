//! Hangman for two in plain mode.

use super::mode::{self, Choice, Friend};
use crate::engine::{Lines, Prompt, Response, Stage, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::lines;
use crate::text::locale::{hangman as t, tr};
use crate::words;

#[derive(Default)]
pub struct FriendLines {
    /// The word that has been hidden, while its clue is being asked for.
    secret: Option<String>,
}

impl Lines<Friend> for FriendLines {
    fn greet(&self, view: &View<Friend>) -> Vec<String> {
        let Some(round) = view.stage.round() else { return Vec::new() };
        lines::greet(t::modes::FRIEND.get(), &mode::opening(*view.series), round)
    }

    fn state(&self, view: &View<Friend>) -> Vec<String> {
        let Some(round) = view.stage.round() else {
            let question = if self.secret.is_none() { t::ASK_WORD } else { t::ASK_CLUE };
            return vec![tr!(question, player = view.series.setter())];
        };
        let mut said = lines::state(round);
        if round.is_over() {
            said.push(view.series.in_words());
        }
        said
    }

    fn help(&self, _: &View<Friend>) -> String {
        mode::help()
    }

    fn read(&mut self, typed: &str, view: &View<Friend>) -> Response<Friend> {
        if view.stage.round().is_some() {
            return lines::read(typed, view.stage.round());
        }
        let secret = self.secret.take();
        let (word, clue) = secret.as_deref().map_or((typed, ""), |word| (word, typed));
        match words::clean_entry(word, clue) {
            Ok(word) if secret.is_some() => Response::choose(Choice::Hide(word)),
            Ok(word) => {
                self.secret = Some(word.text.into());
                Response::Nothing
            }
            Err(reason) => Response::refuse(tr!(t::BAD_WORD, reason)),
        }
    }

    fn command(&mut self, typed: &str, view: &View<Friend>) -> Option<Response<Friend>> {
        match view.stage {
            Stage::Interlude(_) if typed == "/new" => Some(Response::choose(Choice::NewTally)),
            _ => lines::hint(typed),
        }
    }

    fn tell(&self, played: &Played, view: &View<Friend>) -> Vec<String> {
        lines::tell(played, view.stage.round(), view.options.look)
    }

    fn prompt(&self, view: &View<Friend>) -> Prompt<Friend> {
        if view.stage.round().is_none() && self.secret.is_none() {
            Prompt::Secret
        } else {
            Prompt::usual(view)
        }
    }
}
