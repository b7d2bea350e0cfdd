//! The court: a match to play, against the computer or a friend.

mod game;
mod picture;
mod screen;

pub use self::game::Court;
pub use self::screen::CourtScreen;
