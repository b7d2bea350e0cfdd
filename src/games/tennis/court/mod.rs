//! The court: a match to play, on the tour, against the computer or against a friend.

mod calls;
mod cards;
mod ending;
mod game;
mod names;
mod screen;
mod standing;
#[cfg(test)]
mod tests;

pub use self::game::Court;
pub use self::screen::CourtScreen;
