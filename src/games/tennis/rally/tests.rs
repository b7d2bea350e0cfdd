use rand::{RngExt, SeedableRng};

use super::point::TOSS;
use super::*;
use crate::engine::{Dice, Level};
use crate::games::tennis::formats::Formats;
use crate::games::tennis::score::{Score, Side};

/// Whoever is at the keys for one point, given a seed.
type Hands<'a> = &'a dyn Fn(u64) -> Box<dyn FnMut(&mut Rally)>;

fn hands(mut bot: Bot) -> Box<dyn FnMut(&mut Rally)> {
    Box::new(move |rally| bot.play(rally))
}

fn person(deviation: f32) -> impl Fn(u64) -> Box<dyn FnMut(&mut Rally)> {
    move |seed| hands(Bot::new(Side::One, deviation, 0.5, seed))
}

fn computer(level: Level) -> impl Fn(u64) -> Box<dyn FnMut(&mut Rally)> {
    move |seed| hands(Bot::of_level(level, seed))
}

/// Any key, every 80 to 400 ms.
fn masher(seed: u64) -> Box<dyn FnMut(&mut Rally)> {
    let mut dice = Dice::seed_from_u64(seed);
    let mut next = 0;
    Box::new(move |rally| {
        if rally.time >= next {
            rally.press(
                Side::One,
                [Aim::Up, Aim::Down, Aim::Middle, Aim::Drop][dice.random_range(0..4u32) as usize],
            );
            next = rally.time + dice.random_range(80..400);
        }
    })
}

/// The first side's wins in 200 `quick` matches in percent, and the median strokes in a point.
fn pairing(name: &str, sides: [Hands; 2]) -> (usize, u32) {
    let format = Formats::default().find("quick").unwrap().format;
    let mut wins = 0;
    let mut strokes = Vec::new();
    let mut seconds = 0;
    let mut endings = std::collections::BTreeMap::new();
    for seed in 0..200 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut score = Score::new(format, Side::One);
        while score.winner.is_none() {
            let mut rally = Rally::new(score.server(), score.serves_from_right(), dice.random());
            let mut players = sides.map(|side| side(dice.random()));
            while rally.winner().is_none() {
                for play in &mut players {
                    play(&mut rally);
                }
                rally.step();
                assert!(rally.time < 600_000, "a point that never ends");
            }
            let Phase::Over { winner, how, .. } = rally.phase else { unreachable!() };
            score.point(winner);
            strokes.push(rally.strokes);
            seconds += rally.time / 1000;
            *endings.entry(format!("{how:?}")).or_insert(0) += 1;
        }
        wins += usize::from(score.winner == Some(Side::One));
    }
    strokes.sort_unstable();
    let median = strokes[strokes.len() / 2];
    println!(
        "{name}: wins {}%, median rally {median}, {} s of play in {} points a match; {endings:?}",
        wins / 2,
        seconds / 200,
        strokes.len() / 200
    );
    (wins / 2, median)
}

#[test]
fn a_beginner_usually_beats_easy() {
    assert!((50..=80).contains(&pairing("beginner, easy", [&person(150.0), &computer(Level::Easy)]).0));
}

#[test]
fn a_casual_player_is_even_with_normal() {
    let (wins, rally) = pairing("casual, normal", [&person(80.0), &computer(Level::Normal)]);
    assert!((40..=60).contains(&wins) && (4..=8).contains(&rally));
}

#[test]
fn an_expert_is_even_with_hard() {
    assert!((35..=65).contains(&pairing("expert, hard", [&person(35.0), &computer(Level::Hard)]).0));
}

#[test]
fn the_open_court_beats_aiming_at_random() {
    let aiming = |side, cunning| move |seed| hands(Bot::new(side, 80.0, cunning, seed));
    assert!(pairing("open court, random", [&aiming(Side::One, 1.0), &aiming(Side::Two, 0.0)]).0 > 65);
}

#[test]
fn mashing_fails() {
    assert!(pairing("mashing, normal", [&masher, &computer(Level::Normal)]).0 < 5);
}

#[test]
fn a_good_serve_lands_in_the_box_across_from_the_server() {
    for (server, from_right) in Side::BOTH.into_iter().flat_map(|side| [(side, true), (side, false)]) {
        let mut rally = Rally::new(server, from_right, 1);
        rally.press(server, Aim::Middle);
        for _ in 0..TOSS / STEP {
            rally.step();
        }
        rally.press(server, Aim::Middle);
        let shot = rally.shot().unwrap();
        assert_eq!((shot.fault, rally.swings[server].unwrap().timing), (None, Timing::Perfect));
        assert!(
            shot.bounce.x * shot.from.x < 0.0
                && shot.bounce.y * shot.from.y < 0.0
                && shot.bounce.x.abs() < SERVICE_LINE
        );
        // Facing right, the right hand is down the screen.
        assert_eq!(shot.from.y > 0.0, (server == Side::One) == from_right);
    }
}

#[test]
fn two_wild_serves_are_a_double_fault() {
    let mut rally = Rally::new(Side::One, true, 1);
    while rally.winner().is_none() {
        rally.press(Side::One, Aim::Up);
        rally.step();
    }
    assert!(matches!(rally.phase, Phase::Over { winner: Side::Two, how: Ending::DoubleFault, .. }));
}
