//! The preview's picture: the words, beside the parts or the ways in which the list could be read.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use super::state::{Focus, Preview};
use crate::games::hangman::lists::origin::Origin;
use crate::games::hangman::rules::clue;
use crate::text::locale::{app, hangman, opening as t, tr, words};
use crate::text::{self, thousands};
use crate::ui::{Ink, Key, Panel, Prose, Target, Themed, Ui};
use crate::words::{Choices, Doubt};

/// How often the file is looked at, in case it has been saved.
const LOOK_EVERY: Duration = Duration::from_millis(2500);

impl Widget for Themed<'_, Preview> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(preview, ui) = self;
        let side_width = match preview.focus {
            Focus::Choices { .. } if area.width < 70 => area.width,
            Focus::Choices { .. } => area.width / 2,
            _ if preview.list.parts.len() > 1 => (area.width * 3 / 10).clamp(17, 32),
            _ => 0,
        };
        let [left, right] =
            Layout::horizontal([Constraint::Length(side_width), Constraint::Fill(1)]).areas(area);
        match &preview.focus {
            Focus::Choices { choices, place } => draw_choices(choices, *place, left, buffer, ui),
            _ if side_width > 0 => preview.draw_parts(left, buffer, ui),
            _ => {}
        }
        if !right.is_empty() {
            preview.draw_list(right, buffer, ui);
        }
        if matches!(preview.choice.library.origin(&preview.choice.name), Origin::File(_)) {
            ui.clock.wake_at(ui.clock.now + LOOK_EVERY);
        }
    }
}

/// A mark and a style for a row, by whether the cursor is on it and whether it is played.
fn row_look(has_cursor: bool, is_played: bool, ui: &Ui) -> (char, Style) {
    match (has_cursor, is_played) {
        (true, true) => ('▸', ui.filled(Ink::Gold)),
        (true, false) => ('×', ui.filled(Ink::Gold).crossed_out()),
        (false, true) => (' ', ui.style(Ink::Text)),
        (false, false) => ('×', ui.style(Ink::Quiet).crossed_out()),
    }
}

fn draw_choices(choices: &Choices, chosen: usize, area: Rect, buffer: &mut Buffer, ui: &Ui) {
    Panel { title: t::WHICH_WAY.get(), ink: Ink::Gold, ui }.render(area, buffer);
    let inside = Panel::inner(area);
    let mut why = match choices.doubt {
        Some(Doubt::Close) => tr!(t::CLOSE),
        Some(Doubt::Reversed) => tr!(words::doubt::REVERSED),
        Some(Doubt::Unlike) => tr!(words::doubt::UNLIKE),
        Some(Doubt::Poor) => tr!(t::POOR),
        Some(Doubt::Uneven(_)) | None => tr!(t::NO_DOUBT),
    };
    if let Some(part) = &choices.part {
        why = format!("{part}: {why}");
    }
    let why = text::wrap(&why, inside.width);
    let heights = [Constraint::Length(why.len().min(3) as u16 + 1), Constraint::Fill(1)];
    let [top, rest] = Layout::vertical(heights).areas(inside);
    for (line, row) in why.into_iter().take(3).zip(top.rows()) {
        Line::styled(line, ui.style(Ink::Gold)).render(row, buffer);
    }
    if usize::from(rest.height / 2) < choices.all.len() {
        let place = format!(" {}/{} ", chosen + 1, choices.all.len());
        let border = Rect { y: area.bottom() - 1, height: 1, ..inside };
        Span::styled(place, ui.style(Ink::Gold)).into_right_aligned_line().render(border, buffer);
    }
    let height = if usize::from(rest.height) + 1 >= 3 * choices.all.len() { 3 } else { 2 };
    let first = (chosen + 1).saturating_sub(usize::from(rest.height / 2).max(1));
    for ((place, choice), row) in choices.all.iter().enumerate().skip(first).zip(rest.rows().step_by(height))
    {
        let (mark, style) = row_look(place == chosen, true, ui);
        let width = row.width.saturating_sub(2);
        Line::styled(format!("{mark} {}", text::fit(&choice.example, width)), style.bold())
            .render(row, buffer);
        let both = Rect { height: 2, ..row }.intersection(rest);
        if let Some(below) = both.rows().nth(1) {
            Line::styled(format!("  {}", text::fit(&choice.way(), width)), ui.style(Ink::Quiet))
                .render(below, buffer);
        }
        ui.on_click(both, Target::Item(place));
    }
}

impl Preview {
    fn draw_parts(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let has_focus = matches!(self.focus, Focus::Parts);
        Panel { title: t::PARTS.get(), ink: if has_focus { Ink::Gold } else { Ink::Quiet }, ui }
            .render(area, buffer);
        let inside = area.inner(Margin::new(1, 1));
        let chosen = self.part_row();
        // Parts may share words, so the whole is not their sum.
        let mut parts = vec![(hangman::ALL_PARTS.get(), String::new(), true)];
        parts.extend(
            self.list.parts.iter().map(|part| (part.name.as_str(), thousands(part.count), part.is_played)),
        );
        let first = (chosen + 1).saturating_sub(inside.height.into());
        for ((row, (name, count, is_played)), line) in
            parts.into_iter().enumerate().skip(first).zip(inside.rows())
        {
            let (mark, style) = match row_look(row == chosen, is_played, ui) {
                (mark, _) if row == chosen && !has_focus => (mark, ui.bold(Ink::Gold)),
                look => look,
            };
            let name = text::fit(name, line.width.saturating_sub(text::width(&count) + 3));
            Line::styled(format!("{mark} {name}"), style).render(line, buffer);
            Span::raw(count).into_right_aligned_line().render(line, buffer);
            ui.on_click(line, Target::Item(row));
        }
    }

    fn draw_list(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let list = &self.list;
        let is_ready = self.job.is_none() && self.refusal.is_none();
        let title = match self.focus {
            _ if !is_ready => String::new(),
            Focus::Skipped => tr!(t::SKIPPED_COUNT, count = thousands(list.skipped_count)),
            _ => tr!(t::COUNT, count = thousands(self.count_played())),
        };
        let has_focus = matches!(self.focus, Focus::Words | Focus::Skipped);
        Panel { title: &title, ink: if has_focus { Ink::Gold } else { Ink::Quiet }, ui }.render(area, buffer);

        let mut notes = Vec::new();
        if matches!(self.focus, Focus::Parts | Focus::Words) {
            notes.extend(self.encoding().map(|name| tr!(t::READ_AS, name)));
            if let count @ 1.. = self.odd_count() {
                notes.push(tr!(t::UNEVEN, count = thousands(count)));
            }
            if let Some(first) = list.skipped.first().filter(|_| is_ready) {
                let count = thousands(list.skipped_count);
                notes.push(tr!(t::SKIPPED, count, text = text::fit(&first.text, 16), reason = first.reason));
            }
        }
        let heights = [Constraint::Fill(1), Constraint::Length(2 * notes.len() as u16)];
        let [body, foot] = Layout::vertical(heights).areas(Panel::inner(area));
        for (note, place) in notes.iter().zip(foot.rows().step_by(2)) {
            Prose(note, ui.style(Ink::Gold)).render(Rect { height: 2, ..place }, buffer);
        }
        if let Some(job) = &self.job {
            job.wake(&ui.clock);
            Prose(app::LOADING.get(), ui.bold(Ink::Text)).render(body, buffer);
        } else if let Some(refusal) = &self.refusal {
            Prose(&format!("{}: {refusal}", self.title()), ui.bold(Ink::Gold)).render(body, buffer);
        } else if let Focus::Skipped = self.focus {
            let told: Vec<_> = list
                .skipped
                .iter()
                .skip(self.row)
                .take(body.height.into())
                .map(ToString::to_string)
                .collect();
            for (line, row) in told.iter().flat_map(|told| text::wrap(told, body.width)).zip(body.rows()) {
                Line::styled(line, ui.style(Ink::Text)).render(row, buffer);
            }
        } else {
            // One row is the header.
            let rows = usize::from(body.height.saturating_sub(1)).max(1);
            let first = self.row / rows * rows;
            self.words(first, body, ui).render(body, buffer);
            if matches!(self.focus, Focus::Choices { .. }) {
                return;
            }
            for (row, line) in (first..list.words.len()).zip(body.rows().skip(1)) {
                ui.on_click(line, Target::Square { row, column: 0 });
            }
            if list.words.len() > first + rows
                && let Some(border) = area.inner(Margin::new(2, 0)).rows().next_back()
            {
                let more = Span::styled(format!(" {} {} ", Key::PageDown, app::MORE), ui.style(Ink::Gold));
                more.into_right_aligned_line().render(border, buffer);
            }
        }
    }

    fn words(&self, first: usize, area: Rect, ui: &Ui) -> Table<'static> {
        let shown = || self.list.words.iter().enumerate().skip(first).take(area.height.into());
        let mut sides = [self.word, self.clue];
        if self.reading.flip {
            sides.reverse();
        }
        let heading = |role, column: Option<usize>| match column.filter(|_| self.list.columns.names.len() > 1)
        {
            Some(column) if self.list.columns.names[column].is_empty() => {
                format!("{role}: {}", tr!(t::COLUMN, number = column + 1))
            }
            Some(column) => format!("{role}: {}", self.list.columns.names[column]),
            None if self.list.columns.names.len() > 1 && self.word.is_some() => {
                format!("{role}: {}", t::NONE)
            }
            None => format!("{role}"),
        };
        let header = [heading(t::TO_GUESS, sides[0]), heading(t::AS_CLUE, sides[1])];
        let widest = shown()
            .map(|(_, word)| text::width(&word.text))
            .fold(text::width(&header[0]), u16::max)
            .min(area.width * 3 / 5);
        let rows = shown().map(|(row, word)| {
            let has_cursor = row == self.row && matches!(self.focus, Focus::Words);
            let (mark, style) = row_look(has_cursor, !self.is_left_out(&word.text), ui);
            let is_odd = mark == ' ' && self.list.odd_words.contains(word.text.as_str());
            let (mark, style) = if is_odd { ('?', ui.style(Ink::Gold)) } else { (mark, style) };
            let clue = clue::shown(word);
            let cells = [
                format!("{mark} {}", text::fit(&word.text, widest)).bold(),
                Span::raw(text::fit(&clue, area.width.saturating_sub(widest + 4)).into_owned()),
            ];
            Row::new(cells).style(style)
        });
        let header = Row::new([format!("  {}", header[0]), header[1].clone()]).style(ui.bold(Ink::Accent));
        Table::new(rows, [Constraint::Length(widest + 2), Constraint::Fill(1)])
            .column_spacing(2)
            .header(header)
    }
}
