//! The scoreboard: an umpire's match, on the screen and in lines.

mod board;
mod club_lines;
mod club_page;
mod club_tables;
mod corrections;
mod desk;
mod dialog;
mod keys;
mod lines;
mod log_page;
mod mode;
mod records;
mod rows;
mod screen;
pub mod tool;
mod wall;

pub use self::board::preview;
use self::lines::ScoreboardLines;
use self::mode::Umpire;
use self::screen::ScoreboardScreen;
use crate::engine::ModeDescriptor;

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Umpire, ScoreboardScreen, ScoreboardLines>();
