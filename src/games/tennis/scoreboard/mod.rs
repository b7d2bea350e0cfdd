//! The scoreboard: an umpire's match, on the screen and in lines.

mod board;
mod dialog;
mod game;
mod lines;
mod rows;
mod screen;

pub use self::board::preview;
pub use self::game::Umpire;
pub use self::lines::ScoreboardLines;
pub use self::screen::ScoreboardScreen;
