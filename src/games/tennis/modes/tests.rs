//! The court and the ball machine, played from the picture alone.

use std::path::Path;

use ratatui::buffer::Buffer;
use serde_json::json;
use tempfile::tempdir;

use crate::app::Event;
use crate::games::tennis::view::pictures::{BALL, NOW};
use crate::paint::Rgb;
use crate::store::Store;
use crate::testing;
use crate::testing::{Player, text_of};
use crate::ui::{Input, Key};

fn window(folder: &Path, call: &str) -> Player {
    Player::called(testing::arcade_in(folder, ""), call)
}

fn shows(buffer: &Buffer, colour: Rgb) -> bool {
    buffer.content.iter().any(|cell| [cell.fg, cell.bg].contains(&colour.into()))
}

/// Presses `keys` in turn, `lag` milliseconds after the ring has turned green, until the screen says `words`.
fn play_by_sight(player: &mut Player, keys: &[Key], lag: u64, words: &str, mut look: impl FnMut(&Buffer)) {
    let mut keys = keys.iter().cycle();
    for _ in 0..20_000 {
        let buffer = player.wait(20).buffer();
        if text_of(&buffer).contains(words) {
            return;
        }
        look(&buffer);
        if shows(&buffer, NOW) {
            player.wait(215 + lag).send(Event::Input(Input::Key(*keys.next().unwrap())));
            player.wait(60);
        } else if player.wake.is_none() {
            player.press("Space");
        }
    }
    panic!("no {words:?} in\n{}", player.frame());
}

/// Plays a point, closes the window, and edits the saved match so that the first side has won `points`.
fn skip_to(points: usize, folder: &Path, call: &str) -> Player {
    let mut player = window(folder, call);
    player.press("Enter a a Wait a a Wait Space Space Wait Space Space Wait");
    player.app.close();
    let edit = "UPDATE paused SET round = json_set(round, '$.moves', json(?))";
    testing::database(folder).execute(edit, [json!(vec![1; points]).to_string()]).unwrap();
    window(folder, call)
}

#[test]
fn a_swing_at_the_flash_gives_perfect_strokes_and_the_ball_is_always_in_view() {
    for size in [(50, 16), (80, 24)] {
        let mut player = window(tempdir().unwrap().path(), "tennis --format game --level easy");
        player.size = size;
        player.press("Space");
        play_by_sight(&mut player, &[Key::Left, Key::Right, Key::Up], 0, "You win the match ─", |buffer| {
            let screen = text_of(buffer);
            let is_in_play =
                screen.lines().nth_back(1).is_some_and(|line| !line.contains(char::is_alphabetic));
            assert!(shows(buffer, BALL) || !is_in_play, "{screen}");
            assert!(!screen.contains("Early") && !screen.contains("Late"), "{screen}");
        });
        player.sees("perfect strokes").sees("Longest rally");
    }
}

#[test]
fn a_loss_on_the_tour_brings_a_tip_and_a_rematch_and_a_win_the_next_opponent() {
    let folder = tempdir().unwrap();
    let mut player = skip_to(1, folder.path(), "tennis");
    player.press("Ctrl+N y").sees("Match 1 of 8").sees("Pip is slow");
    player.app.close();

    let mut player = skip_to(11, folder.path(), "tennis");
    play_by_sight(&mut player, &[Key::Left, Key::Right], 0, "Press Enter to meet Ivy", |_| ());
    player.press("Enter").sees("Match 2 of 8 · Clay").sees("✓Pip");
    player.app.close();
    window(folder.path(), "").press("Down Down").sees("Next: Ivy");
}

#[test]
fn esc_pauses_a_rally_and_leaving_does_not_erase_it() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path(), "tennis --level hard");
    player.press("Space");
    play_by_sight(&mut player, &[Key::Char(' ')], 0, "rally 3", |_| ());
    let court = |player: &mut Player| {
        Vec::from_iter(player.sees("Paused").screen().lines().skip(6).take(14).map(String::from))
    };
    let before = court(player.press("Esc"));
    player.press("Esc").sees("Tennis Scoreboard").close();
    assert_eq!(court(window(folder.path(), "tennis").sees("rally 3")), before);
}

#[test]
fn a_first_visit_offers_the_practice() {
    window(tempdir().unwrap().path(), "tennis").sees("t practise first").press("t").sees("Down the middle");
}

#[test]
fn the_last_win_lifts_the_trophy() {
    let folder = tempdir().unwrap();
    let mut store = Store::open(Some(folder.path().into()));
    store.wait(std::time::Duration::MAX);
    store.set_progress("tennis.tour", &json!({"beaten": 7, "losses": 0, "trophies": 0}));
    store.close();
    let mut player = skip_to(11, folder.path(), "tennis");
    play_by_sight(&mut player, &[Key::Left, Key::Right], 0, "You have won the tour", |_| ());
    player.press("Enter").sees("All eight beaten").press("Enter").sees("Match 1 of 8");
    player.press("Esc").sees("1 trophy");
}

#[test]
fn friends_change_ends_keep_a_tally_and_take_turns_to_serve_first() {
    let is_near = |player: &mut Player, name: &str| {
        let screen = player.screen();
        screen.lines().skip(12).take(9).any(|line| line.contains(name))
    };
    let call = "tennis --mode versus --players Ann,Bob";
    assert!(is_near(&mut skip_to(3, tempdir().unwrap().path(), call), "Ann"));
    assert!(is_near(skip_to(4, tempdir().unwrap().path(), call).sees("change ends"), "Bob"));

    let folder = tempdir().unwrap();
    let mut player = window(folder.path(), "tennis --mode versus --format game");
    player.press("n Ann Tab Bob Enter").sees("Ann tosses");
    for _ in 0..8 {
        player.press("a a Wait");
    }
    player.sees("Game Bob").sees("Ann  0 : 1  Bob").press("Enter").sees("Bob tosses");
    player.app.close();
    let mut player = window(folder.path(), "tennis --mode versus");
    player.sees("Ann  0 : 1  Bob").press("0").sees("Ann  0 : 0  Bob");
}

#[test]
fn going_on_after_a_pause_counts_down_with_the_ball_held() {
    let mut player = Player::new("");
    let paused = player.press("3 Space Space").wait(200).press("p").frame();
    assert!(paused.contains("Paused"));
    let counted =
        [0, 700, 700].map(|time| player.press(if time == 0 { "p" } else { "Left" }).wait(time).frame());
    assert!(counted[0] != counted[1] && counted[1] != counted[2]);
    assert_eq!(player.press("p").frame(), paused);
}

#[test]
fn a_flag_that_the_tour_has_no_use_for_plays_one_match() {
    let folder = tempdir().unwrap();
    skip_to(2, folder.path(), "tennis").sees("Tour").close();
    for (call, seen) in
        [("--level hard", "Hard · Quick"), ("--format set", "One set"), ("--players A,B", "Normal")]
    {
        window(folder.path(), &format!("tennis {call}")).sees(seen).close();
    }
    window(folder.path(), "tennis").sees("Thirty-Love").sees("Pip");
}

#[test]
fn practice_teaches_each_shot_in_turn() {
    let mut player = window(tempdir().unwrap().path(), "tennis --mode practice");
    let space = Key::Char(' ');
    for (key, next) in [
        (space, "2/7 Corners"),
        (Key::Left, "3/7 Drop shot"),
        (Key::Down, "4/7 Lob"),
        (Key::Up, "5/7 Volley"),
        (Key::Right, "6/7 Smash"),
        (space, "7/7 Serve"),
        (space, "Free play"),
    ] {
        let started = player.now;
        play_by_sight(&mut player, &[key], 0, next, |_| ());
        assert!((player.now - started).as_secs() < 25, "{next}");
    }
    assert!(player.sees("You are on time").press("Space Wait").wake.is_none());
    assert_eq!(player.app.arcade.context.store.totals("tennis").played, 0);
}

#[test]
fn practice_measures_lag_and_the_offset_holds_in_a_match() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path(), "tennis --mode practice");
    play_by_sight(&mut player, &[Key::Left], 120, "ms late. Press", |_| ());
    player.press("o").sees("On time, with 1").close();
    let mut player = window(folder.path(), "tennis --format game");
    player.press("Space");
    play_by_sight(&mut player, &[Key::Left], 120, "Perfect!", |buffer| {
        assert!(!text_of(buffer).contains("Late"))
    });
}
