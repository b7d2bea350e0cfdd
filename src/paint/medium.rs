//! Fits a finished frame to what the terminal can show: 256 or 16 colours, none, or ASCII alone.

use std::collections::HashMap;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::colour::{Rgb, Shown};
use super::picture::is_wide;
use super::{ascii, direction, quadrant};
use crate::text;

/// Text with less than this against what has come to be behind it is made black or white.
const LEAST_CONTRAST: f32 = 3.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    Indexed,
    #[default]
    True,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Medium {
    pub colours: Colours,
    pub ascii: bool,
    /// Whether the terminal itself turns round text that runs from the right.
    pub reorders_text: bool,
}

impl Medium {
    /// Whether backdrops are left out, so that figures stand on the terminal's own background.
    pub fn is_bare(self) -> bool {
        self.ascii || self.colours == Colours::None
    }

    pub fn fit(self, buffer: &mut Buffer) {
        let mut palette =
            Nearest { colours: self.colours, known: HashMap::new(), last: None, readable: None };
        for row in buffer.content.chunks_mut(usize::from(buffer.area.width).max(1)) {
            if !self.reorders_text {
                direction::turn_round(row);
            }
            let mut is_covered = false;
            let mut behind = Color::Reset;
            for cell in row {
                // Ratatui clears the second half of a wide glyph, and the first may since have been drawn over.
                if cell.bg == Color::Reset && !self.is_bare() {
                    cell.bg = behind;
                }
                behind = cell.bg;
                if is_covered {
                    // It must differ from a blank, to be written again when it is uncovered.
                    cell.reset();
                    cell.modifier = Modifier::HIDDEN;
                } else if self.is_bare() {
                    self.strip(cell);
                } else {
                    palette.recolour(cell);
                }
                is_covered = is_wide(cell);
            }
        }
    }

    /// What is light becomes ink, and what is dark becomes the terminal's background.
    fn strip(self, cell: &mut Cell) {
        let is_light = |colour: Rgb| colour.brightest_channel() >= 125;
        // A space in bold is part of a label.
        if let Some(pixels) = quadrant::pixels(cell).filter(|_| cell.modifier.is_empty()) {
            let bits: usize = (0..4).filter(|&place| is_light(pixels[place])).map(|place| 1 << place).sum();
            cell.reset();
            if let Some(colour) = pixels.into_iter().find(|&pixel| is_light(pixel)) {
                cell.set_symbol(if self.ascii { ascii::BLOCKS[bits] } else { quadrant::BLOCKS[bits] });
                cell.set_fg(self.ink(colour));
            }
            return;
        }
        make_safe(cell);
        if self.ascii
            && let Some(plain) = cell.symbol().chars().next().and_then(ascii::stand_in)
        {
            cell.set_char(plain);
        }
        let [front, back] = [cell.fg, cell.bg].map(Rgb::of);
        if is_light(back) {
            cell.modifier |= Modifier::REVERSED;
        } else if front.brightest_channel() < 210 {
            cell.modifier |= Modifier::DIM;
        }
        cell.set_fg(self.ink(if is_light(back) { back } else { front })).set_bg(Color::Reset);
    }

    /// A colour that shows on a background of any shade.
    fn ink(self, colour: Rgb) -> Color {
        match colour.nearest_of_16().sent {
            _ if self.colours == Colours::None => Color::Reset,
            Color::Black | Color::DarkGray | Color::Gray | Color::White => Color::Reset,
            Color::LightYellow => Color::Yellow,
            Color::LightCyan => Color::Cyan,
            named => named,
        }
    }
}

/// People's text is cleaned where it comes in. This is the last guard before the terminal.
fn make_safe(cell: &mut Cell) {
    if cell.symbol().contains(text::is_unsafe) {
        cell.set_char(' ');
    }
}

/// A frame has few colours, in long runs.
struct Nearest {
    colours: Colours,
    known: HashMap<Rgb, Shown>,
    last: Option<(Rgb, Shown)>,
    /// The last colours of text that had enough contrast.
    readable: Option<[Rgb; 2]>,
}

impl Nearest {
    fn to(&mut self, colour: Rgb) -> Shown {
        match self.colours {
            Colours::Indexed => self.look_up(colour, Rgb::nearest_of_256),
            Colours::Sixteen => self.look_up(colour, Rgb::nearest_of_16),
            Colours::True | Colours::None => Shown { sent: colour.into(), looks: colour },
        }
    }

    fn look_up(&mut self, colour: Rgb, nearest: fn(Rgb) -> Shown) -> Shown {
        match self.last {
            Some((last, shown)) if last == colour => shown,
            _ => {
                let shown = *self.known.entry(colour).or_insert_with(|| nearest(colour));
                self.last = Some((colour, shown));
                shown
            }
        }
    }

    fn recolour(&mut self, cell: &mut Cell) {
        let back = self.to(Rgb::of(cell.bg));
        cell.bg = back.sent;
        if cell.symbol() == " " {
            cell.fg = Color::Reset;
            cell.modifier = Modifier::empty();
            return;
        }
        let mut front = self.to(Rgb::of(cell.fg));
        let is_text = !cell.symbol().starts_with(|c| ('─'..='▟').contains(&c));
        if is_text {
            make_safe(cell);
            let pair = Some([front.looks, back.looks]);
            if self.readable == pair || front.looks.contrast(back.looks) >= LEAST_CONTRAST {
                self.readable = pair;
            } else {
                front = self.to(if back.looks.contrast(Rgb::WHITE) > 4.5 { Rgb::WHITE } else { Rgb::BLACK });
            }
        }
        cell.fg = front.sent;
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;
    use ratatui::text::Line;

    use super::*;

    fn fitted(medium: Medium, text: &str, front: Rgb, back: Rgb) -> Cell {
        let mut buffer =
            Buffer::with_lines([Line::styled(text, Style::new().fg(front.into()).bg(back.into()))]);
        medium.fit(&mut buffer);
        buffer[(0, 0)].clone()
    }

    #[test]
    fn faint_text_is_made_readable() {
        assert_eq!(fitted(Medium::default(), "a", Rgb(40, 40, 60), Rgb(20, 20, 40)).fg, Rgb::WHITE.into());
        assert_eq!(
            fitted(Medium::default(), "▀", Rgb(40, 40, 60), Rgb(20, 20, 40)).fg,
            Color::Rgb(40, 40, 60)
        );
    }

    #[test]
    fn no_escape_code_is_left_in_a_frame() {
        for medium in
            [Medium::default(), Medium { colours: Colours::None, ascii: true, reorders_text: false }]
        {
            let mut buffer = Buffer::filled(ratatui::layout::Rect::new(0, 0, 1, 1), Cell::new("\u{202e}"));
            medium.fit(&mut buffer);
            assert_eq!(buffer[(0, 0)].symbol(), " ");
        }
    }

    #[test]
    fn without_colours_what_is_light_is_ink() {
        let mono = Medium { colours: Colours::None, ascii: false, reorders_text: false };
        assert_eq!(fitted(mono, "▀", Rgb(20, 20, 40), Rgb::WHITE), Cell::new("▄"));
        assert_eq!(fitted(Medium { ascii: true, ..mono }, "▀", Rgb::WHITE, Rgb::BLACK), Cell::new("\""));
        assert!(fitted(mono, "a", Rgb::BLACK, Rgb::WHITE).modifier.contains(Modifier::REVERSED));
    }
}
