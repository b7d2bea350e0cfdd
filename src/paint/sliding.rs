//! Any widget, some way from its place: even partly or wholly outside the window.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::pen::Point;
use super::picture::{cut_wide_glyph_before, is_wide};

pub struct Sliding<W> {
    pub widget: W,
    /// In units. It moves by whole cells, since text does.
    pub by: Point,
}

impl<W: Widget> Widget for Sliding<W> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let across = self.by.0.round() as i32;
        let down = (self.by.1 / 2.0).round() as i32;
        if across == 0 && down == 0 {
            return self.widget.render(area, buffer);
        }
        let moved = |place: Position| {
            let x = u16::try_from(i32::from(place.x) + across).ok()?;
            let y = u16::try_from(i32::from(place.y) + down).ok()?;
            Some(Position::new(x, y)).filter(|&to| buffer.area.contains(to))
        };
        let ways: Vec<_> = area.positions().filter_map(|from| Some((from, moved(from)?))).collect();
        // It is drawn on a copy of what it will cover, so that what it leaves clear shows through.
        let mut sheet = Buffer::empty(area);
        for &(from, to) in &ways {
            sheet[from] = buffer[to].clone();
        }
        self.widget.render(area, &mut sheet);
        for (from, to) in ways {
            if from.x == area.x {
                cut_wide_glyph_before(to, buffer);
            }
            let is_cut_in_half = to.x + 1 == buffer.area.right() && is_wide(&sheet[from]);
            buffer[to] = if is_cut_in_half { Cell::EMPTY } else { sheet[from].clone() };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::text_of;

    #[test]
    fn a_widget_slides_out_at_either_edge() {
        let slid = |across| {
            let mut buffer = Buffer::with_lines(["......"]);
            Sliding { widget: "a가", by: (across, 0.0) }.render(Rect::new(1, 0, 3, 1), &mut buffer);
            text_of(&buffer)
        };
        assert_eq!([-9.0, -2.0, 1.0, 3.0].map(slid), ["......", "가....", "..a가.", "....a"]);
    }
}
