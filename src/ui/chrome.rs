//! What surrounds every page: the top line, the keys along the bottom, and the help.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::frame::Themed;
use super::keys::{Footer, Heading, Hint, Target};
use super::panel::{Fill, popup};
use super::prose::{Prose, side_by_side};
use super::theme::Ink;
use crate::paint::Rgb;
use crate::text;
use crate::text::locale::{app as t, tr};

impl Widget for Themed<'_, Heading> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(heading, ui) = self;
        if area.is_empty() {
            return;
        }
        Fill(ui.palette.bar).render(area, buffer);
        let title = format!(" {} ", heading.title.to_uppercase());
        let widths = [
            Constraint::Length(text::width(&title)),
            Constraint::Fill(1),
            Constraint::Length(text::width(&heading.status)),
        ];
        let [left, middle, right] = Layout::horizontal(widths).horizontal_margin(1).spacing(1).areas(area);
        Span::styled(title, ui.filled(Ink::Gold)).render(left, buffer);
        Span::styled(
            text::fit(whole_parts(&heading.detail, middle.width), middle.width),
            ui.style(Ink::Text),
        )
        .render(middle, buffer);
        Span::styled(&heading.status, ui.bold(Ink::Gold)).render(right, buffer);
    }
}

/// As many of the parts of `Run · Act 1 · 3 digits` as fit, and at least the first.
fn whole_parts(mut detail: &str, width: u16) -> &str {
    while let Some((fewer, _)) = detail.rsplit_once(" · ").filter(|_| text::width(detail) > width) {
        detail = fewer;
    }
    detail
}

/// No page is drawn in a window that is smaller than this.
pub const SMALLEST: Size = Size::new(50, 16);

/// What is shown in a smaller one.
pub struct TooSmall;

impl Widget for Themed<'_, TooSmall> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(_, ui) = self;
        let note = tr!(t::TOO_SMALL, width = SMALLEST.width, height = SMALLEST.height);
        Fill(ui.palette.panel).render(area, buffer);
        Prose(&note, ui.style(Ink::Text)).render(area, buffer);
    }
}

/// Shows as many keys as fit. The last two, help and the way out, always do.
pub struct KeyBar(pub Vec<Hint>);

impl KeyBar {
    fn width(hint: &Hint) -> u16 {
        text::width(&hint.name()) + 1 + text::width(hint.label.get())
    }

    fn total_width(hints: &[&Hint], gap: u16) -> u16 {
        hints.iter().map(|hint| Self::width(hint) + gap).sum::<u16>().saturating_sub(gap)
    }
}

impl Widget for Themed<'_, KeyBar> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(KeyBar(hints), ui) = self;
        Fill(ui.palette.bar).render(area, buffer);
        let mut shown: Vec<_> = hints.iter().filter(|hint| hint.footer != Footer::Never).collect();
        while shown.len() > 2 && KeyBar::total_width(&shown, 2) > area.width {
            let least_needed = shown.iter().rposition(|hint| hint.footer == Footer::IfRoom);
            shown.remove(least_needed.unwrap_or(shown.len() - 3));
        }
        let gap = if KeyBar::total_width(&shown, 3) + 2 <= area.width { 3 } else { 2 };
        let widths: Vec<_> = shown.iter().map(|hint| KeyBar::width(hint)).collect();
        for (hint, place) in shown.into_iter().zip(side_by_side(area, &widths, gap)) {
            let name = Span::styled(hint.name(), ui.bold(Ink::Gold));
            let label = Span::styled(format!(" {}", hint.label), ui.style(Ink::Quiet));
            Line::from(vec![name, label]).render(place, buffer);
            if let [key] = hint.keys[..] {
                ui.on_click(place, Target::Key(key));
            }
        }
    }
}

pub struct Help {
    pub paragraphs: String,
    pub hints: Vec<Hint>,
    /// The first line in view.
    pub scroll: u16,
}

impl Widget for Themed<'_, Help> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(help, ui) = self;
        let width = area.width.saturating_sub(4).min(76);
        let mut lines = Vec::new();
        for paragraph in help.paragraphs.lines() {
            for line in text::wrap(paragraph, width) {
                lines.push(Line::styled(line, ui.style(Ink::Text)));
            }
            lines.push(Line::default());
        }
        let longest = help.hints.iter().map(|hint| text::width(&hint.full_name())).max().unwrap_or(0);
        let indent = longest.min(width / 2);
        for hint in &help.hints {
            let name = text::fit(&hint.full_name(), indent).into_owned();
            let gap = " ".repeat(usize::from(indent - text::width(&name)) + 2);
            let label = Span::styled(hint.label.get(), ui.style(Ink::Text));
            lines.push(Line::from(vec![Span::styled(name + &gap, ui.bold(Ink::Gold)), label]));
        }

        // What is behind it fades, so that the two are not read as one.
        for place in area.positions() {
            let cell = &mut buffer[place];
            [cell.fg, cell.bg] =
                [cell.fg, cell.bg].map(|colour| Rgb::of(colour).mix(ui.palette.bar, 0.75).into());
        }
        let length = lines.len() as u16;
        let inside = popup(t::HELP_TITLE.get(), Size::new(width, length), area, buffer, ui);
        let hidden = length.saturating_sub(inside.height);
        let scroll = help.scroll.min(hidden);
        Paragraph::new(lines).scroll((scroll, 0)).render(inside, buffer);
        if scroll < hidden
            && let Some(border) = inside.outer(Margin::new(0, 1)).rows().next_back()
        {
            let more = Span::styled(format!(" ↓ {} ", t::MORE), ui.bold(Ink::Gold));
            more.into_right_aligned_line().render(border, buffer);
        }
        ui.can_scroll(hidden);
    }
}
