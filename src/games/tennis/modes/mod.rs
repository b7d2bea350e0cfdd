//! The court's modes, and the scoreboard's.

mod play;
mod practice;
#[cfg(test)]
mod tests;
pub mod tour;
pub mod umpire;
mod versus;

use crate::engine::ModeDescriptor;

/// In the menu's order.
pub const OF_COURT: &[ModeDescriptor] = &[tour::MODE, play::MODE, versus::MODE, practice::MODE];
pub const OF_SCOREBOARD: &[ModeDescriptor] = &[umpire::MODE];
