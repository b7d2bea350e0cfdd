//! The progress page: how many words are new, being learned and known, and the days ahead.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Bar, BarChart, Widget};

use super::course::Progress;
use super::wording;
use crate::calendar::Day;
use crate::paint::Lettering;
use crate::text::locale::learn as t;
use crate::text::thousands;
use crate::ui;
use crate::ui::scenery::{self, Landscape};
use crate::ui::{Fill, Headline, Ink, Panel, Prose, Themed, Ui};

pub struct ProgressPage<'a> {
    pub progress: &'a Progress,
    pub today: Day,
    /// When the day's work was finished, if that was just now.
    pub finished: Option<Duration>,
}

impl ProgressPage<'_> {
    fn piles(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let Progress { unmet, learning, known, .. } = *self.progress;
        let piles = [
            (t::piles::NEW, unmet, Ink::Accent),
            (t::piles::LEARNING, learning, Ink::Gold),
            (t::piles::KNOWN, known, Ink::Good),
        ];
        let places: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).spacing(2).areas(area);
        let room = (places[0].width.saturating_sub(2), places[0].height.saturating_sub(2));
        let lettering = Lettering::fitting(&thousands(unmet + learning + known), room.into());
        for ((label, count, ink), place) in piles.into_iter().zip(places) {
            let [number, caption] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(place);
            Fill(ui.palette.panel).render(place, buffer);
            Headline::new(&thousands(count), ui.palette.colour(ink)).sized(lettering).render(number, buffer);
            Prose(label.get(), ui.style(Ink::Text)).render(caption, buffer);
        }
    }

    fn days_ahead(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        Panel { title: t::DAYS_AHEAD.get(), ink: Ink::Quiet, ui }.render(area, buffer);
        let inside = Panel::inner(area);
        let days = if inside.width >= 110 { 14 } else { 7 };
        let weekdays: Vec<_> = t::WEEKDAYS.get().split(' ').collect();
        let mut bars = Vec::new();
        for day in 0..days {
            let count = self.progress.ahead.get(&day).copied().unwrap_or(0);
            let name = if day == 0 { t::TODAY.get() } else { weekdays[self.today.plus(day).weekday()] };
            bars.push(Bar::with_label(Line::styled(name, ui.style(Ink::Text)), count as u64));
        }
        let pitch = (inside.width + 1) / days as u16;
        let chart = BarChart::vertical(bars).bar_width(pitch.saturating_sub(1)).bar_gap(1);
        let chart = chart.bar_style(ui.style(Ink::Gold)).value_style(ui.filled(Ink::Gold));
        chart.render(ui::middle(inside, pitch * days as u16, inside.height), buffer);
    }
}

impl Widget for Themed<'_, ProgressPage<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(page, ui) = self;
        ui.backdrop("progress", area, buffer, |pen| {
            Landscape::usual(ui.palette).paint(pen, area.into(), 0.45)
        });
        let area = ui::middle(area, 150, area.height).inner(Margin::new(area.width / 40, 0));
        let is_roomy = area.height >= 20;
        let heights = [
            Constraint::Length(if is_roomy { area.height / 4 + 1 } else { 3 }),
            Constraint::Length(if is_roomy { area.height / 4 + 2 } else { 2 }),
            Constraint::Fill(1),
        ];
        let [top, piles, ahead] = Layout::vertical(heights).spacing(u16::from(is_roomy)).areas(area);
        Fill(ui.palette.panel).render(top, buffer);
        let note_rows = if area.width < 60 { 2 } else { 1 };
        let [headline, note] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(note_rows)]).areas(top);
        let colour = if page.progress.is_done() { ui.palette.good } else { ui.palette.gold };
        let left = wording::left_today(page.progress);
        let lettering = Lettering::fitting(&left.to_uppercase(), headline.inner(Margin::new(1, 0)).as_size());
        let left = if lettering.is_some() { left.to_uppercase() } else { left };
        Headline::new(&left, colour).sized(lettering).render(headline, buffer);
        let said = format!("{} {}", wording::next_due(page.progress), wording::suspended(page.progress));
        Prose(said.trim(), ui.style(Ink::Text)).render(note, buffer);
        page.piles(piles, buffer, ui);
        page.days_ahead(ahead, buffer, ui);
        scenery::confetti(page.finished, 0, buffer, ui);
    }
}
