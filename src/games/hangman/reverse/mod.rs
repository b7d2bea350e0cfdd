//! Reverse hangman: the player thinks of a word, and the computer guesses it.

mod host;
mod lines;
mod runs;
mod screen;
mod solver;

pub use self::host::Host;
pub use self::lines::ReverseLines;
pub use self::screen::ReverseScreen;
