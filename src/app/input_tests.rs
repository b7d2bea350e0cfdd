//! How the menu and the app take keys, clicks and pastes.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::tests::WORDS;
use super::{App, Event};
use crate::engine::JOBS_ARE_SLOW;
use crate::paint::Medium;
use crate::store::Store;
use crate::testing::{self, Player};
use crate::text::locale::{Language, app as t};

#[test]
fn the_menu_remembers_until_the_config_changes() {
    let folder = tempfile::tempdir().unwrap();
    let run = |config: &str, keys: &str| {
        let mut player = Player::of(testing::arcade_in(folder.path(), config));
        let screen = player.press(keys).screen();
        player.app.close();
        screen
    };
    assert!(run("", "BackTab Right").contains("‹ 9 ›"));
    assert!(run("", "Tab").contains("‹ 9 ›"));
    assert!(run("[hangman]\nmax_misses = 5", "Tab").contains("‹ 5 ›"));
    assert!(run("", "Tab").contains("‹ 8 ›"));
    let lists =
        |second| format!("[hangman]\nlist = 'everyday'\nlists.first = ['ant']\nlists.second = [{second}]");
    assert!(run(&lists("'bee'"), "Tab").contains("first · 1"));
    assert!(run(&lists("'bee', 'cow'"), "Tab").contains("second · 2"));
}

#[test]
fn an_option_changed_back_keeps_the_round() {
    let mut player = Player::new("");
    player
        .press("4 1 Esc")
        .sees("continue")
        .press("Right")
        .sees("starts another")
        .press("Left Enter")
        .sees("Fifteen-Love");
}

#[test]
fn the_stats_can_be_narrowed_to_one_list() {
    let mut player = Player::new("[hangman.lists]\na = ['ant']\nb = ['bee']");
    player.press("1 Ctrl+N Esc Tab Right Right 1 Ctrl+N Esc 6").sees("ant").sees("bee");
    assert!(!player.press("Down").sees("a alone").sees("ant").screen().contains("bee"));
    assert!(!player.press("Down").sees("bee").screen().contains("ant"));
    player.press("Down").sees("ant").sees("bee");
}

#[test]
fn the_mouse_works_the_menu() {
    let mut player = Player::new("");
    player
        .click("Number Baseball")
        .click("Solo")
        .click("Run")
        .sees("Duel")
        .click("? help")
        .sees("How to play")
        .click("Esc close");
    player.click("2  Number").sees("First type 3");
}

#[test]
fn keys_that_come_at_once_are_a_paste_only_if_they_look_like_one() {
    let mut player = Player::new("");
    for pasted in
        ["/home/kim/a.txt", "lemon\nlime", "1. apple\n2. pear", "cat, dog", "QTQXWKKE138DG", "사과\n배나무"]
    {
        assert!(player.app.is_paste(pasted), "{pasted}");
    }
    for typed in ["jjjj", "jj\neaiou", "1etaoin", "41u1u1u22"] {
        assert!(!player.app.is_paste(typed), "{typed}");
    }
    player.press("1");
    assert!(player.app.is_paste(r"C:\words.txt") && player.app.is_paste("because\nfriend\nquiet\n"));
    assert!(player.app.is_paste("planet"));
    assert!(!player.app.is_paste("strnlh") && !player.app.is_paste("\npenguin\n\nwalrus\n\nseal\n"));
}

#[test]
fn a_second_click_before_the_next_frame_does_not_land_on_the_next_page() {
    let mut player = Player::new("");
    let screen = player.press("4").screen();
    let row = screen.lines().position(|line| line.contains("Esc menu")).unwrap();
    let line = screen.lines().nth(row).unwrap();
    let click =
        |words| Event::Click((crate::text::width(&line[..line.find(words).unwrap()]), row as u16).into());
    // The first click leaves the scoreboard. The second is where its footer was, and must not open the menu's help.
    player.send(click("Esc menu"));
    player.send(click("? help"));
    assert!(player.app.on_menu() && !player.screen().contains(t::HELP_TITLE.get()));
}

#[test]
fn one_letter_in_the_whole_word_s_box_is_a_letter() {
    Player::new(WORDS).press("1 Enter n Enter").sees("N is there in more than one place").sees("8 left");
}

#[test]
fn a_list_that_is_slow_to_read_shows_as_loading_until_it_is_there() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("long.txt");
    std::fs::write(&list, "otter = Holds hands\n").unwrap();
    JOBS_ARE_SLOW.set(true);
    let arcade = testing::arcade("", Language::En, Store::default());
    let start = testing::start(&format!("hangman --list {}", list.display()));
    let mut app = App::new(arcade, start, Medium::default()).unwrap();
    let screen = |app: &App| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        app.draw(&mut buffer);
        testing::text_of(&buffer)
    };
    assert!(screen(&app).contains(t::LOADING.get()));
    // Each frame looks whether the list has come.
    while screen(&app).contains(t::LOADING.get()) {
        app.update(Event::Frame((80, 24).into()), Duration::ZERO, 0);
    }
    assert!(screen(&app).contains("Holds hands"));
}
