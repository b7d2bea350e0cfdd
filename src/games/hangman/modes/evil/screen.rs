//! Evil hangman's screen: the stage, with the computer's confession in the clue's place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::mode::{self, Evil};
use crate::engine::{PageInfo, Response, Screen, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::guesser::{Guesser, Shown};
use crate::text::locale::hangman as t;
use crate::ui::{Heading, Ink, Input, Notice, Themed, Ui};

pub struct EvilScreen(Guesser);

impl Screen<Evil> for EvilScreen {
    fn new(view: &View<Evil>) -> Self {
        Self(Guesser::new(view.round()))
    }

    fn preamble(view: &View<Evil>) -> Option<Notice> {
        Some(Notice::new(view.mode.deck.warning()?, Ink::Quiet))
    }

    fn info(&self, view: &View<Evil>) -> PageInfo {
        self.0.info(view.round(), Heading::new(t::TITLE, mode::whereabouts(view.round())), mode::help())
    }

    fn input(&mut self, input: &Input, view: &View<Evil>) -> Response<Evil> {
        self.0.input(input, view.round()).into()
    }

    fn show(&mut self, played: &[Played], view: &View<Evil>) -> Option<Notice> {
        self.0.show(played, view.round(), view.options.look, view.now)
    }

    fn prompt(&self, view: &View<Evil>) -> Notice {
        self.0.prompt(view.round())
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Evil>, notice: &Notice) {
        let (shown, confession) = (Shown::of(view.round()), mode::confession(view).unwrap_or_default());
        let mut scene = self.0.scene(&shown, view.options.look, notice);
        scene.caption = &confession;
        Themed(&scene, ui).render(area, buffer);
    }
}
