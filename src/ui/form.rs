//! A few labelled fields to fill in, by key or mouse: lines of text, and choices.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::chooser::{Chooser, step};
use super::frame::Themed;
use super::keys::{Hint, Input, Key, Keys, Target};
use super::textbox::{BoxAction, TextBox};
use super::theme::Ink;
use crate::text;
use crate::text::locale::{Text, ui as t};

enum Content {
    Text(TextBox),
    /// Text that can be completed from the form's known names.
    Name(TextBox),
    Choice {
        names: Vec<String>,
        chosen: usize,
    },
}

struct Row<F> {
    field: F,
    label: String,
    content: Content,
    /// Whether its text is only an offer, which the first letter typed takes the place of.
    is_offer: bool,
}

#[derive(Clone, Copy)]
enum Action {
    Close(BoxAction),
    Focus(isize),
    Change(isize),
    Complete,
}

/// `F` names its fields.
pub struct Form<F> {
    rows: Vec<Row<F>>,
    focus: usize,
    /// The likeliest first.
    pub known_names: Vec<String>,
}

impl<F: Copy + PartialEq> Form<F> {
    pub fn new() -> Self {
        Self { rows: Vec::new(), focus: 0, known_names: Vec::new() }
    }

    pub fn text(&mut self, field: F, label: impl ToString, line: TextBox) {
        self.rows.push(Row {
            field,
            label: label.to_string(),
            content: Content::Text(line),
            is_offer: false,
        });
    }

    pub fn name(&mut self, field: F, label: impl ToString, name: &str) {
        self.rows.push(Row {
            field,
            label: label.to_string(),
            content: Content::Name(TextBox::holding(name)),
            is_offer: false,
        });
    }

    /// Typing in any of the fields so far takes the place of what it holds.
    pub fn offer_to_replace(&mut self) {
        for row in &mut self.rows {
            row.is_offer = true;
        }
    }

    /// The known name that begins as the one being typed does.
    fn completion(&self) -> Option<&str> {
        let Content::Name(line) = &self.rows.get(self.focus)?.content else { return None };
        let typed = line.exact().to_lowercase();
        let name = self.known_names.iter().find(|name| name.to_lowercase().starts_with(&typed))?;
        if typed.is_empty() || name == line.exact() || !line.is_at_end() { None } else { Some(name) }
    }

    pub fn choice(
        &mut self,
        field: F,
        label: impl ToString,
        names: impl IntoIterator<Item = impl ToString>,
        chosen: usize,
    ) {
        let names = names.into_iter().map(|name| name.to_string()).collect();
        self.rows.push(Row {
            field,
            label: label.to_string(),
            content: Content::Choice { names, chosen },
            is_offer: false,
        });
    }

    fn content(&self, field: F) -> Option<&Content> {
        self.rows.iter().find(|row| row.field == field).map(|row| &row.content)
    }

    pub fn typed(&self, field: F) -> String {
        if let Some(Content::Text(line) | Content::Name(line)) = self.content(field) {
            line.value()
        } else {
            String::new()
        }
    }

    pub fn chosen(&self, field: F) -> usize {
        if let Some(Content::Choice { chosen, .. }) = self.content(field) { *chosen } else { 0 }
    }

    pub fn is_on(&self, field: F) -> bool {
        self.rows.get(self.focus).is_some_and(|row| row.field == field)
    }

    pub fn go_to(&mut self, field: F) {
        self.focus = self.rows.iter().position(|row| row.field == field).unwrap_or(0);
    }

    /// With a blank line between its fields, which it does without in a smaller area.
    pub fn height(&self) -> u16 {
        (self.rows.len() as u16 * 2).saturating_sub(1)
    }

    fn keys(&self, submit: Text) -> Keys<Action> {
        let mut keys = Keys::new();
        keys.bind(Key::Enter, submit, Action::Close(BoxAction::Submit));
        keys.group([(Key::Up, Action::Focus(-1)), (Key::Down, Action::Focus(1))], t::FIELD)
            .or([Key::BackTab, Key::Tab]);
        if self.rows.get(self.focus).is_some_and(|row| matches!(row.content, Content::Choice { .. })) {
            keys.group([(Key::Left, Action::Change(-1)), (Key::Right, Action::Change(1))], t::CHANGE);
        }
        if self.completion().is_some() {
            keys.bind(Key::Right, t::COMPLETE, Action::Complete);
        }
        keys.bind(Key::Esc, t::CANCEL, Action::Close(BoxAction::Cancel));
        keys
    }

    pub fn hints(&self, submit: Text) -> Vec<Hint> {
        self.keys(submit).hints()
    }

    /// Says so when the form is to be closed.
    pub fn input(&mut self, input: &Input) -> Option<BoxAction> {
        let count = self.rows.len();
        if let Input::Click(Target::Item(row) | Target::Previous(row) | Target::Next(row)) = *input {
            self.focus = row % count;
        }
        let action = match input {
            Input::Click(Target::Previous(_)) => Some(Action::Change(-1)),
            Input::Click(Target::Next(_)) => Some(Action::Change(1)),
            _ => self.keys(t::CANCEL).action(input),
        };
        let completed = self.completion().map(TextBox::holding);
        let row = self.rows.get_mut(self.focus)?;
        if action.is_none()
            && row.is_offer
            && !matches!(input, Input::Click(_) | Input::Frame | Input::Hidden)
        {
            row.is_offer = false;
            if let Content::Text(line) | Content::Name(line) = &mut row.content
                && matches!(input, Input::Key(Key::Char(_)) | Input::Paste(_))
            {
                *line = TextBox::default();
            }
        }
        match (action, &mut row.content) {
            (Some(Action::Close(how)), _) => return Some(how),
            (Some(Action::Focus(by)), _) => self.focus = step(self.focus, by, count),
            (Some(Action::Change(by)), Content::Choice { names, chosen }) => {
                *chosen = step(*chosen, by, names.len())
            }
            (Some(Action::Complete), Content::Name(line)) => *line = completed?,
            (_, Content::Text(line) | Content::Name(line)) => line.edit(input),
            (_, Content::Choice { .. }) => {}
        }
        None
    }
}

impl<F: Copy + PartialEq> Widget for Themed<'_, Form<F>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(form, ui) = self;
        let pitch = if area.height >= form.height() { 2 } else { 1 };
        let indent = form.rows.iter().map(|row| text::width(&row.label)).max().unwrap_or(0);
        let columns = Layout::horizontal([Constraint::Length(indent), Constraint::Fill(1)]).spacing(2);
        for (place, (row, line)) in form.rows.iter().zip(area.rows().step_by(pitch)).enumerate() {
            let [label, value] = columns.areas(line);
            let is_focused = place == form.focus;
            let style = if is_focused { ui.bold(Ink::Gold) } else { ui.style(Ink::Quiet) };
            Line::styled(&row.label, style).render(label, buffer);
            ui.on_click(line, Target::Item(place));
            match &row.content {
                Content::Text(line) | Content::Name(line) if is_focused => {
                    Themed(line, ui).render(value, buffer);
                    if row.is_offer {
                        let offer = Rect { width: text::width(line.exact()), ..value }.intersection(value);
                        buffer.set_style(offer, ui.filled(Ink::Accent));
                    }
                    if let Some(name) = form.completion() {
                        let typed = text::width(line.exact()) + 1;
                        let rest = Rect { x: value.x + typed, ..value }.intersection(value);
                        Line::styled(format!(" → {name} "), ui.style(Ink::Accent)).render(rest, buffer);
                    }
                }
                Content::Text(line) | Content::Name(line) => line.at_rest(ui).render(value, buffer),
                Content::Choice { names, chosen } => {
                    let chooser =
                        Chooser { value: names.get(*chosen).map_or("", String::as_str), is_focused, place };
                    Themed(&chooser, ui).render(value, buffer);
                }
            }
        }
    }
}
