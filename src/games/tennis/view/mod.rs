//! What the modes' screens share: the pictures, and a match on the court.

pub mod calls;
pub mod court_screen;
pub mod court_view;
pub mod figures;
pub mod how_to_play;
pub mod pictures;
pub mod strokes;
