//! Each game played in a room, and what a guest can and cannot do there.
#![cfg(unix)]

mod common;

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use common::Home;
use common::guest::{Room, Wish, code_in};

const ENGLISH: Wish = Wish::Screen("en_GB.UTF-8");

#[test]
fn a_race_is_run_by_the_host_and_by_guests_with_and_without_a_screen() {
    let home = Home::with_word("lantern = A lamp");
    let mut room = Room::open(&home, "hangman");
    let mut ann = room.join("Ann", Wish::Screen("ko_KR.UTF-8"));
    let mut bo = room.join_with(&room.code.to_lowercase(), "Bo\x1b[2J", Wish::Lines);
    ann.sees("대기실");
    room.host.sees("2 guests").press("\r").sees("A lamp");
    bo.sees("Word: _ _").press("lantren\nlantern\n").sees("You won");
    ann.sees("A lamp").sees("1/1");
    assert!(!String::from_utf8_lossy(&ann.all).to_lowercase().contains("lantern"));
    ann.press("\rlantern\r").sees("lantern");
    for miss in "bcdfghij".chars() {
        room.host.press(&miss.to_string()).sees(&format!("×{}", miss.to_ascii_uppercase()));
    }
    bo.sees("Results\n1. Ann: 1 of 1 solved, 0 misses; 1 win so far\n2. Bo");
    ann.sees("Ann 우승!");
    room.host.sees("Ann wins!").press("r").sees("Missed: lantern, by Host").sees("lantern as lantren, by Bo");
    // With Enter straight after it, Esc would be read as Alt.
    room.host.press("\x1b").until(|text| !text.contains("Missed:")).sees("rematch").press("\r");
    bo.sees("Word: _ _");
    room.host.press("\x03").ends();
    assert!(ann.ends().ends_with("\x1b[?1049l방장이 방을 닫았어요.\r\n") && !bo.ends().contains('\x1b'));
    assert_eq!(home.sql("SELECT count(*) || '' FROM rounds WHERE result = 'hosted'").unwrap(), "3");
    assert!(home.run("history hangman --json", "").out.contains(r#""player":"Ann""#));
    assert_eq!(home.stats()["hangman"]["played"], 0);
}

#[test]
fn a_guest_whose_line_drops_comes_back_to_a_duel_and_nobody_else_can() {
    let home = Home::new();
    let mut room = Room::open(&home, "baseball --watch --guests 2 --plain");
    let mut ann = room.join("Ann", Wish::Lines);
    let own_code =
        code_in(&ann.sees("your own code").sees("The host starts").all.escape_ascii().to_string()).unwrap();
    let mut bo = room.join("Bo", ENGLISH);
    ann.sees("Hide").press("123\n456\n").sees("Waiting for Bo");
    bo.sees("Hide").press("456\r").sees("Ann has hidden").press("132\r").sees("2 balls 1 strike");
    ann.press("789\n").sees("Nothing");
    drop(ann);
    room.host.sees("Away: Ann");
    room.join("ann", Wish::Lines).sees("Welcome, ann 2").sees("you have no move");
    room.host.press("/close\r").sees("door is closed");
    let mut ann = room.join_with(&own_code, "Anyone", Wish::Lines);
    ann.sees("Welcome, Ann").sees("789").press("456\n").sees("3 strikes");
    bo.sees("Match that to draw").press("213\r").sees("Ann wins!");
    ann.sees("Results\n1. Ann: found it in 2 pitches");
}

#[test]
fn tennis_is_played_from_both_ends_and_waits_for_a_player_who_has_dropped() {
    let home = Home::new();
    let mut room = Room::open(&home, "tennis --format game --watch --guests 2");
    let mut ann = room.join("Ann", ENGLISH);
    ann.sees("Lobby");
    let mut bo = room.join("Bo", ENGLISH);
    let own_code = code_in(&bo.sees("Ann tosses").text()).unwrap();
    let row_of = |text: String, name| text.lines().skip(3).position(|line| line.contains(name)).unwrap();
    assert!(row_of(ann.sees("Ann tosses").text(), "Bo") < 8 && row_of(bo.text(), "Bo") > 8);
    drop(bo);
    ann.sees("Waiting for Bo");
    let mut bo = room.join_with(&own_code, "Bo", ENGLISH);
    ann.sees("Ann tosses");
    // A serve that is hit as soon as it is tossed is a fault.
    while !ann.text().contains("Bo wins!") {
        ann.press("  ").read(Duration::from_millis(50));
        while ann.read(Duration::ZERO).is_some() || room.host.read(Duration::ZERO).is_some() {}
    }
    bo.sees("Bo wins!");
    room.host.sees("Bo wins!");
}

#[test]
fn the_door_admits_only_players_and_the_host_can_close_it_and_remove_them() {
    let home = Home::new();
    let mut room = Room::open(&home, "hangman");
    assert_eq!(room.join_with("AAAA-AAAA", "Eve", Wish::Lines).ends(), "");
    assert_eq!(room.join("Eve", Wish::Command).ends(), "");
    let mut ann = room.join("Ann", ENGLISH);
    let own_code = code_in(&ann.sees("Lobby").text()).unwrap();
    ann.press("\r\x1b[Bxyde\x1a?").sees("How to play");
    room.host.sees("1 guest").press("d").sees("door is closed");
    assert!(room.join("Bo", Wish::Lines).ends().contains("door is closed"));
    room.host.press("\x1b[B").sees("x remove").press("x").sees("Remove Ann?").press("y").sees("No guest yet");
    assert!(ann.ends().contains("has removed you"));
    assert_eq!(room.join_with(&own_code, "Ann", Wish::Lines).ends(), "");
    let key = std::fs::metadata(home.path("data/arcade/host-key")).unwrap();
    assert_eq!(key.permissions().mode() & 0o777, 0o600);
}
