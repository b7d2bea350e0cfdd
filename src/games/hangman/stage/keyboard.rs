//! The on-screen keyboard, which shows what has been tried and takes clicks.

use super::scene::Scene;
use crate::games::hangman::alphabet::{Alphabet, upper};
use crate::text;
use crate::text::hangul;
use crate::ui::{Area, Canvas, Ink, Key, Pen, Target};

/// The footer's name for the letters.
pub fn key_class(alphabet: &Alphabet) -> &'static str {
    [('a', "a-z"), ('ㄱ', "ㄱ-ㅣ"), ('я', "а-я"), ('ω', "α-ω")]
        .into_iter()
        .find(|&(letter, _)| alphabet.has(letter))
        .map_or("…", |(_, name)| name)
}

pub struct Keyboard<'a> {
    scene: &'a Scene<'a>,
    rows: Vec<Vec<char>>,
    /// The columns and rows that a key takes.
    pitch: (i32, i32),
}

impl<'a> Keyboard<'a> {
    pub fn fitting(scene: &'a Scene<'a>, area: Area) -> Self {
        let mut rows = scene.alphabet.rows();
        let most_rows = (area.h * 2 / 5).max(3);
        let narrowest =
            rows.iter().flatten().map(|&key| text::width(&key.to_string())).max().unwrap_or(1) + 1;
        if rows.len() as i32 > most_rows {
            rows = rows
                .concat()
                .chunks((area.w / narrowest).max(1) as usize)
                .take(most_rows as usize)
                .map(Vec::from)
                .collect();
        }
        let longest = rows.iter().map(Vec::len).max().unwrap_or(1) as i32;
        let down = if area.h < 17 { 1 } else { ((most_rows + 1) / rows.len().max(1) as i32).clamp(1, 3) };
        let across = (area.w / longest)
            .min(if down == 3 { 7 } else { narrowest + 2 + i32::from(narrowest > 2) })
            .max(narrowest);
        Self { scene, rows, pitch: (across, if across < 6 { down.min(2) } else { down }) }
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32 * self.pitch.1 - i32::from(self.pitch.1 == 2)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        let (across, down) = self.pitch;
        for (index, row) in (0..).zip(&self.rows) {
            let mut line = area.row(index * down).centered(row.len() as i32 * across, 1);
            for &letter in row {
                let place = Area { h: down, ..line.cut_left(across) };
                self.key(canvas, place, letter);
                if self.scene.picking.is_none() {
                    canvas.on_click(place, Target::Key(Key::Char(letter)));
                }
            }
        }
    }

    fn key(&self, canvas: &mut Canvas, mut place: Area, letter: char) {
        let there = self.scene.board.was_there(letter);
        let asked = self.scene.picking.as_ref().is_some_and(|picking| picking.letter == letter);
        let (ink, pen): (Ink, Pen) = match there {
            Some(true) => (Ink::Good, Ink::Good.filled()),
            Some(false) => (Ink::Bad, Ink::Bad.into()),
            None if asked => (Ink::Accent, Ink::Accent.filled()),
            None => (Ink::Quiet, Ink::Text.into()),
        };
        if place.h == 3 {
            place = if there == Some(false) {
                place.inset(1, 1)
            } else {
                canvas.panel(place, "", ink).inset(-1, 0)
            };
        }
        // With the input method off, a jamo is typed by its Latin key.
        let latin = hangul::keys(letter)
            .next()
            .filter(|_| there.is_none() && place.w >= 4 && self.scene.alphabet.is_korean());
        let sign = match (there, upper(letter).to_string()) {
            (Some(false), sign) if place.w >= text::width(&sign) + 2 => format!("×{sign}"),
            (Some(false), _) => "×".into(),
            (_, sign) => sign,
        };
        let padding = if place.w >= text::width(&sign) + 3 && latin.is_none() && there != Some(false) {
            " "
        } else {
            ""
        };
        let taken = canvas.centered(
            Area { w: place.w - i32::from(latin.is_some()), ..place },
            &format!("{padding}{sign}{padding}"),
            pen,
        );
        if let Some(latin) = latin {
            canvas.text(taken.right(), place.y, &latin.to_string(), Ink::Quiet);
        }
    }
}
