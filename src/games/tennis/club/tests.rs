use std::fs;
use std::path::Path;

use proptest::prelude::*;
use tempfile::tempdir;

use crate::calendar::{TypedDay, waking_date};
use crate::testing;
use crate::testing::{Player, Reader, seeded};

const BOARD: &str = "tennis --mode umpire --players Ann,Bob";

fn after(reader: &mut Reader, lines: &[&str]) -> String {
    lines.iter().map(|line| reader.say(line)).last().unwrap()
}

fn points(reader: &mut Reader, points: &str) {
    for point in points.chars() {
        reader.say(&point.to_string());
    }
}

fn window(folder: &Path, call: &str) -> Player {
    Player::called(testing::arcade_in(folder, ""), call)
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn a_mend_is_the_match_as_it_should_have_been_keyed(keyed in "[12]{1,40}", at in any::<prop::sample::Index>(), kind in 0..3) {
        let at = at.index(keyed.len());
        let mut wanted = keyed.clone();
        let line = match kind {
            0 => {
                wanted.replace_range(at..=at, if &keyed[at..=at] == "1" { "2" } else { "1" });
                format!("fix {}", at + 1)
            }
            1 => {
                wanted.remove(at);
                format!("drop {}", at + 1)
            }
            _ => {
                wanted.insert(at, '2');
                format!("add {} 2", at + 1)
            }
        };
        let log_of = |keyed: &str, lines: &[&str]| {
            let mut reader = Reader::new("", BOARD);
            points(&mut reader, keyed);
            after(&mut reader, &[lines, &["log"]].concat())
        };
        prop_assert_eq!(log_of(&keyed, &[&line]), log_of(&wanted, &[]));
        prop_assert_eq!(log_of(&keyed, &[&line, "undo"]), log_of(&keyed, &[]));
    }
}

#[test]
fn a_mend_says_when_it_ends_the_match_or_opens_it_again() {
    let mut reader = Reader::new("", &format!("{BOARD} --format game"));
    points(&mut reader, "111222");
    assert!(reader.say("fix 4").contains("ends the match early, for Ann, and leaves out the 2 points after"));
    assert_eq!(reader.arcade.context.store.totals("tennis").played, 1);
    assert!(reader.say("drop 1").contains("not over"));
    assert_eq!(reader.arcade.context.store.totals("tennis").played, 0);
    assert!(after(&mut reader, &["undo", "undo"]).contains("Deuce"));
    assert!(reader.say("fix 7").contains("from 1 to 6"));
}

#[test]
fn whoever_only_hears_it_is_told_whose_score_comes_first() {
    let mut reader = Reader::new("", &format!("{BOARD} --format doubles"));
    assert!(reader.say("set 2-3 / 30-40 / 2").contains("Set 1: Ann 2, Bob 3.\nAnn 30, Bob 40\nBob to serve"));
    assert!(reader.say("1").contains("Bob to serve; the receiver chooses"));
    assert!(after(&mut reader, &["set 6-6 / 1-2 / 1", "2"]).contains("\n3-1 Bob\n"));
}

#[test]
fn serves_feed_the_figures() {
    let mut reader = Reader::new("", BOARD);
    assert!(after(&mut reader, &["ace", "fault"]).contains("second serve"));
    let story = after(&mut reader, &["fault", "double", "fault", "1", "story"]);
    assert!(
        story.contains("aces: Ann 1, Bob 0\ndouble faults: Ann 2, Bob 0\nfirst serves in: Ann 1/4"),
        "{story}"
    );
    assert!(after(&mut reader, &["drop 2", "log"]).contains("1 Ann (ace), 2 Bob (double fault), 3 Ann\n"));
}

#[test]
fn results_are_typed_in_and_make_the_standings() {
    let mut reader = Reader::new("", BOARD);
    for (typed, said) in [
        ("Kim Su,Lee 6-4 6-3", "Kim Su d. Lee 6-4 6-3"),
        ("lee,KIMSU 6-7(5) 4-6", "KIMSU d. lee 7-6(5) 6-4"),
        ("Lee/Ann,Kim Su/Bob 6-0 0-6 [10-7] doubles", "Lee/Ann d. Kim Su/Bob 6-0 0-6 [10-7]"),
        ("Ann,Bob 2-1 ret", "Ann d. Bob 2-1 ret."),
        ("Ann,Bob 6-5 6-3", "Set 1 cannot"),
        ("Ann,Bob 6-4 5-3", "Set 2 cannot"),
        ("Ann,Bob 6-4 6-4 6-4", "over after 2 sets"),
        ("Ann,Bob 6-4", "add ret or timed. Format: best of 3"),
        ("Ann,ann 6-4 6-4", "named twice"),
        ("Ann,Bob", "as in result"),
    ] {
        let reply = reader.say(&format!("result {typed}"));
        assert!(reply.contains(said) && reply.contains("0-0\tLove-All"), "{typed}: {reply}");
    }
    let table = reader.say("standings tonight");
    assert!(
        table.starts_with(
            "1. Ann: won 2 of 2; sets 2-1; games 9-7\n2. Kim Su: won 2 of 3; sets 5-2; games 31-24\n"
        ),
        "{table}"
    );
    assert!(reader.say("versus kimsu,Lee").starts_with("Head to head: Kim Su 2, Lee 1\n"));
    assert!(reader.say("versus kim,lee").starts_with("Head to head: Kim Su 2"));
    assert!(reader.say("matches Zoe").contains("Nobody called Zoe"));
    assert!(!after(&mut reader, &["withdraw 1", "matches lee"]).contains("6-4 6-3"));
}

#[test]
fn an_old_point_is_mended_on_screen_and_the_mend_outlasts_the_window() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path(), BOARD);
    player.press("1111 2222 11 l Up Up Right Right").sees("Point 4 went to Ann");
    player.press("Enter").sees("Afterwards: Ann v Bob: 0-1, 30-0").press("Esc Esc").sees("Thirty-Love");
    player.press("l Up Up Right Right Enter Enter").sees("Love-Thirty").close();
    window(folder.path(), BOARD).press("u").sees("Thirty-Love");
}

#[test]
fn the_score_form_left_as_it_is_changes_nothing() {
    Player::new("")
        .press("4 112 s")
        .sees("30-15")
        .press("Enter")
        .sees("Thirty-Fifteen")
        .press("u")
        .sees("Thirty-Love");
}

#[test]
fn the_changeover_clock_runs_only_if_it_is_asked_for_and_until_a_point() {
    let three_games = "4 1111 1111 1111";
    assert!(!Player::new("").press(three_games).screen().contains("Changeover"));
    let mut player = Player::new("[tennis]\nchangeover_clock = true");
    assert!(!player.press("4 1111").screen().contains("Changeover"));
    assert!(player.press("1111 1111").wait(30_000).frame().contains("Changeover 1:00"));
    assert!(player.wait(60_000).frame().contains("Time"));
    assert!(player.press("1111 1111 1111").wait(5000).frame().contains("Changeover 1:55"));
    assert!(!player.press("2").screen().contains("Changeover"));
}

#[test]
fn two_windows_share_their_matches_and_a_name_is_corrected_afterwards() {
    let folder = tempdir().unwrap();
    let mut first = window(folder.path(), "tennis --mode umpire --format game --players Okafor,Bbo");
    first.press("1111 e Down Down Backspace Backspace ob Enter Enter").sees("Bob").close();

    let mut second = window(folder.path(), "tennis --mode umpire --format set --players Cy,Di");
    second.press("m r ok").sees("→ Okafor").press("Right Down Down Kmi Down Down 6-7 Enter");
    second.sees("Filed: Kmi d. Okafor 7-6").press("Up Up Enter e Down Down Backspace Backspace im Enter");

    assert_eq!(second.app.page_info().shareable[1..], ["Okafor d. Bob 1-0", "Kim d. Okafor 7-6"]);
    second.press("Tab Enter Down Enter").sees("Head to head: Kim 1, Okafor 0");
    second.press("Enter x").sees("Withdraw").press("y").sees("Withdrawn: Kim").close();
    assert_eq!(testing::query(folder.path(), "SELECT side_2 FROM matches"), ["Bob"]);
}

#[test]
fn the_first_releases_matches_are_there_and_can_be_put_right() {
    let folder = tempdir().unwrap();
    let saved = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/1/history.jsonl");
    fs::copy(saved, folder.path().join("history.jsonl")).unwrap();
    let open = || Reader::of(testing::arcade_in(folder.path(), ""), BOARD);
    let listed = after(&mut open(), &["rename 1 Ann,Bob", "matches"]);
    assert!(
        listed.starts_with("1. Ann d. Bob 1-0, 2026-12-2") && listed.contains("2. Kim/Lee v Ana/Bo"),
        "{listed}"
    );
    assert!(after(&mut open(), &["withdraw 2", "withdraw 1", "matches"]).starts_with("There are no results"));
}

#[test]
fn a_match_after_midnight_belongs_to_the_evening_before_and_to_no_other() {
    let at =
        |time: &str| jiff::tz::TimeZone::system().to_timestamp(time.parse().unwrap()).unwrap().as_second();
    let late = at("2026-06-02 00:30");
    assert!(TypedDay::Today.has_begun_by(at("2026-06-01 19:00"), late, waking_date));
    assert!(!TypedDay::Today.has_begun_by(late, at("2026-06-02 19:00"), waking_date));
}

#[test]
fn a_number_means_the_match_that_was_listed_under_it() {
    let mut reader = Reader::new("", BOARD);
    after(&mut reader, &["result A,B 6-0 6-0", "result C,D 6-0 6-0", "result E,F 6-0 6-0", "matches"]);
    assert!(after(&mut reader, &["withdraw 1", "withdraw 2"]).contains("Withdrawn: C d. D"));
    assert!(reader.say("withdraw 2").contains("restore brings it back"));
}

#[test]
fn an_open_list_takes_in_another_window_s_result_and_keeps_its_place() {
    let folder = tempdir().unwrap();
    let mut desk = window(folder.path(), "tennis --mode umpire --format game --players Ann,Bob");
    desk.press("1111 m").sees("1 match");
    window(folder.path(), "tennis --mode umpire --format game --players Cy,Di").press("2222").close();
    desk.wait(2000).sees("2 matches").press("Enter").sees("Ann d. Bob");
}

#[test]
fn the_clock_stays_switched_on_and_a_typed_name_replaces_the_last() {
    let mut player = Player::new("");
    player.press("4 n Al Enter Enter t Esc 4 n Cy Enter Enter 1111 1111 1111");
    let frame = player.wait(5000).frame();
    assert!(frame.contains("Changeover") && frame.contains("Cy") && !frame.contains("AlCy"), "{frame}");
}

#[test]
fn a_forgotten_name_is_pointed_out_once() {
    let mut player = Player::new("");
    player.press("4 n Al Enter").sees("Name the other side").press("Bo Tab Cy Enter").sees("two against one");
    player.press("Enter").sees("Love-All").sees("Bo/Cy");
}

#[test]
fn a_typed_result_is_chosen_and_shown_whole() {
    let folder = tempdir().unwrap();
    let mut desk = window(folder.path(), "tennis --mode umpire --players Ann,Bob");
    desk.press(&"1".repeat(48)).press("m").sees("1 match");
    desk.press("r Christopher-Alexander Tab Tab Margaret-Elizabeth Tab Tab");
    desk.press("6-7(10) Space 7-6(12) Space 6-7(11) Enter").sees("✓ Margaret");
    assert!(desk.screen().lines().any(|row| row.contains("▸") && row.contains("7-6(10) 6-7(12) 7-6(11)")));
}

#[test]
fn the_winner_comes_first_in_the_figures_as_in_the_score() {
    let screen = Player::new("").press("4").press(&"2".repeat(48)).screen();
    let names = screen.lines().find(|row| row.contains("Player 1") && row.contains("Player 2")).unwrap();
    assert!(names.find("Player 2") < names.find("Player 1"), "{screen}");
    let points = screen.lines().find(|row| row.contains("points won")).unwrap();
    assert!(points.find("48").unwrap() < points.find("points won").unwrap(), "{screen}");
}

#[test]
fn a_result_is_read_as_people_write_it_or_refused_with_the_reason() {
    let config = "[tennis.formats.seven]\nfinal_set = 'match-tiebreak'\nmatch_tiebreak_to = 7";
    let mut reader = Reader::new(config, BOARD);
    for (typed, said) in [
        ("6-4 7-6(7-5)", "Kim d. Wo 6-4 7-6(5)"),
        ("6 : 4, 6–7 (8-10); 6/2", "Kim d. Wo 6-4 6-7(8) 6-2"),
        ("6-4 4-6 1-0(7) doubles", "6-4 4-6 [10-7]"),
        ("6-4 4-6 0-1(9-11) doubles", "Wo d. Kim 4-6 6-4 [11-9]"),
        ("6-4 4-6 (10-7) doubles", "6-4 4-6 [10-7]"),
        ("6-4 4-6 7-5 seven", "6-4 4-6 [7-5]"),
        ("W/O", "Kim d. Wo w/o"),
        ("3-5 timed", "Wo d. Kim 5-3 timed"),
        ("6-4 4-6 timed", "Kim drew with Wo 6-4 4-6 timed"),
        ("6-4 2-1 retired 2026-03-07", "6-4 2-1 ret., 2026-03-07"),
        ("6-4 7-6(7-6)", "Set 2 cannot"),
        ("6-4 6-4(7-5)", "Set 2 cannot"),
        ("6-4 4-6 1-0(7)", "Name a format that has one"),
        ("6-4 4-6 1-0 doubles", "match tiebreak's points"),
        ("7-3 timed", "Set 1 cannot"),
        ("6-4 w/o", "it is a retirement"),
        ("6-4 6-4 2026-03-15", "has not come yet"),
        ("6-4 6-4 dubles", "doubles"),
    ] {
        let reply = reader.say(&format!("result Kim,Wo {typed}"));
        assert!(reply.contains(said) && !reply.contains("Filed"), "{typed}: {reply}");
    }
    assert!(
        reader.say("standings").contains("Kim: won 7 of 10; drawn 1; sets 13-7; games 95-84"),
        "{}",
        reader.say("standings")
    );
}

#[test]
fn nobody_plays_twice_and_a_stand_in_is_nobody() {
    let mut reader = Reader::new("", "tennis --mode umpire --format game");
    points(&mut reader, "1111");
    assert!(reader.say("standings").contains("no results"));
    for line in ["new Kim,kim", "names Ann/ann,Cy/Di", "rename 1 Kim Su,KIMSU"] {
        assert!(reader.say(line).contains("named twice"), "{line}");
    }
}

#[test]
fn singles_and_doubles_have_tables_of_their_own() {
    let mut reader = Reader::new("", BOARD);
    after(&mut reader, &["result Kim,Lee 6-0 6-0", "result Kim/Ann,Lee/Bo 0-6 0-6"]);
    assert!(reader.say("standings singles").contains("Kim: won 1 of 1"));
    assert!(reader.say("standings doubles tonight").contains("Kim: won 0 of 1"));
}

#[test]
fn a_retirement_keeps_the_score_that_was_typed_with_it() {
    let mut player = Player::new("");
    player.press("4 s 6-4 Space 2-1 Up Right Right Enter").sees("Player 2 retires");
    player.press("m").sees("6-4 2-1 ret.").press("Esc u").sees("Love-All");
}

#[test]
fn fast4_has_shorter_rests() {
    let mut reader = Reader::new("[tennis]\nchangeover_clock = true", &format!("{BOARD} --format fast4"));
    for (games, rest) in [(3, "60 seconds"), (1, "90 seconds")] {
        points(&mut reader, &"1111".repeat(games));
        assert!(reader.state().contains(rest), "{}", reader.state());
    }
}

#[test]
fn next_week_s_board_has_nothing_of_any_court_s() {
    let folder = tempdir().unwrap();
    let mut court = Reader::of(testing::arcade_in(folder.path(), ""), "tennis --court 2");
    after(&mut court, &["new Ann,Bob game", "1", "1", "1", "1"]);
    assert!(court.again().contains("Ann"));
    drop(court);
    window(folder.path(), "").press("4").sees("Player 1").sees("Best of 3");
}

#[test]
fn every_mistake_is_put_right_in_plain_mode() {
    let folder = tempdir().unwrap();
    let open = || Reader::of(testing::arcade_in(folder.path(), ""), "tennis --mode umpire");
    after(
        &mut open(),
        &[
            "result Kmi,Lee 6-4 6-4",
            "result Kim/Bo,Cy/Di 6-0 6-0",
            "new kmi,Cy",
            "1",
            "1",
            "new Ed,Flo",
            "2",
            "/new",
            "yes",
        ],
    );
    for (lines, said) in [
        (&["correct 1 4-6 6-4 3-6", "matches"][..], "1. Lee d. Kmi 6-4 4-6 6-3"),
        (&["correct 2 2026-03-01", "matches"], "1. Kim/Bo d. Cy/Di 6-0 6-0, 2026-03-01"),
        (&["withdraw 2", "matches withdrawn"], "1. Lee d. Kmi"),
        (&["merge Bo,Kim"], "two people"),
        (&["merge kmi,kim", "undo", "matches"], "kmi v Cy"),
        (&["merge kmi,kim"], "kmi is now Kim, in 2 matches"),
        (&["matches withdrawn", "restore 1", "matches"], "Lee d. Kim"),
        (&["unmerge", "matches"], "Lee d. Kmi"),
        (&["resume 1"], "Only an unfinished"),
    ] {
        let reply = after(&mut open(), lines);
        assert!(reply.contains(said), "{lines:?}: {reply}");
    }
    let mut desk = open();
    for (names, call) in [("kmi v Cy", "Thirty-Love"), ("Ed v Flo", "Love-Fifteen")] {
        let listed = desk.say("matches");
        let number = &listed.lines().find(|line| line.contains(names)).unwrap()[..1];
        assert!(desk.say(&format!("resume {number}")).contains(call), "{listed}");
    }
    assert_eq!(testing::query(folder.path(), "SELECT count(*) FROM matches"), ["2"]);
    assert_eq!(testing::query(folder.path(), "SELECT count(*) FROM paused"), ["2"]);
}

#[test]
fn every_mistake_is_put_right_on_screen() {
    let folder = tempdir().unwrap();
    let mut desk = window(folder.path(), BOARD);
    desk.press("11 Ctrl+N y m r Kmi Down Down Lee Down Down 6-4 Space 6-4 Enter").sees("Filed: Kmi d. Lee");
    desk.press("Enter s 4-6 Space 4-6 Up 2026-03-13 Enter").sees("Lee d. Kmi 6-4 6-4, 2026-03-13");
    desk.press("Enter x y").sees("Withdrawn").press("w Enter b").sees("Brought back");
    desk.press("Tab Down m Kim Enter").sees("Kmi is now Kim").press("u").sees("undone").sees("Kmi");
    desk.press("Tab Enter g").sees("Thirty-Love");
}

#[test]
fn the_wall_follows_every_window_and_sleeps_when_no_match_is_on() {
    let folder = tempdir().unwrap();
    let mut wall = window(folder.path(), "tennis --mode umpire");
    assert!(wall.press("v").sees("0 in play").wake.is_none());
    let mut courts = ["--court 1 --players Ann,Bob", "--court Centre --players Cy,Di --format game"]
        .map(|flags| window(folder.path(), &format!("tennis {flags}")));
    courts[0].press("1");
    courts[1].press("222");
    testing::settle(&mut wall.app.arcade);
    wall.sees("2 in play").sees("Court 1").sees("Centre · match point Di");
    courts[1].press("2");
    courts[0].close();
    testing::settle(&mut wall.app.arcade);
    assert!(wall.sees("0 in play").wake.is_none());
    assert_eq!(wall.app.page_info().shareable[1..], ["Di d. Cy 1-0"]);
}

#[test]
fn a_correction_is_read_as_its_match_was_listed() {
    let mut reader = Reader::new("", BOARD);
    assert!(after(&mut reader, &["result Pat,Quinn 3-6 4-6", "matches"]).contains("1. Quinn d. Pat 6-3 6-4"));
    assert!(reader.say("correct 1 6-3 2-1 ret").contains("Quinn d. Pat 6-3 2-1 ret."));
    assert!(reader.say("rename 1 Quin,Pat").contains("Quin d. Pat"));
    // A list with nothing in it gives no new numbers.
    let said = after(&mut reader, &["result G & H,I & J 6-0 6-0", "matches withdrawn", "withdraw 1"]);
    assert!(said.contains("Withdrawn: Quin d. Pat"), "{said}");
    assert!(reader.say("matches").contains("G/H d. I/J"));
}

#[test]
fn the_form_s_ending_says_who_retired() {
    let mut player = Player::new("");
    player.press("4 m r Eve Down Down Zed Down Down 6-4 Space 2-1 Space ret Down Down Right Enter");
    player.sees("Zed d. Eve 4-6 1-2 ret.");
}

#[test]
fn a_corrected_score_leaves_the_umpire_s_log_among_the_withdrawn() {
    let mut reader = Reader::new("", BOARD);
    after(&mut reader, &["new Ann,Bo game", "1", "2", "1", "1", "1", "new Cy,Di", "matches"]);
    assert!(reader.say("correct 1 0-1").contains("kept among the withdrawn"));
    assert!(reader.say("matches").contains("Bo d. Ann"));
    assert!(reader.say("matches withdrawn").contains("1. Ann d. Bo"));
    assert!(!reader.say("standings").contains(" 2 "), "the match counts once");
}
