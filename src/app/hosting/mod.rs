//! Hosting a room: choosing its game, and the host's own page in it.

mod chooser;
mod page;

pub use self::chooser::{ChooserPage, preview};
pub use self::page::HostPage;
