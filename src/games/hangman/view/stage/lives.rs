//! The misses that are left, as hearts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::games::hangman::rules::Board;
use crate::paint::{Bounds, Pen, Picture};
use crate::text::locale::{hangman as t, tr};
use crate::ui;
use crate::ui::{Fill, Ink, Themed, Ui};

/// A heart in blocks, with its width in columns.
struct Heart {
    width: u16,
    blocks: &'static [Bounds],
}

/// The larger first.
const HEARTS: [Heart; 2] = [
    Heart {
        width: 5,
        blocks: &[
            Bounds::new(0.5, 0.0, 1.5, 1.0),
            Bounds::new(3.0, 0.0, 1.5, 1.0),
            Bounds::new(0.0, 1.0, 5.0, 2.0),
            Bounds::new(1.0, 3.0, 3.0, 1.0),
            Bounds::new(2.0, 4.0, 1.0, 1.0),
        ],
    },
    Heart {
        width: 4,
        blocks: &[
            Bounds::new(0.5, 0.0, 1.0, 1.0),
            Bounds::new(2.5, 0.0, 1.0, 1.0),
            Bounds::new(0.0, 1.0, 4.0, 1.0),
            Bounds::new(0.5, 2.0, 3.0, 1.0),
            Bounds::new(1.5, 3.0, 1.0, 1.0),
        ],
    },
];

/// They are painted if there is room for them all.
pub struct Lives<'a>(pub &'a Board);

impl Lives<'_> {
    fn paint(&self, heart: &Heart, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let limit = u16::from(self.0.setup.max_misses);
        let place = ui::middle(area, limit * (heart.width + 1) + 1, area.height);
        Fill(ui.palette.panel).render(place, buffer);
        let picture = Picture::new(|pen: Pen| {
            for index in 0..limit {
                let left = f32::from(place.x + 1 + index * (heart.width + 1));
                let pen = pen.at((left, Bounds::from(place).y + f32::from(place.height - 2)));
                if index >= self.0.misses_left().into() {
                    pen.block(Bounds::new(f32::from(heart.width / 2), 2.0, 1.0, 1.0), ui.palette.quiet);
                    continue;
                }
                for &block in heart.blocks {
                    pen.block(block, ui.palette.bad);
                }
            }
        });
        picture.render(place, buffer);
    }
}

impl Widget for Themed<'_, Lives<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(lives @ Lives(board), ui) = self;
        let fits = |heart: &&Heart| {
            u16::from(board.setup.max_misses) * (heart.width + 1) < area.width
                && heart.width < area.height + 2
        };
        if let Some(heart) = HEARTS.iter().find(fits) {
            return lives.paint(heart, area, buffer, ui);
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
