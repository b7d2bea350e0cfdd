//! The screen on which a person guesses: keys in, actions out. `stage` draws it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::film::Film;
use super::game::{self, Action, Event, Hangman};
use super::rules::Board;
use super::series::{Choice, ListResult};
use super::stage::{self, Scene};
use super::wording;
use crate::engine::{Command, Response, Screen, Series, View};
use crate::text::hangul;
use crate::text::locale::{games, hangman as t, tr};
use crate::ui::{
    self, BoxAction, Form, Heading, Headline, Hint, Ink, Input, Key, Keys, Notice, Prose, TextBox, Themed, Ui,
};

/// An input method sends a syllable and the `Enter` that finished it within this of each other.
const TOGETHER: Duration = Duration::from_millis(60);

#[derive(Clone, Copy)]
enum Press {
    Guess(char),
    WholeWord,
    Hint,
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
    WholeWord(TextBox),
    FriendsWord(Form<Field>),
    ListResult,
}

pub struct HangmanScreen {
    film: Film,
    overlay: Overlay,
    last_hangul: Option<Duration>,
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
        } else {
            keys.typed(stage::key_class(&view.round.aside().alphabet), t::GUESS, Press::Guess);
            keys.bind(Key::Enter, t::WHOLE_WORD, Press::WholeWord);
            keys.bind(Key::Tab, games::HINT, Press::Hint);
        }
        keys
    }

    fn press(&mut self, press: Press, view: &View<Hangman>) -> Response<Hangman> {
        match press {
            // A harmless way to make an input method send its letter.
            Press::Guess(' ') => {}
            Press::Guess(typed) => {
                self.last_hangul = if hangul::is_hangul(typed) { Some(view.now) } else { None };
                return Response::act(Action::Key(typed));
            }
            Press::Hint => return Response::act(Action::Hint),
            Press::Practise => return Response::Send(Command::Choose(Choice::Practise)),
            Press::NewTally => return Response::Send(Command::Choose(Choice::NewTally)),
            Press::WholeWord => self.overlay = Overlay::WholeWord(TextBox::default()),
            Press::ShowListResult => self.overlay = Overlay::ListResult,
        }
        Response::Nothing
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
        Self { film: Film::still(view.round.state()), overlay, last_hangul: None }
    }

    fn preamble(view: &View<Hangman>) -> Option<Notice> {
        Some(Notice::new(wording::skipped(&view.game.deck.as_ref()?.list)?, Ink::Quiet))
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
            Overlay::WholeWord(_) => BoxAction::keys(t::GUESS).hints(),
            Overlay::FriendsWord(form) => {
                let mut hints = form.hints(t::HIDE);
                // There is nothing to cancel but the game, which the app's own key does.
                hints.retain(|hint| !hint.has(Key::Esc));
                hints.extend(self.keys(view).hints());
                hints
            }
            Overlay::None | Overlay::ListResult => self.keys(view).hints(),
        }
    }

    fn swallows(&mut self, input: &Input, view: &View<Hangman>) -> bool {
        *input == Input::Key(Key::Enter)
            && self.last_hangul.take().is_some_and(|at| view.now <= at + TOGETHER)
    }

    fn input(&mut self, input: &Input, view: &View<Hangman>) -> Response<Hangman> {
        if matches!((&self.overlay, input), (Overlay::None, Input::Paste(_))) && !view.round.is_over() {
            self.overlay = Overlay::WholeWord(TextBox::default());
        }
        if let Overlay::WholeWord(line) = &mut self.overlay {
            let Some(action) = BoxAction::keys(t::GUESS).action(input) else {
                line.edit(input);
                return Response::Nothing;
            };
            let guess = line.value();
            self.overlay = Overlay::None;
            let is_guess = action == BoxAction::Submit && !guess.is_empty();
            return if is_guess { Response::act(Action::Word(guess)) } else { Response::Nothing };
        }
        if let Some(press) = self.keys(view).action(input) {
            return self.press(press, view);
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
        Response::Nothing
    }

    fn show(&mut self, events: &[Event], view: &View<Hangman>) -> Option<Notice> {
        if events.contains(&Event::Hidden) {
            self.reset(view);
        }
        self.film.follow(&Board::of(view.round), view.now);
        if view.round.is_over() {
            return None;
        }
        // Of a syllable's several guesses, a miss is the one to hear about.
        events
            .iter()
            .filter_map(|event| wording::event(event, view))
            .max_by_key(|notice| notice.ink == Ink::Bad)
    }

    fn prompt(&self, view: &View<Hangman>) -> Notice {
        if game::awaits_word(view.round) {
            return Notice::default();
        }
        wording::ending(view).unwrap_or_else(|| Notice::new(wording::opening(view), Ink::Quiet))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Hangman>, notice: &Notice) {
        let aside = view.round.aside();
        let confession = wording::confession(view);
        let scene = Scene {
            figure: view.options.figure,
            letters: view.options.letters,
            board: &Board::of(view.round),
            puzzle: view.game.family.word(),
            knows_word: true,
            alphabet: &aside.alphabet,
            film: &self.film,
            caption: confession.as_deref().unwrap_or(&aside.clue),
            notice: if game::awaits_word(view.round) { &Notice::default() } else { notice },
            picking: None,
            typing: if let Overlay::WholeWord(guess) = &self.overlay { Some(guess) } else { None },
        };
        Themed(&scene, ui).render(area, buffer);
        match &self.overlay {
            Overlay::None | Overlay::WholeWord(_) => {}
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
        matches!(self.overlay, Overlay::WholeWord(_) | Overlay::FriendsWord(_))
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
