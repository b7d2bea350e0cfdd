//! A lesson's report: the words that gave trouble, each with the spellings and letters that were tried.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use super::lesson::{Lesson, Mark, PlayedWord};
use super::wording;
use crate::games::hangman::rules::alphabet::Letters;
use crate::paint::Lettering;
use crate::text::locale::{class as t, tr};
use crate::ui::{Headline, Ink, Panel, Prose, Themed, Ui};
use crate::{text, ui};

/// From this size on, it is set for the back of the room.
const LARGE: Size = Size::new(110, 32);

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
    /// The spellings that were offered, or else the wrong letters.
    fn tried(&self, played: &PlayedWord) -> String {
        if played.wrong_words.is_empty() {
            wording::wrong_letters(played, self.letters)
        } else {
            wording::wrong_words(played)
        }
    }

    /// Draws as many words as fit in large letters, and returns how many that is.
    fn draw_large(&self, troubles: &[&PlayedWord], area: Rect, buffer: &mut Buffer, ui: &Ui) -> usize {
        let height = (area.height / troubles.len() as u16).clamp(7, 10);
        let halves = Layout::horizontal([Constraint::Fill(1); 2]).spacing(3);
        let rows = area.rows().step_by(height.into()).take((area.height / height).into());
        let shown: Vec<_> = troubles.iter().skip(self.scroll).zip(rows).collect();
        for &(played, row) in &shown {
            let [left, right] = halves.areas(Rect { height: height - 1, ..row });
            let cells =
                [(text::clean(&played.word.text), Ink::Good, left), (self.tried(played), Ink::Bad, right)];
            for (words, ink, place) in cells {
                let size = Lettering::fitting(&words, Size::new(place.width, place.height.min(7)));
                let width = size.map_or(text::width(&words), |size| size.columns(&words)).min(place.width);
                Headline::new(&words, ui.palette.colour(ink))
                    .sized(size)
                    .render(Rect { width, ..place }, buffer);
            }
            let mut note = vec![Span::styled(wording::mark(played), ui.bold(ink(played)))];
            if !played.wrong_words.is_empty() && !played.wrong_letters.is_empty() {
                let wrong = wording::wrong_letters(played, self.letters);
                note.push(Span::styled(format!("  {}: {wrong}", t::WRONG_LETTERS), ui.style(Ink::Text)));
            }
            note.push(Span::styled(format!("  {}", text::clean(&played.word.clue)), ui.style(Ink::Quiet)));
            Line::from(note).render(Rect { y: left.bottom(), ..row }, buffer);
        }
        shown.len()
    }

    /// The same for a table in the terminal's own letters.
    fn draw_table(&self, troubles: &[&PlayedWord], area: Rect, buffer: &mut Buffer, ui: &Ui) -> usize {
        let rows = troubles.iter().skip(self.scroll).map(|played| {
            let tried =
                format!("{}  {}", wording::wrong_words(played), wording::wrong_letters(played, self.letters));
            Row::new([
                Span::styled(text::clean(&played.word.text), ui.bold(Ink::Text)),
                Span::styled(wording::mark(played), ui.style(ink(played))),
                Span::styled(tried.trim().to_owned(), ui.style(Ink::Text)),
            ])
        });
        let header = Row::new([t::WORD.get(), "", t::WRONG_WORDS.get()]).style(ui.bold(Ink::Accent));
        let widest_mark = troubles.iter().map(|played| text::width(wording::mark(played))).max().unwrap_or(0);
        let widths = [Constraint::Fill(1), Constraint::Length(widest_mark), Constraint::Fill(2)];
        Table::new(rows, widths).header(header).column_spacing(2).render(area, buffer);
        area.height.saturating_sub(1).into()
    }
}

impl Widget for Themed<'_, Report<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(report, ui) = self;
        let is_large = area.width >= LARGE.width && area.height >= LARGE.height;
        let area = ui::middle(area, (area.width * 19 / 20).max(50), area.height);
        Panel { title: t::REPORT.get(), ink: Ink::Gold, ui }.render(area, buffer);
        let heights =
            [Constraint::Length(if is_large { 7 } else { 2 }), Constraint::Fill(1), Constraint::Length(2)];
        let [summary, body, advice] = Layout::vertical(heights).areas(Panel::inner(area));
        let found = wording::found(report.lesson);
        Headline::new(&found, ui.palette.text)
            .render(Rect { height: summary.height.saturating_sub(1), ..summary }, buffer);
        let skipped = wording::skipped(report.lesson).unwrap_or_default();
        Prose(&skipped, ui.style(Ink::Text)).render(summary.rows().next_back().unwrap_or_default(), buffer);

        let troubles = report.lesson.troubles();
        if troubles.is_empty() {
            let room = Size::new(body.width, body.height.min(8));
            let size = Lettering::fitting(t::NO_TROUBLE.get(), room).filter(|_| is_large);
            return Headline::new(t::NO_TROUBLE.get(), ui.palette.good).sized(size).render(body, buffer);
        }
        let shown = if is_large {
            report.draw_large(&troubles, body, buffer, ui)
        } else {
            report.draw_table(&troubles, body, buffer, ui)
        };
        let mut words = tr!(t::REPORT_ADVICE, count = troubles.len());
        if let count @ 1.. = troubles.len().saturating_sub(report.scroll + shown) {
            words = format!("{} {words}", tr!(t::MORE_BELOW, count));
        }
        Prose(&words, ui.style(Ink::Text)).render(advice, buffer);
    }
}
