//! The screen on which the player marks where the computer's letter is.

use std::collections::BTreeSet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::game::{self, Action, Event, Refusal, Reverse};
use crate::engine::{Response, Screen, View};
use crate::games::hangman::alphabet::upper;
use crate::games::hangman::film::Film;
use crate::games::hangman::options::Mode;
use crate::games::hangman::rules::Outcome;
use crate::games::hangman::stage::{Picking, Scene};
use crate::games::hangman::wording;
use crate::text;
use crate::text::locale::{Named, games, hangman as t, tr};
use crate::ui::{self, Heading, Hint, Ink, Input, Key, Keys, Notice, Prose, Target, TextBox, Themed, Ui};

#[derive(Clone, Copy)]
enum Press {
    GiveShape,
    ForgetShape,
    Move(isize),
    Mark,
    MarkPlace(usize),
    Answer,
}

pub struct ReverseScreen {
    film: Film,
    /// The box for the word's length, until that has been given.
    shape: Option<TextBox>,
    cursor: usize,
    marked: BTreeSet<usize>,
}

impl ReverseScreen {
    fn keys(&self, view: &View<Reverse>) -> Keys<Press> {
        let mut keys = Keys::new();
        if self.shape.is_some() {
            keys.bind(Key::Enter, t::START, Press::GiveShape);
        } else if !view.round.is_over() {
            keys.bind(
                Key::Enter,
                if self.marked.is_empty() { t::NOT_THERE } else { t::THATS_ALL },
                Press::Answer,
            );
            let places =
                ('1'..='9').zip(0..).map(|(digit, place)| (Key::Char(digit), Press::MarkPlace(place)));
            keys.group(places, t::MARK).named("1-9");
            keys.group([(Key::Left, Press::Move(-1)), (Key::Right, Press::Move(1))], t::MOVE);
            keys.bind(Key::Char(' '), t::MARK, Press::Mark);
        }
        if game::has_only_shape(view.round) {
            keys.bind(Key::Ctrl('u'), games::TAKE_BACK, Press::ForgetShape);
        }
        keys
    }

    fn mark(&mut self, place: usize, view: &View<Reverse>) -> Response<Reverse> {
        if let Err(refusal) = game::check_free(&view.round.state().board, place) {
            return Response::refuse(self.explain(&refusal));
        }
        if !self.marked.remove(&place) {
            self.marked.insert(place);
        }
        self.cursor = place;
        Response::Say(self.prompt(view))
    }
}

fn first_blank(view: &View<Reverse>) -> usize {
    view.round.state().board.slots.iter().position(Option::is_none).unwrap_or(0)
}

impl Screen<Reverse> for ReverseScreen {
    fn new(view: &View<Reverse>) -> Self {
        Self {
            film: Film::still(&view.round.state().board),
            shape: if game::awaits_shape(view.round) { Some(TextBox::default()) } else { None },
            cursor: first_blank(view),
            marked: BTreeSet::new(),
        }
    }

    fn heading(&self, _: &View<Reverse>) -> Heading {
        Heading { title: t::TITLE.to_string(), detail: Mode::Reverse.name().into(), ..Heading::default() }
    }

    fn help(&self, _: &View<Reverse>) -> String {
        wording::help(Mode::Reverse)
    }

    fn hints(&self, view: &View<Reverse>) -> Vec<Hint> {
        self.keys(view).hints()
    }

    fn input(&mut self, input: &Input, view: &View<Reverse>) -> Response<Reverse> {
        let press = match *input {
            Input::Click(Target::Item(place)) => Some(Press::MarkPlace(place)),
            _ => self.keys(view).action(input),
        };
        match (press, &mut self.shape) {
            (Some(Press::GiveShape), Some(shape)) => return Response::act(Action::Shape(shape.value())),
            (_, Some(shape)) => shape.edit(input),
            (Some(Press::ForgetShape), None) => return Response::act(Action::ForgetShape),
            (Some(Press::Answer), None) => {
                return Response::act(Action::Places(self.marked.iter().copied().collect()));
            }
            (Some(Press::Mark), None) => return self.mark(self.cursor, view),
            (Some(Press::MarkPlace(place)), None) => return self.mark(place, view),
            (Some(Press::Move(by)), None) => {
                self.cursor = ui::step(self.cursor, by, view.round.state().board.slots.len());
            }
            (Some(Press::GiveShape) | None, None) => {}
        }
        Response::Nothing
    }

    fn show(&mut self, events: &[Event], view: &View<Reverse>) -> Option<Notice> {
        if events.contains(&Event::Reshaped) {
            self.reset(view);
        }
        self.film.follow(&view.round.state().board, view.now);
        self.marked.clear();
        self.cursor = first_blank(view);
        None
    }

    fn prompt(&self, view: &View<Reverse>) -> Notice {
        if let Some(guess) = view.game.guess {
            return Notice::new(tr!(t::IS_THERE, letter = upper(guess.letter)), Ink::Gold);
        }
        let ink = if view.round.outcome() == Some(Outcome::Solved) { Ink::Accent } else { Ink::Good };
        Notice::new(game::ending(view.round).unwrap_or_default(), ink)
    }

    fn explain(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Taken(..) => format!("{refusal} {}", t::UNDO_KEY),
            _ => refusal.to_string(),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Reverse>, notice: &Notice) {
        let guess = view.game.guess;
        let thoughts = match guess.map(|guess| guess.words) {
            None => String::new(),
            Some(0) => tr!(t::UNKNOWN_WORD),
            Some(count) => tr!(t::WORDS_FIT, count = text::thousands(count)),
        };
        let scene = Scene {
            figure: view.options.figure,
            letters: view.options.letters,
            typing: None,
            board: &view.round.state().board,
            shown_on_figure: &view.round.state().board,
            puzzle: &game::puzzle(view.round),
            knows_word: false,
            alphabet: &view.game.alphabet,
            film: &self.film,
            caption: &thoughts,
            notice: if self.shape.is_some() { &Notice::default() } else { notice },
            picking: guess.map(|guess| Picking {
                letter: guess.letter,
                cursor: self.cursor,
                marked: &self.marked,
            }),
        };
        Themed(&scene, ui).render(area, buffer);
        if let Some(shape) = &self.shape {
            let inside = ui::popup(t::THINK_OF_A_WORD.get(), Size::new(46, 8), area, buffer, ui);
            let [question, field, answer] = Layout::vertical([4, 2, 2]).areas(inside);
            Prose(t::ASK_SHAPE.get(), ui.style(Ink::Text)).render(question, buffer);
            Themed(shape, ui).render(ui::middle(field, 20, 1), buffer);
            Themed(notice, ui).render(answer, buffer);
        }
    }

    fn is_typing(&self) -> bool {
        self.shape.is_some()
    }
}
