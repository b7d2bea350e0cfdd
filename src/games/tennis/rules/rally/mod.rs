//! A rally: the simulation of one point, its strokes, and the computer's player.

mod bot;
mod ground;
mod habits;
mod metronome;
mod opening;
mod point;
mod shot;
mod stroke;
#[cfg(test)]
mod tests;

pub use self::bot::{Bot, Style};
pub use self::ground::{BALL_RADIUS, BASELINE, SERVICE_LINE, SIDELINE, Spot, Surface, half};
pub use self::habits::Habits;
pub use self::metronome::Metronome;
pub use self::opening::Opening;
pub use self::point::{Ability, Ending, Phase, Rally};
pub use self::shot::{Aim, Fault, Kind, Shot};
pub use self::stroke::{PERFECT, Timing};
