//! The screen on which a person guesses: keys in, actions out. `stage` draws it.

use std::time::Duration;

use super::game::{self, Action, Event, Hangman};
use super::rules::Board;
use super::series::{Choice, ListResult};
use super::stage::{self, Film, Scene};
use super::wording;
use crate::engine::{Command, Response, Screen, Series, View};
use crate::text::hangul;
use crate::text::locale::{games, hangman as t, tr};
use crate::ui::widgets::{self, Notice};
use crate::ui::{Area, BoxAction, Canvas, Form, Heading, Hint, Ink, Input, Key, Keys, TextBox};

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

/// What lies over the stage.
enum Overlay {
    None,
    WholeWord(TextBox),
    FriendsWord(Form),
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
            let mut form = Form::default();
            form.text(t::SECRET_WORD, TextBox::hidden()).text(t::CLUE, TextBox::default());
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
            form.focus = 1 - form.focus;
            if form.focus == 0 {
                return Response::act(Action::Hide { word: form.typed(0), clue: form.typed(1) });
            }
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

    fn draw(&self, canvas: &mut Canvas, area: Area, view: &View<Hangman>, notice: &Notice) {
        let aside = view.round.aside();
        let confession = wording::confession(view);
        let scene = Scene {
            figure: view.options.figure,
            board: &Board::of(view.round),
            puzzle: view.game.family.word(),
            knows_word: true,
            alphabet: &aside.alphabet,
            film: &self.film,
            caption: confession.as_deref().unwrap_or(&aside.clue),
            notice,
            picking: None,
        };
        let keyboard = scene.draw(canvas, area);
        match &self.overlay {
            Overlay::None => {}
            Overlay::WholeWord(line) => {
                canvas.fill(keyboard, None);
                let inside = canvas.popup(keyboard, t::WHOLE_WORD_TITLE.get(), 60, 1);
                line.draw(canvas, inside, true);
            }
            Overlay::FriendsWord(form) => {
                let friends = view.series.friends().unwrap_or_default();
                let mut inside = canvas.popup(area, &tr!(t::FRIEND_TITLE, setter = friends.setter()), 52, 9);
                canvas.centered(
                    inside.cut_top(3).row(1),
                    &tr!(t::LOOK_AWAY, guesser = friends.guesser()),
                    Ink::Text,
                );
                form.draw(canvas, inside.cut_top(4));
                notice.draw(canvas, inside);
            }
            Overlay::ListResult => draw_list_result(canvas, area, view),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.overlay, Overlay::WholeWord(_) | Overlay::FriendsWord(_))
    }
}

fn draw_list_result(canvas: &mut Canvas, area: Area, view: &View<Hangman>) {
    let Some(ListResult { found, of }) = view.series.list_result(view.round) else { return };
    canvas.fill(area, None);
    let scale = (area.h / 20).max(1);
    let mut inside = canvas.popup(area, t::LIST_DONE.get(), 56 * scale, 6 + 4 * scale);
    widgets::headline(canvas, inside.cut_top(2 + 4 * scale), &format!("{found}/{of}"), Ink::Good, scale);
    canvas.centered(inside.cut_top(2), &tr!(t::LIST_RESULT, found, of), Ink::Text.bold());
    match view.series.missed() {
        0 => canvas.paragraph(inside, t::NONE_MISSED.get(), Ink::Good),
        count => canvas.paragraph(inside, &tr!(t::TO_PRACTISE, count), Ink::Text),
    };
}
