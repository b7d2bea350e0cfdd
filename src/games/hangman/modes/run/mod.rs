//! A run: one figure, for as many words as the player can last.

mod charm;
mod ladder;
mod lines;
mod mode;
mod progress;
mod screen;
#[cfg(test)]
mod tests;

use self::lines::RunLines;
use self::mode::Run;
use self::screen::RunScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Run, RunScreen, RunLines>();
