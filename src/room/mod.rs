//! A room: its seats, the games that are played from them, and what each seat sees. It knows nothing of a network.
//!
//! Whatever a seat is shown or may do comes from here, and a room has no way to the config, the stats or a file.

mod contest;
pub mod lines;
pub mod screen;
mod state;
mod view;

pub use self::contest::{Contest, ContestInfo, Finished, Mark, Progress, Terms};
pub use self::state::{HOST, MOST_GUESTS, Phase, Room, SeatId};
pub use self::view::{Door, Lobby};
