//! The form in which the teacher corrects the scores.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::widgets::Widget;

use super::mode::{self, Class};
use crate::engine::{Response, View};
use crate::text::locale::class as t;
use crate::ui::{self, BoxAction, Form, Hint, Ink, Input, Prose, TextBox, Themed};

pub struct ScoresForm {
    /// A field for each team, by its place.
    form: Form<usize>,
    mistake: Option<String>,
}

impl ScoresForm {
    pub fn new(view: &View<Class>) -> Self {
        let mut form = Form::new();
        let scores = view.series.names().into_iter().zip(view.series.scores(view.stage.round()));
        for (team, (name, score)) in scores.enumerate() {
            form.text(team, name, TextBox::holding(&score.to_string()));
        }
        form.offer_to_replace();
        Self { form, mistake: None }
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.form.hints(t::CORRECT)
    }

    /// `Some` when the form is to be closed.
    pub fn input(&mut self, input: &Input, view: &View<Class>) -> Option<Response<Class>> {
        if self.form.input(input)? == BoxAction::Cancel {
            return Some(Response::Nothing);
        }
        let typed: Vec<_> = (0..view.series.teams.len()).map(|team| self.form.typed(team)).collect();
        let typed: Vec<_> = typed.iter().map(String::as_str).enumerate().collect();
        let command = mode::correct_scores(&typed, view);
        command.map(Response::Send).map_err(|mistake| self.mistake = Some(mistake)).ok()
    }
}

impl Widget for Themed<'_, ScoresForm> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(ScoresForm { form, mistake }, ui) = self;
        let inside = ui::popup(t::SCORES_TITLE.get(), Size::new(46, form.height() + 3), area, buffer, ui);
        let [fields, note] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2)]).spacing(1).areas(inside);
        Themed(form, ui).render(fields, buffer);
        let (words, ink) =
            mistake.as_deref().map_or((t::SCORES_ADVICE.get(), Ink::Text), |words| (words, Ink::Gold));
        Prose(words, ui.style(ink)).render(note, buffer);
    }
}
