//! A list as it will be played, with a key for each guess that may be wrong.

mod state;
mod view;

pub use self::state::{Preview, Previewing};
