//! A small picture that is written as text: a line for each row, and a letter for each dot's colour.

use ratatui::layout::{Rect, Size};
use serde::Deserialize;

use super::colour::Rgb;
use super::pen::{Bounds, Pen};

const COLOURS: [(char, Rgb); 16] = [
    ('k', Rgb(24, 22, 38)),
    ('d', Rgb(92, 92, 122)),
    ('g', Rgb(178, 182, 204)),
    ('w', Rgb(250, 250, 255)),
    ('r', Rgb(236, 72, 88)),
    ('o', Rgb(250, 146, 56)),
    ('y', Rgb(255, 218, 92)),
    ('n', Rgb(112, 206, 104)),
    ('e', Rgb(50, 132, 84)),
    ('c', Rgb(128, 220, 250)),
    ('b', Rgb(70, 122, 236)),
    ('p', Rgb(176, 112, 240)),
    ('v', Rgb(96, 60, 156)),
    ('m', Rgb(255, 150, 186)),
    ('t', Rgb(246, 198, 152)),
    ('u', Rgb(156, 98, 58)),
];

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Sprite {
    /// `None` is clear.
    rows: Vec<Vec<Option<Rgb>>>,
    width: usize,
}

impl TryFrom<String> for Sprite {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let dot = |letter: char| match COLOURS.iter().find(|(known, _)| *known == letter) {
            Some(&(_, colour)) => Ok(Some(colour)),
            None if letter == '.' => Ok(None),
            None => Err(format!("`{letter}` is no colour")),
        };
        let rows: Vec<Vec<_>> =
            text.split_whitespace().map(|row| row.chars().map(dot).collect()).collect::<Result<_, _>>()?;
        let width = rows.first().map_or(0, Vec::len);
        if width == 0 || rows.iter().any(|row| row.len() != width) {
            return Err("a picture's rows must be of one length".into());
        }
        Ok(Self { rows, width })
    }
}

impl Sprite {
    /// The cells that it takes at the largest whole scale that fits. That is none if it does not fit at all.
    pub fn size_in(&self, room: Size) -> Size {
        let (width, height) = (self.width as u16, self.rows.len() as u16);
        let scale = (room.width / width).min(room.height * 2 / height);
        Size::new(width * scale, (height * scale).div_ceil(2))
    }

    /// As large as fits, at the foot of the area and in its middle.
    pub fn paint(&self, pen: Pen, area: Rect) {
        self.paint_tinted(pen, area, |colour| colour);
    }

    pub fn paint_tinted(&self, pen: Pen, area: Rect, tint: impl Fn(Rgb) -> Rgb) {
        let size = self.size_in(area.as_size());
        let place = Rect::new(
            area.x + (area.width - size.width) / 2,
            area.bottom() - size.height,
            size.width,
            size.height,
        );
        let Bounds { x: left, y: top, .. } = place.into();
        let dot = f32::from(size.width) / self.width as f32;
        for (down, row) in self.rows.iter().enumerate().filter(|_| dot > 0.0) {
            for (across, colour) in row.iter().enumerate() {
                if let Some(colour) = *colour {
                    pen.block(
                        Bounds::new(left + across as f32 * dot, top + down as f32 * dot, dot, dot),
                        tint(colour),
                    );
                }
            }
        }
    }
}
