//! What every game's run has: three acts with a boss at the end of each, a choice between rounds, charms, and a victory.
//!
//! A game brings its `Cast`, as data, and says what its charms and its bosses' twists do to a round.

#[cfg(test)]
pub mod balance_tests;
mod cast;
mod frame;
mod journey;
pub mod lines;
mod view;
mod wording;

pub use self::cast::{Cast, Charm};
pub use self::frame::Frame;
pub use self::journey::{Crossroads, Journey, Offer, Path, Pick, Step};
pub use self::view::Standing;
pub use self::wording::{help, whereabouts};
