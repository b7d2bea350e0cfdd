//! The best guess from any position: from the stored strategy, by exact search, or else a good one.

mod book;
pub mod review;
mod search;
mod symmetry;

use rand::seq::IndexedRandom;

pub use self::book::best_total;
use self::search::Search;
use crate::engine::{Dice, Level};
use crate::games::baseball::rules::Board;
use crate::games::baseball::rules::number::{Number, Umpire};

/// How many calls an easy opponent remembers.
const EASY_MEMORY: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub guess: Number,
    /// Whether it is known that no guess is better.
    pub perfect: bool,
    /// The most numbers that it can leave.
    pub leaves: usize,
    pub of: usize,
}

pub fn advise(board: &Board, dice: &mut Dice) -> Advice {
    // Counted in work and not in time, so that a seed gives the same game on every machine.
    let budget = if board.variant.four_digits { 16_000_000 } else { 2_500_000 };
    let (guess, perfect) = match book::next_guess(board, dice) {
        Some(guess) => (guess, true),
        None => Search::new(board.variant, usize::MAX, budget).best_guess(board),
    };
    let leaves = Umpire::of(guess).tally(&board.possible).into_iter().max().unwrap_or(0).into();
    Advice { guess, perfect, leaves, of: board.possible.len() }
}

/// The computer's guess in a duel. It is given the board, and so never sees the secret.
pub fn opponent(board: &Board, level: Level, dice: &mut Dice) -> Number {
    let fitting = match level {
        Level::Hard => return advise(board, dice).guess,
        Level::Normal => board.possible.clone(),
        Level::Easy => {
            let remembered = &board.pitches[board.pitches.len().saturating_sub(EASY_MEMORY)..];
            let is_new = |number| board.pitches.iter().all(|pitch| pitch.guess != number);
            board
                .variant
                .numbers()
                .into_iter()
                .filter(|&number| is_new(number) && remembered.iter().all(|pitch| pitch.fits(number)))
                .collect()
        }
    };
    *fitting.choose(dice).unwrap_or(&board.possible[0])
}
