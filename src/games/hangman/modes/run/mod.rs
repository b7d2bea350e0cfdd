//! A run: one figure, for three acts of words.

#[cfg(test)]
mod balance_tests;
mod charm;
mod dealing;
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
