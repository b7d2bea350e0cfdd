//! What the modes' screens and lines share: the stage, the keys for guessing, and the wording.

pub mod empty_stage;
pub mod figure;
pub mod guesser;
pub mod lines;
pub mod look;
pub mod stage;
pub mod timeline;
pub mod wording;
