//! What every game is made of.

pub mod failure;
pub mod round;
