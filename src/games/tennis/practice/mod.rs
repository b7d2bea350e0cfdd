//! Practice: a ball machine that teaches each shot in turn, and measures the player's timing.

mod game;
mod lessons;
mod screen;

pub use self::game::Practice;
pub use self::screen::PracticeScreen;
