//! A run: one figure, for as many words as the player can last.

pub mod charm;
pub mod ladder;
pub mod lines;
pub mod screen;
pub mod series;
#[cfg(test)]
mod tests;
