//! The on-screen keyboard, which shows what has been tried and takes clicks.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::scene::Scene;
use crate::games::hangman::rules::alphabet::Alphabet;
use crate::paint::{Bounds, Lettering, Pen, Picture, Rgb};
use crate::text::hangul;
use crate::ui::{Fill, Ink, Key, Target, Themed, Ui};
use crate::{text, ui};

/// The footer's name for the letters.
pub fn key_class(alphabet: &Alphabet) -> &'static str {
    [('a', "a-z"), ('ㄱ', "ㄱ-ㅣ"), ('я', "а-я"), ('ω', "α-ω"), ('あ', "あ-ん"), ('א', "א-ת"), ('ب', "ا-ي")]
        .into_iter()
        .find(|&(letter, _)| alphabet.has(letter))
        .map_or("…", |(_, name)| name)
}

pub struct Keyboard<'a> {
    scene: &'a Scene<'a>,
    pub rows: Vec<Vec<char>>,
    pub lettering: Option<Lettering>,
    /// What a key takes, with the gaps after it and under it.
    pitch: Size,
}

impl<'a> Keyboard<'a> {
    pub fn fitting(scene: &'a Scene<'a>, room: Size, may_paint: bool) -> Self {
        Self::large(scene, room).filter(|_| may_paint).unwrap_or_else(|| Self::small(scene, room))
    }

    /// Only if the keyboard's own rows fit, since its keys are found by their places.
    fn large(scene: &'a Scene<'a>, room: Size) -> Option<Self> {
        let signs = scene.signs();
        let rows = scene.alphabet.rows();
        let share = even_share(&rows, room);
        let sizes = Lettering::ladder(&signs.concat());
        sizes.into_iter().filter(|size| size.capital_rows() <= 5).find_map(|size| {
            let widest = signs.iter().map(|sign| size.columns(sign)).max().unwrap_or(0);
            let pitch = Size::new((widest + 3).max(share.min(9)), size.rows().max(size.capital_rows() + 1));
            let fits = pitch.width <= share && rows.len() as u16 * pitch.height <= room.height;
            fits.then(|| Self { scene, rows: rows.clone(), lettering: Some(size), pitch })
        })
    }

    fn small(scene: &'a Scene<'a>, room: Size) -> Self {
        let usual = scene.alphabet.rows();
        let narrowest = scene.signs().iter().map(|sign| text::width(sign)).max().unwrap_or(1) + 1;
        let widest = if room.width > 60 { 6 } else { narrowest + 2 };
        let count = usual.len().max(1) as u16;
        // The last row needs no gap under it.
        let down = if 3 * count <= room.height { 3 } else { ((room.height + 1) / count).clamp(1, 2) };
        let pitch = Size::new(even_share(&usual, room).min(widest).max(narrowest), down);
        let mut rows = rows(&usual, pitch, room);
        rows.truncate(room.height.into());
        Self { scene, rows, lettering: None, pitch }
    }

    pub fn height(&self) -> u16 {
        (self.rows.len() as u16 * self.pitch.height).saturating_sub((self.pitch.height == 2).into())
    }

    fn colours(&self, letter: char, ui: &Ui) -> Colours {
        let palette = ui.palette;
        let is_asked = self.scene.picking.as_ref().is_some_and(|picking| picking.letter == letter);
        match self.scene.board.is_seen_there(letter) {
            Some(true) => Colours { face: palette.good, letter: palette.panel },
            Some(false) => Colours { face: palette.bar, letter: palette.bad },
            None if is_asked => Colours { face: palette.gold, letter: palette.panel },
            None => Colours { face: palette.raised, letter: palette.text },
        }
    }

    fn paint_large_key(&self, pen: Pen, size: Lettering, letter: char, place: Rect, ui: &Ui) {
        let colours = self.colours(letter, ui);
        let whole = Bounds::from(place);
        let face = Bounds { height: whole.height - 1.0, ..whole };
        pen.block(face, colours.face);
        if self.scene.board.is_seen_there(letter) == Some(false) {
            // The letter must stay whole for a young reader, so where it can the mark keeps off it.
            let down = if ui.medium.is_bare() { face.height / 2.0 } else { face.height - 1.0 };
            pen.block(Bounds { y: face.y + down, height: 1.0, ..face }, colours.letter);
        }
        let sign = self.scene.letters.of(letter).to_string();
        size.write(pen.at((0.0, -1.0)), &sign, place, colours.letter);
    }

    fn render_small_key(&self, letter: char, place: Rect, buffer: &mut Buffer, ui: &Ui) {
        let colours = self.colours(letter, ui);
        let was_there = self.scene.board.is_seen_there(letter);
        let style = Style::new().fg(colours.letter.into()).bg(colours.face.into()).bold();
        let sign = self.scene.letters.of(letter).to_string();
        let has_room = place.width > text::width(&sign);
        let mut line = Line::from(Span::styled(sign, style));
        if was_there == Some(false) {
            if !has_room {
                line.spans.clear();
            }
            line.spans.insert(0, Span::styled("×", style));
        } else if has_room && was_there.is_none() && self.scene.alphabet.is_korean() {
            // With the input method off, a jamo is typed by its Latin key.
            line.extend(
                hangul::keys(letter)
                    .next()
                    .map(|latin| Span::styled(latin.to_string(), ui.style(Ink::Quiet).not_bold())),
            );
        }
        if self.pitch.height > 2 && !ui.medium.is_bare() {
            let cap = Bounds { y: Bounds::from(place).y - 1.0, height: 4.0, ..place.into() };
            Picture::new(|pen: Pen| pen.block(cap, colours.face))
                .render(place.outer(Margin::new(0, 1)), buffer);
        }
        Fill(colours.face).render(place, buffer);
        buffer.set_style(place, style);
        let width = line.width() as u16;
        line.render(ui::middle(place, width, 1), buffer);
    }
}

/// The columns that each key of the longest row could have.
fn even_share(rows: &[Vec<char>], room: Size) -> u16 {
    (room.width + 1) / rows.iter().map(Vec::len).max().unwrap_or(1) as u16
}

/// A keyboard's own rows if they fit, or else as few as will.
fn rows(usual: &[Vec<char>], pitch: Size, room: Size) -> Vec<Vec<char>> {
    if pitch.width <= even_share(usual, room) && usual.len() as u16 <= room.height {
        return usual.into();
    }
    let keys = usual.concat();
    let rows = keys.len().div_ceil(usize::from((room.width + 1) / pitch.width).max(1)).max(1);
    keys.chunks(keys.len().div_ceil(rows).max(1)).map(Vec::from).collect()
}

struct Colours {
    face: Rgb,
    letter: Rgb,
}

impl Widget for Themed<'_, Keyboard<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(keyboard, ui) = self;
        let pitch = keyboard.pitch;
        let height = if keyboard.lettering.is_some() { pitch.height } else { 1 };
        // A small key with a cap stands in the middle of its three rows.
        let spare = area.height.saturating_sub(keyboard.height()) + (pitch.height - height) / 2 * 2;
        let area = Rect { y: area.y + spare / 2, height: area.height.saturating_sub(spare / 2), ..area };
        let mut keys = Vec::new();
        for (row, line) in keyboard.rows.iter().zip(area.rows().step_by(pitch.height.into())) {
            let left = ui::middle(line, row.len() as u16 * pitch.width - 1, 1).x;
            for (&letter, x) in row.iter().zip((left..).step_by(pitch.width.into())) {
                let place = Rect::new(x, line.y, pitch.width - 1, height).intersection(area);
                keys.push((letter, place));
                if keyboard.scene.picking.is_none() {
                    ui.on_click(place, Target::Key(Key::Char(letter)));
                }
            }
        }
        let Some(size) = keyboard.lettering else {
            for (letter, place) in keys {
                keyboard.render_small_key(letter, place, buffer, ui);
            }
            return;
        };
        let picture = Picture::new(|pen: Pen| {
            for (letter, place) in keys {
                keyboard.paint_large_key(pen, size, letter, place, ui);
            }
        });
        picture.render(area, buffer);
    }
}
