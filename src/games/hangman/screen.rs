//! The screen on which a person guesses: keys in, actions to the host, the stage out.

use std::time::Duration;

use super::host::{Action, Event, Host};
use super::stage::{self, Film, Scene};
use super::{ID, Mode, wording};
use crate::games::{Cabinet, Flow, Heading, Screen};
use crate::text::hangul;
use crate::text::locale::{games, hangman as t, tr};
use crate::ui::widgets::{self, Notice};
use crate::ui::{Area, BoxAction, Canvas, Form, Hint, Ink, Input, Key, Keys, TextBox};

/// An input method sends a syllable and the `Enter` that finished it within this of each other.
const TOGETHER: Duration = Duration::from_millis(60);

#[derive(Clone, Copy)]
enum Press {
    Guess(char),
    WholeWord,
    Hint,
    GiveUp,
    Next,
    Practise,
}

/// What lies over the stage.
enum Overlay {
    None,
    WholeWord(TextBox),
    FriendsWord(Form),
    ListResult,
}

pub struct HangmanScreen {
    host: Host,
    film: Film,
    notice: Notice,
    overlay: Overlay,
    last_hangul: Option<Duration>,
}

impl HangmanScreen {
    pub fn new(host: Host) -> Self {
        let film = Film::still(host.round.state());
        let mut screen =
            Self { host, film, notice: Notice::default(), overlay: Overlay::None, last_hangul: None };
        screen.begin();
        if let Some(skipped) = screen.host.dealer.as_ref().and_then(|dealer| wording::skipped(&dealer.list)) {
            screen.notice = Notice::new(skipped, Ink::Quiet);
        }
        screen
    }

    fn begin(&mut self) {
        self.film = Film::still(self.host.round.state());
        (self.overlay, self.notice) = if self.host.awaits_word() {
            let mut form = Form::default();
            form.text(t::SECRET_WORD, TextBox::hidden()).text(t::CLUE, TextBox::default());
            (Overlay::FriendsWord(form), Notice::default())
        } else {
            (Overlay::None, Notice::new(wording::opening(&self.host), Ink::Quiet))
        };
    }

    fn keys(&self) -> Keys<Press> {
        let mut keys = Keys::new();
        if self.host.round.is_over() {
            keys.bind(
                Key::Enter,
                if self.host.is_daily() { games::GO_ON } else { games::NEXT_ROUND },
                Press::Next,
            )
            .or([Key::Ctrl('n')]);
            if !self.host.missed().is_empty() {
                keys.bind(Key::Tab, t::PRACTISE, Press::Practise);
            }
        } else {
            keys.typed(stage::key_class(&self.host.round.notes.alphabet), t::GUESS, Press::Guess);
            keys.bind(Key::Enter, t::WHOLE_WORD, Press::WholeWord).bind(Key::Tab, games::HINT, Press::Hint);
            keys.bind(Key::Ctrl('n'), games::GIVE_UP, Press::GiveUp).if_room();
        }
        keys
    }

    fn act(&mut self, action: Action, cabinet: &mut Cabinet) {
        let events = match self.host.act(action, cabinet) {
            Ok(events) => events,
            Err(refusal) => return self.notice = Notice::refusal(refusal),
        };
        if events.contains(&Event::Dealt) {
            self.begin();
        }
        self.film.follow(self.host.round.state(), cabinet.now);
        let notices: Vec<_> = events.iter().filter_map(|event| wording::event(event, &self.host)).collect();
        // Of a syllable's several guesses, a miss is the one to hear about.
        let told = notices.into_iter().max_by_key(|notice| notice.ink == Ink::Bad);
        if let Some(notice) = wording::ending(&self.host).or(told) {
            self.notice = notice;
        }
    }

    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        match press {
            // A harmless way to make an input method send its letter.
            Press::Guess(' ') => {}
            Press::Guess(typed) => {
                self.last_hangul = hangul::is_hangul(typed).then_some(cabinet.now);
                self.act(Action::Key(typed), cabinet);
            }
            Press::WholeWord => self.overlay = Overlay::WholeWord(TextBox::default()),
            Press::Hint => self.act(Action::Hint, cabinet),
            Press::Next if self.host.is_daily() => return Flow::Back,
            Press::Next
                if self.host.has_list_result_to_show() && !matches!(self.overlay, Overlay::ListResult) =>
            {
                self.overlay = Overlay::ListResult;
            }
            Press::Next | Press::GiveUp => self.act(Action::New, cabinet),
            Press::Practise => self.act(Action::Practise, cabinet),
        }
        Flow::Stay
    }

    fn draw_list_result(&self, canvas: &mut Canvas, area: Area) {
        let (found, of) = self.host.list_result().unwrap_or_default();
        canvas.fill(area, None);
        let scale = (area.h / 20).max(1);
        let mut inside = canvas.popup(area, t::LIST_DONE.get(), 56 * scale, 6 + 4 * scale);
        widgets::headline(canvas, inside.cut_top(2 + 4 * scale), &format!("{found}/{of}"), Ink::Good, scale);
        canvas.centered(inside.cut_top(2), &tr!(t::LIST_RESULT, found, of), Ink::Text.bold());
        match self.host.missed() {
            [] => canvas.paragraph(inside, t::NONE_MISSED.get(), Ink::Good),
            missed => canvas.paragraph(inside, &tr!(t::TO_PRACTISE, count = missed.len()), Ink::Text),
        };
    }
}

impl Screen for HangmanScreen {
    fn heading(&self, cabinet: &Cabinet) -> Heading {
        let status =
            if self.host.mode == Mode::Friend { wording::score(&self.host) } else { cabinet.streak(ID) };
        Heading { title: t::TITLE.to_string(), detail: wording::whereabouts(&self.host), status }
    }

    fn hints(&self) -> Vec<Hint> {
        match &self.overlay {
            Overlay::WholeWord(_) => BoxAction::keys(t::GUESS).hints(),
            Overlay::FriendsWord(form) => form.hints(t::HIDE),
            Overlay::None | Overlay::ListResult => self.keys().hints(),
        }
    }

    fn help(&self) -> String {
        wording::help(self.host.mode)
    }

    fn input(&mut self, input: &Input, cabinet: &mut Cabinet) -> Flow {
        if *input == Input::Key(Key::Enter)
            && self.last_hangul.take().is_some_and(|at| cabinet.now <= at + TOGETHER)
        {
            return Flow::Stay;
        }
        match &mut self.overlay {
            Overlay::WholeWord(line) => match BoxAction::keys(t::GUESS).action(input) {
                Some(action) => {
                    let guess = line.value();
                    self.overlay = Overlay::None;
                    if action == BoxAction::Submit && !guess.is_empty() {
                        self.act(Action::Word(guess), cabinet);
                    }
                }
                None => line.edit(input),
            },
            Overlay::FriendsWord(form) => match form.input(input) {
                Some(BoxAction::Submit) if form.focus == 0 => form.focus = 1,
                Some(BoxAction::Submit) => {
                    form.focus = 0;
                    let action = Action::Set(form.typed(0), form.typed(1));
                    self.act(action, cabinet);
                }
                Some(BoxAction::Cancel) => return Flow::Back,
                None => {}
            },
            Overlay::None if matches!(input, Input::Paste(_)) && !self.host.round.is_over() => {
                self.overlay = Overlay::WholeWord(TextBox::default());
                return self.input(input, cabinet);
            }
            Overlay::None | Overlay::ListResult => {
                return self.keys().action(input).map_or(Flow::Stay, |press| self.press(press, cabinet));
            }
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, _: &Cabinet) {
        let host = &self.host;
        let confession = wording::confession(host);
        let scene = Scene {
            figure: host.figure,
            board: host.round.state(),
            puzzle: host.puzzle(),
            knows_word: true,
            alphabet: &host.round.notes.alphabet,
            film: &self.film,
            caption: confession.as_deref().unwrap_or(&host.round.notes.clue),
            notice: &self.notice,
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
                let (setter, guesser) = host.round.notes.friends.roles();
                let mut inside = canvas.popup(area, &tr!(t::FRIEND_TITLE, setter), 52, 9);
                canvas.centered(inside.cut_top(3).row(1), &tr!(t::LOOK_AWAY, guesser), Ink::Text);
                form.draw(canvas, inside.cut_top(4));
                self.notice.draw(canvas, inside);
            }
            Overlay::ListResult => self.draw_list_result(canvas, area),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(self.overlay, Overlay::WholeWord(_) | Overlay::FriendsWord(_))
    }
}
