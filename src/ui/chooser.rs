//! A value between arrows, as in `‹ Classic ›`.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame::Themed;
use super::keys::Target;
use super::theme::Ink;
use crate::text;

pub struct Chooser<'a> {
    pub value: &'a str,
    pub is_focused: bool,
    /// Which of the screen's choosers it is, for clicks.
    pub place: usize,
}

impl Widget for Themed<'_, Chooser<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Chooser { mut value, is_focused, place }, ui) = self;
        let room = area.width.saturating_sub(4);
        // What follows a dot is a detail, and is the first thing to go.
        if text::width(value) > room {
            value = value.split(" · ").next().unwrap_or(value);
        }
        let arrows = if is_focused { ui.bold(Ink::Gold) } else { ui.style(Ink::Quiet) };
        let style = if is_focused { ui.filled(Ink::Gold) } else { ui.style(Ink::Text) };
        let line = Line::from(vec![
            Span::styled("‹", arrows),
            Span::styled(format!(" {} ", text::fit(value, room)), style),
            Span::styled("›", arrows),
        ]);
        ui.on_click(Rect { width: line.width() as u16 + 1, ..area }, Target::Next(place));
        ui.on_click(Rect { x: area.x.saturating_sub(1), width: 3, ..area }, Target::Previous(place));
        line.render(area, buffer);
    }
}

/// The place `by` steps on from `index` in a ring of `count`.
pub fn step(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}
