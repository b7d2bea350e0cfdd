//! Pictures as pixel grids: read from `assets/art/` or set from a font, and drawn at any scale.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};

use super::{Area, Canvas, Ink};

const ZERO: [u8; 8] = [0x1e, 0x33, 0x33, 0x33, 0x33, 0x33, 0x1e, 0];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pixel {
    x: i32,
    y: i32,
    /// `None` is a hole, which shows the paper.
    ink: Option<Ink>,
}

/// Pixels around an origin. A pixel is one column wide and half a row high.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sprite(Vec<Pixel>);

impl Sprite {
    /// Large letters, 8 pixels to each; `None` if the font lacks one.
    pub fn lettering(text: &str, ink: Ink) -> Option<Self> {
        let mut pixels = Vec::new();
        for (left, c) in (0..).step_by(8).zip(text.chars()) {
            // The font strikes its zero through, which from across a court looks like an eight.
            let rows = BASIC_FONTS
                .get(c)
                .map(|rows| if c == '0' { ZERO } else { rows })
                .or_else(|| LATIN_FONTS.get(c))
                .or_else(|| GREEK_FONTS.get(c))?;
            for (y, row) in (0..).zip(rows) {
                pixels.extend((0..8).filter(|x| row >> x & 1 == 1).map(|x| Pixel {
                    x: left + x,
                    y,
                    ink: Some(ink),
                }));
            }
        }
        Some(Self(pixels))
    }

    /// The smallest rectangle around it, in pixels.
    pub fn bounds(&self) -> Area {
        let span = |axis: fn(&Pixel) -> i32| {
            let low = self.0.iter().map(axis).min();
            let high = self.0.iter().map(axis).max();
            low.zip(high).map_or((0, 0), |(low, high)| (low, high - low + 1))
        };
        let ((x, w), (y, h)) = (span(|pixel| pixel.x), span(|pixel| pixel.y));
        Area::new(x, y, w, h)
    }

    pub fn pixels(&self) -> usize {
        self.0.len()
    }

    /// Two halves, cut across the longer side: the lower or left one first.
    pub fn halves(mut self) -> [Self; 2] {
        let Area { w, h, .. } = self.bounds();
        self.0.sort_by_key(|pixel| if w > h { (pixel.x, pixel.y) } else { (-pixel.y, pixel.x) });
        let second = self.0.split_off(self.0.len() / 2);
        [self, Self(second)]
    }

    pub fn mirrored(mut self) -> Self {
        self.0.iter_mut().for_each(|pixel| pixel.x = -pixel.x);
        self
    }

    pub fn recoloured(mut self, from: Ink, to: Ink) -> Self {
        self.0.iter_mut().filter(|pixel| pixel.ink == Some(from)).for_each(|pixel| pixel.ink = Some(to));
        self
    }
}

/// A file of named pictures. Each begins with a line `= name x y`, which places its top left corner.
///
/// In the rows that follow, `.` is clear, `_` is a hole, and a letter is an ink.
#[derive(Clone, Copy)]
pub struct Sheet(pub &'static str);

impl Sheet {
    /// The pictures whose names begin with `prefix`, each with the rest of its name.
    pub fn all(self, prefix: &str) -> impl Iterator<Item = (&'static str, Sprite)> {
        self.0.split("\n= ").skip(1).filter_map(move |picture| {
            let mut lines = picture.strip_prefix(prefix)?.lines();
            let mut heading = lines.next()?.split(' ');
            let name = heading.next()?;
            let (left, top): (i32, i32) = (heading.next()?.parse().ok()?, heading.next()?.parse().ok()?);
            let pixels = (top..).zip(lines).flat_map(|(y, row)| {
                (left..).zip(row.chars()).filter(|&(_, c)| c != '.').map(move |(x, c)| Pixel {
                    x,
                    y,
                    ink: ink(c),
                })
            });
            Some((name, Sprite(pixels.collect())))
        })
    }

    pub fn get(self, name: &str) -> Sprite {
        let found = self.all(name).find(|(rest, _)| rest.is_empty());
        debug_assert!(found.is_some(), "no picture is called {name}");
        found.map(|(_, sprite)| sprite).unwrap_or_default()
    }
}

fn ink(letter: char) -> Option<Ink> {
    Some(match letter {
        '_' => return None,
        'q' => Ink::Quiet,
        'a' => Ink::Accent,
        'g' => Ink::Good,
        'b' => Ink::Bad,
        'y' => Ink::Gold,
        'w' => Ink::Wood,
        's' => Ink::Skin,
        'r' => Ink::Rose,
        'n' => Ink::Snow,
        'W' => Ink::White,
        'C' => Ink::Court,
        'G' => Ink::Grass,
        'B' => Ink::Ball,
        'F' => Ink::Flame,
        'S' => Ink::Sky,
        'D' => Ink::Shade,
        _ => Ink::Text,
    })
}

impl Canvas<'_> {
    /// Draws a sprite with its origin at column `x` and half row `y`.
    pub fn sprite(&mut self, sprite: &Sprite, x: i32, y: i32, scale: i32) {
        self.sprite_within(Area { h: self.window().h * 2, ..self.window() }, sprite, x, y, scale);
    }

    /// Draws the part of a sprite that lies in `clip`, which is in pixels.
    pub fn sprite_within(&mut self, clip: Area, sprite: &Sprite, x: i32, y: i32, scale: i32) {
        for pixel in &sprite.0 {
            let places = (0..scale * scale)
                .map(|n| (x + pixel.x * scale + n % scale, y + pixel.y * scale + n / scale));
            places.filter(|&(x, y)| clip.contains(x, y)).for_each(|(x, y)| self.pixel(x, y, pixel.ink));
        }
    }

    /// Draws a sprite in the middle of `area`, as large as fits up to `max_scale`. Draws nothing if it is too big.
    pub fn picture(&mut self, sprite: &Sprite, area: Area, max_scale: i32) {
        let bounds = sprite.bounds();
        let scale = (area.w / bounds.w.max(1)).min(area.h * 2 / bounds.h.max(1)).min(max_scale);
        let place = area.centered(bounds.w * scale, (bounds.h * scale + 1) / 2);
        self.sprite(sprite, place.x - bounds.x * scale, place.y * 2 - bounds.y * scale, scale);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHEET: Sheet = Sheet("# A note\n= bar 2 1\n.aa\n.a_\n\n= bar-long 0 0\naaaaaa\n");

    #[test]
    fn reads_a_sheet() {
        assert_eq!(SHEET.get("bar").bounds(), Area::new(3, 1, 2, 2));
        assert_eq!(
            SHEET.all("bar").map(|(rest, sprite)| (rest, sprite.pixels())).collect::<Vec<_>>(),
            [("", 4), ("-long", 6)]
        );
    }

    #[test]
    fn halves_along_the_longer_side() {
        assert_eq!(
            SHEET.get("bar-long").halves().map(|half| half.bounds()),
            [Area::new(0, 0, 3, 1), Area::new(3, 0, 3, 1)]
        );
    }
}
