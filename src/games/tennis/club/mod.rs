//! A club's records: its past matches, results that are typed in, the standings, and what is printed of them.

pub mod history;
pub mod matches;
pub mod mending;
pub mod results;
pub mod standings;
#[cfg(test)]
mod tests;
pub mod tool;
