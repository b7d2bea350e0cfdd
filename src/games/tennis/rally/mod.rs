//! A rally: the simulation of one point, its shots, and the computer's player.

mod bot;
mod point;
mod shot;
#[cfg(test)]
mod tests;

pub use self::bot::Bot;
pub use self::point::{Ending, Phase, Rally, STEP, Swung};
pub use self::shot::{Aim, BASELINE, Fault, PERFECT, SERVICE_LINE, SIDELINE, Spot, Timing, half};
