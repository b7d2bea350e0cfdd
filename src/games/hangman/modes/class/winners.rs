//! The end of a lesson: the winners for the class, and then the report for the teacher.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Row, Table, Widget};

use super::banner::{self, Banner};
use super::lesson::{Lesson, Mark, PlayedWord};
use super::wording;
use crate::games::hangman::rules::alphabet::Letters;
use crate::paint::{Bounds, Lettering, Pen, Picture};
use crate::text::locale::{class as t, tr};
use crate::ui::{Fill, Headline, Ink, Panel, Prose, Themed, Ui, scenery};
use crate::{text, ui};

pub struct Winners<'a> {
    pub lesson: &'a Lesson,
    pub since: Duration,
}

impl Widget for Themed<'_, Winners<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Winners { lesson, since }, ui) = self;
        let names = lesson.names();
        let winners = wording::winners(lesson);
        let banner_rows = if area.height < 20 { 2 } else { (area.height / 3).min(13) };
        let heights =
            [Constraint::Length(area.height / 4 + 1), Constraint::Fill(1), Constraint::Length(banner_rows)];
        let [top, cups, foot] = Layout::vertical(heights).areas(area);
        scenery::confetti(Some(since), 0, buffer, ui);

        Fill(ui.palette.panel).render(top, buffer);
        let colour =
            if let [winner] = winners[..] { banner::colours(&names, ui)[winner] } else { ui.palette.gold };
        Headline::new(&wording::result(lesson).to_uppercase(), colour)
            .render(top.inner(Margin::new(2, u16::from(top.height > 8))), buffer);

        let places = Layout::horizontal(vec![Constraint::Fill(1); names.len()]).spacing(1).split(cups);
        let trophies = Picture::new(|pen: Pen| {
            for &winner in &winners {
                let bounds = Bounds::from(places[winner]);
                scenery::trophy(pen.at(bounds.at(0.5, 1.0)).scaled(bounds.height.min(bounds.width) / 112.0));
            }
        });
        trophies.render(cups, buffer);
        let scores: Vec<_> = lesson.teams.iter().map(|team| team.score).collect();
        Themed(&Banner { names: &names, scores: &scores, lit: &winners }, ui).render(foot, buffer);
    }
}

pub struct Report<'a> {
    pub lesson: &'a Lesson,
    pub letters: Letters,
    /// The first word in view.
    pub scroll: usize,
}

fn ink(played: &PlayedWord) -> Ink {
    if played.result == Mark::Missed { Ink::Bad } else { Ink::Gold }
}

impl Report<'_> {
    /// For the back of the room, if all the words fit so. Says whether they did.
    fn render_large(&self, troubles: &[&PlayedWord], area: Rect, buffer: &mut Buffer, ui: &Ui) -> bool {
        let words: Vec<_> = troubles.iter().map(|played| text::clean(&played.word.text)).collect();
        let room = Size::new(area.width * 3 / 5, (area.height / words.len() as u16).min(8));
        let fits = |size: &Lettering| {
            size.line_rows() <= room.height && words.iter().all(|word| size.columns(word) <= room.width)
        };
        let Some(size) = Lettering::sizes(&words.concat()).find(fits).filter(|_| area.width > 100) else {
            return false;
        };
        for ((played, word), row) in troubles.iter().zip(&words).zip(area.rows().step_by(room.height.into()))
        {
            let row = Rect { height: room.height, ..row };
            let [left, right] = Layout::horizontal([Constraint::Length(room.width), Constraint::Fill(1)])
                .spacing(2)
                .areas(row);
            Headline::new(word, ui.palette.colour(ink(played)))
                .sized(Some(size))
                .render(Rect { width: size.columns(word), ..left }, buffer);
            let mut lines = vec![Span::styled(wording::mark(played), ui.bold(ink(played)))];
            if !played.wrong_letters.is_empty() {
                let wrong = wording::wrong_letters(played, self.letters);
                lines.push(Span::styled(format!("{}: {wrong}", t::WRONG_LETTERS), ui.bold(Ink::Text)));
            }
            lines.push(Span::styled(
                text::fit(&text::clean(&played.word.clue), right.width).into_owned(),
                ui.style(Ink::Quiet),
            ));
            for (line, place) in lines.into_iter().zip(ui::middle(right, right.width, 3).rows()) {
                line.render(place, buffer);
            }
        }
        true
    }

    fn table(&self, troubles: &[&PlayedWord], ui: &Ui) -> Table<'static> {
        let rows = troubles.iter().skip(self.scroll).map(|played| {
            Row::new([
                Span::styled(text::clean(&played.word.text), ui.bold(Ink::Text)),
                Span::styled(wording::mark(played), ui.style(ink(played))),
                Span::styled(wording::wrong_letters(played, self.letters), ui.style(Ink::Text)),
            ])
        });
        let header = Row::new([t::WORD.get(), "", t::WRONG_LETTERS.get()]).style(ui.bold(Ink::Accent));
        let widest_mark = troubles.iter().map(|played| text::width(wording::mark(played))).max().unwrap_or(0);
        let widths = [Constraint::Fill(1), Constraint::Length(widest_mark), Constraint::Fill(1)];
        Table::new(rows, widths).header(header).column_spacing(2)
    }
}

impl Widget for Themed<'_, Report<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(report, ui) = self;
        let area = ui::middle(area, (area.width * 9 / 10).max(50), area.height);
        Panel { title: t::REPORT.get(), ink: Ink::Gold, ui }.render(area, buffer);
        let heights = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(2)];
        let [summary, body, advice] = Layout::vertical(heights).areas(Panel::inner(area));
        Prose(&wording::summary(report.lesson), ui.bold(Ink::Text)).render(summary, buffer);
        let troubles = report.lesson.troubles();
        if troubles.is_empty() {
            return Prose(t::NO_TROUBLE.get(), ui.bold(Ink::Good)).render(body, buffer);
        }
        if !report.render_large(&troubles, body, buffer, ui) {
            report.table(&troubles, ui).render(body, buffer);
        }
        Prose(&tr!(t::REPORT_ADVICE, count = troubles.len()), ui.style(Ink::Text)).render(advice, buffer);
    }
}
