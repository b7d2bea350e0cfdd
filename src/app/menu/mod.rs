//! The menu: `state` takes its keys, and `draw` makes its picture.

mod destination;
mod draw;
mod list;
mod state;

pub use self::draw::MenuPicture;
pub use self::state::Menu;
