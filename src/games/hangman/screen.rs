//! The screen on which a person guesses: keys in, actions out. `stage` draws it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::game::{self, Action, Event, Hangman};
use super::guesser::Guesser;
use super::rules::Board;
use super::series::{Choice, ListResult};
use super::wording;
use crate::engine::{Command, Response, Screen, Series, View};
use crate::text::locale::{games, hangman as t, tr};
use crate::ui::{
    self, BoxAction, Form, Heading, Headline, Hint, Ink, Input, Key, Keys, Notice, Prose, TextBox, Themed, Ui,
};

#[derive(Clone, Copy)]
enum Press {
    ShowListResult,
    Practise,
    NewTally,
}

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Word,
    Clue,
}

/// What lies over the stage.
enum Overlay {
    None,
    FriendsWord(Form<Field>),
    ListResult,
}

pub struct HangmanScreen {
    guesser: Guesser,
    overlay: Overlay,
}

impl HangmanScreen {
    fn keys(&self, view: &View<Hangman>) -> Keys<Press> {
        let mut keys = Keys::new();
        if game::awaits_word(view.round) {
            if view.series.is_under_way() {
                keys.bind(Key::Ctrl('n'), t::NEW_TALLY, Press::NewTally);
            }
        } else if view.round.is_over() {
            if view.series.ends_with(view.round) && !matches!(self.overlay, Overlay::ListResult) {
                keys.bind(Key::Enter, games::GO_ON, Press::ShowListResult).or([Key::Ctrl('n')]);
            }
            if view.series.missed() > 0 {
                keys.bind(Key::Tab, t::PRACTISE, Press::Practise);
            }
        }
        keys
    }
}

impl Screen<Hangman> for HangmanScreen {
    fn new(view: &View<Hangman>) -> Self {
        let mut overlay = Overlay::None;
        if game::awaits_word(view.round) {
            let mut form = Form::new();
            form.text(Field::Word, t::SECRET_WORD, TextBox::hidden());
            form.text(Field::Clue, t::CLUE, TextBox::default());
            overlay = Overlay::FriendsWord(form);
        }
        Self { guesser: Guesser::new(view.round), overlay }
    }

    fn preamble(view: &View<Hangman>) -> Option<Notice> {
        wording::preamble(view)
    }

    fn heading(&self, view: &View<Hangman>) -> Heading {
        let status = view.series.friends().map(wording::score).unwrap_or_default();
        Heading { title: t::TITLE.to_string(), detail: wording::whereabouts(view), status }
    }

    fn help(&self, view: &View<Hangman>) -> String {
        wording::help(view.options.mode)
    }

    fn hints(&self, view: &View<Hangman>) -> Vec<Hint> {
        match &self.overlay {
            Overlay::FriendsWord(form) => {
                let mut hints = form.hints(t::HIDE);
                // There is nothing to cancel but the game, which the app's own key does.
                hints.retain(|hint| !hint.has(Key::Esc));
                hints.extend(self.keys(view).hints());
                hints
            }
            Overlay::None | Overlay::ListResult => {
                [self.guesser.hints(view.round), self.keys(view).hints()].concat()
            }
        }
    }

    fn swallows(&mut self, input: &Input, view: &View<Hangman>) -> bool {
        self.guesser.swallows(input, view.now)
    }

    fn input(&mut self, input: &Input, view: &View<Hangman>) -> Response<Hangman> {
        match self.keys(view).action(input) {
            Some(Press::Practise) => return Response::Send(Command::Choose(Choice::Practise)),
            Some(Press::NewTally) => return Response::Send(Command::Choose(Choice::NewTally)),
            Some(Press::ShowListResult) => self.overlay = Overlay::ListResult,
            None => {}
        }
        if let Overlay::FriendsWord(form) = &mut self.overlay
            && form.input(input) == Some(BoxAction::Submit)
        {
            if form.is_on(Field::Clue) {
                form.go_to(Field::Word);
                return Response::act(Action::Hide {
                    word: form.typed(Field::Word),
                    clue: form.typed(Field::Clue),
                });
            }
            form.go_to(Field::Clue);
        }
        self.guesser.input(input, view)
    }

    fn show(&mut self, events: &[Event], view: &View<Hangman>) -> Option<Notice> {
        if events.contains(&Event::Hidden) {
            self.reset(view);
        }
        self.guesser.show(events, view)
    }

    fn prompt(&self, view: &View<Hangman>) -> Notice {
        if game::awaits_word(view.round) {
            return Notice::default();
        }
        wording::ending(view).unwrap_or_else(|| Notice::new(wording::opening(view), Ink::Quiet))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Hangman>, notice: &Notice) {
        let board = Board::of(view.round);
        let confession = wording::confession(view);
        let nothing = Notice::default();
        let mut scene =
            self.guesser.scene(view, &board, if game::awaits_word(view.round) { &nothing } else { notice });
        if let Some(confession) = &confession {
            scene.caption = confession;
        }
        Themed(&scene, ui).render(area, buffer);
        match &self.overlay {
            Overlay::None => {}
            Overlay::FriendsWord(form) => {
                let friends = view.series.friends().unwrap_or_default();
                let title = tr!(t::FRIEND_TITLE, setter = friends.setter());
                let inside = ui::popup(&title, Size::new(52, 9), area, buffer, ui);
                let [warning, fields, answer] = Layout::vertical([3, 4, 2]).areas(inside);
                Prose(&tr!(t::LOOK_AWAY, guesser = friends.guesser()), ui.style(Ink::Text))
                    .render(warning, buffer);
                Themed(form, ui).render(fields, buffer);
                Themed(notice, ui).render(answer, buffer);
            }
            Overlay::ListResult => draw_list_result(area, buffer, ui, view),
        }
    }

    fn is_typing(&self) -> bool {
        self.guesser.is_typing() || matches!(self.overlay, Overlay::FriendsWord(_))
    }
}

fn draw_list_result(area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Hangman>) {
    let Some(ListResult { found, of }) = view.series.list_result(view.round) else { return };
    let size = Size::new((area.width * 2 / 3).max(56), (area.height * 2 / 3).max(12));
    let inside = ui::popup(t::LIST_DONE.get(), size, area, buffer, ui);
    let [score, result, next] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(2), Constraint::Length(2)]).areas(inside);
    Headline::new(&format!("{found}/{of}"), ui.palette.good).render(score, buffer);
    Prose(&tr!(t::LIST_RESULT, found, of), ui.bold(Ink::Text)).render(result, buffer);
    match view.series.missed() {
        0 => Prose(t::NONE_MISSED.get(), ui.style(Ink::Good)).render(next, buffer),
        count => Prose(&tr!(t::TO_PRACTISE, count), ui.style(Ink::Text)).render(next, buffer),
    }
}
