//! A run's balance between simulated players.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::charm::Charm;
use super::progress::Progress;
use crate::engine::{Dice, Round};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::rules::Innings;
use crate::games::baseball::rules::number::Number;
use crate::games::baseball::rules::twist::Twist;
use crate::run::balance_tests::{self, Played, Skill};
use crate::run::{Journey, Path, Pick};

/// A new number that fits the calls that the player heeds. A middling player overlooks each call two times in five,
/// and a strong one once in five. The pencil halves that, and a call that has been erased doubles it.
fn guess(skill: Skill, round: &Round<Innings>, all: &[Number], dice: &mut Dice) -> Number {
    let board = &round.state().first;
    let lapses =
        if skill == Skill::Strong { 0.2 } else { 0.4 } * if round.details().assist { 0.5 } else { 1.0 };
    let is_heeded =
        |&inning: &usize| !dice.random_bool(if board.is_erased(inning) { 2.0 * lapses } else { lapses });
    let heeded: Vec<_> = (0..board.pitches.len()).filter(is_heeded).collect();
    let misfits = |number: Number, innings: std::ops::Range<usize>| {
        let is_off = |&&inning: &&usize| {
            let pitch = board.pitches[inning];
            let is_off_in_strikes = number.call(pitch.guess).strikes != pitch.call.strikes;
            innings.contains(&inning)
                && if board.twist == Some(Twist::StrikesOnly) {
                    is_off_in_strikes
                } else {
                    !pitch.fits(number)
                }
        };
        heeded.iter().filter(is_off).take(2).count()
    };
    let lies = usize::from(board.twist == Some(Twist::LiesOnce));
    let fits = |&&number: &&Number| {
        misfits(number, 0..3) <= lies
            && misfits(number, 3..usize::MAX) == 0
            && board.pitches.iter().all(|pitch| pitch.guess != number)
    };
    **all.iter().filter(fits).collect::<Vec<_>>().choose(dice).unwrap()
}

/// A person is taken to need ten seconds for a pitch, half a minute more for a puzzle, and eight between two numbers.
fn play(skill: Skill, level: u8, charms: &[Charm], seed: u64) -> Played<Charm> {
    let mut dice = Dice::seed_from_u64(seed);
    let mut run = Progress { journey: Journey::new(dice.random(), 2), ..Progress::default() };
    run.choose(Pick::Offer(usize::from(level) - 1));
    run.journey.charms = charms.into();
    let mut seconds = 0;
    while !run.journey.has_ended() {
        let Some(mut round) = run.deal() else {
            run.choose(balance_tests::pick(&run.journey, skill, f32::from(run.bag) / 18.0));
            seconds += 8;
            continue;
        };
        seconds += if run.journey.path == Path::Easy { 30 } else { 0 };
        let all = round.setup().variant.numbers();
        while !round.is_over() {
            // A free hint is kept until few numbers are left, and then followed.
            let wants_hint = !round.state().is_next_hint_paid() && round.state().first.possible.len() <= 6;
            let guess = match wants_hint.then(|| batting::act(&mut round, Action::Hint).unwrap()[0]) {
                Some(Event::Advised(advice)) => advice.guess,
                _ => guess(skill, &round, &all, &mut dice),
            };
            batting::pitch(&mut round, guess).unwrap();
            seconds += 10;
        }
        run.take(&round);
    }
    Played { journey: run.journey, seconds }
}

#[test]
fn a_middling_player_seldom_wins_and_a_strong_one_mostly_does() {
    balance_tests::hold_wins("baseball", 150, |skill, level, seed| play(skill, level, &[], seed));
}

#[test]
fn no_charm_is_always_or_never_the_best() {
    balance_tests::hold_charms("baseball", 80, |charms, seed| play(Skill::Middling, 1, charms, seed));
}
