//! Hangman's modes.

pub mod class;
mod classic;
mod evil;
mod friend;
pub mod learn;
mod reverse;
mod run;

use crate::engine::ModeDescriptor;

/// In the menu's order.
pub const ALL: &[ModeDescriptor] =
    &[classic::MODE, run::MODE, learn::MODE, class::MODE, evil::MODE, friend::MODE, reverse::MODE];
