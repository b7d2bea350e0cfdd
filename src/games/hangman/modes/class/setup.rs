//! The form before a lesson: the teams' names, and an earlier lesson's words to begin with.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::lesson::{Lesson, Order};
use super::wording;
use crate::games::hangman::rules::teams;
use crate::text::locale::{Text, class as t};
use crate::ui;
use crate::ui::{BoxAction, Form, Hint, Ink, Input, Key, Prose, TextBox, Themed};

const LABELS: [Text; 6] = [t::team::A, t::team::B, t::team::C, t::team::D, t::team::E, t::team::F];

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Team(usize),
    BeginWith,
}

pub struct SetUp {
    form: Form<Field>,
    /// Those that left words to review.
    earlier: Vec<Lesson>,
    mistake: Option<String>,
}

impl SetUp {
    pub fn new(names: &[String], mut earlier: Vec<Lesson>) -> Self {
        earlier.retain(|lesson| !lesson.troubles().is_empty());
        let mut form = Form::new();
        if !earlier.is_empty() {
            let mut choices = vec![t::LIST_ALONE.to_string()];
            choices.extend(earlier.iter().map(wording::leftovers));
            form.choice(Field::BeginWith, t::BEGIN_WITH, choices, 0);
        }
        for (place, label) in LABELS.into_iter().enumerate() {
            form.text(
                Field::Team(place),
                label,
                TextBox::holding(names.get(place).map_or("", String::as_str)),
            );
        }
        form.offer_to_replace();
        Self { form, earlier, mistake: None }
    }

    pub fn has_words_to_offer(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn hints(&self) -> Vec<Hint> {
        let mut hints = self.form.hints(t::BEGIN);
        // There is nothing to cancel but the game, which the app's own key does.
        hints.retain(|hint| !hint.has(Key::Esc));
        hints
    }

    fn chosen(&self) -> Option<&Lesson> {
        self.earlier.get(self.form.chosen(Field::BeginWith).checked_sub(1)?)
    }

    pub fn input(&mut self, input: &Input) -> Option<Order> {
        if self.form.input(input) != Some(BoxAction::Submit) {
            return None;
        }
        let typed: Vec<_> = (0..LABELS.len()).map(|place| self.form.typed(Field::Team(place))).collect();
        match teams::read(typed.iter().map(String::as_str)) {
            Ok(names) => Some(Order::Begin {
                names,
                first: self.chosen().map(Lesson::words_to_review).unwrap_or_default(),
            }),
            Err(mistake) => {
                self.mistake = Some(mistake);
                None
            }
        }
    }
}

impl Widget for Themed<'_, SetUp> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(set_up, ui) = self;
        let size = Size::new(if area.width > 100 { 90 } else { 72 }, set_up.form.height() + 3);
        let inside = ui::popup(t::TEAMS.get(), size, area, buffer, ui);
        let [fields, note] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).spacing(1).areas(inside);
        Themed(&set_up.form, ui).render(fields, buffer);
        let (words, ink) = match &set_up.mistake {
            Some(mistake) => (mistake.as_str(), Ink::Gold),
            None if set_up.form.is_on(Field::BeginWith) => (t::REVIEW_ADVICE.get(), Ink::Text),
            None => (t::TEAMS_ADVICE.get(), Ink::Text),
        };
        Prose(words, ui.style(ink)).render(note, buffer);
    }
}
