//! The picture of a round, whoever is guessing: the figure in its landscape, the clue, the word and the keyboard.

mod corrections;
mod keyboard;
mod lives;
mod preview;
mod scene;
mod word;
mod word_layout;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use self::corrections::Corrections;
use self::keyboard::Keyboard;
pub use self::keyboard::key_class;
use self::lives::Lives;
pub use self::preview::Preview;
pub use self::scene::{Picking, Scene};
use self::word::Word;
use self::word_layout::WordLayout;
use crate::engine::Rules;
use crate::games::hangman::rules::Outcome;
use crate::games::hangman::view::figure::{Figure, Portrait};
use crate::paint::{Lettering, Pen, Picture};
use crate::text::hangul;
use crate::text::locale::hangman as t;
use crate::ui::{Headline, Ink, Panel, Prose, TextBox, Themed, Ui, scenery};
use crate::{text, ui};

/// From this much room beside the figure, letters are painted and no longer the terminal's own.
const LARGE: Size = Size::new(64, 27);
const HORIZON: f32 = 0.62;

impl Widget for Themed<'_, Scene<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(scene, ui) = self;
        scene.backdrop(area, buffer, ui);
        if scene.shown_on_figure.outcome() == Some(Outcome::Solved) {
            scenery::confetti(scene.timeline.ended, 500, buffer, ui);
        }
        let widest = if area.width > 100 { area.width / 3 } else { area.width * 3 / 8 };
        let figure_width = Figure::columns(area.height - 1).min(widest);
        let [left, right] = Layout::horizontal([Constraint::Length(figure_width), Constraint::Fill(1)])
            .horizontal_margin((area.width > 60).into())
            .spacing(1)
            .areas(area);
        let is_large = right.width >= LARGE.width && right.height >= LARGE.height;
        let lives_rows = if is_large { 4 } else { 1 };
        let [portrait, lives] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(lives_rows)]).areas(left);
        Themed(&Lives(scene.shown_on_figure), ui).render(lives, buffer);
        let mut keyboard = Keyboard::fitting(scene, right.as_size(), is_large);
        if is_large && scene.has_clue_that_needs(keyboard.height(), right.as_size()) {
            keyboard = Keyboard::fitting(scene, right.as_size(), false);
        }
        let notice_rows = if right.height >= 18 || right.width < 40 { 3 } else { 2 };
        // A large window keeps room for a large correction or result, even under a small keyboard.
        let least_rows = if is_large && right.height >= 36 { 12 } else { 3 };
        let heights = [
            Constraint::Fill(1),
            Constraint::Length(notice_rows),
            Constraint::Length(keyboard.height().max(least_rows)),
        ];
        let [sky, notice, keys] = Layout::vertical(heights).areas(right);
        Themed(scene.notice, ui).render(notice, buffer);
        let has_ended = scene.board.outcome().is_some() && ui.clock.has_passed(scene.timeline.ended, 900);
        match scene.typing {
            Some(guess) => scene.whole_word(guess, is_large, keys, buffer, ui),
            None if !scene.corrections.is_empty() => {
                Themed(&Corrections { scene, may_be_large: is_large }, ui).render(keys, buffer);
            }
            None if is_large && has_ended && scene.knows_word => scene.result(keys, buffer, ui),
            None if scene.board.slots.is_empty() => {}
            None => Themed(&keyboard, ui).render(keys, buffer),
        }
        let (word, word_area) = scene.clue_and_word(sky, is_large, buffer, ui);

        // Whatever moves is drawn last, so that it passes in front.
        Themed(&word, ui).render(word_area, buffer);
        let Scene { figure, shown_on_figure: board, timeline, .. } = *scene;
        let sees_a_letter = word.has_letter_in_flight(ui);
        Themed(&Portrait { figure, board, timeline, sees_a_letter, window: area }, ui)
            .render(portrait, buffer);
    }
}

impl Scene<'_> {
    fn backdrop(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let is_overcast =
            self.board.outcome() == Some(Outcome::Hanged) && ui.clock.has_passed(self.timeline.ended, 560);
        ui.backdrop(&format!("{:?} {is_overcast}", self.figure), area, buffer, |pen| {
            let fair = self.figure.landscape(ui.palette);
            let landscape = if is_overcast { fair.overcast() } else { fair };
            landscape.paint(pen, area.into(), HORIZON);
        });
    }

    /// Whether the clue can be set large only if it gets most of the rows that a large keyboard would take.
    fn has_clue_that_needs(&self, keyboard_rows: u16, room: Size) -> bool {
        /// For the word and the notice.
        const OTHER_ROWS: u16 = 11;
        let fits_beside = |rows: u16| {
            let left = Size::new(room.width, room.height.saturating_sub(OTHER_ROWS + rows));
            Lettering::wrapping(self.caption, left, 6).is_some()
        };
        !self.caption.is_empty()
            && self.corrections.is_empty()
            && !fits_beside(keyboard_rows)
            && fits_beside(5)
    }

    /// Draws the clue, and returns the word with its place. The word has the first call on the room.
    fn clue_and_word(&self, area: Rect, is_large: bool, buffer: &mut Buffer, ui: &Ui) -> (Word<'_>, Rect) {
        let plain_rows = match self.caption {
            "" => 0,
            caption => (text::wrap(caption, area.width).len() as u16).min(area.height / 2),
        };
        let kept =
            if is_large && plain_rows > 0 { (area.height * 2 / 5).max(plain_rows) } else { plain_rows };
        let leaving = |rows: u16| {
            let room = Size::new(area.width, area.height.saturating_sub(rows + u16::from(area.height > 10)));
            WordLayout::fitting(self, room, is_large)
        };
        let mut word_layout = leaving(kept);
        if is_large && word_layout.cut.lettering.is_none() {
            word_layout = leaving(plain_rows);
        }
        let left = Size::new(area.width, area.height.saturating_sub(word_layout.height() + 1));
        let large = if is_large {
            Lettering::wrapping(self.caption, left, word_layout.cut.height.clamp(6, 9))
        } else {
            None
        };
        let clue_rows =
            large.as_ref().map_or(plain_rows, |(size, lines)| size.line_rows() * lines.len() as u16);
        let [clue, word] =
            Layout::vertical([clue_rows, word_layout.height()]).flex(Flex::SpaceEvenly).areas(area);
        match large {
            Some((size, lines)) => {
                let picture = Picture::new(|pen: Pen| {
                    for (line, row) in lines.iter().zip(clue.rows().step_by(size.line_rows().into())) {
                        size.write(pen, line, Rect { height: size.line_rows(), ..row }, ui.palette.text);
                    }
                });
                picture.render(clue, buffer);
            }
            None => Prose(self.caption, ui.bold(Ink::Text)).render(clue, buffer),
        }
        (Word { scene: self, word_layout }, word)
    }

    /// For the back of the room.
    fn result(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let is_solved = self.board.outcome() == Some(Outcome::Solved);
        let (words, ink) = if is_solved { (t::WON_LARGE, Ink::Good) } else { (t::LOST_LARGE, Ink::Bad) };
        let panel = ui::middle(area, area.width, area.height.min(13));
        Panel { title: "", ink, ui }.render(panel, buffer);
        // Arabic letters join, and look quite unlike their tiles.
        let words = if self.alphabet.has('ب') { &self.puzzle.text } else { words.get() };
        Headline::new(words, ui.palette.colour(ink)).render(panel.inner(Margin::new(3, 2)), buffer);
    }

    /// In a large window what is typed also stands above the box, in large letters.
    fn whole_word(&self, guess: &TextBox, is_large: bool, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let is_in_latin_keys =
            self.alphabet.is_korean() && guess.exact().contains(|c: char| c.is_ascii_alphabetic());
        let in_hangul = is_in_latin_keys.then(|| guess.shown_as(hangul::typed_by));
        let guess = in_hangul.as_ref().unwrap_or(guess);
        let size = if is_large { Size::new(area.width - 10, 11) } else { Size::new(60, 1) };
        let inside = ui::popup(t::WHOLE_WORD_TITLE.get(), size, area, buffer, ui);
        let [above, line] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(inside);
        let typed: String = guess.value().chars().map(|letter| self.letters.of(letter)).collect();
        if let Some(size) =
            Lettering::fitting(&format!("{typed}j"), Size::new(above.width, above.height.min(8)))
        {
            Headline::new(&typed, ui.palette.text).sized(Some(size)).render(above, buffer);
        }
        Themed(guess, ui).render(line, buffer);
    }
}
