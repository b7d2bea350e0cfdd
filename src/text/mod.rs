//! Text: the program's wording, Hangul, and people's own text on its way in and out.

pub mod bidi;
mod columns;
pub mod dropped;
pub mod file;
pub mod hangul;
pub mod layouts;
mod likeness;
pub mod locale;
mod safe;
pub mod script;
pub mod spreadsheet;
pub mod stdio;

pub use self::columns::{fit, thousands, width, wrap};
pub use self::likeness::{fingerprint, natural_order, nearest, numbered};
pub use self::safe::{MAX_LINE_BYTES, clean, is_unsafe, path, without_colour_codes};
