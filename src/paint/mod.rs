//! The painter: shapes in, cells out. Everything is drawn in 24-bit colour, and `Medium` then fits the whole frame to
//! what the terminal can show.
//!
//! A unit is one column across and half a row down, which is square in most fonts.

mod ascii;
mod athlete;
mod backdrop;
mod codes;
mod colour;
mod direction;
mod environment;
mod font;
mod lettering;
mod medium;
pub mod motion;
mod pen;
mod picture;
mod quadrant;
mod sliding;
mod sprite;

pub use self::athlete::{Athlete, Kit, Limb};
pub use self::backdrop::Backdrops;
pub use self::codes::write_cells;
pub use self::colour::Rgb;
pub use self::environment::medium_from;
pub use self::lettering::Lettering;
pub use self::medium::{Colours, Medium};
pub use self::motion::{Animation, Clock, Edge};
pub use self::pen::{Bounds, Pen, Point};
pub use self::picture::{Picture, cut_wide_glyph_before};
pub use self::sliding::Sliding;
pub use self::sprite::Sprite;
