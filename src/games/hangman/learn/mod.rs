//! Learning a list over days: each word comes again just as it would be forgotten.

pub mod answers;
pub mod card;
pub mod deck_cards;
pub mod lines;
mod progress;
pub mod screen;
pub mod series;
#[cfg(test)]
mod tests;
pub mod tool;
pub mod wording;
