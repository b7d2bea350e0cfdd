//! What never moves is painted once for each size, and copied into every frame.

use std::cell::RefCell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::pen::Pen;
use super::picture::Picture;

/// More than any one screen has.
const MOST_KEPT: usize = 8;

struct Painted {
    name: String,
    cells: Buffer,
}

#[derive(Default)]
pub struct Backdrops {
    /// The latest used comes last.
    kept: RefCell<Vec<Painted>>,
}

impl Backdrops {
    /// `name` stands for all that `paint` depends on besides the area, which it must cover.
    pub fn render(&self, name: String, area: Rect, buffer: &mut Buffer, paint: impl FnOnce(Pen)) {
        let area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        let mut kept = self.kept.borrow_mut();
        let painted = match kept.iter().position(|painted| painted.name == name && painted.cells.area == area)
        {
            Some(place) => kept.remove(place),
            None => {
                let mut cells = Buffer::empty(area);
                Picture::new(paint).render(area, &mut cells);
                Painted { name, cells }
            }
        };
        for (y, row) in (area.top()..).zip(painted.cells.content.chunks(area.width.into())) {
            let start = buffer.index_of(area.x, y);
            buffer.content[start..start + row.len()].clone_from_slice(row);
        }
        if kept.len() == MOST_KEPT {
            kept.remove(0);
        }
        kept.push(painted);
    }
}
