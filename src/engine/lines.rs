//! A game in plain mode. The game writes its `Lines`; `Spoken` joins them to the host and adds the host's commands.

use super::command::{Command, Refusal, Reply, Response, View};
use super::context::Context;
use super::game::{Ending, Game};
use super::host::Host;
use super::series::Series;
use crate::text::locale::{Text, games as t, plain, scores, tr};

/// Turns typed lines into commands, and says what came of them. It reads the game and never changes it.
pub trait Lines<G: Game>: Default + 'static {
    /// Whether an undo is confirmed in words, or by the state alone.
    const SAYS_UNDONE: bool = true;

    /// What is said at the start of a round.
    fn greet(&self, view: &View<G>) -> Vec<String>;

    /// How things stand, which is said after every line.
    fn state(&self, view: &View<G>) -> Vec<String>;

    fn help(&self, view: &View<G>) -> String;

    fn read(&mut self, typed: &str, view: &View<G>) -> Response<G>;

    fn tell(&self, event: &G::Event, view: &View<G>) -> Vec<String>;

    /// What is said once, before the first round.
    fn preamble(&self, _view: &View<G>) -> Option<String> {
        None
    }

    /// What `/hint` comes to.
    fn hint(&mut self, _view: &View<G>) -> Response<G> {
        Response::refuse(t::NOT_NOW)
    }

    /// What `/undo` comes to.
    fn undo(&mut self, _view: &View<G>) -> Response<G> {
        Response::Send(Command::Undo)
    }

    /// What `/new` comes to.
    fn give_up(&mut self, _view: &View<G>) -> Response<G> {
        Response::Send(Command::GiveUp)
    }

    /// What is asked before giving up, as something should be where much would be lost.
    fn question(_view: &View<G>) -> Option<Text> {
        None
    }

    /// What a command of the game's own, such as `/pass`, comes to.
    fn command(&mut self, _typed: &str, _view: &View<G>) -> Option<Response<G>> {
        None
    }

    /// Whether a line is read even after the round has ended.
    fn reads_afterwards(&self, _typed: &str) -> bool {
        false
    }

    /// Whether there is nothing to play, so that "Play again?" is asked.
    fn is_over(&self, view: &View<G>) -> bool {
        view.round.is_over()
    }

    /// Whether the next round follows this one at once, with no question.
    fn goes_on(&self, _view: &View<G>) -> bool {
        false
    }

    /// Something besides a new round that can follow this one.
    fn offer(&self, _view: &View<G>) -> Option<Offer<G>> {
        None
    }

    fn explain(&self, refusal: &G::Refusal) -> String {
        refusal.to_string()
    }

    /// Whether the next line must not show as it is typed.
    fn wants_secret(&self, _view: &View<G>) -> bool {
        false
    }
}

pub struct Offer<G: Game> {
    pub label: String,
    pub command: Command<G>,
}

/// A line that was typed in plain mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line<'a> {
    Text(&'a str),
    Hint,
    Undo,
    Redo,
    GiveUp,
    /// Any other that begins with a slash. A mistyped command is no guess.
    Other(&'a str),
    /// The answer `1` to "Play again?".
    Next,
    /// The answer `3`, which takes up the offer.
    Offer,
}

impl<'a> Line<'a> {
    pub fn command(typed: &'a str) -> Option<Self> {
        match typed {
            "/hint" => Some(Self::Hint),
            "/undo" => Some(Self::Undo),
            "/redo" => Some(Self::Redo),
            "/new" => Some(Self::GiveUp),
            _ if typed.starts_with('/') => Some(Self::Other(typed)),
            _ => None,
        }
    }
}

/// Any game in plain mode, as the front end sees it.
pub trait InLines {
    fn greet(&self, context: &Context) -> Vec<String>;
    fn state(&self, context: &Context) -> Vec<String>;
    fn help(&self, context: &Context) -> String;
    fn is_over(&self, context: &Context) -> bool;
    fn reads_afterwards(&self, typed: &str) -> bool;
    fn offer(&self, context: &Context) -> Option<String>;
    fn wants_secret(&self, context: &Context) -> bool;
    /// How a challenge went, once it is over.
    fn ending(&self) -> Option<Ending>;
    /// What a line has done, or why it has not.
    fn reply(&mut self, line: Line, context: &mut Context) -> Vec<String>;
}

pub struct Spoken<G: Game, L> {
    host: Host<G>,
    lines: L,
    /// The daily's one try has been had in another window.
    is_closed: bool,
    /// A run has made the high scores, and the next line is the name for it.
    is_signing: bool,
    /// What has been asked before giving up, which the next line answers.
    question: Option<Text>,
}

impl<G: Game, L: Lines<G>> Spoken<G, L> {
    pub fn new(host: Host<G>) -> Self {
        Self { host, lines: L::default(), is_closed: false, is_signing: false, question: None }
    }

    fn run(&mut self, command: Command<G>, context: &mut Context) -> Vec<String> {
        let was_over = self.host.view(context).round.is_over();
        let mut said = self.obey(command, context);
        let view = self.host.view(context);
        if was_over || !view.round.is_over() {
            return said;
        } else if self.lines.goes_on(&view) {
            said.extend(self.lines.state(&view));
            said.extend(self.obey(Command::Next, context));
        } else {
            // A script's run is not kept, so it is not asked.
            let (_, place) = self.host.high_scores(context);
            self.is_signing = context.store.is_on_disk() && place.is_some();
        }
        said
    }

    /// What follows the last round's state when a run has ended.
    fn finale(&self, context: &Context) -> Vec<String> {
        let Some(score) = self.host.view(context).series.final_score() else { return Vec::new() };
        let mut said = vec![tr!(scores::RUN_OVER_LINE, score = score.points, story = score.story)];
        match self.host.high_scores(context) {
            (_, Some(place)) if self.is_signing => said.push(tr!(scores::ASK_NAME, place = place + 1)),
            (best, Some(_)) if context.store.is_on_disk() => said.extend(best.lines()),
            _ => {}
        }
        said
    }

    fn obey(&mut self, command: Command<G>, context: &mut Context) -> Vec<String> {
        let reply = self.host.run(command, context);
        let view = self.host.view(context);
        match reply {
            Ok(Reply::Acted(events)) => {
                events.iter().flat_map(|event| self.lines.tell(event, &view)).collect()
            }
            Ok(Reply::Undone) if L::SAYS_UNDONE => vec![t::TAKEN_BACK.to_string()],
            Ok(Reply::Undone | Reply::Redone | Reply::GaveUp | Reply::Noted) => Vec::new(),
            Ok(Reply::Dealt { farewell }) => {
                self.lines = L::default();
                let mut said = Vec::from_iter(farewell.map(|notice| notice.text));
                said.extend(self.lines.greet(&view));
                said
            }
            Err(Refusal::Game(refusal)) => vec![self.lines.explain(&refusal)],
            Err(refusal) => {
                self.is_closed = matches!(refusal, Refusal::DailyPlayed);
                vec![refusal.to_string()]
            }
        }
    }
}

impl<G: Game, L: Lines<G>> InLines for Spoken<G, L> {
    fn greet(&self, context: &Context) -> Vec<String> {
        let view = self.host.view(context);
        let mut said = Vec::from_iter(self.lines.preamble(&view));
        said.extend(self.lines.greet(&view));
        if let Some(opening) = self.host.opening() {
            said.push(opening.to_string());
        }
        said
    }

    fn state(&self, context: &Context) -> Vec<String> {
        if self.is_closed {
            return Vec::new();
        } else if let Some(question) = self.question {
            return vec![format!("{question} {}", plain::YES_OR_NO)];
        }
        [self.lines.state(&self.host.view(context)), self.finale(context)].concat()
    }

    fn help(&self, context: &Context) -> String {
        self.lines.help(&self.host.view(context))
    }

    fn is_over(&self, context: &Context) -> bool {
        self.is_closed || (self.lines.is_over(&self.host.view(context)) && !self.is_signing)
    }

    fn reads_afterwards(&self, typed: &str) -> bool {
        self.lines.reads_afterwards(typed)
    }

    fn ending(&self) -> Option<Ending> {
        self.host.ending()
    }

    fn offer(&self, context: &Context) -> Option<String> {
        Some(self.lines.offer(&self.host.view(context))?.label)
    }

    fn wants_secret(&self, context: &Context) -> bool {
        self.lines.wants_secret(&self.host.view(context))
    }

    fn reply(&mut self, line: Line, context: &mut Context) -> Vec<String> {
        if std::mem::take(&mut self.is_signing)
            && let Line::Text(name) = line
        {
            if !name.is_empty() {
                self.host.sign(name, context);
            }
            return Vec::new();
        }
        if self.question.take().is_some() {
            let is_yes = matches!(line, Line::Text(answer) if plain::YES.includes(&answer.to_lowercase()));
            return if is_yes { self.run(Command::GiveUp, context) } else { Vec::new() };
        }
        self.host.tick(context);
        let view = self.host.view(context);
        let response = match line {
            // A script is not asked, since it has nothing saved to lose.
            Line::GiveUp
                if let Some(question) = L::question(&view)
                    && self.host.waits()
                    && context.store.is_on_disk() =>
            {
                self.question = Some(question);
                Response::Nothing
            }
            Line::Text(typed) => self.lines.read(typed, &view),
            Line::Hint => self.lines.hint(&view),
            Line::Undo => self.lines.undo(&view),
            Line::Redo => Response::Send(Command::Redo),
            Line::GiveUp => self.lines.give_up(&view),
            Line::Other(typed) => {
                self.lines.command(typed, &view).unwrap_or(Response::refuse(plain::COMMANDS))
            }
            Line::Next => Response::Send(Command::Next),
            Line::Offer => match self.lines.offer(&view) {
                Some(offer) => Response::Send(offer.command),
                None => Response::refuse(t::NOT_NOW),
            },
        };
        match response {
            Response::Nothing => Vec::new(),
            Response::Say(notice) => vec![notice.text],
            Response::Send(command) => self.run(command, context),
            Response::Announce(command, notice) => {
                let said = self.run(command, context);
                if said.is_empty() { vec![notice.text] } else { said }
            }
        }
    }
}
