//! The rules: the board, the word and its alphabet, and how a guess is answered.

pub mod alphabet;
mod board;
pub mod dealing;
pub mod details;
pub mod family;
pub mod guessing;
pub mod puzzle;
pub mod teams;

pub use self::board::{Board, Clues, MOST_MISSES, Move, Outcome, Refusal, Setup, Terms};
