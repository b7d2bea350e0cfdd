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
use crate::games::baseball::rules::number::Number;

/// How many calls an easy opponent remembers.
const EASY_MEMORY: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub guess: Number,
    /// Whether it is known that no guess is better.
    pub perfect: bool,
    /// How many numbers fit the calls.
    pub of: usize,
    /// Those of its digits that may or may not be in the number, and those that are in it at a place not yet known.
    pub tested: Number,
    pub placed: Number,
    pub could_win: bool,
}

pub fn advise(board: &Board, dice: &mut Dice) -> Advice {
    // Counted in work and not in time, so that a seed gives the same game on every machine.
    let budget = if board.variant.four_digits { 16_000_000 } else { 2_500_000 };
    // The book and the search know only the usual rules.
    let is_usual = board.twist.is_none() && !board.variant.fifth_digit;
    let (guess, perfect) = match is_usual.then(|| book::next_guess(board, dice)) {
        Some(Some(guess)) => (guess, true),
        Some(None) => Search::new(board.variant, usize::MAX, budget).best_guess(board),
        None => (*board.possible.choose(dice).unwrap_or(&board.possible[0]), false),
    };
    let places = |digit: u8| {
        board.possible.iter().map(move |number| number.digits().iter().position(|&known| known == digit))
    };
    let open = |is_in_doubt: fn(Vec<Option<usize>>) -> bool| {
        Number::of(guess.digits().iter().copied().filter(|&digit| is_in_doubt(places(digit).collect())))
            .unwrap_or(guess)
    };
    Advice {
        guess,
        perfect,
        of: board.possible.len(),
        tested: open(|places| places.contains(&None) && places.iter().any(Option::is_some)),
        placed: open(|places| !places.contains(&None) && places.iter().any(|&place| place != places[0])),
        could_win: board.possible.contains(&guess),
    }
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
