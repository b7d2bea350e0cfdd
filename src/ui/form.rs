//! A few labelled fields to fill in, by key or mouse: lines of text, and choices.

use super::{Area, BoxAction, Canvas, Hint, Ink, Input, Key, Keys, Target, TextBox, widgets};
use crate::text;
use crate::text::locale::{Text, ui as t};

enum Field {
    Text(TextBox),
    Choice { names: Vec<String>, chosen: usize },
}

#[derive(Clone, Copy)]
enum Action {
    Close(BoxAction),
    Focus(isize),
    Change(isize),
}

#[derive(Default)]
pub struct Form {
    fields: Vec<(Text, Field)>,
    pub focus: usize,
}

impl Form {
    pub fn text(&mut self, label: Text, line: TextBox) -> &mut Self {
        self.fields.push((label, Field::Text(line)));
        self
    }

    pub fn choice(
        &mut self,
        label: Text,
        names: impl IntoIterator<Item = impl ToString>,
        chosen: usize,
    ) -> &mut Self {
        self.fields.push((
            label,
            Field::Choice { names: names.into_iter().map(|name| name.to_string()).collect(), chosen },
        ));
        self
    }

    pub fn typed(&self, index: usize) -> String {
        if let Some((_, Field::Text(line))) = self.fields.get(index) { line.value() } else { String::new() }
    }

    pub fn chosen(&self, index: usize) -> usize {
        if let Some((_, Field::Choice { chosen, .. })) = self.fields.get(index) { *chosen } else { 0 }
    }

    pub fn rows(&self) -> i32 {
        self.fields.len() as i32
    }

    fn keys(&self, submit: Text) -> Keys<Action> {
        let mut keys = Keys::new();
        keys.bind(Key::Enter, submit, Action::Close(BoxAction::Submit));
        keys.group([(Key::Up, Action::Focus(-1)), (Key::Down, Action::Focus(1))], t::FIELD)
            .or([Key::BackTab, Key::Tab]);
        if matches!(self.fields.get(self.focus), Some((_, Field::Choice { .. }))) {
            keys.group([(Key::Left, Action::Change(-1)), (Key::Right, Action::Change(1))], t::CHANGE);
        }
        keys.bind(Key::Esc, t::CANCEL, Action::Close(BoxAction::Cancel));
        keys
    }

    pub fn hints(&self, submit: Text) -> Vec<Hint> {
        self.keys(submit).hints()
    }

    /// Says so when the form is to be closed.
    pub fn input(&mut self, input: &Input) -> Option<BoxAction> {
        let action = match *input {
            // Each field has two spots, back and forward.
            Input::Spot(spot) => {
                self.focus = spot / 2 % self.fields.len();
                Some(Action::Change(if spot % 2 == 0 { -1 } else { 1 }))
            }
            _ => self.keys(t::CANCEL).action(input),
        };
        let count = self.fields.len();
        match (action, &mut self.fields.get_mut(self.focus)?.1) {
            (Some(Action::Close(how)), _) => return Some(how),
            (Some(Action::Focus(by)), _) => self.focus = widgets::step(self.focus, by, count),
            (Some(Action::Change(by)), Field::Choice { names, chosen }) => {
                *chosen = widgets::step(*chosen, by, names.len())
            }
            (_, Field::Text(line)) => line.edit(input),
            (None, Field::Choice { .. }) => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let pitch = if area.h >= self.rows() * 2 - 1 { 2 } else { 1 };
        let indent = self.fields.iter().map(|(label, _)| text::width(label.get())).max().unwrap_or(0) + 2;
        for (index, (label, field)) in self.fields.iter().enumerate() {
            let mut line = area.row(index as i32 * pitch);
            let focused = index == self.focus;
            canvas.left(
                line.cut_left(indent),
                label.get(),
                if focused { Ink::Accent.bold() } else { Ink::Quiet.into() },
            );
            match field {
                Field::Text(text) => {
                    text.draw(canvas, line, focused);
                    canvas.on_click(line, Target::Spot(index * 2));
                }
                Field::Choice { names, chosen } => {
                    widgets::chooser(
                        canvas,
                        line,
                        names.get(*chosen).map_or("", String::as_str),
                        focused,
                        [index * 2, index * 2 + 1],
                    );
                }
            }
        }
    }
}
