//! The catalogue: the one list of games.

mod baseball;
mod hangman;
mod tennis;

use crate::engine::Entry;

/// Every entry with its default options, in the menu's order.
pub fn catalogue() -> Vec<Box<dyn Entry>> {
    vec![
        Box::new(hangman::Options::default()),
        Box::new(baseball::Options::default()),
        Box::new(tennis::CourtOptions::default()),
        Box::new(tennis::BoardOptions::default()),
    ]
}
