//! Number baseball's modes.

mod duel;
mod friend;
mod reverse;
mod run;
mod solo;

use crate::engine::ModeDescriptor;

/// In the menu's order.
pub const ALL: &[ModeDescriptor] = &[solo::MODE, run::MODE, duel::MODE, friend::MODE, reverse::MODE];
