//! The stage with no word on it, behind an interlude's popup.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::look::Look;
use super::stage::Scene;
use super::timeline::Timeline;
use crate::engine::Rules;
use crate::games::hangman::rules::alphabet::Alphabet;
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::games::hangman::rules::{Board, Setup};
use crate::ui::{Notice, Themed};

pub struct EmptyStage {
    pub look: Look,
    /// Of the round that is to come, for its hearts and the misses that it carries.
    pub setup: Setup,
}

impl Widget for Themed<'_, EmptyStage> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Themed(&EmptyStage { look, setup }, ui) = self;
        let board = &Board::start(&Setup { slots: 0, ..setup });
        let scene = Scene {
            figure: look.figure,
            letters: look.letters,
            board,
            shown_on_figure: board,
            puzzle: &Puzzle::default(),
            knows_word: false,
            alphabet: &Alphabet::used_in([], false),
            timeline: &Timeline::still(board),
            caption: "",
            stake: "",
            notice: &Notice::default(),
            picking: None,
            typing: None,
            corrections: &[],
        };
        Themed(&scene, ui).render(area, buffer);
    }
}
