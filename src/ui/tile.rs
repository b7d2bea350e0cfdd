//! A letter or digit on a slab: a piece of the word, a key, a digit of a pitch.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Widget};

use super::frame::{Themed, Ui};
use super::panel::Fill;
use super::prose::Headline;
use crate::paint::{Bounds, Lettering, Picture, Rgb};

#[derive(Clone, Copy, PartialEq)]
pub struct Glaze {
    pub face: Rgb,
    pub lip: Rgb,
    pub letter: Rgb,
}

impl Glaze {
    const DARK: Rgb = Rgb(34, 32, 56);
    pub const CREAM: Self = Self { face: Rgb(255, 244, 214), lip: Rgb(204, 164, 92), letter: Self::DARK };
    pub const GREEN: Self = Self { face: Rgb(126, 240, 190), lip: Rgb(30, 160, 118), letter: Self::DARK };
    pub const GOLD: Self = Self { face: Rgb(255, 209, 102), lip: Rgb(200, 130, 30), letter: Self::DARK };
    pub const RED: Self = Self { face: Rgb(176, 36, 66), lip: Rgb(255, 128, 140), letter: Rgb::WHITE };

    /// A place that waits for a tile.
    pub fn empty(ui: &Ui) -> Self {
        let face = ui.palette.either(Rgb(24, 22, 50), Rgb(70, 116, 178));
        Self { face, lip: ui.palette.either(ui.palette.quiet, Rgb(36, 66, 120)), letter: Rgb::WHITE }
    }
}

/// Its last row is the lip, if it has more than one.
pub struct Tile<'a> {
    pub sign: &'a str,
    pub glaze: Glaze,
    pub lettering: Option<Lettering>,
}

impl Widget for Themed<'_, Tile<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&Tile { sign, glaze, lettering }, ui) = self;
        let has_lip = area.height > 1;
        let face = Rect { height: area.height - u16::from(has_lip), ..area };
        let mut letter = glaze.letter;
        if ui.medium.is_bare() {
            // A slab of ink would swallow its letter.
            letter = ui.palette.text;
            Fill(Rgb::BLACK).render(area, buffer);
            if !sign.is_empty() && lettering.is_none() && face.height >= 3 && face.width >= 3 {
                let border = Style::new().fg(glaze.lip.into());
                Block::bordered().border_type(BorderType::Rounded).border_style(border).render(face, buffer);
            }
        } else {
            Fill(glaze.face).render(face, buffer);
        }
        if has_lip {
            let lip = Bounds { height: 1.0, ..Rect { y: face.bottom(), ..area }.into() };
            Picture::new(|pen| pen.block(lip, glaze.lip)).render(area, buffer);
        } else if sign.is_empty() {
            let line = "_".repeat(area.width.into());
            Line::styled(line, Style::new().fg(glaze.lip.into())).render(area, buffer);
        }
        Headline::new(sign, letter).sized(lettering).render(face, buffer);
    }
}
