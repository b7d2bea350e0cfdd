//! The picture of a round, whoever is guessing: the figure in its landscape, the clue, the word and the keyboard.

mod corrections;
mod keyboard;
mod layout;
mod lives;
mod preview;
mod scene;
mod word;
mod word_layout;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use self::corrections::Corrections;
pub use self::keyboard::key_class;
use self::layout::StageLayout;
use self::lives::Lives;
pub use self::preview::Preview;
pub use self::scene::{Picking, Scene};
use self::word::Word;
use crate::engine::Rules;
use crate::games::hangman::rules::Outcome;
use crate::games::hangman::view::figure::Portrait;
use crate::paint::{Lettering, Pen, Picture};
use crate::text::hangul;
use crate::text::locale::hangman as t;
use crate::ui;
use crate::ui::{Headline, Ink, Notice, Panel, Prose, TextBox, Themed, Ui, scenery};

/// With this much room for the keyboard, what takes its place is set in large letters.
const LARGE: Size = Size::new(64, 9);
const HORIZON: f32 = 0.62;

impl Widget for Themed<'_, Scene<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(scene, ui) = self;
        scene.backdrop(area, buffer, ui);
        if scene.board.outcome() == Some(Outcome::Solved) {
            scenery::confetti(scene.timeline.ended, 500, buffer, ui);
        }
        let layout = StageLayout::new(scene, area, !ui.medium.ascii);
        let keys = layout.keys;
        let is_large = keys.width >= LARGE.width && keys.height >= LARGE.height;
        Themed(&Lives(scene.shown_on_figure), ui).render(layout.lives, buffer);
        Themed(scene.notice, ui).render(layout.notice, buffer);
        Themed(&Notice::new(scene.stake, Ink::Gold), ui).render(layout.stake, buffer);
        let has_ended = scene.board.outcome().is_some() && ui.clock.has_passed(scene.timeline.ended, 900);
        match scene.typing {
            Some(guess) => scene.whole_word(guess, is_large, keys, buffer, ui),
            None if !scene.corrections.is_empty() => {
                Themed(&Corrections { scene, may_be_large: is_large }, ui).render(keys, buffer);
            }
            None if is_large && has_ended && scene.knows_word => scene.result(keys, buffer, ui),
            None if scene.board.slots.is_empty() => {}
            None => Themed(&layout.keyboard, ui).render(keys, buffer),
        }
        scene.clue(&layout, buffer, ui);

        // Whatever moves is drawn last, so that it passes in front.
        let word = Word { scene, word_layout: layout.word_layout };
        Themed(&word, ui).render(layout.word, buffer);
        let Scene { figure, shown_on_figure: board, timeline, .. } = *scene;
        let sees_a_letter = word.has_letter_in_flight(ui);
        Themed(&Portrait { figure, board, timeline, sees_a_letter, window: area }, ui)
            .render(layout.portrait, buffer);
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

    fn clue(&self, layout: &StageLayout, buffer: &mut Buffer, ui: &Ui) {
        let Some((size, lines)) = &layout.clue_lettering else {
            return Prose(self.caption, ui.bold(Ink::Text)).render(layout.clue, buffer);
        };
        let picture = Picture::new(|pen: Pen| {
            for (line, row) in lines.iter().zip(layout.clue.rows().step_by(size.line_rows().into())) {
                size.write(pen, line, Rect { height: size.line_rows(), ..row }, ui.palette.text);
            }
        });
        picture.render(layout.clue, buffer);
    }

    /// For the back of the room.
    fn result(&self, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let is_solved = self.board.outcome() == Some(Outcome::Solved);
        let (words, ink) = if is_solved { (t::WON_LARGE, Ink::Good) } else { (t::LOST_LARGE, Ink::Bad) };
        let panel = ui::middle(area, area.width, area.height.min(13));
        Panel { title: "", ink, ui }.render(panel, buffer);
        // Arabic letters join, and look quite unlike their tiles.
        let words = if self.alphabet.has('ب') { &self.puzzle.text } else { words.get() };
        Headline::new(words, ui.palette.colour(ink))
            .render(panel.inner(Margin::new(3, 1 + panel.height / 12)), buffer);
    }

    /// In a large window what is typed also stands above the box, in large letters.
    fn whole_word(&self, guess: &TextBox, is_large: bool, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let is_in_latin_keys =
            self.alphabet.is_korean() && guess.exact().contains(|c: char| c.is_ascii_alphabetic());
        let in_hangul = is_in_latin_keys.then(|| guess.shown_as(hangul::typed_by));
        let guess = in_hangul.as_ref().unwrap_or(guess);
        let size =
            if is_large { Size::new(area.width - 10, (area.height - 2).min(11)) } else { Size::new(60, 1) };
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
