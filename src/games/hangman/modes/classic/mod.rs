//! Classic hangman: every word of a list in turn. The daily and challenges are played in it too.

mod daily;
mod lines;
mod mode;
mod screen;
mod walk;

use self::lines::ClassicLines;
use self::mode::Classic;
use self::screen::ClassicScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Classic, ClassicScreen, ClassicLines>();
