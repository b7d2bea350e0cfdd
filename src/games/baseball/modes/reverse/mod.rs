//! Reverse baseball: the player thinks of a number, and the computer guesses it.

mod commentary;
mod lines;
mod mode;
mod screen;

use self::lines::ReverseLines;
use self::mode::Reverse;
use self::screen::ReverseScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Reverse, ReverseScreen, ReverseLines>();
