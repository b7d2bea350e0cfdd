//! A game on the full screen. The game writes a `Screen`; `Hosted` joins it to the host and adds the host's keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::command::{Command, Refusal, Reply, Response, View};
use super::context::Context;
use super::finale::Finale;
use super::game::{Ending, Game};
use super::host::Host;
use super::series::Series;
use crate::text::locale::{Text, games as t, scores, tr};
use crate::ui::{self, Heading, Hint, Ink, Input, Key, Keys, Notice, Prose, TextBox, Themed, Ui};

/// Turns keys into commands, and draws. It reads the game and never changes it.
pub trait Screen<G: Game>: Sized + 'static {
    fn new(view: &View<G>) -> Self;

    /// What is asked before giving up, as something should be where much would be lost.
    fn question(_view: &View<G>) -> Option<Text> {
        None
    }

    fn heading(&self, view: &View<G>) -> Heading;

    /// How to play, for someone who never has: a paragraph on each line.
    fn help(&self, view: &View<G>) -> String;

    /// The keys that work now. Those for the next round, giving up, undoing and leaving are added, unless taken.
    fn hints(&self, view: &View<G>) -> Vec<Hint>;

    fn input(&mut self, input: &Input, view: &View<G>) -> Response<G>;

    /// The round has changed. Returns what there is to say about that.
    fn show(&mut self, events: &[G::Event], view: &View<G>) -> Option<Notice>;

    /// What is said when nothing else is: what to do, or how the round ended.
    fn prompt(&self, view: &View<G>) -> Notice;

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<G>, notice: &Notice);

    /// What is said once, before the first round.
    fn preamble(_view: &View<G>) -> Option<Notice> {
        None
    }

    /// Another round has been dealt, or a move taken back.
    fn reset(&mut self, view: &View<G>) {
        *self = Self::new(view);
    }

    fn explain(&self, refusal: &G::Refusal) -> String {
        refusal.to_string()
    }

    /// Whether an input was no key press of the player's, and is to be dropped.
    fn swallows(&mut self, _input: &Input, _view: &View<G>) -> bool {
        false
    }

    /// Whether a text box has the keys, so that `?` is a character.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the keys are for something other than the round, so that the host's do nothing.
    fn is_away(&self) -> bool {
        self.is_typing()
    }

    /// What it has for sending to someone.
    fn keepsake(&self, _view: &View<G>) -> Vec<String> {
        Vec::new()
    }
}

/// Whether the player is still at the game.
#[derive(PartialEq)]
pub enum Stay {
    Yes,
    No,
}

/// Any game on the screen, as the app sees it.
pub trait OnScreen {
    fn heading(&self, context: &Context) -> Heading;
    fn help(&self, context: &Context) -> String;
    fn hints(&self, context: &Context) -> Vec<Hint>;
    fn is_typing(&self) -> bool;
    fn keepsake(&self, context: &Context) -> Vec<String>;
    /// How a challenge went, once it is over.
    fn ending(&self) -> Option<Ending>;
    fn input(&mut self, input: &Input, context: &mut Context) -> Stay;
    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, context: &Context);
}

#[derive(Clone, Copy)]
enum Press {
    Next,
    Leave,
    GiveUp,
    Confirm,
    PlayOn,
    Undo,
    ShowScore,
    Sign,
}

pub struct Hosted<G: Game, S> {
    host: Host<G>,
    screen: S,
    /// The answer to the last key, if that is not the screen's own prompt.
    notice: Option<Notice>,
    question: Option<Text>,
    finale: Option<Finale>,
}

impl<G: Game, S: Screen<G>> Hosted<G, S> {
    pub fn new(host: Host<G>, context: &Context) -> Self {
        let view = host.view(context);
        let screen = S::new(&view);
        let mut notice = S::preamble(&view);
        if let Some(opening) = host.opening() {
            notice = Some(Notice::new(opening, Ink::Text).followed_by(&screen.prompt(&view)));
        }
        Self { host, screen, notice, question: None, finale: None }
    }

    /// The host's keys, but for those that the screen has taken.
    fn keys(&self, view: &View<G>) -> Keys<Press> {
        let mut keys = Keys::new();
        if let Some(finale) = &self.finale {
            match finale.name {
                Some(_) => keys.bind(Key::Enter, scores::SIGN, Press::Sign),
                None => keys.bind(Key::Enter, scores::NEW_RUN, Press::Next),
            };
            return keys;
        } else if self.question.is_some() {
            keys.bind(Key::Char('y'), t::GIVE_UP, Press::Confirm).or([Key::Enter]);
            keys.bind(Key::Esc, t::PLAY_ON, Press::PlayOn).or([Key::Char('n')]);
            return keys;
        } else if self.screen.is_away() {
            return keys;
        }
        let own = self.screen.hints(view);
        let is_free = |key| !own.iter().any(|hint| hint.has(key));
        if view.round.is_over() {
            if view.is_daily || view.is_challenge {
                keys.bind(Key::Enter, t::GO_ON, Press::Leave).or([Key::Ctrl('n')]);
            } else if view.series.final_score().is_some() {
                keys.bind(Key::Enter, scores::SEE_SCORE, Press::ShowScore);
            } else if is_free(Key::Enter) {
                keys.bind(Key::Enter, t::NEXT_ROUND, Press::Next);
                if is_free(Key::Ctrl('n')) {
                    keys.or([Key::Ctrl('n')]);
                }
            }
        } else if is_free(Key::Ctrl('n')) {
            let label = if view.game.is_at_stake(view.round) { t::GIVE_UP } else { t::START_AGAIN };
            keys.bind(Key::Ctrl('n'), label, Press::GiveUp).if_room();
        }
        if view.game.can_undo() && is_free(Key::Ctrl('u')) {
            keys.bind(Key::Ctrl('u'), t::TAKE_BACK, Press::Undo);
        }
        keys
    }

    /// Every ending says what to do next.
    fn prompt(&self, view: &View<G>) -> Notice {
        let prompt = self.screen.prompt(view);
        if view.round.is_over() && !self.screen.is_away() {
            let next = if view.is_challenge { t::COPY_RESULT } else { t::PRESS_ENTER };
            prompt.followed_by(&Notice::new(next, Ink::Text))
        } else {
            prompt
        }
    }

    /// Opens the finale, or brings it up to date. It asks for a name if the run has a place and none was given.
    fn show_score(&mut self, context: &Context) {
        let Some(mut score) = self.host.view(context).series.final_score() else { return };
        score.is_ranked &= !context.seeded;
        let (scores, place) = self.host.high_scores(context);
        let name = if place.is_some() && self.finale.is_none() {
            Some(TextBox::holding(&scores.last_name))
        } else {
            None
        };
        let since = self.finale.as_ref().map_or(context.now, |finale| finale.since);
        self.finale = Some(Finale { score, scores, place, name, since });
    }

    fn pass_on(&mut self, input: &Input, context: &mut Context) {
        match self.screen.input(input, &self.host.view(context)) {
            Response::Nothing => {}
            Response::Say(notice) => self.notice = Some(notice),
            Response::Send(command) => self.run(command, context),
            Response::Announce(command, notice) => {
                self.run(command, context);
                self.notice.get_or_insert(notice);
            }
        }
    }

    fn run(&mut self, command: Command<G>, context: &mut Context) {
        let reply = self.host.run(command, context);
        let view = self.host.view(context);
        self.notice = match reply {
            Ok(Reply::Acted(events)) => self.screen.show(&events, &view),
            Ok(Reply::GaveUp | Reply::Redone | Reply::Noted) => self.screen.show(&[], &view),
            Ok(Reply::Undone) => {
                self.screen.reset(&view);
                Some(Notice::new(t::TAKEN_BACK, Ink::Text).followed_by(&self.screen.prompt(&view)))
            }
            Ok(Reply::Dealt { farewell }) => {
                self.finale = None;
                self.screen.reset(&view);
                farewell
            }
            Err(Refusal::Game(refusal)) => Some(Notice::refusal(self.screen.explain(&refusal))),
            Err(refusal) => Some(Notice::refusal(refusal)),
        };
    }
}

impl<G: Game, S: Screen<G>> OnScreen for Hosted<G, S> {
    fn heading(&self, context: &Context) -> Heading {
        let view = self.host.view(context);
        let mut heading = self.screen.heading(&view);
        if heading.status.is_empty() && view.streak > 1 && view.game.is_ranked() && !view.is_challenge {
            heading.status = tr!(t::STREAK, count = view.streak);
        }
        heading
    }

    fn help(&self, context: &Context) -> String {
        self.screen.help(&self.host.view(context))
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        let view = self.host.view(context);
        let hosts = self.keys(&view).hints();
        if self.question.is_some() || self.finale.is_some() {
            hosts
        } else if view.round.is_over() {
            [hosts, self.screen.hints(&view)].concat()
        } else {
            [self.screen.hints(&view), hosts].concat()
        }
    }

    fn is_typing(&self) -> bool {
        self.screen.is_typing() || self.finale.as_ref().is_some_and(|finale| finale.name.is_some())
    }

    fn keepsake(&self, context: &Context) -> Vec<String> {
        self.screen.keepsake(&self.host.view(context))
    }

    fn ending(&self) -> Option<Ending> {
        self.host.ending()
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> Stay {
        self.host.tick(context);
        let view = self.host.view(context);
        let has_begun = !view.round.moves().is_empty() || view.series.is_under_way();
        let question = S::question(&view).filter(|_| has_begun);
        if self.screen.swallows(input, &view) {
            return Stay::Yes;
        }
        match self.keys(&view).action(input) {
            Some(Press::Leave) => return Stay::No,
            Some(Press::Next) => self.run(Command::Next, context),
            Some(Press::Undo) => self.run(Command::Undo, context),
            Some(Press::GiveUp) if question.is_some() => {
                self.pass_on(&Input::Hidden, context);
                self.question = question;
            }
            Some(Press::GiveUp | Press::Confirm) => {
                self.question = None;
                self.run(Command::GiveUp, context);
            }
            Some(Press::PlayOn) => self.question = None,
            Some(Press::ShowScore) => self.show_score(context),
            Some(Press::Sign) => {
                if let Some(name) = self.finale.as_ref().and_then(|finale| finale.name.as_ref()) {
                    self.host.sign(&name.value(), context);
                }
                self.show_score(context);
            }
            None if let Some(finale) = &mut self.finale => {
                if let Some(name) = &mut finale.name {
                    name.edit(input);
                }
            }
            None if self.question.is_some() => {}
            None => self.pass_on(input, context),
        }
        Stay::Yes
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, context: &Context) {
        let view = self.host.view(context);
        let notice = self.notice.clone().unwrap_or_else(|| self.prompt(&view));
        self.screen.draw(area, buffer, ui, &view, &notice);
        if let Some(finale) = &self.finale {
            Themed(finale, ui).render(area, buffer);
        } else if let Some(question) = self.question {
            let price = if view.game.is_ranked() { t::COUNTS_AS_LOSS } else { t::KEPT_UNFINISHED };
            let inside = ui::popup(question.get(), Size::new(42, 4), area, buffer, ui);
            Prose(price.get(), ui.style(Ink::Text)).render(inside, buffer);
        }
    }
}
