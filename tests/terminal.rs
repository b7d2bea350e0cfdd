//! Real play through a pseudo-terminal, and the terminal left as it was found.
#![cfg(unix)]

mod common;

use std::fs;

use common::window::{Window, eventually};
use common::{ARCADE, Home};
use rustix::process::Signal;

const ESC: &str = "\x1b";
const MENU: &str = "q quit";

#[test]
fn three_games_are_played_from_the_menu() {
    let home = Home::with_word("puzzle = Something to solve");
    let mut window = Window::open(&home, "--seed 1");
    window
        .sees(MENU)
        .press("1")
        .sees("Something to solve")
        .press("xpzl")
        .sees("L is there")
        .press("puzzle")
        .sees("That was pasted")
        .press("\r")
        .sees("You won! The word is puzzle.");
    window.press(ESC).sees(MENU).press("2").sees("Guess my number");
    window.press("123\r").sees("123: ").press("\x0e").sees("You gave up");
    window
        .press(ESC)
        .sees(MENU)
        .press("4")
        .sees("Love-All")
        .press(&"1".repeat(48))
        .sees("Game, set and match Player 1");
    assert!(window.press(ESC).sees(MENU).press("q").ends().success() && window.is_as_found());
    let stats = home.stats();
    assert_eq!(["hangman", "baseball", "tennis"].map(|game| stats[game]["played"].clone()), [1, 1, 1]);
    assert_eq!(stats["hangman"]["won"], 1);
}

#[test]
fn a_point_of_tennis_is_played_and_the_match_goes_on_from_it() {
    let home = Home::new();
    let mut window = Window::open(&home, "tennis --seed 1");
    window.sees("Match 1 of 8").press(" ").sees("Space tosses");
    // A swing along with the toss is a fault however fast the machine is.
    window.press("  ").sees("Second serve").press("  ").sees("Love-Fifteen").press("\x03").ends();
    Window::open(&home, "tennis").sees("Love-Fifteen · Space tosses");
}

#[test]
fn every_way_out_gives_the_terminal_back() {
    for signal in [None, Some(Signal::TERM), Some(Signal::INT), Some(Signal::HUP)] {
        let home = Home::new();
        let mut window = Window::open(&home, "hangman");
        assert!(!window.sees("Esc menu").is_as_found());
        match signal {
            Some(signal) => window.signal(signal),
            None => _ = window.press("\x03"),
        }
        assert!(window.ends().success() && window.is_as_found(), "{signal:?}");
    }
}

#[test]
fn a_closed_window_ends_the_program_even_under_nohup() {
    let home = Home::new();
    // Closed just after the first frame, so that some of these fall while the threads are starting.
    for _ in 0..40 {
        let mut window =
            Window::running(&home, "sh", &["-c", "trap '' HUP; \"$0\" baseball; exit $?", ARCADE]);
        window.sees("Esc menu").close();
        assert!(window.ends().success());
    }
}

#[test]
fn ctrl_z_and_fg_go_there_and_back() {
    let home = Home::new();
    let mut window = Window::running(
        &home,
        "sh",
        &["-mc", "\"$0\" baseball --seed 1; echo the shell; read line; fg", ARCADE],
    );
    assert!(window.sees("Esc menu").press("12\x1a").sees("the shell").is_as_found());
    assert!(
        window.press("\r").sees("Esc menu").press("3\r").sees("123: ").press("\x03").ends().success()
            && window.is_as_found()
    );
}

#[test]
fn any_size_is_survived() {
    let home = Home::new();
    let mut window = Window::open(&home, "hangman");
    window
        .sees("Esc menu")
        .resize(0, 0)
        .press("e")
        .resize(1, 1)
        .resize(40, 10)
        .sees("at least 50×16")
        .resize(100, 30)
        .sees("Esc menu");
}

#[test]
fn a_saved_config_shows_at_once_and_a_mistake_keeps_the_last_good_one() {
    let home = Home::with_word("first");
    let mut window = Window::open(&home, "");
    // Once a key has been answered, the watch has begun.
    window.sees("mine · 1").press("t").sees("Theme:");
    home.write("list.txt", "ant = the first clue");
    home.write("next.toml", "[hangman.lists]\nclass = { file = 'list.txt' }");
    fs::rename(home.path("next.toml"), home.path("config.toml")).unwrap();
    window.sees("‹ class ›");
    home.write("config.toml", "[hangman]\nmax_mises = 3");
    window.sees("config.toml:2").press("1").sees("the first clue");
}

#[test]
fn the_editor_gets_the_keys_and_its_file_is_read() {
    let mut home = Home::new();
    home.write(
        "edit",
        "echo editing; read word; printf '[hangman.lists]\\n%s = [\"ant\"]' \"$word\" > \"$1\"",
    );
    home.env.push(("EDITOR", "sh edit".into()));
    let mut window = Window::open(&home, "");
    assert!(window.sees(MENU).press("e").sees("editing").is_as_found());
    window.press("typed\r").sees("typed · 1");
    // The folder that the editor's file is in did not exist at the start.
    window.press("j").sees("With 0").press("k").sees("typed · 1");
    home.write("config/arcade/config.toml", "[hangman.lists]\nlater = ['bee']");
    window.sees("later · 1");
}

#[test]
fn a_killed_round_goes_on_in_plain_mode() {
    let home = Home::with_word("apple");
    let mut window = Window::open(&home, "hangman");
    window.sees("Esc menu").press("pz").sees("7 left");
    eventually(|| home.sql("SELECT round FROM paused").filter(|file| file.contains(r#""letter":"z""#)));
    drop(window);
    home.write("config.toml", "[hangman.lists]\nother = ['orange']");
    Window::open(&home, "hangman --plain").sees("Word: _ P P _ _\nMisses: 1/8");
}

#[test]
fn a_friends_word_is_not_echoed_in_plain_mode() {
    let home = Home::new();
    let mut window = Window::open(&home, "hangman --mode friend --plain");
    assert!(!window.sees("to guess.\n>").press("secret\r").sees("type a clue").text().contains("secret"));
    assert!(
        window
            .press("\r/new\r")
            .until(|text| text.trim_end().ends_with("to guess.\n>"))
            .press("\x03")
            .ends()
            .success()
            && window.is_as_found()
    );
}

#[test]
fn the_daily_is_left_in_the_scrollback() {
    let home = Home::new();
    let mut window = Window::open(&home, "daily");
    window
        .sees("Enter to play")
        .press("\r")
        .sees("Type a letter")
        .press("\x0e")
        .sees("Give up your one try?")
        .press("y")
        .sees("You lost")
        .press("\x03")
        .ends();
    assert!(window.is_as_found() && window.text().contains("Hangman: 🟥 not solved"), "{}", window.text());
}

#[test]
fn a_terminal_that_has_stopped_reading_holds_up_neither_saving_nor_leaving() {
    let home = Home::new();
    let mut window = Window::open(&home, "tennis --mode umpire");
    window.sees("Love-All");
    // Nothing reads from here on, and each Ctrl+L is a whole frame for the terminal's buffer.
    for _ in 0..60 {
        window.press("\x0c");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    window.press("121");
    eventually(|| {
        let saved = home.sql("SELECT round FROM paused");
        saved.filter(|file| file.contains(r#""moves":[1,2,1]"#))
    });
    window.signal(Signal::TERM);
    assert!(eventually(|| window.child.try_wait().unwrap()).success());
}

#[test]
fn a_file_that_is_dropped_as_keys_sets_off_no_shortcut_and_spends_no_guess() {
    let home = Home::with_word("puzzle");
    home.write("lovely-theme.txt", "quokka = Smiles for photographs");
    let path = home.path("lovely-theme.txt").display().to_string();
    let mut window = Window::open(&home, "");
    window.sees(MENU).press(r"C:\Users\Kim\lovely.txt").sees("no such file");
    window.press(&format!("'{path}' ")).sees("Smiles for").press(ESC).sees(MENU);
    window.press("lemon\rlime\rtomato").sees("tomato").press(ESC).sees(MENU);
    window.press("1").sees("Esc menu").press("q").sees("7 left").press(&path).sees("no guess");
    window.press("because\rfriend\rquiet\r");
    window.press("\x03").ends();
    Window::open(&home, "hangman --plain").sees("Misses: 1/8");
}

#[test]
fn every_key_of_a_long_burst_is_taken() {
    let home = Home::new();
    let mut window = Window::open(&home, "tennis --mode umpire");
    window.sees("Love-All").press(&format!("{}22", "1u".repeat(1500))).sees("Love-Thirty");
}

#[test]
fn reloading_outlives_the_folder_of_a_link_s_target() {
    let home = Home::new();
    let list = |name| format!("[hangman.lists]\n{name} = ['cat']");
    home.write("dotfiles/arcade.toml", list("first"));
    std::os::unix::fs::symlink("dotfiles/arcade.toml", home.path("linked.toml")).unwrap();
    let mut window = Window::open(&home, "--config linked.toml");
    // The second frame comes after the watch has begun.
    window.sees("first").press("j").sees("Solo").press("k").sees("first");
    fs::remove_dir_all(home.path("dotfiles")).unwrap();
    window.sees("no such file");
    for name in ["second", "third"] {
        home.write("dotfiles/arcade.toml", list(name));
        window.sees(name);
    }
}

#[test]
fn commands_speak_the_language_chosen_on_the_menu_unless_scripts_read_them() {
    let home = Home::new();
    let is_korean = |call, typed| home.run(call, typed).out.contains(|c| ('가'..='힣').contains(&c));
    assert!(!is_korean("--help", ""));
    Window::open(&home, "").sees(MENU).press("l").sees("행맨").press("q").ends();
    for call in ["--help", "hangman --help", "stats", "standings"] {
        assert!(is_korean(call, ""), "{call}");
    }
    assert!(!is_korean("stats --lang en", "") && !is_korean("score", "12"));
}

#[test]
fn a_resize_is_seen_after_a_key_that_is_not_known() {
    let home = Home::new();
    let mut window = Window::open(&home, "");
    window.sees(MENU).press("\x1b[99~");
    // The program gives no sign of having read it, so one resize may be too early to show anything.
    for _ in 0..20 {
        window.resize(45, 10).sees("50×16").resize(80, 24).sees(MENU);
    }
}
