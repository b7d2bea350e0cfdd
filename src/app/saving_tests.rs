//! Nothing is lost: to a failed write, a second window, a damaged row or a new release.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tempfile::tempdir;

use super::{Arcade, Config, Event};
use crate::config::{Lookup, Source};
use crate::engine::{Context, Dice};
use crate::store::Store;
use crate::testing::{self, Player, Reader, database, query};
use crate::ui::Input;

const WORDS: &str = "[hangman.lists]\nmine = ['otter = Holds hands']\nother = ['knee', 'lamb', 'yak']";
const LEARN: &str = "hangman --mode learn";
const BOARD: &str = "tennis --mode umpire --format game --players Kim,Lee";
const TABLES: [&str; 7] = ["rounds", "totals", "paused", "cards", "scores", "choices", "progress"];

fn window(folder: &Path, call: &str) -> Player {
    Player::called(testing::arcade_in(folder, WORDS), call)
}

fn reader(folder: &Path, call: &str) -> Reader {
    Reader::of(testing::arcade_in(folder, WORDS), call)
}

/// All that is saved, but for the ids, which are random.
fn contents(folder: &Path) -> Vec<Vec<String>> {
    let queries = [
        "SELECT game, mode, result, label, withdrawn, round FROM rounds",
        "SELECT * FROM totals",
        "SELECT game, mode, process IS NULL, options, series, round FROM paused",
        "SELECT * FROM cards",
        "SELECT game, name, points FROM scores",
        "SELECT * FROM choices ORDER BY name",
        "SELECT name, json_remove(value, '$.on_offer[0].window') FROM progress ORDER BY name",
    ];
    queries.map(|sql| query(folder, sql)).into()
}

/// Lets each transaction write so many rows, and fails it at the next. What it has written until then stays, unless
/// the program takes it back.
fn fail_after(folder: &Path, writes: u32) {
    let mut sql = format!("BEGIN; CREATE TABLE fuse AS SELECT {writes} AS writes;");
    for table in TABLES {
        for verb in ["INSERT", "UPDATE", "DELETE"] {
            sql += &format!(
                "CREATE TRIGGER fuse_{table}_{verb} BEFORE {verb} ON {table} BEGIN
                     SELECT RAISE(FAIL, 'the disk is full') FROM fuse WHERE writes = 0;
                     UPDATE fuse SET writes = writes - 1;
                 END;"
            );
        }
    }
    database(folder).execute_batch(&(sql + "COMMIT")).unwrap();
}

fn make_room(folder: &Path) {
    database(folder).execute("UPDATE fuse SET writes = -1", []).unwrap();
}

#[test]
fn a_command_that_fails_at_any_write_leaves_the_old_state_and_then_the_new() {
    let mut dice = Dice::seed_from_u64(21);
    let points: Vec<_> =
        (0..dice.random_range(1..4)).map(|_| *["1", "2"].choose(&mut dice).unwrap()).collect();
    let won = ["1"; 4];
    let filed = ["result Ana,Bo 1-0", "matches"];
    // Each kind of command: the call, the lines before it, the command, and the tables that it changes.
    let commands: [(&str, &[&str], &str, &str); 14] = [
        ("hangman", &[], "z", "paused progress"),
        ("hangman", &["z"], "otter", "rounds totals paused progress"),
        ("hangman", &["z"], "/new", "rounds totals paused progress"),
        (LEARN, &["z"], "otter", "rounds totals paused cards"),
        ("hangman --list other --teams A,B", &["e"], "/new", "rounds totals paused progress"),
        ("baseball --mode run", &["123", "/new"], "yes", "rounds totals paused"),
        ("hangman --mode run --list everyday", &["?", "1", "/new"], "yes", "rounds totals paused scores"),
        ("hangman --mode run --list everyday", &["?", "1", "/new", "yes"], "Mina", "scores progress"),
        (BOARD, &won[1..], "1", "rounds totals paused"),
        (BOARD, &won, "undo", "rounds totals paused"),
        (BOARD, &won, "names Kim,Leo", "rounds"),
        (BOARD, &points, "new Ana,Bo set", "paused"),
        (BOARD, &filed, "rename 1 Ana,Cy", "rounds"),
        (BOARD, &filed, "withdraw 1", "rounds totals"),
    ];
    for (call, lines, command, tables) in commands {
        let ready = |folder: &Path| {
            let mut reader = reader(folder, call);
            for &line in lines {
                // A question mark stands for the word.
                let word = || query(folder, "SELECT round ->> '$.notes.word' FROM paused").concat();
                if line == "?" {
                    reader.say("q");
                    reader.say(&word());
                } else {
                    reader.say(line);
                }
            }
            reader
        };
        let folder = tempdir().unwrap();
        let mut unhindered = ready(folder.path());
        let old = contents(folder.path());
        unhindered.say(command);
        let new = contents(folder.path());
        let changed: Vec<_> =
            (0..TABLES.len()).filter(|&table| old[table] != new[table]).map(|table| TABLES[table]).collect();
        assert_eq!(changed.join(" "), tables, "{call}: {command}");

        for writes in 0.. {
            let folder = tempdir().unwrap();
            let mut reader = ready(folder.path());
            fail_after(folder.path(), writes);
            reader.say(command);
            let has_failed = reader.arcade.context.store.is_behind();
            assert_eq!(
                &contents(folder.path()),
                if has_failed { &old } else { &new },
                "{command}, write {writes}"
            );
            if !has_failed {
                assert!(writes as usize >= changed.len(), "{command}");
                break;
            }
            make_room(folder.path());
            reader.arcade.context.store.flush(Duration::MAX);
            assert_eq!(contents(folder.path()), new, "{command}, after write {writes}");
        }
    }
}

#[test]
fn on_a_full_disk_play_goes_on_with_a_banner_until_there_is_room() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path(), BOARD);
    player.press("1");
    fail_after(folder.path(), 0);
    player.press("1").sees("Cannot save just now").wait(3000).press("11").sees("Not saved yet");
    player.press("m").sees("Kim").sees("1-0");
    make_room(folder.path());
    player.press("Esc").screen();
    assert!(!player.screen().contains("Not saved yet"));
    assert_eq!(query(folder.path(), "SELECT side_1, score FROM matches"), ["Kim|1-0"]);
}

#[test]
fn leaving_on_a_full_disk_says_what_was_not_saved() {
    let folder = tempdir().unwrap();
    let mut player = window(folder.path(), LEARN);
    fail_after(folder.path(), 0);
    player.press("Enter otter Enter Esc 4 1").screen();
    let said = [
        "This result could not be saved: otter",
        "What you learned of 1 word could not be saved.",
        "The last moves of an unfinished game could not be saved. Tennis Scoreboard: 0-0, 15-0 · Player 1 – Player 2",
    ];
    assert_eq!(player.app.close(), said);
}

#[test]
fn the_first_frame_does_not_wait_for_a_database_that_is_locked() {
    let folder = tempdir().unwrap();
    window(folder.path(), BOARD).press("1").close();
    let other_program = database(folder.path());
    other_program.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let context = Context::new(Store::open(Some(folder.path().into())), None);
    let arcade =
        Arcade::new(Config::default(), Lookup::default(), Some(crate::text::locale::Language::En), context);
    let mut player = Player::called(arcade, BOARD);
    assert!(player.press("2 Esc").frame().contains("Opening your saved games"));
    drop(other_program);
    player.app.arcade.context.store.wait(Duration::MAX);
    player.sees("Fifteen-Love");
}

#[test]
fn a_court_keeps_what_the_desk_has_corrected_or_withdrawn() {
    let folder = tempdir().unwrap();
    let mut court = window(folder.path(), BOARD);
    let mut desk = reader(folder.path(), "tennis --mode umpire");
    court.press("1111");
    desk.say("rename 1 Kim,Leo");
    court.press("u").sees("Leo").press("1");
    assert_eq!(query(folder.path(), "SELECT side_2 FROM matches"), ["Leo"]);
    desk.say("withdraw 1");
    court.press("u").sees("withdrawn in another window").press("Enter 2").sees("Love-Fifteen");
    assert_eq!(query(folder.path(), "SELECT label, withdrawn FROM rounds"), ["1-0 · Kim – Leo|1"]);
}

#[test]
fn a_names_form_that_was_open_keeps_what_the_desk_has_corrected_meanwhile() {
    let folder = tempdir().unwrap();
    let mut court = window(folder.path(), BOARD);
    court.press("1111 e").sees("Correct the names");
    reader(folder.path(), "tennis --mode umpire").say("rename 1 Kim,Leo");
    court.press("my Enter");
    assert_eq!(query(folder.path(), "SELECT side_1, side_2 FROM matches"), ["Kimmy|Leo"]);
}

#[test]
fn a_paused_game_that_two_windows_pick_goes_to_the_first() {
    let folder = tempdir().unwrap();
    window(folder.path(), BOARD).press("1").close();
    let [mut first, mut second] = [(); 2].map(|()| window(folder.path(), ""));
    second.press("9").sees("Kim");
    first.press("9 Enter").sees("Fifteen-Love");
    second.press("Enter").sees("opened in another window");
    assert!(second.app.on_menu());
}

#[test]
fn each_court_has_its_own_match_and_gets_it_back() {
    let folder = tempdir().unwrap();
    let mut one = window(folder.path(), BOARD);
    one.press("1");
    let mut two = window(folder.path(), BOARD);
    two.sees("Love-All").press("22 Esc");
    one.press("Esc 4").sees("Fifteen-Love");
    one.close();
    two.press("4").sees("Love-Thirty");
    window(folder.path(), "").press("4").sees("Fifteen-Love");
}

#[test]
fn a_match_waits_for_a_new_one_and_is_given_up_only_after_a_question() {
    let folder = tempdir().unwrap();
    let mut board = reader(folder.path(), BOARD);
    board.say("1");
    assert!(board.say("new Ana,Bo").contains("waits"));
    board.say("2");
    board.say("/new");
    assert_eq!(board.question(), "Give up this match? Type yes or no.");
    assert!(board.say("1").contains("Love-Fifteen"));
    board.say("/new");
    assert!(board.say("Yes").contains("Love-All"));
    assert_eq!(query(folder.path(), "SELECT side_1, finished FROM matches"), ["Ana|0"]);
    assert!(reader(folder.path(), BOARD).state().contains("Fifteen-Love"));
}

#[test]
fn a_run_keeps_to_its_list_whatever_the_menu_has_chosen() {
    let folder = tempdir().unwrap();
    let word = || query(folder.path(), "SELECT round ->> '$.notes.word' FROM paused").concat();
    reader(folder.path(), "hangman --mode run --list other").say("z");
    let mut again = reader(folder.path(), "hangman");
    for _ in 0..2 {
        assert!(again.say(&word()).contains("You won"));
        again.say("1");
        assert!(["knee", "lamb", "yak"].contains(&word().as_str()));
    }
    assert!(again.say(&word()).contains("Run over"));
}

#[test]
fn changing_the_list_on_the_menu_goes_from_one_lesson_to_the_other() {
    let mut player = Player::new(WORDS);
    player.press("Right Right Right Enter Enter z Esc").sees("Goes on: mine · word 1 of 1");
    player
        .press("Tab Right")
        .sees("waits")
        .press("Enter Enter z x Esc Left Enter")
        .sees("Holds hands")
        .sees("7 left");
    player.press("Esc BackTab BackTab Right Enter").sees("Going on").sees("7 left");
}

#[test]
fn lists_pasted_in_two_windows_are_both_kept() {
    let folder = tempdir().unwrap();
    let mut windows = [(); 2].map(|()| window(folder.path(), ""));
    for (player, list) in windows.iter_mut().zip(["ant = small\nbee = small", "cow = large\nelk = large"]) {
        player.send(Event::Input(Input::Paste(list.into())));
    }
    windows[0].press("Enter").sees("Pasted list 1").sees("small");
    windows[1].press("Enter").sees("Pasted list 2").sees("large");
    windows[0].press("Ctrl+N").sees("Pasted list 1").sees("small");
    let mut later = window(folder.path(), "");
    later.sees("Pasted list 2").press("Tab Right").sees("Pasted list 1").press("Enter").sees("small");
}

#[test]
fn two_learners_windows_see_each_other_s_cards() {
    let folder = tempdir().unwrap();
    let call = "hangman --mode learn --list other";
    let [mut one, mut two] = [(); 2].map(|()| reader(folder.path(), call));
    assert!(one.say("knee").contains("back in 2 days"));
    one.again();
    one.say("lamb");
    assert!(two.say("knee").contains("You won") && two.again().contains("0 due · 1 new"));
    two.say("yak");
    assert!(one.again().contains("Done for today"));
    assert_eq!(query(folder.path(), "SELECT word FROM cards ORDER BY turn"), ["lamb", "knee", "yak"]);
}

#[test]
fn a_card_that_cannot_be_read_is_reported_passed_over_and_kept() {
    for edit in ["stability = 'x'", "difficulty = -4", "due = 'soon'", "turn = 1.5"] {
        let folder = tempdir().unwrap();
        let call = "hangman --mode learn --list other";
        window(folder.path(), call).press("Enter knee Enter Enter Enter lamb Enter").close();
        database(folder.path()).execute(&format!("UPDATE cards SET {edit} WHERE word = 'knee'"), []).unwrap();
        let damaged = query(folder.path(), "SELECT * FROM cards");
        let mut player = window(folder.path(), call);
        player.sees("cards knee").wait(3000).press("Enter yak Enter Enter").sees("Done for today");
        assert_eq!(query(folder.path(), "SELECT * FROM cards WHERE word <> 'yak'"), damaged, "{edit}");
    }
}

#[test]
fn every_game_that_format_2_paused_goes_on_from_the_menu() {
    let saves = testing::copy_of_saves("2-every-mode");
    let open = || {
        let path = saves.path().join("config.toml");
        let config =
            Config::default().with(&Source::new(Some(path.clone()), &fs::read_to_string(path).unwrap()));
        let mut store = Store::open(Some(saves.path().join("arcade")));
        store.wait(Duration::MAX);
        // The daily was begun on 2026-12-22.
        let context = Context { clock: testing::noon() + 283 * 86_400, ..Context::new(store, None) };
        let arcade =
            Arcade::new(config.unwrap(), Lookup::default(), Some(crate::text::locale::Language::En), context);
        Player::of(arcade)
    };
    let games = [
        ("Hangman · Class", "term · Week 2 · word 1 of 3", "6 left"),
        ("Hangman · Learn", "spanish · 1 guess", "1 due · 3 new"),
        ("Hangman · Run", "word 5", "Score: 4,410"),
        ("Hangman · Evil", "Animals · 1 guess", "Evil"),
        ("Hangman · Reverse", "1 guess", "7 left"),
        ("Hangman · With a friend", "0 : 1", "Player 1  0 : 1  Player 2"),
        ("Hangman · Challenge", "1 guess", "Tusks"),
        ("Hangman · Daily", "1 guess", "puts everything in its place"),
        ("Baseball · Run", "number 2", "Score: 300"),
        ("Baseball · Solo", "inning 2", "3 digits"),
        ("Baseball · Duel", "inning 2", "456"),
        ("Baseball · Reverse", "inning 2", "Reverse"),
        ("Baseball · With a friend", "inning 2", "Player 1  1 : 0  Player 2"),
        ("Tennis · Tour", "Pip", "Fifteen"),
        ("Tennis · One match", "Computer", "Easy"),
        ("Tennis · Two players", "Player 1", "Player 1  0 : 1  Player 2"),
        ("Tennis Scoreboard", "Kim", "Forty-Love"),
        ("Tennis Scoreboard", "Mina", "Love-Thirty"),
    ];
    for (title, state, seen) in games {
        let mut player = open();
        let paused = super::paused::all(&player.app.arcade);
        assert_eq!(paused.len(), games.len());
        let place = paused.iter().position(|game| game.title.contains(title) && game.state.contains(state));
        let listed: Vec<_> = paused.iter().map(|game| (&game.title, &game.state)).collect();
        player.press("9");
        for _ in 0..place.unwrap_or_else(|| panic!("no {title}, {state} in {listed:#?}")) {
            player.press("Down");
        }
        player.press("Enter").sees("Going on").sees(seen);
    }
    open().sees("Goes on: term · Week 2").press("Tab Right").sees("Pasted list 1");
    assert_eq!(
        query(&saves.path().join("arcade"), "SELECT label FROM rounds WHERE withdrawn"),
        ["6-0 6-0 · Kim – Bo"]
    );
}
