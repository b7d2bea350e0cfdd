//! The misses that are left, as hearts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::hangman::rules::Board;
use crate::paint::{Bounds, Pen, Picture};
use crate::text::locale::{hangman as t, tr};
use crate::ui;
use crate::ui::{Fill, Headline, Ink, Themed, Ui};

/// Five units wide and five high.
const HEART: [Bounds; 5] = [
    Bounds::new(0.5, 0.0, 1.5, 1.0),
    Bounds::new(3.0, 0.0, 1.5, 1.0),
    Bounds::new(0.0, 1.0, 5.0, 2.0),
    Bounds::new(1.0, 3.0, 3.0, 1.0),
    Bounds::new(2.0, 4.0, 1.0, 1.0),
];
const PITCH: u16 = 6;

/// They are painted if their area has more than one row.
pub struct Lives<'a>(pub &'a Board);

impl Lives<'_> {
    /// If the hearts would not all fit, one stands beside their number.
    fn render_large(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let board = self.0;
        let limit = u16::from(board.setup.max_misses);
        let all_fit = limit * PITCH < area.width;
        let place = ui::middle(area, if all_fit { limit } else { 4 } * PITCH + 1, area.height);
        Fill(ui.palette.panel).render(place, buffer);
        let picture = Picture::new(|pen: Pen| {
            for heart in 0..if all_fit { limit } else { 1 } {
                let pen = pen.at((f32::from(place.x + 1 + heart * PITCH), Bounds::from(place).y + 2.0));
                if heart >= board.misses_left().into() {
                    pen.block(Bounds::new(2.0, 2.0, 1.0, 1.0), ui.palette.quiet);
                    continue;
                }
                for part in HEART {
                    pen.block(part, ui.palette.bad);
                }
            }
        });
        picture.render(place, buffer);
        if !all_fit {
            let rest = Rect { x: place.x + PITCH, width: place.width.saturating_sub(PITCH), ..place };
            Headline::new(&board.misses_left().to_string(), ui.palette.text).render(rest, buffer);
        }
    }
}

impl Widget for Themed<'_, Lives<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(lives @ Lives(board), ui) = self;
        if area.height > 1 {
            return lives.render_large(area, buffer, ui);
        }
        let left = board.misses_left();
        let words = tr!(t::LEFT, count = left);
        let mut line = Line::from(Span::styled(words, ui.bold(if left <= 1 { Ink::Bad } else { Ink::Text })));
        let spare = area.width.saturating_sub(line.width() as u16 + 3) / u16::from(board.setup.max_misses);
        if spare > 0 {
            let gap = if spare > 1 { " " } else { "" };
            let hearts = Span::styled(format!("♥{gap}").repeat(left.into()), ui.style(Ink::Bad));
            let lost =
                Span::styled(format!("·{gap}").repeat(board.misses.into()) + " ", ui.style(Ink::Quiet));
            line.spans.splice(..0, [hearts, lost]);
        }
        let place = ui::middle(area, line.width() as u16 + 2, 1);
        Fill(ui.palette.panel).render(place, buffer);
        line.render(place.inner(Margin::new(1, 0)), buffer);
    }
}
