//! Calm backgrounds for text: a plain fill, a titled panel, and a popup.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use super::frame::Ui;
use super::theme::Ink;
use crate::paint::{Rgb, cut_wide_glyph_before};
use crate::text;

/// Blanks an area to a colour.
pub struct Fill(pub Rgb);

impl Widget for Fill {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for row in area.intersection(buffer.area).rows() {
            cut_wide_glyph_before(Position::new(row.x, row.y), buffer);
            for place in row.positions() {
                buffer[place].reset();
                buffer[place].set_bg(self.0.into());
            }
        }
    }
}

pub struct Panel<'a> {
    pub title: &'a str,
    pub ink: Ink,
    pub ui: &'a Ui<'a>,
}

impl Panel<'_> {
    const MARGIN: Margin = Margin::new(2, 1);

    pub fn inner(area: Rect) -> Rect {
        area.inner(Self::MARGIN)
    }
}

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { title, ink, ui } = self;
        Fill(ui.palette.panel).render(area, buffer);
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(ui.style(ink));
        if !title.is_empty() {
            let ink = if ink == Ink::Quiet { Ink::Text } else { ink };
            let title = text::fit(title, area.width.saturating_sub(4));
            block = block.title(Span::styled(format!(" {title} "), ui.bold(ink)));
        }
        block.render(area, buffer);
    }
}

/// Opens a panel in the middle of `over`, which alone takes clicks. Returns its inside, of `size` if there is room.
pub fn popup(title: &str, size: Size, over: Rect, buffer: &mut Buffer, ui: &Ui) -> Rect {
    let Margin { horizontal, vertical } = Panel::MARGIN;
    let area = over.centered(
        Constraint::Length(size.width + 2 * horizontal),
        Constraint::Length(size.height + 2 * vertical),
    );
    ui.cover();
    Panel { title, ink: Ink::Gold, ui }.render(area, buffer);
    Panel::inner(area)
}
