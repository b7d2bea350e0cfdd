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
const PRACTISED: f32 = 60.0;
const EXPERT: f32 = 35.0;

#[derive(Clone, Copy)]
enum Tactic<'a> {
    /// As the computer does on normal.
    Mixed,
    OpenCourt,
    /// Plays what the picture shows, and with no opening either corner or the middle.
    Reading,
    /// These keys in turn, whatever happens.
    Cycle(&'a [Aim]),
    /// Plays this in the rally unless the other player is waiting for it, and otherwise as `Mixed` does.
    Favouring(Aim),
    /// Any key, every 80 to 400 ms.
    Mash,
}

#[derive(Clone, Copy)]
struct Person<'a> {
    timing: f32,
    tactic: Tactic<'a>,
    lag: i32,
    offset: i32,
}

fn person(timing: f32, tactic: Tactic) -> Person {
    Person { timing, tactic, lag: 0, offset: 0 }
}

impl Person<'_> {
    fn aim(self, hands: &mut Bot, rally: &Rally, keys: usize, dice: &mut Dice) -> Aim {
        let rival = rally.players[Side::Two];
        match self.tactic {
            Tactic::Mixed | Tactic::Mash => hands.aim(rally),
            Tactic::Cycle(aims) => aims[keys % aims.len()],
            _ if rally.is_second_serve && rally.strokes == 0 => Aim::Middle,
            Tactic::Reading => {
                Opening::of(rally, Side::One).map_or(AIMS[dice.random_range(0..3)], Opening::aim)
            }
            Tactic::Favouring(aim) if rally.strokes > 0 && rival.awaits != Some(aim) => aim,
            Tactic::Favouring(_) => hands.aim(rally),
            _ if rival.at.y > 0.0 => Aim::Left,
            _ => Aim::Right,
        }
    }

    fn play_point(
        self,
        rally: &mut Rally,
        rival: &mut Bot,
        keys: &mut usize,
        dice: &mut Dice,
    ) -> (Side, Ending) {
        let mut hands = Bot::new(
            Side::One,
            Style { timing: self.timing, ..Style::default() },
            Habits::default(),
            dice.random(),
        );
        let mut on_its_way = None;
        loop {
            if on_its_way.is_none() {
                if matches!(self.tactic, Tactic::Mash) {
                    on_its_way = Some((
                        rally.time + dice.random_range(80..400),
                        self.aim(&mut hands, rally, *keys, dice),
                    ));
                } else if hands.presses_now(rally) {
                    on_its_way = Some((rally.time + self.lag, self.aim(&mut hands, rally, *keys, dice)));
                }
            }
            if let Some((_, aim)) = on_its_way.take_if(|(arrives, _)| rally.time >= *arrives) {
                rally.press(Side::One, aim);
                *keys += 1;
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
    endings: String,
}

/// 200 matches. `--nocapture` prints them.
fn pairing(name: &str, person: Person, rival: &Style, surface: Surface) -> Result {
    let result = matches(200, person, rival, surface);
    println!("{name}: wins {}%, median rally {}, {}", result.percent, result.median_rally, result.endings);
    result
}

/// In the `quick` format.
fn matches(count: usize, person: Person, rival: &Style, surface: Surface) -> Result {
    let format = Formats::default().find("quick").unwrap().format;
    let abilities = [Ability { lag: person.offset, ..Ability::default() }, rival.ability];
    let mut wins = 0;
    let mut strokes = Vec::new();
    let mut endings = BTreeMap::new();
    for seed in 0..count as u64 {
        let (mut habits, mut keys) = (Habits::default(), 0);
        let mut dice = Dice::seed_from_u64(seed);
        let mut score = Score::new(format, Side::One);
        while score.winner.is_none() {
            let mut rally =
                Rally::new(score.server(), score.serves_from_right(), abilities, surface, dice.random());
            let mut bot = Bot::new(Side::Two, rival.clone(), habits, dice.random());
            let (winner, how) = person.play_point(&mut rally, &mut bot, &mut keys, &mut dice);
            habits = bot.habits;
            score.point(winner);
            strokes.push(rally.strokes);

            *endings.entry(format!("{how:?}")).or_insert(0) += 1;
        }
        wins += usize::from(score.winner == Some(Side::One));
    }
    strokes.sort_unstable();
    Result {
        percent: wins * 100 / count,
        median_rally: strokes[strokes.len() / 2],
        endings: format!("{endings:?}"),
    }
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
        against_level(&format!("always {aim:?}"), person(CASUAL, Tactic::Cycle(&[aim])), Level::Normal)
            .percent
    });
    assert!(mashing < 5 && one_key.iter().all(|&percent| percent < 30));
}

/// Hard, and the last three of the tour.
fn the_best() -> Vec<(&'static str, Style, Surface)> {
    let last = opponents::all()[5..]
        .iter()
        .map(|opponent| (opponent.id.as_str(), opponent.style.clone(), opponent.surface));
    [("hard", Style::of_level(Level::Hard), Surface::Hard)].into_iter().chain(last).collect()
}

#[test]
fn reading_the_court_beats_the_best_and_left_and_right_in_turn_does_not() {
    let wins = |name, tactic| {
        let against = |(id, style, surface)| {
            pairing(&format!("{name} against {id}"), person(PRACTISED, tactic), &style, surface).percent
        };
        the_best().into_iter().map(against).collect::<Vec<_>>()
    };
    let (reading, in_turn) = (wins("reading", Tactic::Reading), wins("in turn", Tactic::Cycle(&AIMS[..2])));
    assert!(reading.iter().all(|&percent| percent > 60) && in_turn.iter().all(|&percent| percent <= 25));
}

/// Each cycle plays a few matches, and the ten that do best play 200.
#[test]
#[ignore = "it takes a minute; `cargo bench -- balance` runs it"]
fn no_cycle_of_up_to_four_keys_beats_the_best() {
    let of_length = |length: u32| {
        (0..5usize.pow(length))
            .map(move |number| Vec::from_iter((0..length).map(|place| number / 5usize.pow(place) % 5)))
    };
    // One of each cycle's turns stands for them all, and one that repeats a shorter cycle is left out.
    let is_first_turn =
        |keys: &Vec<usize>| (1..keys.len()).all(|by| [&keys[by..], &keys[..by]].concat() > *keys);
    let cycles: Vec<Vec<_>> = (1..=4)
        .flat_map(of_length)
        .filter(is_first_turn)
        .map(|keys| keys.iter().map(|&key| AIMS[key]).collect())
        .collect();
    assert_eq!(cycles.len(), 205);
    let worst = the_best().into_iter().map(|(id, style, surface)| {
        let wins = |count, cycle: &[Aim]| {
            matches(count, person(PRACTISED, Tactic::Cycle(cycle)), &style, surface).percent
        };
        let mut ranked = cycles.clone();
        ranked.sort_by_cached_key(|cycle| wins(20, cycle));
        let (percent, cycle) = ranked
            .iter()
            .rev()
            .take(10)
            .map(|cycle| (wins(200, cycle), cycle))
            .max_by_key(|best| best.0)
            .unwrap();
        println!("the best cycle against {id}, {cycle:?}: wins {percent}%");
        percent
    });
    assert!(worst.max().unwrap() <= 25);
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
    let beginner = [0, 1].map(|place| on_tour("beginner", person(BEGINNER, Tactic::Mixed), place));
    let expert = on_tour("expert", person(EXPERT, Tactic::Mixed), 7);
    assert!(casual[0] > 85 && casual[7] < 20 && casual.is_sorted_by(|earlier, later| earlier >= later));
    assert!(beginner[0] > 70 && beginner[1] > 50 && (35..=60).contains(&expert));
}

#[test]
fn playing_on_a_weakness_pays() {
    use Aim::{Drop, Left, Lob, Middle, Right};
    let weaknesses = [
        ("ivy", Right),
        ("boom", Middle),
        ("dash", Lob),
        ("moss", Drop),
        ("blaze", Middle),
        ("luna", Lob),
        ("regina", Left),
    ];
    let gains = weaknesses.map(|(id, aim)| {
        let place = opponents::place_of(id).unwrap();
        let timing = if place < 2 { BEGINNER } else { CASUAL };
        let mixed = on_tour("mixed", person(timing, Tactic::Mixed), place);
        on_tour("weakness", person(timing, Tactic::Favouring(aim)), place).saturating_sub(mixed)
    });
    assert!(gains.iter().filter(|&&gain| gain >= 10).count() >= 6, "{gains:?}");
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
        let shot = if kind == Kind::Serve { stroke.serve(1.0, dice) } else { stroke.play(dice) };
        prop_assert_eq!((stroke.timing(), shot.fault), (Timing::Perfect, None));
        prop_assert!(CourtLines::COURT.nearest_inside(shot.bounce) == shot.bounce);
        prop_assert!(shot.ball(shot.time_at(shot.share_at(0.0))).1 > 1.0, "it goes through the net");
    }
}
