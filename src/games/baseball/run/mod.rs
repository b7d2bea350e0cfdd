//! A run: one bag of pitches, for as many numbers as it lasts.

mod puzzle;
mod series;
#[cfg(test)]
mod tests;

pub use self::series::Run;
