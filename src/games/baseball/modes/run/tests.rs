use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::charm::Charm;
use super::progress::Progress;
use super::puzzle;
use crate::engine::{Dice, Round};
use crate::games::baseball::batting::{self, Action};
use crate::games::baseball::rules::number::{Number, Variant};
use crate::games::baseball::rules::{Innings, Outcome, wording};
use crate::run::{Journey, Path, Step, balance_tests};
use crate::testing::Reader;

/// Rounds of a boss at the end of the first act.
fn meetings(boss: &str) -> impl Iterator<Item = Round<Innings>> {
    let of_seed = move |seed| {
        let mut run = Progress { journey: Journey::new(seed, 0), bag: 20, ..Progress::default() };
        (run.journey.done, run.journey.path) = (vec![Step::default(); 2], Path::Boss);
        run.journey.cast_bosses(|_| true);
        (run.journey.boss_after(2).unwrap().id == boss).then(|| run.deal().unwrap())
    };
    (0..).filter_map(of_seed).take(8)
}

/// Plays to the end with numbers that fit the calls.
fn solved(mut round: Round<Innings>) -> Round<Innings> {
    while !round.is_over() {
        assert!(round.state().first.possible.contains(&round.details().secret.unwrap()));
        let possible = &round.state().first.possible;
        let guess = possible[possible.len() / 2];
        batting::pitch(&mut round, guess).unwrap();
    }
    round
}

#[test]
fn the_cast_is_whole() {
    use Charm::*;
    balance_tests::hold_cast(&[Scout, Radar, Pencil, Whistle, Glove, Rosin, Bat, Cap]);
}

#[test]
fn each_boss_bends_its_rule_and_its_number_still_fits() {
    let misfits = |round: &Round<Innings>| {
        round
            .state()
            .first
            .pitches
            .iter()
            .filter(|pitch| !pitch.fits(round.details().secret.unwrap()))
            .count()
    };
    assert!(
        meetings("cyclops").map(solved).all(|round| round
            .state()
            .first
            .pitches
            .iter()
            .all(|pitch| pitch.call.balls == 0))
    );
    assert_eq!(meetings("puppet").map(solved).map(|round| misfits(&round)).collect::<Vec<_>>(), [1; 8]);
    assert!(
        meetings("chameleon")
            .map(solved)
            .all(|round| misfits(&round) == 0 && round.state().guesses_made() > 3)
    );
    assert!(
        meetings("starfish").map(solved).all(|round| round.outcome() == Some(Outcome::Won)
            && round.details().secret.unwrap().digits().len() == 5)
    );
    for (boss, used, shown) in [("robot", 5, 3), ("goat", 3, 2)] {
        let mut round = meetings(boss).next().unwrap();
        for _ in 0..3 {
            batting::act(&mut round, Action::Number("123".into())).unwrap();
        }
        assert_eq!(
            (round.state().guesses_used(), wording::innings(&round.state().first).count()),
            (used, shown)
        );
    }
}

#[test]
fn one_number_fits_a_puzzle_and_no_call_is_to_spare() {
    let mut dice = Dice::seed_from_u64(1);
    for seed in 0..40 {
        let variant = Variant::new(3 + seed % 2, seed % 4 < 2);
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
