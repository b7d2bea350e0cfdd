//! Hangman in plain mode.

use super::alphabet::upper;
use super::host::{Action, Event, Host};
use super::{Mode, wording};
use crate::games::{Cabinet, Line, Lines};
use crate::text::locale::{games, hangman as t, tr};
use crate::words;

pub struct HangmanLines {
    host: Host,
    /// A friend's word, while its clue is being asked for.
    secret: Option<String>,
}

impl HangmanLines {
    pub fn new(host: Host) -> Self {
        Self { host, secret: None }
    }

    fn introduction(&self) -> Vec<String> {
        if self.host.awaits_word() {
            return Vec::new();
        }
        let mut lines = vec![format!(
            "{}: {}. {}",
            t::TITLE,
            wording::whereabouts(&self.host),
            wording::opening(&self.host)
        )];
        let clue = &self.host.round.notes.clue;
        lines.extend((!clue.is_empty()).then(|| tr!(t::CLUE_LINE, clue)));
        lines
    }

    /// `Ok(None)` is a line that asks for nothing.
    fn action(&mut self, line: Line) -> Result<Option<Action>, String> {
        Ok(Some(match line {
            Line::Text(text) if self.host.awaits_word() => match self.secret.take() {
                Some(word) => Action::Set(word, text.into()),
                None => {
                    self.secret =
                        Some(words::clean_entry(text, "").map_err(|reason| tr!(t::BAD_WORD, reason))?.text);
                    return Ok(None);
                }
            },
            Line::Text(text) => match text.chars().collect::<Vec<_>>()[..] {
                [] => return Ok(None),
                [typed] => Action::Key(typed),
                _ => Action::Word(text.into()),
            },
            Line::Hint => Action::Hint,
            Line::New | Line::Again => Action::New,
            Line::Offer => Action::Practise,
            Line::Undo | Line::Redo => return Err(tr!(games::NOT_NOW)),
        }))
    }
}

impl Lines for HangmanLines {
    fn greet(&self) -> Vec<String> {
        let skipped = self.host.dealer.as_ref().and_then(|dealer| wording::skipped(&dealer.list));
        skipped.into_iter().chain(self.introduction()).collect()
    }

    fn state(&self) -> Vec<String> {
        let host = &self.host;
        if host.awaits_word() {
            let question = if self.secret.is_none() { t::ASK_WORD } else { t::ASK_CLUE };
            return vec![tr!(question, player = host.round.notes.friends.roles().0)];
        }
        let mut lines = Vec::from(wording::board(host.puzzle(), host.round.state()));
        let wrong: Vec<_> = host
            .round
            .state()
            .tried
            .iter()
            .filter(|(_, there)| !there)
            .map(|&(letter, _)| upper(letter).to_string())
            .collect();
        match wording::ending(host) {
            Some(ending) => {
                lines.push(ending.text);
                lines.extend(wording::confession(host));
                lines.extend((host.mode == Mode::Friend).then(|| wording::score(host)));
                lines.extend(host.list_result().map(|(found, of)| tr!(t::LIST_RESULT, found, of)));
            }
            None => lines.extend((!wrong.is_empty()).then(|| tr!(t::WRONG_LINE, letters = wrong.join(" ")))),
        }
        lines
    }

    fn reply(&mut self, line: Line, cabinet: &mut Cabinet) -> Vec<String> {
        let acted = self.action(line).and_then(|action| match action {
            Some(action) => self.host.act(action, cabinet).map_err(|refusal| refusal.to_string()),
            None => Ok(Vec::new()),
        });
        match acted {
            Ok(events) => {
                let said = events
                    .iter()
                    .filter_map(|event| wording::event(event, &self.host))
                    .map(|notice| notice.text);
                said.chain(if events.contains(&Event::Dealt) { self.introduction() } else { Vec::new() })
                    .collect()
            }
            Err(reason) => vec![reason],
        }
    }

    fn is_over(&self) -> bool {
        self.host.round.is_over()
    }

    fn help(&self) -> String {
        wording::help(self.host.mode)
    }

    fn offer(&self) -> Option<String> {
        Some(self.host.missed().len()).filter(|&count| count > 0).map(|count| tr!(t::PRACTISE_OFFER, count))
    }

    fn wants_secret(&self) -> bool {
        self.host.awaits_word() && self.secret.is_none()
    }
}
