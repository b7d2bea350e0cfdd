//! A puzzle: calls that exactly one number fits, with none to spare.

use rand::seq::SliceRandom;

use crate::engine::Dice;
use crate::games::baseball::rules::Pitch;
use crate::games::baseball::rules::number::{Number, Variant};

/// Fewer calls than this give the number away, and more are a chore.
const CALLS: std::ops::RangeInclusive<usize> = 3..=5;

pub fn calls_for(secret: Number, variant: Variant, dice: &mut Dice) -> Vec<Pitch> {
    let mut others = variant.numbers();
    others.retain(|&number| number != secret);
    loop {
        others.shuffle(dice);
        let is_enough =
            |calls: &[Pitch]| others.iter().all(|&other| calls.iter().any(|call| !call.fits(other)));
        let mut calls = Vec::new();
        for &guess in &others {
            calls.push(Pitch { guess, call: secret.call(guess) });
            if is_enough(&calls) {
                break;
            }
        }
        for place in (0..calls.len()).rev() {
            let call = calls.remove(place);
            if !is_enough(&calls) {
                calls.insert(place, call);
            }
        }
        if CALLS.contains(&calls.len()) {
            return calls;
        }
    }
}
