//! All that the park shows, whoever is guessing.

use std::time::Duration;

use crate::engine::Round;
use crate::games::baseball::rules::notepad::{Notepad, Square};
use crate::games::baseball::rules::number::{Call, Number};
use crate::games::baseball::rules::{Board, Innings, Outcome};
use crate::games::baseball::solver::review::Reviewed;
use crate::text::locale::Text;
use crate::ui::{Key, Notice};

pub struct Scene<'a> {
    pub round: &'a Round<Innings>,
    /// For whoever guesses first.
    pub outcome: Option<Outcome>,
    pub typed: &'a str,
    /// Whether what is typed is the player's own number, and no pitch.
    pub is_hiding: bool,
    pub asking: Option<Asking>,
    /// When the last pitch was thrown, for as long as it is what the park shows.
    pub thrown: Option<Duration>,
    pub scroll: Scroll,
    /// The pitches that a run has left.
    pub bag: Option<usize>,
    pub notepad_title: Text,
    pub notepad: Notepad,
    pub footnote: String,
    /// `None` if the notepad is not the player's to mark.
    pub cursor: Option<Square>,
    /// Takes the notepad's place.
    pub review: Option<&'a [Reviewed]>,
    pub notice: &'a Notice,
}

impl Scene<'_> {
    pub fn board(&self) -> &Board {
        &self.round.state().first
    }

    /// A number that is being hidden from a friend shows only its length.
    pub fn typed_as_shown(&self) -> String {
        if self.is_hiding && self.is_between_friends() {
            "?".repeat(self.typed.len())
        } else {
            self.typed.into()
        }
    }

    pub fn is_between_friends(&self) -> bool {
        self.round.details().friend.is_some()
    }

    /// The board of the person who pitched last.
    pub fn last_board(&self) -> &Board {
        let state = self.round.state();
        let second =
            state.second.as_ref().filter(|_| self.is_between_friends() && state.second_to_play().is_none());
        second.unwrap_or(&state.first)
    }

    /// The board of the person who is to pitch.
    pub fn next_board(&self) -> &Board {
        self.round.state().second_to_play().unwrap_or(self.board())
    }
}

/// The computer's guess, and the call that the player is putting together.
#[derive(Clone, Copy)]
pub struct Asking {
    pub guess: Number,
    pub answer: Call,
}

/// How many innings back from the latest the scoreboard shows.
#[derive(Clone, Copy, Default)]
pub struct Scroll(pub usize);

impl Scroll {
    pub const KEYS: [(Key, isize); 2] = [(Key::PageUp, 4), (Key::PageDown, -4)];

    pub fn by(&mut self, innings: isize, board: &Board) {
        self.0 = self.0.saturating_add_signed(innings).min(board.pitches.len().saturating_sub(4));
    }
}
