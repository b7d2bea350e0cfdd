//! The stored strategies in `assets/strategy/`, whose totals equal the proven minimum.
//!
//! A line holds the calls so far, as balls and strikes, then the guess: `10 02: 145`.
//! Positions of one or two numbers need no line.

use rand::seq::SliceRandom;

use super::symmetry::Relabelling;
use crate::engine::Dice;
use crate::games::baseball::rules::Board;
use crate::games::baseball::rules::number::{Call, Number, Variant};

struct Book {
    strategy: &'static str,
    /// The fewest guesses in which all the secrets can be found.
    total: usize,
}

fn book(variant: Variant) -> Book {
    match (variant.four_digits, variant.zero) {
        (false, false) => {
            Book { strategy: include_str!("../../../../assets/strategy/3-of-9.txt"), total: 2337 }
        }
        (false, true) => {
            Book { strategy: include_str!("../../../../assets/strategy/3-of-10.txt"), total: 3575 }
        }
        (true, false) => {
            Book { strategy: include_str!("../../../../assets/strategy/4-of-9.txt"), total: 14914 }
        }
        (true, true) => {
            Book { strategy: include_str!("../../../../assets/strategy/4-of-10.txt"), total: 26274 }
        }
    }
}

pub fn best_total(variant: Variant) -> usize {
    book(variant).total
}

fn heading(calls: impl Iterator<Item = Call>) -> String {
    let mut heading = String::from("\nstart");
    for call in calls {
        heading += &format!(" {}{}", call.balls, call.strikes);
    }
    heading + ": "
}

/// The book's guess, if the guesses so far are the book's under some relabelling.
///
/// What they leave open of that relabelling is chosen at random, so every round opens differently.
pub fn next_guess(board: &Board, dice: &mut Dice) -> Option<Number> {
    let stored = |innings: usize| {
        let (_, after) = book(board.variant)
            .strategy
            .split_once(&heading(board.pitches[..innings].iter().map(|pitch| pitch.call)))?;
        board.variant.read(after.lines().next()?).ok()
    };
    let mut fitting = Relabelling::all(board.variant);
    for (innings, pitch) in board.pitches.iter().enumerate() {
        let guess = stored(innings)?;
        fitting =
            fitting.into_iter().filter_map(|relabelling| relabelling.matching(guess, pitch.guess)).collect();
    }
    let mut digits: Vec<_> = board.variant.digits().collect();
    digits.shuffle(dice);
    fitting.shuffle(dice);
    fitting.first()?.apply(stored(board.pitches.len())?, &digits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::baseball::rules::Pitch;
    use crate::games::baseball::rules::number::Umpire;
    use crate::games::baseball::solver::advise;
    use crate::games::baseball::solver::search::Search;
    use rand::SeedableRng;

    fn variants() -> impl Iterator<Item = Variant> {
        [3, 4].into_iter().flat_map(|length| [false, true].map(|zero| Variant::new(length, zero)))
    }

    /// The guesses that a player takes, summed over every secret that is possible on `board`.
    fn total(board: &Board, player: &mut dyn FnMut(&Board) -> Number) -> usize {
        let guess = player(board);
        let later = Umpire::of(guess).split(&board.possible).into_iter().filter(|part| *part != [guess]).map(
            |part| {
                let mut next = board.clone();
                next.add(Pitch { guess, call: part[0].call(guess) }).unwrap();
                total(&next, player)
            },
        );
        board.possible.len() + later.sum::<usize>()
    }

    #[test]
    fn every_secret_is_found_in_the_proven_minimum_under_any_relabelling() {
        for (variant, minimum) in variants().zip([2337, 3575, 14914, 26274]) {
            for seed in 0..2 {
                let mut dice = Dice::seed_from_u64(seed);
                let played = total(&Board::new(variant), &mut |board| {
                    let advice = advise(board, &mut dice);
                    assert!(advice.perfect);
                    advice.guess
                });
                assert_eq!((played, best_total(variant)), (minimum, minimum), "{variant:?}");
            }
        }
    }

    #[test]
    #[ignore = "rewrites assets/strategy: cargo test --release make_the_strategies -- --ignored"]
    fn make_the_strategies() {
        for variant in variants() {
            // The search is widened until it reaches the minimum.
            let strategy = (9..).map(|step| 1 << step).find_map(|width| {
                let mut search = Search::new(variant, width, i64::MAX);
                let mut text =
                    String::from("# Made by `cargo test --release make_the_strategies -- --ignored`.");
                let played = total(&Board::new(variant), &mut |board| {
                    let (guess, _) = search.best_guess(board);
                    if board.possible.len() > 2 {
                        text += &format!("{}{guess}", heading(board.pitches.iter().map(|pitch| pitch.call)));
                    }
                    guess
                });
                println!("{variant:?}: {played} at width {width}");
                (played <= best_total(variant)).then_some(text)
            });
            let path = format!("assets/strategy/{}-of-{}.txt", variant.length(), variant.digits().len());
            std::fs::write(path, strategy.unwrap() + "\n").unwrap();
        }
    }
}
