//! The scoreboard: an umpire's match, on the screen and in lines.

mod board;
mod club_lines;
mod club_page;
mod club_tables;
mod dialog;
mod game;
mod keys;
mod lines;
mod log_page;
mod records;
mod rows;
mod screen;

pub use self::board::preview;
pub use self::game::Umpire;
pub use self::lines::ScoreboardLines;
pub use self::screen::ScoreboardScreen;
