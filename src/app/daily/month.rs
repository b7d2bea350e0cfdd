//! A month of dailies, as a calendar.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::record;
use crate::app::arcade::{Arcade, GameId};
use crate::engine::Edition;
use crate::store::Verdict;
use crate::text::locale::{Language, daily as t};
use crate::ui;
use crate::ui::{Ink, Panel, Prose, Themed};

pub struct Month<'a> {
    /// Its first day.
    pub first: Date,
    pub today: Date,
    pub arcade: &'a Arcade,
}

impl Month<'_> {
    /// The sign and the colour of a day that was played, by its best language.
    fn mark(&self, date: Date) -> Option<(char, Ink)> {
        let mut best = None;
        for &language in Language::all() {
            let edition = Edition { date, language };
            let puzzles = GameId::with_puzzles();
            let rounds: Vec<_> =
                puzzles.iter().filter_map(|&game| record::result(edition, game, self.arcade)).collect();
            let solved = rounds.iter().filter(|round| round.result == Verdict::Won).count();
            if solved == puzzles.len() {
                return Some(('✓', Ink::Good));
            } else if solved > 0 {
                best = Some(('•', Ink::Gold));
            } else if !rounds.is_empty() {
                best = best.or(Some(('×', Ink::Bad)));
            }
        }
        best
    }
}

impl Widget for Themed<'_, Month<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(month, ui) = self;
        Panel { title: &month.first.strftime("%Y-%m").to_string(), ink: Ink::Quiet, ui }.render(area, buffer);
        let inside = area.inner(Margin::new(1, 1));
        let across = (inside.width / 7).min(7);
        let down = if inside.height >= 15 { 2 } else { 1 };
        let grid = ui::middle(inside, across * 7, down * 7 + 1);
        let place = |column: u16, row: u16| {
            Rect::new(grid.x + column * across, grid.y + row * down, across.min(5), 1).intersection(inside)
        };
        for (column, name) in (0..).zip(t::WEEKDAYS.get().split(' ')) {
            Span::styled(name, ui.style(Ink::Quiet)).render(place(column, 0), buffer);
        }
        let days = month.first.series(jiff::Span::new().days(1)).take(month.first.days_in_month() as usize);
        for (square, date) in (month.first.weekday().to_monday_zero_offset() as u16..).zip(days) {
            let (sign, style) = match month.mark(date) {
                Some((sign, ink)) => (sign, ui.filled(ink)),
                None if date == month.today => ('‹', ui.bold(Ink::Accent)),
                None => (' ', ui.style(if date < month.today { Ink::Text } else { Ink::Quiet })),
            };
            Span::styled(format!("{:>2}{sign}", date.day()), style)
                .render(place(square % 7, square / 7 + 1), buffer);
        }
        if let Some(last) = grid.rows().next_back() {
            Prose(t::LEGEND.get(), ui.style(Ink::Quiet))
                .render(Rect { y: last.y, height: 1, ..inside }, buffer);
        }
    }
}
