//! Two friends' screen: the form in which a word is hidden, and then the stage.

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::mode::{self, Choice, Friend};
use crate::engine::{Mode, PageInfo, Response, Screen, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::empty_stage::EmptyStage;
use crate::games::hangman::view::guesser::Guesser;
use crate::text::locale::{Language, hangman as t, tr};
use crate::ui::{BoxAction, Form, Heading, Ink, Input, Key, Keys, Notice, Prose, TextBox, Themed, Ui};
use crate::{ui, words};

pub struct FriendScreen {
    form: Form<Field>,
    /// `None` while a word is being hidden.
    guesser: Option<Guesser>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Word,
    Clue,
}

fn keys(view: &View<Friend>) -> Keys<()> {
    let mut keys = Keys::new();
    if Friend::is_series_under_way(view.series) {
        keys.bind(Key::Ctrl('n'), t::NEW_TALLY, ());
    }
    keys
}

fn hide(form: &mut Form<Field>, input: &Input) -> Response<Friend> {
    if form.input(input) != Some(BoxAction::Submit) {
        return Response::Nothing;
    } else if form.is_on(Field::Word) {
        form.go_to(Field::Clue);
        // The dots do not show a Korean player that their input method is off.
        let is_latin = form.typed(Field::Word).contains(|c: char| c.is_ascii_alphabetic());
        let may_be_a_slip = is_latin && Language::current() == Language::Ko;
        return Response::Say(if may_be_a_slip { Notice::refusal(t::IN_LATIN) } else { Notice::default() });
    }
    form.go_to(Field::Word);
    match words::clean_entry(&form.typed(Field::Word), &form.typed(Field::Clue)) {
        Ok(word) => Response::choose(Choice::Hide(word)),
        Err(reason) => Response::refuse(tr!(t::BAD_WORD, reason)),
    }
}

impl Screen<Friend> for FriendScreen {
    fn new(view: &View<Friend>) -> Self {
        let mut form = Form::new();
        form.text(Field::Word, t::SECRET_WORD, TextBox::hidden());
        form.text(Field::Clue, t::CLUE, TextBox::default());
        let mut guesser = view.stage.round().map(Guesser::new);
        if let Some(guesser) = &mut guesser {
            guesser.opening = mode::opening(*view.series);
        }
        Self { form, guesser }
    }

    fn info(&self, view: &View<Friend>) -> PageInfo {
        let heading = Heading { status: view.series.in_words(), ..Heading::new(t::TITLE, t::modes::FRIEND) };
        if let Some((guesser, round)) = self.guesser.as_ref().zip(view.stage.round()) {
            return guesser.info(round, heading, mode::help());
        }
        let mut hints = self.form.hints(t::HIDE);
        // There is nothing to cancel but the game, which the app's own key does.
        hints.retain(|hint| !hint.has(Key::Esc));
        hints.extend(keys(view).hints());
        PageInfo { heading, help: mode::help(), hints, is_typing: true, ..PageInfo::default() }
    }

    fn input(&mut self, input: &Input, view: &View<Friend>) -> Response<Friend> {
        match self.guesser.as_mut().zip(view.stage.round()) {
            Some((guesser, round)) => guesser.input(input, round).into(),
            None if keys(view).action(input).is_some() => Response::choose(Choice::NewTally),
            None => hide(&mut self.form, input),
        }
    }

    fn show(&mut self, played: &[Played], view: &View<Friend>) -> Option<Notice> {
        self.guesser.as_mut()?.show(played, view.stage.round()?, view.options.look, view.now)
    }

    fn prompt(&self, view: &View<Friend>) -> Notice {
        let guessing = self.guesser.as_ref().zip(view.stage.round());
        guessing.map(|(guesser, round)| guesser.prompt(round)).unwrap_or_default()
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Friend>, notice: &Notice) {
        let look = view.options.look;
        if let Some((guesser, round)) = self.guesser.as_ref().zip(view.stage.round()) {
            return guesser.draw(area, buffer, ui, round, look, notice);
        }
        Themed(&EmptyStage { look, setup: view.options.setup() }, ui).render(area, buffer);
        let title = tr!(t::FRIEND_TITLE, setter = view.series.setter());
        let inside = ui::popup(&title, Size::new(52, 9), area, buffer, ui);
        let [warning, fields, answer] = Layout::vertical([3, 4, 2]).areas(inside);
        Prose(&tr!(t::LOOK_AWAY, guesser = view.series.guesser()), ui.style(Ink::Text))
            .render(warning, buffer);
        Themed(&self.form, ui).render(fields, buffer);
        Themed(notice, ui).render(answer, buffer);
    }
}
