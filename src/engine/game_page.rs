//! The page on which a mode is played. It joins the mode's screen to the host, and adds the keys that all modes share.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::Widget;

use super::command::{Command, Refusal, Reply, Response, View};
use super::context::Context;
use super::finale::Finale;
use super::host::Host;
use super::mode::Mode;
use super::page::{Page, PageFlow, PageInfo};
use super::screen::Screen;
use crate::text::hangul;
use crate::text::locale::{Text, daily, games as t, scores, tr};
use crate::ui;
use crate::ui::{Ink, Input, Key, Keys, Notice, Prose, TextBox, Themed, Ui};

/// An input method sends a syllable and the `Enter` that finished it within this of each other.
const TOGETHER: Duration = Duration::from_millis(60);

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

pub struct GamePage<M: Mode, S> {
    host: Host<M>,
    screen: S,
    /// The answer to the last key, if that is not the screen's own prompt.
    notice: Option<Notice>,
    /// What is being asked before giving up.
    question: Option<Text>,
    finale: Option<Finale>,
    /// When the last key came, if it was a Korean letter outside a text box.
    last_hangul: Option<Duration>,
}

impl<M: Mode, S: Screen<M>> GamePage<M, S> {
    pub fn new(host: Host<M>, context: &Context) -> Self {
        let view = host.view(context);
        let screen = S::new(&view);
        let mut notice = S::preamble(&view);
        if let Some(resumed) = host.resume_notice() {
            let rest = notice.unwrap_or_else(|| screen.prompt(&view));
            notice = Some(Notice::new(resumed, Ink::Text).followed_by(&rest));
        }
        Self { host, screen, notice, question: None, finale: None, last_hangul: None }
    }

    /// The host's keys, but for those that the screen has taken.
    fn keys(&self, own: &PageInfo, view: &View<M>) -> Keys<Press> {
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
        } else if own.is_typing || own.covers_round {
            return keys;
        }
        let is_free = |key| !own.hints.iter().any(|hint| hint.has(key));
        if view.stage.is_over() {
            if view.occasion.is_some() {
                keys.bind(Key::Enter, t::GO_ON, Press::Leave).or([Key::Ctrl('n')]);
            } else if M::final_score(view.series).is_some() {
                keys.bind(Key::Enter, scores::SEE_SCORE, Press::ShowScore);
            } else if is_free(Key::Enter) {
                keys.bind(Key::Enter, t::NEXT_ROUND, Press::Next);
                if is_free(Key::Ctrl('n')) {
                    keys.or([Key::Ctrl('n')]);
                }
            }
        } else if is_free(Key::Ctrl('n')) && self.host.can_give_up() {
            let label =
                if view.stage.round().is_some_and(M::is_at_stake) { t::GIVE_UP } else { t::START_AGAIN };
            keys.bind(Key::Ctrl('n'), label, Press::GiveUp).if_room();
        }
        if M::INFO.can_undo && is_free(Key::Ctrl('u')) {
            keys.bind(Key::Ctrl('u'), t::TAKE_BACK, Press::Undo);
        }
        keys
    }

    /// The screen's prompt, and after a round what to do next.
    fn prompt(&self, view: &View<M>) -> Notice {
        let prompt = self.screen.prompt(view);
        if !view.stage.is_over() {
            return prompt;
        }
        let own = self.screen.info(view);
        if own.is_typing || own.covers_round {
            return prompt;
        }
        let next = if self.host.ending().is_some() { t::COPY_RESULT } else { t::PRESS_ENTER };
        prompt.followed_by(&Notice::new(next, Ink::Text))
    }

    /// Whether this `Enter` only made an input method send its syllable, and so is no key press of the player's.
    fn finishes_a_syllable(&mut self, input: &Input, own: &PageInfo, now: Duration) -> bool {
        let &Input::Key(key) = input else { return false };
        let is_hangul = matches!(key, Key::Char(typed) if hangul::is_hangul(typed)) && !own.is_typing;
        let before = std::mem::replace(&mut self.last_hangul, if is_hangul { Some(now) } else { None });
        key == Key::Enter && before.is_some_and(|at| now <= at + TOGETHER)
    }

    /// Opens the finale, or brings it up to date. It asks for a name if the run has a place and none was given.
    fn show_score(&mut self, context: &Context) {
        let Some(mut score) = M::final_score(self.host.view(context).series) else { return };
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

    fn pass_on(&mut self, input: &Input, context: &mut Context) -> PageFlow {
        match self.screen.input(input, &self.host.view(context)) {
            Response::Visit(mode) => return PageFlow::Visit(mode),
            Response::Nothing => {}
            Response::Say(notice) => self.notice = Some(notice),
            Response::Send(command) => self.run(command, context),
            Response::Announce(command, notice) => {
                self.run(command, context);
                self.notice.get_or_insert(notice);
            }
        }
        PageFlow::Stay
    }

    fn run(&mut self, command: Command<M>, context: &mut Context) {
        let reply = self.host.run(command, context);
        let view = self.host.view(context);
        self.notice = match reply {
            Ok(Reply::Changed(events)) => self.screen.show(&events, &view),
            Ok(Reply::Undone) => {
                self.screen.reset(&view);
                Some(Notice::new(t::TAKEN_BACK, Ink::Text).followed_by(&self.screen.prompt(&view)))
            }
            Ok(Reply::Dealt(farewell)) => {
                self.finale = None;
                self.screen.reset(&view);
                farewell
            }
            Err(Refusal::ByMode(refusal)) => Some(Notice::refusal(S::explain(&refusal))),
            Err(refusal) => Some(Notice::refusal(refusal)),
        };
    }
}

impl<M: Mode, S: Screen<M>> Page for GamePage<M, S> {
    fn info(&self, context: &Context) -> PageInfo {
        let view = self.host.view(context);
        let mut info = self.screen.info(&view);
        let hosts = self.keys(&info, &view).hints();
        info.hints = if self.question.is_some() || self.finale.is_some() {
            hosts
        } else if view.stage.is_over() {
            [hosts, info.hints].concat()
        } else {
            [info.hints, hosts].concat()
        };
        if let Some(count @ 2..) =
            self.host.streak(context).filter(|_| info.heading.status.is_empty() && view.occasion.is_none())
        {
            info.heading.status = tr!(t::STREAK, count);
        }
        info.is_typing |= self.finale.as_ref().is_some_and(|finale| finale.name.is_some());
        info.ending = self.host.ending();
        info
    }

    fn input(&mut self, input: &Input, context: &mut Context) -> PageFlow {
        self.host.tick(context);
        let view = self.host.view(context);
        let own = self.screen.info(&view);
        let press = self.keys(&own, &view).action(input);
        let question = self.host.give_up_question().or(view.occasion.map(|_| daily::FORFEIT));
        if self.finishes_a_syllable(input, &own, context.now) {
            return PageFlow::Stay;
        }
        match press {
            Some(Press::Leave) => return PageFlow::Back,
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
            None => return self.pass_on(input, context),
        }
        PageFlow::Stay
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, context: &Context) {
        let view = self.host.view(context);
        let notice = self.notice.clone().unwrap_or_else(|| self.prompt(&view));
        self.screen.draw(area, buffer, ui, &view, &notice);
        if let Some(finale) = &self.finale {
            Themed(finale, ui).render(area, buffer);
        } else if let Some(question) = self.question {
            let price = if M::INFO.is_ranked { t::COUNTS_AS_LOSS } else { t::KEPT_UNFINISHED };
            let inside = ui::popup(question.get(), Size::new(42, 4), area, buffer, ui);
            Prose(price.get(), ui.style(Ink::Text)).render(inside, buffer);
        }
    }
}
