//! The rules: the board, the word and its alphabet, and how a guess is answered.

pub mod alphabet;
mod board;
pub mod clue;
pub mod comparison;
pub mod dealing;
pub mod details;
pub mod family;
pub mod guessing;
pub mod judgement;
pub mod puzzle;
mod romaji;
mod script;
pub mod teams;
#[cfg(test)]
mod tests;

pub use self::board::{Board, Clues, MOST_MISSES, Move, Outcome, Refusal, Setup, Terms};
