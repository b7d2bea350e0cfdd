//! The screen on which the player marks where the computer's letter is.

use super::host::{Action, Host, Refusal};
use crate::games::hangman::alphabet::upper;
use crate::games::hangman::rules::Outcome;
use crate::games::hangman::stage::{Film, Picking, Scene};
use crate::games::hangman::{Mode, wording};
use crate::games::{Cabinet, Flow, Heading, Screen};
use crate::text;
use crate::text::locale::{Named, games, hangman as t, tr};
use crate::ui::widgets::{self, Notice};
use crate::ui::{Area, BoxAction, Canvas, Hint, Ink, Input, Key, Keys, TextBox};

#[derive(Clone, Copy)]
enum Press {
    Move(isize),
    Mark,
    MarkPlace(usize),
    Answer,
    Undo,
    New,
}

pub struct ReverseScreen {
    host: Host,
    film: Film,
    notice: Notice,
    shape: TextBox,
    cursor: usize,
    marked: Vec<usize>,
}

impl ReverseScreen {
    pub fn new(host: Host) -> Self {
        let film = Film::still(host.round.state());
        let mut screen = Self {
            host,
            film,
            notice: Notice::default(),
            shape: TextBox::default(),
            cursor: 0,
            marked: Vec::new(),
        };
        screen.ask();
        screen
    }

    fn keys(&self) -> Keys<Press> {
        let mut keys = Keys::new();
        if self.host.round.is_over() {
            keys.bind(Key::Enter, games::NEXT_ROUND, Press::New).or([Key::Ctrl('n')]);
        } else {
            keys.bind(
                Key::Enter,
                if self.marked.is_empty() { t::NOT_THERE } else { t::THATS_ALL },
                Press::Answer,
            );
            keys.group(
                ('1'..='9').zip(0..).map(|(digit, place)| (Key::Char(digit), Press::MarkPlace(place))),
                t::MARK,
            )
            .named("1-9");
            keys.group([(Key::Left, Press::Move(-1)), (Key::Right, Press::Move(1))], t::MOVE);
            keys.bind(Key::Char(' '), t::MARK, Press::Mark);
            keys.bind(Key::Ctrl('n'), t::NEW_WORD, Press::New).help_only();
        }
        keys.bind(Key::Ctrl('u'), games::TAKE_BACK, Press::Undo);
        keys
    }

    /// Gets ready for the next answer.
    fn ask(&mut self) {
        self.marked.clear();
        self.cursor = self.host.round.state().slots.iter().position(Option::is_none).unwrap_or(0);
        self.notice = match (self.host.guess, self.host.ending()) {
            (Some(guess), _) => Notice::new(tr!(t::IS_THERE, letter = upper(guess.letter)), Ink::Gold),
            (_, Some(ending)) => Notice::new(
                ending,
                if self.host.round.outcome() == Some(Outcome::Solved) { Ink::Accent } else { Ink::Good },
            ),
            _ => Notice::default(),
        };
    }

    fn act(&mut self, action: Action, cabinet: &mut Cabinet) {
        let is_answer = matches!(action, Action::Places(_));
        if let Err(refusal) = self.host.act(action, cabinet) {
            return self.notice = Notice::refusal(refusal);
        }
        if !is_answer {
            (self.film, self.shape) = (Film::still(self.host.round.state()), TextBox::default());
        }
        self.film.follow(self.host.round.state(), cabinet.now);
        self.ask();
    }

    fn mark(&mut self, place: usize) {
        match self.host.check_free(place) {
            Ok(()) => {
                let mut marked = std::mem::take(&mut self.marked);
                match marked.binary_search(&place) {
                    Ok(index) => _ = marked.remove(index),
                    Err(index) => marked.insert(index, place),
                }
                self.ask();
                (self.cursor, self.marked) = (place, marked);
            }
            Err(refusal @ Refusal::Taken(..)) => {
                self.notice = Notice::refusal(format!("{refusal} {}", t::UNDO_KEY))
            }
            Err(refusal) => self.notice = Notice::refusal(refusal),
        }
    }
}

impl Screen for ReverseScreen {
    fn heading(&self, _: &Cabinet) -> Heading {
        Heading { title: t::TITLE.to_string(), detail: Mode::Reverse.name().into(), ..Heading::default() }
    }

    fn hints(&self) -> Vec<Hint> {
        if self.is_typing() { BoxAction::keys(t::START).hints() } else { self.keys().hints() }
    }

    fn help(&self) -> String {
        wording::help(Mode::Reverse)
    }

    fn input(&mut self, input: &Input, cabinet: &mut Cabinet) -> Flow {
        if self.is_typing() {
            match BoxAction::keys(t::START).action(input) {
                Some(BoxAction::Submit) => self.act(Action::Shape(&self.shape.value()), cabinet),
                Some(BoxAction::Cancel) => return Flow::Back,
                None => self.shape.edit(input),
            }
            return Flow::Stay;
        }
        match if let Input::Spot(place) = *input {
            Some(Press::MarkPlace(place))
        } else {
            self.keys().action(input)
        } {
            Some(Press::Move(by)) => {
                self.cursor = widgets::step(self.cursor, by, self.host.round.state().slots.len())
            }
            Some(Press::Mark) => self.mark(self.cursor),
            Some(Press::MarkPlace(place)) => self.mark(place),
            Some(Press::Answer) => self.act(Action::Places(self.marked.clone()), cabinet),
            Some(Press::Undo) => self.act(Action::Undo, cabinet),
            Some(Press::New) => self.act(Action::New, cabinet),
            None => {}
        }
        Flow::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Area, _: &Cabinet) {
        let host = &self.host;
        let thoughts = host.guess.map_or_else(String::new, |guess| match guess.words {
            0 => tr!(t::UNKNOWN_WORD),
            count => tr!(t::WORDS_FIT, count = text::thousands(count)),
        });
        let scene = Scene {
            figure: host.figure,
            board: host.round.state(),
            puzzle: &host.puzzle(),
            knows_word: false,
            alphabet: &host.round.notes.alphabet,
            film: &self.film,
            caption: &thoughts,
            notice: if host.awaits_shape() { &Notice::default() } else { &self.notice },
            picking: host.guess.map(|guess| Picking {
                letter: guess.letter,
                cursor: self.cursor,
                marked: &self.marked,
            }),
        };
        scene.draw(canvas, area);
        if host.awaits_shape() {
            let mut inside = canvas.popup(area, t::THINK_OF_A_WORD.get(), 46, 8);
            canvas.paragraph(inside.cut_top(4).inset(0, 1), t::ASK_SHAPE.get(), Ink::Text);
            self.shape.draw(canvas, inside.cut_top(2).centered(20, 2), true);
            self.notice.draw(canvas, inside);
        }
    }

    fn is_typing(&self) -> bool {
        self.host.awaits_shape()
    }
}
