//! The menu's list: its groups, and a line for each place that it leads to.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::destination::{Destination, Shortcut};
use super::state::Menu;
use crate::app::arcade::Arcade;
use crate::app::items::Item;
use crate::app::{daily, paused};
use crate::text;
use crate::text::locale::{menu as t, tr};
use crate::ui::{self, Fill, Ink, Target, Themed, Ui};

pub struct MenuList<'a> {
    pub menu: &'a Menu,
    pub arcade: &'a Arcade,
}

/// The rows that each part of the list takes, with the blank ones above it.
#[derive(Clone, Copy)]
struct Spacing {
    title: u16,
    line: u16,
}

/// The roomiest first. The last has no titles.
const SPACINGS: [Spacing; 5] = [
    Spacing { title: 3, line: 2 },
    Spacing { title: 2, line: 2 },
    Spacing { title: 2, line: 1 },
    Spacing { title: 1, line: 1 },
    Spacing { title: 0, line: 1 },
];

impl MenuList<'_> {
    fn height(&self, spacing: Spacing) -> u16 {
        self.menu.groups.len() as u16 * spacing.title + self.menu.shortcuts().count() as u16 * spacing.line
    }

    /// What it needs to show its titles.
    pub fn least_height(&self) -> u16 {
        self.height(Spacing { title: 1, line: 1 })
    }

    /// What is waiting for the player there.
    fn tag(&self, destination: Destination) -> Option<String> {
        match destination {
            Destination::Item(Item::Daily) if daily::is_new(self.arcade) => Some(tr!(t::NEW)),
            Destination::Item(Item::Paused) => Some(paused::count(self.arcade).to_string()),
            _ => self.menu.goes_on_with(destination, self.arcade).map(|_| tr!(t::CONTINUE)),
        }
    }

    fn render_line(
        &self,
        &Shortcut { key, destination }: &Shortcut,
        row: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        let is_chosen = destination == self.menu.chosen;
        let style = |ink| if is_chosen { ui.filled(Ink::Gold) } else { ui.bold(ink) };
        buffer.set_style(row, style(Ink::Text));
        let mark = if is_chosen { "▸" } else { " " };
        let gap = if row.width > 26 { "  " } else { " " };
        let line = Line::from(vec![
            Span::styled(format!("{mark}{key}{gap}"), style(Ink::Gold)),
            Span::styled(destination.title(), style(Ink::Text)),
        ]);
        let spare = row.width.saturating_sub(line.width() as u16);
        line.render(row, buffer);
        if let Some(tag) = self.tag(destination) {
            let words = if text::width(&tag) + 2 <= spare { format!("{tag} ") } else { "•".into() };
            Span::styled(words, style(Ink::Good)).into_right_aligned_line().render(row, buffer);
        }
    }
}

impl Widget for Themed<'_, MenuList<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(list, ui) = self;
        let [.., tightest] = SPACINGS;
        let spacing = SPACINGS.into_iter().find(|&one| list.height(one) <= area.height).unwrap_or(tightest);
        let panel = ui::middle(area, 46, list.height(spacing) + u16::from(spacing.title > 1));
        Fill(ui.palette.panel).render(panel, buffer);
        let mut rows = panel.rows();
        let mut place = 0;
        for group in &list.menu.groups {
            if let Some(row) = rows.by_ref().take(spacing.title.into()).last() {
                let title = format!(" {} ", group.title.get().to_uppercase());
                let rule = "─".repeat(row.width.saturating_sub(text::width(&title) + 1).into());
                let rule = Span::raw(rule).fg(ui.palette.raised);
                Line::from(vec![Span::styled(title, ui.style(Ink::Accent)), rule]).render(row, buffer);
            }
            for shortcut in &group.shortcuts {
                if let Some(row) = rows.by_ref().take(spacing.line.into()).last() {
                    list.render_line(shortcut, row, buffer, ui);
                    ui.on_click(row, Target::Item(place));
                }
                place += 1;
            }
        }
    }
}
