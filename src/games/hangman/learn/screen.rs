//! A learner's screen. Each word opens with the box for the whole of it, and falls back on hangman.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::progress::ProgressPage;
use super::series::Progress;
use super::wording;
use crate::calendar::Day;
use crate::engine::{Command, Response, Screen, View};
use crate::games::hangman::game::{Action, Event, Hangman, awaits_word};
use crate::games::hangman::guesser::Guesser;
use crate::games::hangman::rules::{Board, Move};
use crate::games::hangman::series::Choice;
use crate::games::hangman::wording as common;
use crate::text::locale::{games, hangman, learn as t, tr};
use crate::ui::{Heading, Hint, Ink, Input, Key, Keys, Notice, TextBox, Themed, Ui};

pub struct LearnScreen {
    guesser: Guesser,
    /// Until the player turns to letters.
    answer: Option<TextBox>,
    /// Worked out once a round, since a list may be long.
    progress: Progress,
    shows_progress: bool,
    is_new_word: bool,
    finished: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Press {
    Answer,
    Hint,
    ShowMe,
    Progress,
    More,
}

impl LearnScreen {
    fn keys(&self, view: &View<Hangman>) -> Keys<Press> {
        let mut keys = Keys::new();
        if awaits_word(view.round) {
            // Not Enter, which has just been pressed once for every word.
            keys.bind(Key::Char('m'), t::MORE, Press::More).or([Key::Ctrl('n')]);
            return keys;
        } else if self.shows_progress {
            keys.bind(Key::Enter, games::GO_ON, Press::Progress).or([Key::Down, Key::Esc, Key::Ctrl('n')]);
            return keys;
        }
        if self.answer.is_some() {
            keys.bind(Key::Enter, t::ANSWER, Press::Answer).bind(Key::Tab, games::HINT, Press::Hint);
        }
        if !view.round.is_over() {
            keys.bind(Key::Ctrl('n'), t::SHOW_ME, Press::ShowMe);
        }
        keys.bind(Key::Down, t::PROGRESS, Press::Progress);
        keys
    }
}

impl Screen<Hangman> for LearnScreen {
    fn new(view: &View<Hangman>) -> Self {
        let has_letters = view.round.moves().iter().any(|made| matches!(made, Move::Letter { .. }));
        Self {
            guesser: Guesser::new(view.round),
            answer: if has_letters || awaits_word(view.round) { None } else { Some(TextBox::default()) },
            progress: wording::progress(view),
            shows_progress: false,
            is_new_word: wording::card(view).is_none(),
            finished: None,
        }
    }

    fn reset(&mut self, view: &View<Hangman>) {
        *self = Self { finished: Some(view.now), ..Self::new(view) };
    }

    fn preamble(view: &View<Hangman>) -> Option<Notice> {
        wording::preamble(view).map(Notice::refusal)
    }

    fn heading(&self, view: &View<Hangman>) -> Heading {
        Heading {
            title: hangman::modes::LEARN.to_string(),
            detail: view.round.aside().list.title.clone(),
            status: wording::status(&self.progress),
        }
    }

    fn help(&self, view: &View<Hangman>) -> String {
        common::help(view.options.mode)
    }

    fn hints(&self, view: &View<Hangman>) -> Vec<Hint> {
        if self.answer.is_some() || self.shows_progress {
            self.keys(view).hints()
        } else if self.guesser.is_typing() {
            self.guesser.hints(view.round)
        } else {
            [self.guesser.hints(view.round), self.keys(view).hints()].concat()
        }
    }

    fn swallows(&mut self, input: &Input, view: &View<Hangman>) -> bool {
        self.guesser.swallows(input, view.now)
    }

    fn is_typing(&self) -> bool {
        self.guesser.is_typing() || (self.answer.is_some() && !self.shows_progress)
    }

    fn input(&mut self, input: &Input, view: &View<Hangman>) -> Response<Hangman> {
        if self.guesser.is_typing() {
            return self.guesser.input(input, view);
        }
        match (self.keys(view).action(input), &mut self.answer) {
            (Some(Press::More), _) => return Response::Send(Command::Choose(Choice::More)),
            (Some(Press::ShowMe), _) => return Response::Send(Command::GiveUp),
            (Some(Press::Hint), _) => return Response::act(Action::Hint),
            (Some(Press::Progress), _) => self.shows_progress = !self.shows_progress,
            _ if self.shows_progress => {}
            (Some(Press::Answer), Some(answer)) => {
                if let Some(action) = Action::answered(&std::mem::take(answer).value(), view.round) {
                    return Response::act(action);
                }
                self.answer = None;
                return Response::Say(self.prompt(view));
            }
            (_, Some(answer)) => answer.edit(input),
            (_, None) => return self.guesser.input(input, view),
        }
        Response::Nothing
    }

    fn show(&mut self, events: &[Event], view: &View<Hangman>) -> Option<Notice> {
        let is_letter = |event: &Event| matches!(event, Event::Played { made: Move::Letter { .. }, .. });
        if view.round.is_over() || events.iter().any(is_letter) {
            self.answer = None;
        }
        let notice = self.guesser.show(events, view);
        let Some(verdict) = wording::verdict(view) else { return notice };
        self.progress = wording::progress(view);
        Some(notice.unwrap_or_else(|| self.prompt(view)).followed_by(&Notice::new(verdict, Ink::Text)))
    }

    fn prompt(&self, view: &View<Hangman>) -> Notice {
        match common::ending(view) {
            Some(_) if view.round.is_given_up() => {
                Notice::new(tr!(t::SHOWN, word = view.round.aside().word), Ink::Gold)
            }
            Some(ending) => ending,
            None if self.answer.is_none() => Notice::new(common::opening(view), Ink::Quiet),
            None if self.is_new_word => Notice::new(t::NEW_WORD, Ink::Accent),
            None => Notice::new(t::OLD_WORD, Ink::Text),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Hangman>, notice: &Notice) {
        if self.shows_progress || awaits_word(view.round) {
            let finished = self.finished.filter(|_| !self.shows_progress);
            let page = ProgressPage { progress: &self.progress, today: Day::of(view.clock), finished };
            return Themed(&page, ui).render(area, buffer);
        }
        let board = Board::of(view.round);
        let mut scene = self.guesser.scene(view, &board, notice);
        scene.typing = scene.typing.or(self.answer.as_ref());
        Themed(&scene, ui).render(area, buffer);
    }
}
