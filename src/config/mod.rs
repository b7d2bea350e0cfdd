//! `config.toml`: where it is, how its fields are read, and how its mistakes are explained.

mod editor;
mod explain;
pub mod fields;
mod lookup;
mod shipped;
mod source;

pub use self::lookup::{Lookup, data_folder};
pub use self::shipped::SHIPPED;
pub use self::source::Source;
