use clap::ValueEnum;
use proptest::prelude::*;

use super::rules::format::{FinalSet, Format, Tiebreak};
use super::rules::formats::Formats;
use super::rules::joining::Position;
use super::rules::moves::{Move, Setup};
use super::rules::odds::Odds;
use super::rules::score::Side::{self, One, Two};
use super::rules::state::{Match, Refusal};
use super::rules::story::Story;
use super::rules::team::Team;
use super::rules::wording::call;
use crate::engine::{Round, Rules};
use crate::testing::{Player, Reader, seeded};

fn round(format: &str, points: &str) -> Round<Match> {
    let teams = Team::both("A/B,C/D").unwrap();
    let mut round = Round::new(Formats::default().setup(format, Some(teams)).unwrap(), Default::default());
    for point in points.chars() {
        round.play(Move::Point(if point == '1' { One } else { Two })).unwrap();
    }
    round
}

/// Games that go with serve, up to `games` each.
fn level(games: usize) -> String {
    "11112222".repeat(games)
}

#[test]
fn scores_and_calls() {
    let sets_all = "1".repeat(24) + &"2".repeat(24);
    for (format, points, score, said) in [
        ("best-of-3", String::new(), "0-0", "Love-All"),
        ("best-of-3", "1111221".into(), "1-0", "Thirty-Fifteen"),
        ("best-of-3", "121212".into(), "0-0", "Deuce"),
        ("best-of-3", "1212122".into(), "0-0", "Advantage C/D"),
        ("doubles", "1212122".into(), "0-1", "Game C/D"),
        ("game", "1111".into(), "1-0", "Game A/B"),
        ("best-of-3", level(6) + "122", "6-6", "1-2"),
        ("set", level(6) + &"12".repeat(18) + "22", "6-7(18)", "Game, set and match C/D"),
        ("fast4", level(3) + "121212121", "4-3(4) 0-0", "Game and set A/B"),
        ("doubles", sets_all.clone() + "112", "6-0 0-6 [2-1]", "2-1"),
        ("doubles", sets_all.clone() + &"12".repeat(7) + "111", "6-0 0-6 [10-7]", "Game, set and match A/B"),
        ("slam", sets_all.repeat(2) + &level(6) + "1111111", "6-0 0-6 6-0 0-6 6-6", "7-0"),
    ] {
        let round = round(format, &points);
        assert_eq!(
            (round.state().to_string(), call(round.state(), &round.setup().teams)),
            (score.into(), said.into())
        );
    }
}

#[test]
fn the_serve_goes_round_the_four_and_the_ends_change() {
    let story = |format, before: &str, points: &str| {
        let states =
            (0..=points.len()).map(|played| round(format, &format!("{before}{}", &points[..played])));
        let told = states.map(|round| {
            let game = round.state();
            format!(
                "{}{}",
                if game.change_ends { "|" } else { "" },
                game.partner(game.score.server(), &round.setup().teams)
            )
        });
        told.collect::<String>()
    };
    assert_eq!(story("doubles", "", &"1".repeat(16)), "AAAA|CCCCBBBB|DDDDA");
    assert_eq!(story("doubles", &level(6), "12121212121211"), "ACCBBD|DAACCB|BD|C");
    assert_eq!(story("fast4", &level(3), "12121212"), "BBDD|AACCC");
}

#[test]
fn a_side_chooses_its_order_only_before_it_serves_in_a_set() {
    let mut round = round("doubles", "1");
    assert_eq!(
        [One, Two].map(|side| round.play(Move::OtherPartner(side))),
        [Err(Refusal::HasServed), Ok(None)]
    );
    assert_eq!(round.state().partner(Two, &round.setup().teams), "D");
}

#[test]
fn setting_the_same_score_keeps_the_same_server() {
    let mut reader = Reader::new("", "tennis --mode umpire --players A/B,C/D");
    let said = ["set 0-0 / 0-0 / 2", "1", "1", "1", "1", "partner", "set 1-0"].map(|line| reader.say(line));
    assert!(
        said[4].contains("A to serve") && said[5].contains("B to serve") && said[6].contains("B to serve"),
        "{said:?}"
    );
}

#[test]
fn a_score_set_by_hand_must_be_possible() {
    let join = |format, games, points| {
        let mut round = round(format, "");
        round.play(Move::Join(Position::read(games, points, Two).unwrap()))?;
        assert_eq!(round.state().score.server(), Two);
        Ok(format!("{} {}", round.state(), round.state().score.points_shown().join("-")))
    };
    assert_eq!(join("best-of-3", "6-4 6-7(5) 2-1", "40-ad").unwrap(), "6-4 6-7(5) 2-1 40-AD");
    assert_eq!(join("best-of-3", "7-6", "").unwrap(), "7-6 0-0 0-0");
    assert_eq!(join("best-of-3", "6-6", "9-8").unwrap(), "6-6 9-8");
    assert_eq!(join("doubles", "6-0 0-6 [3-2]", "3-2").unwrap(), "6-0 0-6 [3-2] 3-2");
    for (format, games, points, refusal) in [
        ("best-of-3", "7-3", "", Refusal::ImpossibleSet(1)),
        ("best-of-3", "6-4 3-3 1-0", "", Refusal::ImpossibleSet(2)),
        ("best-of-3", "6-4(3)", "", Refusal::ImpossibleSet(1)),
        ("best-of-3", "8-6", "", Refusal::ImpossibleSet(1)),
        ("fast4", "4-3(9)", "", Refusal::ImpossibleSet(1)),
        ("best-of-3", "4000000000-1", "", Refusal::ImpossibleSet(1)),
        ("best-of-3", "6-0 6-0", "", Refusal::AlreadyWon),
        ("best-of-3", "1-0", "AD-15", Refusal::ImpossiblePoints),
        ("best-of-3", "1-0", "AD-AD", Refusal::ImpossiblePoints),
        ("doubles", "1-0", "AD-40", Refusal::ImpossiblePoints),
        ("best-of-3", "6-6", "7-2", Refusal::ImpossiblePoints),
    ] {
        assert_eq!(join(format, games, points), Err(refusal), "{games} {points}");
    }
}

#[test]
fn chances_match_the_known_values() {
    for (format, serve, known) in [
        ("game", [0.6, 0.6], 0.7357),
        ("set", [0.7, 0.6], 0.7948),
        ("best-of-5", [0.7, 0.6], 0.9381),
        ("slam", [1.0, 1.0], 0.5),
    ] {
        assert!((Odds::new(serve).chance(round(format, "").state().score) - known).abs() < 1e-4, "{format}");
    }
}

#[test]
fn the_story_counts_what_happened() {
    let round = round("set", &["2221111", "1", "1111"].concat());
    let figures = Story::of(&round).figures;
    assert_eq!(
        [figures[One].on_serve, figures[One].on_return].map(|share| share.to_string()),
        ["5/8", "4/4"]
    );
    assert_eq!(figures.map(|side| side.break_points.to_string()), ["1/1", "0/3"]);
    assert_eq!(figures.map(|side| side.longest_run), [9, 3]);
}

#[test]
fn the_arrows_follow_the_ends_and_no_stray_key_loses_the_match() {
    let mut player = Player::new("");
    player
        .press("4 Left Left Left Left")
        .sees("change ends")
        .press("Left")
        .sees("Fifteen-Love")
        .sees("← Player 2  ● serving");
    player
        .press("n Esc s Esc Enter q x Ctrl+N Esc")
        .sees("Fifteen-Love")
        .press("u u")
        .sees("Forty-Love")
        .press("r")
        .sees("Game Player 1");
    player
        .click("Player 2 ")
        .press("n 김 Tab Tab Okafor Enter")
        .sees("Okafor")
        .press("Esc 9")
        .sees("Player 1");
}

#[test]
fn the_clock_wakes_the_board_once_a_minute_and_skips_a_long_gap() {
    let mut player = Player::new("");
    assert!(player.press("4").sees("Love-All").wake.is_none());
    player.press("1").wait(150_000).sees("0:02");
    assert!((25..=30).contains(&(player.wake.unwrap() - player.now).as_secs()));
    assert!(player.press("1").wait(5_000_000).sees("0:02").wake.is_none());
}

#[test]
fn undo_takes_a_finished_match_out_of_the_history() {
    let mut reader = Reader::new("", "tennis --mode umpire --format game");
    assert!(["1", "1", "1", "retire 1"].map(|line| reader.say(line))[3].contains("Player 1 retires"));
    assert_eq!(reader.arcade.context.store.totals("tennis").played, 1);
    assert!(reader.say("undo").starts_with("0-0\tForty-Love"));
    assert_eq!(reader.arcade.context.store.totals("tennis").played, 0);
}

#[test]
fn a_rally_is_the_same_at_any_frame_rate_and_stops_when_hidden() {
    let serve = |frame: u64| {
        let mut player = Player::new("");
        player.press("3 Space Space").wait(600).press("Space");
        for _ in 0..1200 / frame {
            player.wait(frame).frame();
        }
        player
    };
    let mut player = serve(1200);
    assert_eq!(serve(10).frame(), player.frame());
    assert!(player.wake.is_some());
    player.size = (20, 5);
    player.frame();
    player.size = (80, 24);
    assert!(player.wait(60_000).frame().contains("Paused") && player.wake.is_none());
}

fn formats() -> impl Strategy<Value = Format> {
    let kinds =
        (prop::sample::select(Tiebreak::value_variants()), prop::sample::select(FinalSet::value_variants()));
    (0..3u8, 1..7u8, 0..3u8, any::<bool>(), kinds).prop_map(
        |(sets, games, later, no_ad, (tiebreak, final_set))| Format {
            best_of: sets * 2 + 1,
            games,
            tiebreak_at: (games - 1 + later).max(1),
            tiebreak,
            no_ad,
            final_set,
            match_tiebreak_to: if no_ad { 7 } else { 10 },
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn any_match_is_sound(format in formats(), points in prop::collection::vec(any::<bool>(), 0..300), serve in [0.0..=1.0, 0.0..=1.0]) {
        let mut round = Round::<Match>::new(Setup { format, ..round("set", "").setup().clone() }, Default::default());
        let mut states = Vec::new();
let mut odds = Odds::new(serve);
        for side in points.into_iter().map(|second| One.swapped_if(second)) {
            let before = round.state().clone();
            let played = round.play(Move::Point(side));
            if before.outcome().is_some() {
                prop_assert_eq!((played, round.state()), (Err(Refusal::Over), &before));
                break;
            }
            let [won, lost] = Side::BOTH.map(|side| {
                let mut after = before.score;
                after.point(side);
                odds.chance(after)
            });
            let point = if before.score.server() == One { serve[0] } else { 1.0 - serve[1] };
            let chance = odds.chance(before.score);
            prop_assert!((0.0..=1.0).contains(&chance) && (chance - (point * won + (1.0 - point) * lost)).abs() < 1e-9);

            let typed = Position::read(&before.to_string(), &before.score.points_shown().join("-"), before.score.server());
            let joined = typed.unwrap().reach(format).unwrap();
            prop_assert!((odds.chance(joined.score) - chance).abs() < 1e-9 && joined.to_string() == before.to_string());
            states.push(before);
        }
        for before in states.iter().rev() {
            round.undo();
            prop_assert_eq!(round.state(), before);
        }
    }
}
