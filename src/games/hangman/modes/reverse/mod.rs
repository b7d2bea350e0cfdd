//! Reverse hangman: the player thinks of a word, and the computer guesses it.

mod lines;
mod mode;
mod rules;
mod runs;
mod screen;
mod solver;
mod vocabulary;

use self::lines::ReverseLines;
use self::mode::Reverse;
use self::screen::ReverseScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Reverse, ReverseScreen, ReverseLines>();
