//! The court: a match to play, on the tour, against the computer or against a friend.

mod calls;
mod cards;
mod ending;
mod game;
mod names;
mod screen;
mod standing;

pub use self::game::Court;
pub use self::screen::CourtScreen;
