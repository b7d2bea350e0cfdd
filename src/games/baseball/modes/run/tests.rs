//! A run's puzzles, and its balance between simulated players.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::progress::Progress;
use super::puzzle;
use crate::engine::{Dice, Round};
use crate::games::baseball::rules::number::{Number, Variant};
use crate::games::baseball::rules::{Innings, Move, Pitch};
use crate::testing::Reader;

/// A new number that fits the calls. A middling player overlooks each call one time in four.
fn guess(is_strong: bool, round: &Round<Innings>, dice: &mut Dice) -> Number {
    let board = &round.state().first;
    let heeded: Vec<_> = board.pitches.iter().filter(|_| is_strong || dice.random_bool(0.75)).collect();
    let mut numbers = board.variant.numbers();
    numbers.retain(|&number| {
        heeded.iter().all(|pitch| pitch.fits(number))
            && board.pitches.iter().all(|pitch| pitch.guess != number)
    });
    *numbers.choose(dice).unwrap()
}

fn play(is_strong: bool, seed: u64) -> (u32, u32) {
    let mut dice = Dice::seed_from_u64(seed);
    let mut run = Progress::default();
    loop {
        let mut round = run.deal(&mut dice);
        while !round.is_over() {
            let guess = guess(is_strong, &round, &mut dice);
            round
                .play(Move::Pitch(Pitch { guess, call: round.details().secret.unwrap().call(guess) }))
                .unwrap();
        }
        run.take(&round);
        if let Some(score) = run.final_score() {
            return (score.solved, score.points);
        }
    }
}

#[test]
fn a_middling_run_is_a_break_long_and_a_strong_one_scores_twice_as_much() {
    let [middling, strong] = [false, true].map(|is_strong| {
        let (mut solved, mut scores): (Vec<_>, Vec<_>) = (0..100).map(|seed| play(is_strong, seed)).unzip();
        solved.sort_unstable();
        scores.sort_unstable();
        println!("median solved {}, median score {}, longest {}", solved[50], scores[50], solved[99]);
        (solved[50], scores[50])
    });
    assert!((5..=9).contains(&middling.0) && strong.1 >= 2 * middling.1);
}

#[test]
fn one_number_fits_a_puzzle_and_no_call_is_to_spare() {
    let mut dice = Dice::seed_from_u64(1);
    for seed in 0..40 {
        let variant = Variant { four_digits: seed % 2 == 0, zero: seed % 4 < 2 };
        let secret = *variant.numbers().choose(&mut dice).unwrap();
        let calls = puzzle::calls_for(secret, variant, &mut dice);
        let fitting = |without: usize| {
            let fits = |&number: &Number| {
                calls.iter().enumerate().all(|(place, call)| place == without || call.fits(number))
            };
            variant.numbers().into_iter().filter(fits).collect::<Vec<_>>()
        };
        assert_eq!(fitting(usize::MAX), [secret]);
        assert!((0..calls.len()).all(|place| fitting(place).len() > 1 && !calls[place].is_strike_out()));
    }
}

#[test]
fn the_coach_costs_a_pitch_once_an_inning_and_never_the_last() {
    let mut reader = Reader::new("", "baseball --mode run");
    assert!(reader.state().contains("Pitches: 16"));
    assert!(["/hint", "/hint"].map(|line| reader.say(line)).iter().all(|said| said.contains("Pitches: 15")));
    for _ in 0..14 {
        reader.say("123");
    }
    assert!(reader.say("/hint").contains("your last pitch"));
    assert!(reader.say("123").contains("Run over: 0 points"));
}
