//! Reverse hangman: the player thinks of a word, and the computer guesses it.

mod game;
mod lines;
mod rules;
mod runs;
mod screen;
mod solver;
mod vocabulary;

pub use self::game::Reverse;
pub use self::lines::ReverseLines;
pub use self::rules::Blanks;
pub use self::screen::ReverseScreen;
