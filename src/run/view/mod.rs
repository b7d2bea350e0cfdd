//! The pictures that every run has.

mod bar;
mod cards;
mod map;
mod standing;
mod victory;

pub use self::bar::Bar;
pub use self::cards::Cards;
pub use self::standing::Standing;
pub use self::victory::Victory;
