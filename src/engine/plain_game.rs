//! A mode in plain mode. It joins the mode's lines to the host, and adds the commands and questions that all share.

use super::command::{Command, Refusal, Reply, Response};
use super::context::Context;
use super::host::Host;
use super::lines::{Lines, Prompt};
use super::mode::{Ending, Mode};
use crate::text::locale::{Text, games as t, plain, scores, tr};

/// Any mode in plain mode, as the front end sees it.
pub trait PlainGame {
    fn greet(&self, context: &Context) -> PlainReply;

    fn reply(&mut self, typed: &str, context: &mut Context) -> PlainReply;
}

/// All that is printed before the next line is read, in this order.
#[derive(Default)]
pub struct PlainReply {
    /// What the last line has done, or why it has not.
    pub said: Vec<String>,
    /// How things stand.
    pub state: Vec<String>,
    /// How a challenge went, once it is over.
    pub ending: Option<Ending>,
    pub question: Option<String>,
    pub awaited: Awaited,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Awaited {
    #[default]
    Line,
    /// A line that must not show as it is typed.
    Secret,
    /// Nothing, because the one round of a daily or a challenge is over.
    RoundOver,
    /// Nothing, because the player has said that they are done.
    PlayerLeft,
}

/// A question of the host's, which the next line answers.
#[derive(Clone, Copy)]
enum Question {
    GiveUp(Text),
    /// A run has this place in the high scores, from 0.
    Name(usize),
}

pub struct PlainSession<M: Mode, L> {
    host: Host<M>,
    lines: L,
    question: Option<Question>,
    /// The daily's one try has been had in another window.
    is_closed: bool,
}

impl<M: Mode, L: Lines<M>> PlainSession<M, L> {
    pub fn new(host: Host<M>) -> Self {
        Self { host, lines: L::default(), question: None, is_closed: false }
    }

    fn read(&mut self, typed: &str, context: &mut Context) -> Vec<String> {
        let lower = typed.to_lowercase();
        let view = self.host.view(context);
        let response = match lower.as_str() {
            "/help" | "?" => return vec![self.lines.help(&view), plain::COMMANDS.to_string()],
            // A script is not asked, since it has nothing saved to lose.
            "/new"
                if let Some(question) = self.host.give_up_question()
                    && context.store.is_on_disk() =>
            {
                self.question = Some(Question::GiveUp(question));
                Response::Nothing
            }
            command if command.starts_with('/') => {
                self.lines.command(command, &view).unwrap_or_else(|| match command {
                    "/undo" => Response::Send(Command::Undo),
                    "/redo" => Response::Send(Command::Redo),
                    "/new" => Response::Send(Command::GiveUp),
                    "/hint" => Response::refuse(t::NOT_NOW),
                    // A mistyped command is no guess.
                    _ => Response::refuse(plain::COMMANDS),
                })
            }
            _ => self.lines.read(typed, &view),
        };
        match response {
            Response::Nothing | Response::Visit(_) => Vec::new(),
            Response::Say(notice) => vec![notice.text],
            Response::Send(command) => self.run(command, context),
            Response::Announce(command, notice) => {
                let is_deal = matches!(command, Command::Choose(_));
                let mut said = self.run(command, context);
                if said.is_empty() || is_deal {
                    said.insert(0, notice.text);
                }
                said
            }
        }
    }

    fn answer(&mut self, question: Question, typed: &str, context: &mut Context) -> Vec<String> {
        match question {
            Question::GiveUp(_) if plain::YES.includes(&typed.to_lowercase()) => {
                return self.run(Command::GiveUp, context);
            }
            Question::Name(_) if typed.starts_with('/') => return self.read(typed, context),
            Question::Name(_) if !typed.is_empty() => self.host.sign(typed, context),
            Question::GiveUp(_) | Question::Name(_) => {}
        }
        Vec::new()
    }

    /// Runs a command, and whatever follows by itself if that ends the round.
    fn run(&mut self, command: Command<M>, context: &mut Context) -> Vec<String> {
        let was_over = self.host.view(context).stage.is_over();
        let mut said = self.run_one(command, context);
        let view = self.host.view(context);
        if was_over || !view.stage.is_over() {
            return said;
        } else if matches!(self.lines.prompt(&view), Prompt::NextRound) {
            said.extend(self.lines.state(&view));
            said.extend(self.run_one(Command::Next, context));
        } else if context.store.is_on_disk() {
            let (_, place) = self.host.high_scores(context);
            self.question = place.map(Question::Name);
        }
        said
    }

    fn run_one(&mut self, command: Command<M>, context: &mut Context) -> Vec<String> {
        let reply = self.host.run(command, context);
        let view = self.host.view(context);
        match reply {
            Ok(Reply::Changed(events)) => {
                events.iter().flat_map(|event| self.lines.tell(event, &view)).collect()
            }
            Ok(Reply::Undone) if L::SAYS_UNDONE => vec![t::TAKEN_BACK.to_string()],
            Ok(Reply::Undone) => Vec::new(),
            Ok(Reply::Dealt(farewell)) => {
                self.lines = L::default();
                let mut said = Vec::from_iter(farewell.map(|notice| notice.text));
                said.extend(self.lines.greet(&view));
                said
            }
            Err(Refusal::ByMode(refusal)) => vec![L::explain(&refusal)],
            Err(refusal) => {
                self.is_closed = matches!(refusal, Refusal::DailyPlayed);
                vec![refusal.to_string()]
            }
        }
    }

    /// Adds to what has been said how things stand, and what is asked next.
    fn after(&self, said: Vec<String>, context: &Context) -> PlainReply {
        let mut reply = PlainReply { said, ending: self.host.ending(), ..PlainReply::default() };
        if self.is_closed {
            return PlainReply { awaited: Awaited::RoundOver, ..reply };
        } else if let Some(Question::GiveUp(question)) = self.question {
            return PlainReply { question: Some(format!("{question} {}", plain::YES_OR_NO)), ..reply };
        }
        let view = self.host.view(context);
        reply.state = self.lines.state(&view);
        if let Some(score) = M::final_score(view.series) {
            reply.state.push(tr!(scores::RUN_OVER_LINE, score = score.points, story = score.story));
            reply.state.extend(score.chapters);
            if let Some(Question::Name(place)) = self.question {
                return PlainReply { question: Some(tr!(scores::ASK_NAME, place = place + 1)), ..reply };
            } else if let (best, Some(_)) = self.host.high_scores(context)
                && context.store.is_on_disk()
            {
                reply.state.extend(best.lines());
            }
        }
        match self.lines.prompt(&view) {
            Prompt::Move | Prompt::NextRound => {}
            Prompt::Secret => reply.awaited = Awaited::Secret,
            Prompt::PlayAgain(_) if view.occasion.is_some() => reply.awaited = Awaited::RoundOver,
            Prompt::PlayAgain(None) => reply.question = Some(plain::PLAY_AGAIN.to_string()),
            Prompt::PlayAgain(Some(offer)) => {
                reply.question = Some(format!("{}, 3 {}", plain::PLAY_AGAIN, offer.label))
            }
        }
        reply
    }
}

impl<M: Mode, L: Lines<M>> PlainGame for PlainSession<M, L> {
    fn greet(&self, context: &Context) -> PlainReply {
        let view = self.host.view(context);
        let mut said = Vec::from_iter(self.lines.preamble(&view));
        said.extend(self.lines.greet(&view));
        said.extend(self.host.resume_notice().map(|opening| opening.to_string()));
        self.after(said, context)
    }

    fn reply(&mut self, typed: &str, context: &mut Context) -> PlainReply {
        self.host.tick(context);
        let prompt = self.lines.prompt(&self.host.view(context));
        let said = match (self.question.take(), prompt) {
            (Some(question), _) => self.answer(question, typed, context),
            (None, Prompt::PlayAgain(offer)) => match typed.to_lowercase().as_str() {
                "1" | "y" | "yes" => self.run(Command::Next, context),
                "2" | "n" | "no" | "q" => {
                    return PlainReply { awaited: Awaited::PlayerLeft, ..PlainReply::default() };
                }
                "3" if let Some(offer) = offer => self.run(offer.command, context),
                "undo" => self.read("/undo", context),
                other if other.starts_with('/') || other == "?" || L::reads_afterwards(typed) => {
                    self.read(typed, context)
                }
                _ => return PlainReply { state: Vec::new(), ..self.after(Vec::new(), context) },
            },
            (None, _) => self.read(typed, context),
        };
        self.after(said, context)
    }
}
