//! A run: one bag of pitches, for as many numbers as it lasts.

#[cfg(test)]
mod balance_tests;
mod charm;
mod dealing;
mod lines;
mod mode;
mod progress;
mod puzzle;
mod screen;
#[cfg(test)]
mod tests;

use self::lines::RunLines;
use self::mode::Run;
use self::screen::RunScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Run, RunScreen, RunLines>();
