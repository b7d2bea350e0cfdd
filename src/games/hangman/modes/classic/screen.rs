//! Classic hangman's screen: the stage, and at the list's end its result.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::mode::{self, Classic, Practise};
use crate::engine::{Mode, PageInfo, Response, Screen, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::guesser::Guesser;
use crate::text::locale::{games, hangman as t, tr};
use crate::ui;
use crate::ui::{Heading, Headline, Ink, Input, Key, Keys, Notice, Prose, Ui};

pub struct ClassicScreen {
    guesser: Guesser,
    shows_list_result: bool,
}

#[derive(Clone, Copy)]
enum Press {
    ShowListResult,
    Practise,
}

impl ClassicScreen {
    fn keys(&self, view: &View<Classic>) -> Keys<Press> {
        let mut keys = Keys::new();
        if view.mode.stays_in_view(view.series, view.round()) && !self.shows_list_result {
            keys.bind(Key::Enter, games::GO_ON, Press::ShowListResult).or([Key::Ctrl('n')]);
        }
        if view.round().is_over() && !view.series.missed.is_empty() {
            keys.bind(Key::Tab, t::PRACTISE, Press::Practise);
        }
        keys
    }
}

impl Screen<Classic> for ClassicScreen {
    fn new(view: &View<Classic>) -> Self {
        Self { guesser: Guesser::new(view.round()), shows_list_result: false }
    }

    fn preamble(view: &View<Classic>) -> Option<Notice> {
        Some(Notice::new(view.mode.deck.warning()?, Ink::Quiet))
    }

    fn info(&self, view: &View<Classic>) -> PageInfo {
        let mut info =
            self.guesser.info(view.round(), Heading::new(t::TITLE, mode::whereabouts(view)), mode::help());
        info.hints.extend(self.keys(view).hints());
        info
    }

    fn input(&mut self, input: &Input, view: &View<Classic>) -> Response<Classic> {
        match self.keys(view).action(input) {
            Some(Press::Practise) => Response::choose(Practise),
            Some(Press::ShowListResult) => {
                self.shows_list_result = true;
                Response::Nothing
            }
            None => self.guesser.input(input, view.round()).into(),
        }
    }

    fn show(&mut self, played: &[Played], view: &View<Classic>) -> Option<Notice> {
        self.guesser.show(played, view.round(), view.options.look, view.now)
    }

    fn prompt(&self, view: &View<Classic>) -> Notice {
        self.guesser.prompt(view.round())
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Classic>, notice: &Notice) {
        self.guesser.draw(area, buffer, ui, view.round(), view.options.look, notice);
        if self.shows_list_result {
            draw_list_result(area, buffer, ui, view);
        }
    }
}

fn draw_list_result(area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Classic>) {
    let Some(of) = view.mode.has_ended_list(view.round()) else { return };
    let found = view.series.found;
    let size = Size::new((area.width * 2 / 3).max(56), (area.height * 2 / 3).max(12));
    let inside = ui::popup(t::LIST_DONE.get(), size, area, buffer, ui);
    let [score, result, next] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(2), Constraint::Length(2)]).areas(inside);
    Headline::new(&format!("{found}/{of}"), ui.palette.good).render(score, buffer);
    Prose(&tr!(t::LIST_RESULT, found, of), ui.bold(Ink::Text)).render(result, buffer);
    match view.series.missed.len() {
        0 => Prose(t::NONE_MISSED.get(), ui.style(Ink::Good)).render(next, buffer),
        count => Prose(&tr!(t::TO_PRACTISE, count), ui.style(Ink::Text)).render(next, buffer),
    }
}
