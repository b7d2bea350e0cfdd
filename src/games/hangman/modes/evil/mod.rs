//! Evil hangman: the computer commits to no word, and keeps the largest family that fits its answers.

mod lines;
mod mode;
mod screen;

use self::lines::EvilLines;
use self::mode::Evil;
use self::screen::EvilScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Evil, EvilScreen, EvilLines>();
