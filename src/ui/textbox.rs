//! A line to type in, with the real cursor in it so that an input method composes there.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use tui_input::InputRequest;
use unicode_segmentation::UnicodeSegmentation;

use super::frame::{Themed, Ui};
use super::keys::{Input, Key, Keys};
use super::theme::Ink;
use crate::text;
use crate::text::locale::{Text, ui as t};

/// The two ways out of a box.
#[derive(Clone, Copy, PartialEq)]
pub enum BoxAction {
    Submit,
    Cancel,
}

impl BoxAction {
    pub fn keys(submit: Text) -> Keys<Self> {
        let mut keys = Keys::new();
        keys.bind(Key::Enter, submit, Self::Submit).bind(Key::Esc, t::CANCEL, Self::Cancel);
        keys
    }
}

#[derive(Clone, Default)]
pub struct TextBox {
    line: tui_input::Input,
    hidden: bool,
}

impl TextBox {
    /// Room for any path, and little enough to edit a character at a time.
    const MAX_CHARS: usize = 1024;

    pub fn holding(value: &str) -> Self {
        Self { line: value.into(), hidden: false }
    }

    /// Shows dots, for a word that someone else is to guess.
    pub fn hidden() -> Self {
        Self { hidden: true, ..Self::default() }
    }

    pub fn value(&self) -> String {
        text::clean(self.line.value())
    }

    /// As typed, for a path, where every space counts.
    pub fn exact(&self) -> &str {
        self.line.value()
    }

    /// A copy to draw, with its text converted and its cursor in the same place.
    pub fn shown_as(&self, convert: impl Fn(&str) -> String) -> Self {
        let before: String = self.exact().chars().take(self.line.cursor()).collect();
        let line = tui_input::Input::new(convert(self.exact())).with_cursor(convert(&before).chars().count());
        Self { line, hidden: self.hidden }
    }

    pub fn is_at_end(&self) -> bool {
        self.line.cursor() == self.line.value().chars().count()
    }

    pub fn edit(&mut self, input: &Input) {
        let request = match input {
            Input::Paste(pasted) => return self.insert(pasted.trim().chars()),
            Input::Key(Key::Char(c)) => return self.insert([*c]),
            Input::Key(Key::Backspace) => InputRequest::DeletePrevChar,
            Input::Key(Key::Delete) => InputRequest::DeleteNextChar,
            Input::Key(Key::Left) => InputRequest::GoToPrevChar,
            Input::Key(Key::Right) => InputRequest::GoToNextChar,
            Input::Key(Key::Home | Key::Ctrl('a')) => InputRequest::GoToStart,
            Input::Key(Key::End | Key::Ctrl('e')) => InputRequest::GoToEnd,
            Input::Key(Key::Ctrl('w')) => InputRequest::DeletePrevWord,
            Input::Key(Key::Ctrl('u')) => InputRequest::DeleteLine,
            _ => return,
        };
        self.line.handle(request);
    }

    fn insert(&mut self, typed: impl IntoIterator<Item = char>) {
        let room = Self::MAX_CHARS.saturating_sub(self.line.value().chars().count());
        let spaced = typed.into_iter().map(|c| if c.is_whitespace() { ' ' } else { c });
        for c in spaced.filter(|&c| !text::is_unsafe(c)).take(room) {
            self.line.handle(InputRequest::InsertChar(c));
        }
    }

    fn shown(&self, part: &str) -> String {
        if self.hidden { "•".repeat(part.graphemes(true).count()) } else { part.to_owned() }
    }

    /// As it looks while another box has the keys.
    pub fn at_rest(&self, ui: &Ui) -> Line<'static> {
        on_a_rule(self.shown(self.line.value()), ui)
    }
}

fn on_a_rule(typed: String, ui: &Ui) -> Line<'static> {
    const WIDEST_BOX: usize = 80;
    Line::from(vec![
        Span::styled(typed, ui.bold(Ink::Text)),
        Span::styled("_".repeat(WIDEST_BOX), ui.style(Ink::Quiet)),
    ])
}

/// One row with the cursor in it, scrolled to keep that in view.
impl Widget for Themed<'_, TextBox> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(text_box, ui) = self;
        let value = text_box.line.value();
        let cursor = value.char_indices().nth(text_box.line.cursor()).map_or(value.len(), |(byte, _)| byte);
        let before = text_box.shown(&value[..cursor]);
        let after = text_box.shown(&value[cursor..]);
        let mut starts = before.grapheme_indices(true).map(|(byte, _)| &before[byte..]);
        let before = starts.find(|rest| text::width(rest) + 1 < area.width).unwrap_or_default();
        on_a_rule(format!("{before}{after}"), ui).render(area, buffer);
        ui.place_cursor(Position::new(area.x + text::width(before), area.y));
    }
}
