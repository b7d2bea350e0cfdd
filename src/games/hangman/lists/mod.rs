//! Word lists: which there are, which is chosen, and reading it for play.

pub mod cards;
pub mod choice;
pub mod deck;
mod library;
pub mod origin;
mod own_list;
pub mod picker;
mod readings;
pub mod tool;
