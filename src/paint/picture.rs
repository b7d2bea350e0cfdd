//! A clear sheet of two by two pixels for each cell. It is a widget, and lies over whatever was drawn before it.

use std::cell::RefCell;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::colour::Rgb;
use super::pen::Pen;
use super::quadrant;
use crate::text;

/// Paints with the given function, in the window's units. What falls outside its area is cut off.
pub struct Picture<F>(F);

impl<F: FnOnce(Pen)> Picture<F> {
    pub fn new(paint: F) -> Self {
        Self(paint)
    }
}

impl<F: FnOnce(Pen)> Widget for Picture<F> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let Some(pixmap) = Pixmap::new(u32::from(area.width) * 2, u32::from(area.height) * 2) else { return };
        let pixmap = RefCell::new(pixmap);
        (self.0)(Pen::new(&pixmap, area));
        lay_over(&pixmap.into_inner(), area, buffer);
    }
}

fn lay_over(pixmap: &Pixmap, area: Rect, buffer: &mut Buffer) {
    let width = usize::from(area.width);
    let (halves, _) = pixmap.pixels().as_chunks::<2>();
    for (y, rows) in (area.top()..).zip(halves.chunks(2 * width)) {
        let (upper, lower) = rows.split_at(width);
        for column in 0..width {
            let pixels = [upper[column][0], upper[column][1], lower[column][0], lower[column][1]];
            if pixels == [PremultipliedColorU8::TRANSPARENT; 4] {
                continue;
            }
            let place = Position::new(area.x + column as u16, y);
            if pixels.iter().any(|pixel| pixel.is_opaque()) {
                cut_wide_glyph_before(place, buffer);
            }
            lay_on(&mut buffer[place], pixels);
        }
    }
}

fn lay_on(cell: &mut Cell, pixels: [PremultipliedColorU8; 4]) {
    if pixels.iter().all(|pixel| pixel.is_opaque()) {
        return quadrant::set(cell, pixels.map(|pixel| Rgb(pixel.red(), pixel.green(), pixel.blue())));
    }
    let under = quadrant::pixels(cell);
    if under.is_none() && !pixels.iter().any(|pixel| pixel.is_opaque()) {
        // Light and shadow leave text as it is, and tint what is behind it.
        cell.bg = blend(pixels[0], Rgb::of(cell.bg)).into();
        return;
    }
    let under = under.unwrap_or([Rgb::of(cell.bg); 4]);
    quadrant::set(cell, std::array::from_fn(|place| blend(pixels[place], under[place])));
}

fn blend(over: PremultipliedColorU8, under: Rgb) -> Rgb {
    let through = |channel: u8| (u16::from(channel) * u16::from(255 - over.alpha()) / 255) as u8;
    Rgb(over.red() + through(under.0), over.green() + through(under.1), over.blue() + through(under.2))
}

/// A cell is about to be drawn over. If it is the second half of a wide glyph, the first half goes too.
pub fn cut_wide_glyph_before(place: Position, buffer: &mut Buffer) {
    if let Some(left) = place.x.checked_sub(1).and_then(|x| buffer.cell_mut((x, place.y)))
        && is_wide(left)
    {
        left.set_char(' ');
    }
}

pub fn is_wide(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    // The blocks are most of any frame, and are quick to rule out.
    symbol.len() > 2 && !symbol.starts_with(|c| ('▀'..='▟').contains(&c)) && text::width(symbol) > 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paint::pen::Bounds;
    use crate::testing::text_of;

    fn painted(under: &str, paint: impl FnOnce(Pen)) -> String {
        let mut buffer = Buffer::with_lines([under]);
        Picture::new(paint).render(buffer.area, &mut buffer);
        text_of(&buffer)
    }

    #[test]
    fn a_shape_is_cut_off_at_the_edges_and_moves_by_half_cells() {
        let drawn = painted("      ", |pen| {
            pen.block(Bounds::new(-9.0, 1.0, 10.0, 9.0), Rgb::WHITE);
            pen.block(Bounds::new(2.5, 1.0, 0.5, 1.0), Rgb::WHITE);
            pen.disc((40.0, -40.0), 3.0, Rgb::WHITE);
        });
        assert_eq!(drawn, "▄ ▗");
    }

    #[test]
    fn nothing_leaves_half_a_wide_glyph_and_a_shadow_leaves_text() {
        let over = Bounds::new(1.0, 0.0, 2.0, 2.0);
        assert_eq!(painted("가나다", |pen| pen.block(over, Rgb::WHITE)), "    다");
        assert_eq!(painted("가나다", |pen| pen.faint(0.5).block(over, Rgb::WHITE)), "가나다");
    }
}
