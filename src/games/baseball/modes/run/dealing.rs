//! A run's next number: how large it is, what the charms give away, and what a boss does to it.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::charm::Charm;
use super::puzzle;
use crate::engine::Round;
use crate::games::baseball::batting;
use crate::games::baseball::rules::details::Details;
use crate::games::baseball::rules::number::Variant;
use crate::games::baseball::rules::{Innings, Setup};
use crate::run::{Journey, Path};

/// How many of something a charm gives: alone, and with its pair.
pub fn worth_of(charm: Charm, [alone, paired]: [u8; 2], journey: &Journey<Charm>) -> u8 {
    if journey.has_paired(charm) { paired } else { alone * u8::from(journey.has(charm)) }
}

/// Zero is in play from the second act, and from the third a puzzle has four digits.
fn variant(journey: &Journey<Charm>) -> Variant {
    let act = journey.act_of(journey.done.len());
    match (journey.path, journey.twist().and_then(|terms| terms.length)) {
        (_, Some(length)) => Variant::new(length, false),
        (Path::Rich(_), _) => Variant::new(4, act >= 2),
        (Path::Easy, _) if act >= 2 => Variant::new(4, false),
        _ => Variant::new(if act >= 3 { 4 } else { 3 }, act >= 1),
    }
}

pub fn next_round(journey: &Journey<Charm>, bag: u8) -> Round<Innings> {
    let (terms, dice) = (journey.twist().copied().unwrap_or_default(), &mut journey.dice());
    let variant = variant(journey);
    let mut numbers = variant.numbers();
    let secret = numbers.swap_remove(dice.random_range(..numbers.len()));
    let given: Vec<_> = if journey.path == Path::Easy {
        puzzle::calls_for(secret, variant, dice).iter().map(|call| call.guess).collect()
    } else {
        numbers
            .sample(dice, (terms.given + worth_of(Charm::Scout, [1, 2], journey)).into())
            .copied()
            .collect()
    };
    let setup = Setup {
        given: given.len() as u8,
        coach_is_paid: true,
        free_hints: worth_of(Charm::Whistle, [1, 3], journey),
        twist: terms.rule,
        ..Setup::solo(variant, given.len() as u8 + bag)
    };
    let details = Details {
        secret: Some(secret),
        luck: dice.random(),
        assist: journey.has(Charm::Pencil),
        ..Details::default()
    };
    let mut round = Round::new(setup, details);
    for guess in given {
        let thrown = batting::pitch(&mut round, guess);
        debug_assert!(thrown.is_ok() && !round.is_over(), "no pitch that is given is the number");
    }
    round
}
