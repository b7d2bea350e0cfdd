//! The pictures that every room has.

mod leaderboard;
mod lobby;
mod podium;

pub use self::leaderboard::{Leaderboard, Ticker};
pub use self::lobby::{Door, Lobby};
pub use self::podium::Podium;
