//! The menu: `state` takes its keys, and `draw` makes its picture.

mod draw;
mod state;

pub use self::draw::MenuPicture;
pub use self::state::Menu;
