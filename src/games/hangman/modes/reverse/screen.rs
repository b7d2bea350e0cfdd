//! The screen on which the player gives their word's shape, and then marks where the computer's letter is.

use std::collections::BTreeSet;
use std::convert::Infallible;

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::mode::{self, Action, Refusal, Reverse};
use super::rules::Blanks;
use crate::engine::{Command, PageInfo, Response, Round, Screen, View};
use crate::games::hangman::rules::Outcome;
use crate::games::hangman::rules::alphabet::upper;
use crate::games::hangman::view::empty_stage::EmptyStage;
use crate::games::hangman::view::stage::{Picking, Scene};
use crate::games::hangman::view::timeline::Timeline;
use crate::text::locale::{games, hangman as t, tr};
use crate::text::thousands;
use crate::ui;
use crate::ui::{Heading, Ink, Input, Key, Keys, Notice, Prose, Target, TextBox, Themed, Ui};

#[derive(Clone, Copy)]
enum Press {
    GiveShape,
    ForgetShape,
    Move(isize),
    Mark,
    MarkPlace(usize),
    Answer,
}

#[derive(Default)]
pub struct ReverseScreen {
    /// `None` until the shape has been given.
    timeline: Option<Timeline>,
    shape: TextBox,
    cursor: usize,
    marked: BTreeSet<usize>,
}

impl ReverseScreen {
    fn keys(&self, view: &View<Reverse>) -> Keys<Press> {
        let mut keys = Keys::new();
        if view.stage.round().is_none() {
            keys.bind(Key::Enter, t::START, Press::GiveShape);
        } else if !view.stage.is_over() {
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
        if mode::has_only_shape(view) {
            keys.bind(Key::Ctrl('u'), games::TAKE_BACK, Press::ForgetShape);
        }
        keys
    }

    fn mark(&mut self, place: usize, round: &Round<Blanks>, view: &View<Reverse>) -> Response<Reverse> {
        if let Err(refusal) = mode::check_free(&round.state().board, place) {
            return Response::refuse(Self::explain(&refusal));
        }
        if !self.marked.remove(&place) {
            self.marked.insert(place);
        }
        self.cursor = place;
        Response::Say(self.prompt(view))
    }

    fn draw_question(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Reverse>, notice: &Notice) {
        Themed(&EmptyStage { look: view.options.look, setup: view.options.setup() }, ui).render(area, buffer);
        let inside = ui::popup(t::THINK_OF_A_WORD.get(), Size::new(46, 8), area, buffer, ui);
        let [question, field, answer] = Layout::vertical([4, 2, 2]).areas(inside);
        Prose(t::ASK_SHAPE.get(), ui.style(Ink::Text)).render(question, buffer);
        Themed(&self.shape, ui).render(ui::middle(field, 20, 1), buffer);
        Themed(notice, ui).render(answer, buffer);
    }
}

fn first_blank(round: &Round<Blanks>) -> usize {
    round.state().board.slots.iter().position(Option::is_none).unwrap_or(0)
}

impl Screen<Reverse> for ReverseScreen {
    fn new(view: &View<Reverse>) -> Self {
        let Some(round) = view.stage.round() else { return Self::default() };
        Self {
            timeline: Some(Timeline::still(&round.state().board)),
            cursor: first_blank(round),
            ..Self::default()
        }
    }

    fn info(&self, view: &View<Reverse>) -> PageInfo {
        PageInfo {
            heading: Heading::new(t::TITLE, t::modes::REVERSE),
            help: tr!(t::HELP_REVERSE),
            hints: self.keys(view).hints(),
            is_typing: view.stage.round().is_none(),
            ..PageInfo::default()
        }
    }

    fn input(&mut self, input: &Input, view: &View<Reverse>) -> Response<Reverse> {
        let press = match *input {
            Input::Click(Target::Item(place)) => Some(Press::MarkPlace(place)),
            _ => self.keys(view).action(input),
        };
        match (press, view.stage.round()) {
            (Some(Press::GiveShape), _) => return mode::read_shape(&self.shape.value()),
            (_, None) => self.shape.edit(input),
            (Some(Press::ForgetShape), _) => return Response::Send(Command::Next),
            (Some(Press::Answer), _) => {
                return Response::act(Action::Places(self.marked.iter().copied().collect()));
            }
            (Some(Press::Mark), Some(round)) => return self.mark(self.cursor, round, view),
            (Some(Press::MarkPlace(place)), Some(round)) => return self.mark(place, round, view),
            (Some(Press::Move(by)), Some(round)) => {
                self.cursor = ui::step(self.cursor, by, round.state().board.slots.len())
            }
            (None, Some(_)) => {}
        }
        Response::Nothing
    }

    fn show(&mut self, _: &[Infallible], view: &View<Reverse>) -> Option<Notice> {
        let (timeline, round) = self.timeline.as_mut().zip(view.stage.round())?;
        timeline.follow(&round.state().board, view.now);
        self.marked.clear();
        self.cursor = first_blank(round);
        None
    }

    fn prompt(&self, view: &View<Reverse>) -> Notice {
        let Some(round) = view.stage.round() else { return Notice::default() };
        if let Some(guess) = view.mode.guess {
            return Notice::new(tr!(t::IS_THERE, letter = upper(guess.letter)), Ink::Gold);
        }
        let ink = if round.outcome() == Some(Outcome::Solved) { Ink::Accent } else { Ink::Good };
        Notice::new(mode::ending(round).unwrap_or_default(), ink)
    }

    fn explain(refusal: &Refusal) -> String {
        match refusal {
            Refusal::Taken(..) => format!("{refusal} {}", t::UNDO_KEY),
            _ => refusal.to_string(),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Reverse>, notice: &Notice) {
        let Some((timeline, round)) = self.timeline.as_ref().zip(view.stage.round()) else {
            return self.draw_question(area, buffer, ui, view, notice);
        };
        let guess = view.mode.guess;
        let thoughts = match guess.map(|guess| guess.words) {
            None => String::new(),
            Some(0) => tr!(t::UNKNOWN_WORD),
            Some(count) => tr!(t::WORDS_FIT, count = thousands(count)),
        };
        // The question stands over the word, and what the computer thinks takes its place as the notice.
        let question = if guess.is_some() { self.prompt(view).text } else { String::new() };
        let thoughts = Notice::new(thoughts, Ink::Quiet);
        let notice = if notice.text == question { &thoughts } else { notice };
        let scene = Scene {
            figure: view.options.look.figure,
            letters: view.options.look.letters,
            typing: None,
            corrections: &[],
            board: &round.state().board,
            shown_on_figure: &round.state().board,
            puzzle: &mode::puzzle(round),
            knows_word: false,
            alphabet: &view.mode.alphabet,
            timeline,
            caption: &question,
            stake: "",
            notice,
            picking: guess.map(|guess| Picking {
                letter: guess.letter,
                cursor: self.cursor,
                marked: &self.marked,
            }),
        };
        Themed(&scene, ui).render(area, buffer);
    }
}
