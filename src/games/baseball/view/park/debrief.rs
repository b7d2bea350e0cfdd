//! The review's panel: how many numbers each guess left, beside what the coach's would have.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::games::baseball::rules::number::Variant;
use crate::games::baseball::solver::review::Reviewed;
use crate::games::baseball::view::commentary;
use crate::text::locale::{baseball as t, tr};
use crate::text::thousands;
use crate::ui::{Ink, Panel, Themed, Ui};

pub struct Debrief<'a> {
    pub reviewed: &'a [Reviewed],
    pub innings: Range<usize>,
    pub variant: Variant,
}

/// The coach's guess is named only where it would have done better, and if there is room.
fn line(inning: usize, reviewed: &Reviewed, width: u16, ui: &Ui) -> Line<'static> {
    let left = thousands(reviewed.left);
    let count = Span::styled(tr!(t::LEFT, count = left), ui.style(Ink::Text));
    let mut parts = vec![Span::styled(format!("{:>2} ", inning + 1), ui.style(Ink::Quiet))];
    match reviewed.instead {
        _ if reviewed.pitch.is_strike_out() => {
            parts.push(Span::styled(t::FOUND_IT.get(), ui.bold(Ink::Good)))
        }
        _ if inning == 0 || width < 30 => parts.push(count),
        Some(coach) if coach.left < reviewed.left => {
            let instead = tr!(t::COACH, guess = coach.guess, count = thousands(coach.left));
            parts.push(Span { content: format!("{}; ", count.content).into(), ..count });
            parts.push(Span::styled(instead, ui.style(Ink::Accent)));
        }
        Some(_) => parts.push(Span::styled(tr!(t::AS_GOOD, left), ui.style(Ink::Good))),
        None => parts.push(Span::styled(tr!(t::SAME, left), ui.style(Ink::Good))),
    }
    Line::from(parts)
}

impl Widget for Themed<'_, Debrief<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(debrief, ui) = self;
        Panel { title: t::REVIEW.get(), ink: Ink::Accent, ui }.render(area, buffer);
        let inside = area.inner(Margin::new(1, 1));
        // Under this heading each line stands level with its inning.
        let mut lines =
            Text::from(Line::styled(commentary::par(debrief.variant), ui.style(Ink::Gold)).centered());
        for inning in debrief.innings.clone() {
            if let Some(reviewed) = debrief.reviewed.get(inning) {
                lines.push_line(line(inning, reviewed, inside.width, ui));
            }
        }
        lines.render(inside, buffer);
    }
}
