//! The widgets that screens share, key tables and themes. Nothing here knows of any game.

mod chooser;
mod chrome;
mod form;
mod frame;
mod keys;
mod panel;
mod prose;
pub mod scenery;
mod textbox;
mod theme;
mod tile;

pub use self::chooser::{Chooser, step};
pub use self::chrome::{Help, KeyBar, SMALLEST, TooSmall};
pub use self::form::Form;
pub use self::frame::{Drawn, Themed, Ui};
pub use self::keys::{Footer, Heading, Hint, Input, Key, Keys, Target};
pub use self::panel::{Fill, Panel, popup};
pub use self::prose::{Headline, Notice, Prose, middle, side_by_side};
pub use self::textbox::{BoxAction, TextBox};
pub use self::theme::{DAY, Ink, Palette, Theme};
pub use self::tile::{Glaze, Tile};
