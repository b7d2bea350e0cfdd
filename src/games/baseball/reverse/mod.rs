//! Reverse baseball: the player thinks of a number, and the computer guesses it.

mod commentary;
mod game;
mod lines;
mod screen;

pub use self::game::Reverse;
pub use self::lines::ReverseLines;
pub use self::screen::ReverseScreen;
