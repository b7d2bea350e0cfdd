//! The rules of a point, and the balance of whole matches between simulated players.

use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};

use super::ground::CourtLines;
use super::point::TOSS;
use super::shot::Contact;
use super::stroke::Stroke;
use super::*;
use crate::engine::{Dice, Level};
use crate::games::tennis::modes::tour::opponents;
use crate::games::tennis::rules::formats::Formats;
use crate::games::tennis::rules::score::{Score, Side};
use crate::testing::seeded;

const AIMS: [Aim; 5] = [Aim::Left, Aim::Right, Aim::Middle, Aim::Lob, Aim::Drop];
const BEGINNER: f32 = 150.0;
const CASUAL: f32 = 80.0;
const EXPERT: f32 = 35.0;

#[derive(Clone, Copy)]
enum Tactic {
    /// As the computer does on normal.
    Mixed,
    OpenCourt,
    Always(Aim),
    /// Serves to the open court, and then plays this whenever the other player stands where it says.
    Against {
        at_net: bool,
        aim: Aim,
    },
    /// Any key, every 80 to 400 ms.
    Mash,
}

#[derive(Clone, Copy)]
struct Person {
    timing: f32,
    tactic: Tactic,
    lag: i32,
    offset: i32,
}

fn person(timing: f32, tactic: Tactic) -> Person {
    Person { timing, tactic, lag: 0, offset: 0 }
}

impl Person {
    fn aim(self, hands: &mut Bot, rally: &Rally) -> Aim {
        let rival = rally.players[Side::Two];
        match self.tactic {
            Tactic::Mixed | Tactic::Mash => hands.aim(rally),
            Tactic::Always(aim) => aim,
            Tactic::Against { at_net, aim } if rally.strokes > 0 && rival.is_at_net == at_net => aim,
            _ if rival.at.y > 0.0 => Aim::Left,
            _ => Aim::Right,
        }
    }

    fn play_point(self, rally: &mut Rally, rival: &Style, dice: &mut Dice) -> (Side, Ending) {
        let mut hands = Bot::new(Side::One, Style { timing: self.timing, ..Style::default() }, dice.random());
        let mut rival = Bot::new(Side::Two, rival.clone(), dice.random());
        let mut on_its_way = None;
        loop {
            if on_its_way.is_none() {
                if matches!(self.tactic, Tactic::Mash) {
                    on_its_way = Some((rally.time + dice.random_range(80..400), self.aim(&mut hands, rally)));
                } else if hands.presses_now(rally) {
                    on_its_way = Some((rally.time + self.lag, self.aim(&mut hands, rally)));
                }
            }
            if let Some((_, aim)) = on_its_way.take_if(|(arrives, _)| rally.time >= *arrives) {
                rally.press(Side::One, aim);
            }
            rival.play(rally);
            rally.step();
            if let Phase::Over { winner, how, .. } = rally.phase {
                return (winner, how);
            }
            assert!(rally.time < 600_000, "a point that never ends");
        }
    }
}

struct Result {
    percent: usize,
    median_rally: u32,
}

/// 200 `quick` matches. `--nocapture` prints them.
fn pairing(name: &str, person: Person, rival: &Style, surface: Surface) -> Result {
    let format = Formats::default().find("quick").unwrap().format;
    let abilities = [Ability { lag: person.offset, ..Ability::default() }, rival.ability];
    let mut wins = 0;
    let mut strokes = Vec::new();
    let mut seconds = 0;
    let mut endings = BTreeMap::new();
    for seed in 0..200 {
        let mut dice = Dice::seed_from_u64(seed);
        let mut score = Score::new(format, Side::One);
        while score.winner.is_none() {
            let mut rally =
                Rally::new(score.server(), score.serves_from_right(), abilities, surface, dice.random());
            let (winner, how) = person.play_point(&mut rally, rival, &mut dice);
            score.point(winner);
            strokes.push(rally.strokes);
            seconds += rally.time / 1000;
            *endings.entry(format!("{how:?}")).or_insert(0) += 1;
        }
        wins += usize::from(score.winner == Some(Side::One));
    }
    strokes.sort_unstable();
    let result = Result { percent: wins / 2, median_rally: strokes[strokes.len() / 2] };
    println!(
        "{name}: wins {}%, median rally {}, {} s of play in {} points a match; {endings:?}",
        result.percent,
        result.median_rally,
        seconds / 200,
        strokes.len() / 200
    );
    result
}

fn against_level(name: &str, person: Person, level: Level) -> Result {
    pairing(&format!("{name} against {level:?}"), person, &Style::of_level(level), Surface::Hard)
}

fn on_tour(name: &str, person: Person, place: usize) -> usize {
    let opponent = &opponents::all()[place];
    pairing(&format!("{name} against {}", opponent.id), person, &opponent.style, opponent.surface).percent
}

#[test]
fn each_level_has_its_equal() {
    let beginner = against_level("beginner", person(BEGINNER, Tactic::Mixed), Level::Easy);
    let casual = against_level("casual", person(CASUAL, Tactic::Mixed), Level::Normal);
    let expert = against_level("expert", person(EXPERT, Tactic::Mixed), Level::Hard);
    assert!((50..=80).contains(&beginner.percent));
    assert!((40..=60).contains(&casual.percent) && (4..=8).contains(&casual.median_rally));
    assert!((35..=65).contains(&expert.percent));
}

#[test]
fn the_open_court_beats_aiming_at_random() {
    let random = Style { cunning: 0.0, ..Style::default() };
    let open =
        pairing("open court against random", person(CASUAL, Tactic::OpenCourt), &random, Surface::Hard);
    assert!(open.percent > 65);
}

#[test]
fn mashing_fails_and_so_does_any_one_key() {
    let mashing = against_level("mashing", person(CASUAL, Tactic::Mash), Level::Normal).percent;
    let one_key = AIMS.map(|aim| {
        against_level(&format!("always {aim:?}"), person(CASUAL, Tactic::Always(aim)), Level::Normal).percent
    });
    assert!(mashing < 5 && one_key.iter().all(|&percent| percent < 30));
}

#[test]
fn the_offset_makes_up_for_lag() {
    let [none, lagging, offset] = [(0, 0), (120, 0), (120, 120)].map(|(lag, offset)| {
        let casual = Person { lag, offset, ..person(CASUAL, Tactic::Mixed) };
        against_level(&format!("lag {lag}, offset {offset}"), casual, Level::Normal).percent
    });
    assert!(none.abs_diff(offset) <= 10 && lagging + 20 < none);
}

#[test]
fn the_tour_gets_harder_at_each_step() {
    let casual: Vec<_> =
        (0..8).map(|place| on_tour("casual", person(CASUAL, Tactic::Mixed), place)).collect();
    let beginner = on_tour("beginner", person(BEGINNER, Tactic::Mixed), 0);
    let expert = on_tour("expert", person(EXPERT, Tactic::Mixed), 7);
    assert!(casual[0] > 85 && casual[7] < 20 && casual.is_sorted_by(|earlier, later| earlier >= later));
    assert!(beginner > 70 && (35..=60).contains(&expert));
}

#[test]
fn playing_on_a_weakness_beats_the_open_court() {
    let back = |aim| Tactic::Against { at_net: false, aim };
    let tactics = [
        ("ivy", back(Aim::Right)),
        ("boom", back(Aim::Middle)),
        ("dash", Tactic::Against { at_net: true, aim: Aim::Lob }),
        ("moss", back(Aim::Drop)),
        ("blaze", back(Aim::Middle)),
        ("luna", back(Aim::Lob)),
        ("regina", back(Aim::Left)),
    ];
    let gains = tactics.map(|(id, tactic)| {
        let place = opponents::place_of(id).unwrap();
        let open = on_tour("open court", person(CASUAL, Tactic::OpenCourt), place);
        on_tour("weakness", person(CASUAL, tactic), place).saturating_sub(open)
    });
    assert!(gains.iter().filter(|&&gain| gain >= 15).count() >= 6, "{gains:?}");
}

fn rally(server: Side, from_right: bool) -> Rally {
    Rally::new(server, from_right, [Ability::default(); 2], Surface::Hard, 1)
}

/// Lets the ball come, and swings at it with an error.
fn swing(rally: &mut Rally, aim: Aim, error: i32) -> Option<Shot> {
    let due = rally.due().unwrap();
    while rally.time < due.best.at + error {
        rally.step();
    }
    rally.press(due.side, aim);
    while rally.due().is_some_and(|next| next.side == due.side) {
        rally.step();
    }
    rally.shot().filter(|shot| shot.by == due.side)
}

/// The second side has fed a ball to the first, which stands at the back.
fn fed(rival_is_at_net: bool) -> Rally {
    let mut rally = rally(Side::Two, true);
    rally.place(Side::One, false);
    rally.place(Side::Two, rival_is_at_net);
    rally.feed(Side::Two, Aim::Middle, 0);
    rally
}

#[test]
fn a_good_serve_lands_in_the_box_across_from_the_server() {
    for (server, from_right) in Side::BOTH.into_iter().flat_map(|side| [(side, true), (side, false)]) {
        let mut rally = rally(server, from_right);
        let stands = rally.players[server].at;
        rally.press(server, Aim::Middle);
        let shot = swing(&mut rally, Aim::Middle, 0).unwrap();
        assert_eq!((shot.fault, shot.hit.at), (None, TOSS));
        assert!(shot.bounce.x * stands.x < 0.0 && shot.bounce.y * stands.y < 0.0);
        assert!(shot.bounce.depth() < SERVICE_LINE);
        assert_eq!(stands.y > 0.0, (server == Side::One) == from_right);
    }
}

#[test]
fn two_wild_serves_are_a_double_fault() {
    let mut rally = rally(Side::One, true);
    while !matches!(rally.phase, Phase::Over { .. }) {
        rally.press(Side::One, Aim::Left);
        rally.step();
    }
    assert!(matches!(rally.phase, Phase::Over { winner: Side::Two, how: Ending::DoubleFault, .. }));
}

#[test]
fn a_short_ball_draws_a_player_to_the_net_where_they_volley() {
    let mut rally = fed(false);
    swing(&mut rally, Aim::Drop, 60).unwrap();
    swing(&mut rally, Aim::Middle, 0).unwrap();
    assert!(rally.players[Side::Two].is_at_net);
    assert_eq!(swing(&mut rally, Aim::Middle, 0).unwrap().met.kind, Kind::Volley);
}

#[test]
fn a_good_lob_beats_a_player_at_the_net_and_a_poor_one_is_smashed() {
    let mut good = fed(true);
    swing(&mut good, Aim::Lob, 0).unwrap();
    assert_eq!(swing(&mut good, Aim::Middle, 0), None);
    assert!(matches!(good.phase, Phase::Over { winner: Side::One, how: Ending::Winner, .. }));

    let mut poor = fed(true);
    swing(&mut poor, Aim::Lob, 140).unwrap();
    assert_eq!(swing(&mut poor, Aim::Middle, 0).unwrap().hit.kind, Kind::Smash);
}

#[test]
fn clay_is_slow_and_high_and_grass_fast_and_low() {
    let [clay, hard, grass] = [Surface::Clay, Surface::Hard, Surface::Grass].map(|surface| {
        let mut rally = Rally::new(Side::Two, true, [Ability::default(); 2], surface, 1);
        rally.feed(Side::Two, Aim::Middle, 0);
        rally.shot().unwrap().met
    });
    assert!(
        clay.at > hard.at && hard.at > grass.at && clay.height > hard.height && hard.height > grass.height
    );
}

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn a_perfect_stroke_from_a_good_position_is_never_out(
        aim in prop::sample::select(&AIMS[..]),
        kind in prop::sample::select(&[Kind::Serve, Kind::Ground, Kind::Volley, Kind::Smash][..]),
        (depth, y, rival) in (2.0..13.2f32, -5.8..5.8f32, 3.0..13.0f32),
        (error, stretch, seed) in (-PERFECT..=PERFECT, 0.0..=0.5f32, any::<u64>()),
    ) {
        let contact = Contact { kind, spot: Spot::of(Side::One, depth, y), height: 0.6, at: 0 };
        let rival = Spot::of(Side::Two, rival, 1.0);
        let stroke = Stroke { by: Side::One, contact, aim, error, stretch, pace: 1.3, rival, surface: Surface::Grass };
        let dice = &mut Dice::seed_from_u64(seed);
        let shot = if kind == Kind::Serve { stroke.serve(1.0, false, dice) } else { stroke.play(dice) };
        prop_assert_eq!((stroke.timing(), shot.fault), (Timing::Perfect, None));
        prop_assert!(CourtLines::COURT.nearest_inside(shot.bounce) == shot.bounce);
        prop_assert!(shot.ball(shot.time_at(shot.share_at(0.0))).1 > 1.0, "it goes through the net");
    }
}
