//! What every screen draws with and listens to. Nothing here knows of any game.

mod area;
mod ascii;
mod canvas;
mod form;
mod keys;
pub mod motion;
mod sprite;
mod textbox;
mod theme;
pub mod widgets;

pub use area::Area;
pub use canvas::{Canvas, Drawn, Pen, Target};
pub use form::Form;
pub use keys::{Footer, Heading, Hint, Input, Key, Keys};
pub use sprite::{Sheet, Sprite};
pub use textbox::{BoxAction, TextBox};
pub use theme::{Animation, Colours, Ink, Look, Theme};
