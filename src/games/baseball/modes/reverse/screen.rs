//! The screen on which the player calls the computer's guesses.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::commentary;
use super::mode::{Action, Event, Reverse};
use crate::engine::{PageInfo, Response, Screen, View};
use crate::games::baseball::rules::notepad::Notepad;
use crate::games::baseball::rules::number::{Call, Variant};
use crate::games::baseball::rules::wording::{self, Refusal};
use crate::games::baseball::rules::{self};
use crate::games::baseball::view::park::{Asking, Scene, Scroll};
use crate::text::locale::baseball as t;
use crate::ui::{Heading, Ink, Input, Key, Keys, Notice, Themed, Ui};

#[derive(Clone, Copy)]
enum Press {
    Type(char),
    Erase,
    Enter,
    Ball,
    Strike,
    Scroll(isize),
}

#[derive(Default)]
pub struct ReverseScreen {
    /// The player's own number, if they are telling it.
    typed: String,
    /// The call that is being put together.
    answer: Call,
    scroll: Scroll,
    thrown: Option<Duration>,
}

impl ReverseScreen {
    fn keys(&self, view: &View<Reverse>) -> Keys<Press> {
        let mut keys = Keys::new();
        if !view.round().is_over() {
            keys.bind(Key::Enter, if self.typed.is_empty() { t::CALL_IT } else { t::TELL }, Press::Enter);
            keys.bind(Key::Char('b'), t::ADD_BALL, Press::Ball).or([Key::Left]);
            keys.bind(Key::Char('s'), t::ADD_STRIKE, Press::Strike).or([Key::Right]);
            keys.typed(view.round().setup().variant.key_class(), t::TELL, Press::Type).help_only();
            keys.bind(Key::Backspace, t::ERASE, Press::Erase).help_only();
        }
        keys.group(Scroll::KEYS.map(|(key, by)| (key, Press::Scroll(by))), t::EARLIER).help_only();
        keys
    }

    fn type_in(&mut self, more: &str, variant: Variant) -> Response<Reverse> {
        match wording::type_into(&mut self.typed, more, variant) {
            Ok(()) => Response::Nothing,
            Err(refusal) => Response::refuse(refusal),
        }
    }
}

impl Screen<Reverse> for ReverseScreen {
    fn new(_: &View<Reverse>) -> Self {
        Self::default()
    }

    fn info(&self, view: &View<Reverse>) -> PageInfo {
        PageInfo {
            heading: Heading::new(t::TITLE, commentary::whereabouts(view.round())),
            help: commentary::help(),
            hints: self.keys(view).hints(),
            ..PageInfo::default()
        }
    }

    fn input(&mut self, input: &Input, view: &View<Reverse>) -> Response<Reverse> {
        let variant = view.round().setup().variant;
        if let Input::Paste(pasted) = input
            && !view.round().is_over()
        {
            return self.type_in(pasted.trim(), variant);
        }
        let Some(press) = self.keys(view).action(input) else { return Response::Nothing };
        let lamps = variant.length() as u8 + 1;
        let Call { balls, strikes } = self.answer;
        match press {
            Press::Type('0') if !variant.zero && self.typed.is_empty() => {
                return Response::act(Action::Answer(Call::default()));
            }
            Press::Type(typed) => return self.type_in(&typed.to_string(), variant),
            Press::Enter if self.typed.is_empty() => return Response::act(Action::Answer(self.answer)),
            Press::Enter => return Response::act(Action::Tell(self.typed.clone())),
            Press::Erase => {
                if self.typed.pop().is_none() {
                    self.answer = Call::default();
                }
            }
            Press::Ball => self.answer.balls = (balls + 1) % (lamps - strikes),
            Press::Strike => self.answer.strikes = (strikes + 1) % (lamps - balls),
            Press::Scroll(by) => self.scroll.by(by, &view.round().state().first),
        }
        Response::Nothing
    }

    fn show(&mut self, events: &[Event], view: &View<Reverse>) -> Option<Notice> {
        *self = Self { thrown: self.thrown, ..Self::default() };
        let &event = events.first()?;
        let Event::Called(pitch) = event else { return commentary::remark(event) };
        self.thrown = Some(view.now);
        if view.round().is_over() {
            return None;
        }
        Some(Notice::new(format!("{}: {}.", pitch.guess, pitch.call), Ink::Text))
    }

    fn prompt(&self, view: &View<Reverse>) -> Notice {
        commentary::ending(view.round())
            .unwrap_or_else(|| Notice::new(commentary::opening(view.round()), Ink::Quiet))
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::Rules(rules::Refusal::Impossible) => format!("{refusal} {}", t::WAY_OUT),
            _ => refusal.to_string(),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Reverse>, notice: &Notice) {
        let board = &view.round().state().first;
        let scene = Scene {
            round: view.round(),
            outcome: view.round().outcome(),
            typed: &self.typed,
            is_hiding: false,
            asking: view.mode.guess.map(|guess| Asking { guess, answer: self.answer }),
            thrown: self.thrown,
            scroll: self.scroll,
            bag: None,
            notepad_title: t::MY_NOTEPAD,
            notepad: Notepad::default().assisted(&board.possible),
            footnote: wording::still_possible(board),
            cursor: None,
            review: None,
            notice,
        };
        Themed(&scene, ui).render(area, buffer);
    }
}
