//! What the modes' screens and lines share: the park, the keys for guessing, and the commentary.

pub mod batter;
pub mod commentary;
pub mod lines;
pub mod park;
pub mod single;
