//! The state machine: the menu, the pages opened from it, and the help and banners over them.

mod arcade;
mod audio;
#[cfg(test)]
mod audio_tests;
mod banner;
mod challenge;
mod config;
pub mod daily;
#[cfg(test)]
mod daily_tests;
mod flow;
mod hosting;
#[cfg(test)]
mod input_tests;
mod invitation;
mod items;
mod launch;
mod machine;
mod menu;
#[cfg(test)]
mod monkey_tests;
pub mod paused;
#[cfg(test)]
mod policy_tests;
mod preferences;
#[cfg(test)]
mod saving_tests;
pub mod share;
mod state;
pub mod stats;
#[cfg(test)]
mod tests;

pub use self::arcade::{Arcade, GameId};
pub use self::audio::Audible;
pub use self::config::Config;
pub use self::invitation::Invitation;
pub use self::items::{Item, items};
pub use self::launch::{FrontEnd, Launch, Start};
pub use self::machine::{App, Effect, Event};
