//! The picture of a round, whoever is guessing: the figure, the word and the keyboard.

mod figure;
mod film;
mod keyboard;
mod scene;
mod tiles;

pub use self::figure::Figure;
pub use self::film::Film;
pub use self::keyboard::key_class;
pub use self::scene::{Picking, Scene};
use super::rules::Outcome;
use crate::engine::Rules;
use crate::text;
use crate::text::locale::{hangman as t, tr};
use crate::ui::widgets;
use crate::ui::{Area, Canvas, Ink, motion};

impl Scene<'_> {
    /// Returns the keyboard's place, which a text box may take.
    pub fn draw(&self, canvas: &mut Canvas, area: Area) -> Area {
        if let Some(ended) = self.film.ended.filter(|_| self.board.outcome() == Some(Outcome::Solved)) {
            motion::confetti(canvas, ended, 300);
        }
        let size = figure::Size::fitting(area);
        let mut area = area.inset(1, 0).centered(size.width() * 7 / 2, size.height() + 4 * size.scale + 2);
        let mut side = area
            .cut_left(size.width() + 2 * i32::from(area.w > 60))
            .centered(size.width(), size.height() + 2);
        area.cut_left(2 * size.scale - 1);
        self.lamps(canvas, side.cut_bottom(if self.board.setup.max_misses > 8 { 2 } else { 1 }));

        let roomy = area.h >= 18;
        let keyboard = keyboard::Keyboard::fitting(self, area);
        area.cut_bottom(i32::from(roomy));
        let keys = area.cut_bottom(keyboard.height().max(3));
        keyboard.draw(canvas, keys);
        let gap = i32::from(roomy);
        self.notice.draw(canvas, area.cut_bottom(2 + gap));
        area.cut_top(gap);
        let rows = (text::wrap(self.caption, area.w).len() as i32).clamp(1, 3 + gap);
        let tiles = tiles::Tiles::fitting(self, area.w, area.h - rows - gap);
        let mut middle = area.centered(area.w, rows + 1 + tiles.height());
        let word = middle.cut_bottom(tiles.height());
        canvas.paragraph(middle, self.caption, Ink::Text);

        // Whatever moves is drawn last, so that it passes in front.
        self.figure.draw(canvas, side, size, self.board, self.film);
        tiles.draw(canvas, word);
        keys
    }

    fn lamps(&self, canvas: &mut Canvas, area: Area) {
        let misses = usize::from(self.board.misses);
        let limit = usize::from(self.board.setup.max_misses);
        let words = tr!(t::LEFT, count = self.board.misses_left());
        let pen = if self.board.misses_left() <= 1 { Ink::Bad.bold() } else { Ink::Text.into() };
        if area.h == 1 {
            let x = area.centered(limit as i32 + 1 + text::width(&words), 1).x;
            let x = widgets::lamps(canvas, x, area.y, misses, limit, Ink::Bad);
            canvas.text(x + 1, area.y, &words, pen);
        } else {
            if limit as i32 <= area.w {
                widgets::lamps(canvas, area.centered(limit as i32, 1).x, area.y, misses, limit, Ink::Bad);
            }
            canvas.centered(area.row(1), &words, pen);
        }
    }
}
