//! What a million rounds and 200,000 cards cost, beside none.

use std::time::{Duration, Instant};

use crate::common::window::{Window, eventually};
use crate::common::{ARCADE, Home};
use crate::screen::{first_frame, settle};
use crate::{peak_megabytes, quantile};

const CARDS: usize = 200_000;

/// Word 12 is `wbc`.
fn word(number: usize) -> String {
    let letter = |digit: u8| char::from(b'a' + digit - b'0');
    format!("w{}", number.to_string().bytes().map(letter).collect::<String>())
}

fn home_with_decks() -> Home {
    let home = Home::new();
    for count in [1000, CARDS] {
        let deck: String = (0..count).map(|number| format!("{}\tclue {number}.\n", word(number))).collect();
        home.write(&format!("{count}.tsv"), deck);
    }
    home.write("config.toml", "[ui]\nanimation = 'off'\n[hangman]\nnew_per_day = 200");
    home
}

/// One in ten is due.
fn add_cards(home: &Home) {
    let mut database = rusqlite::Connection::open(home.path("data/arcade/arcade.db")).unwrap();
    let transaction = database.transaction().unwrap();
    let insert =
        "INSERT INTO cards VALUES (?1, 'clue ' || ?2 || '.', 0, 1 + ?2 % 300, 5, date('now', '-400 days'), date('now', '-30 days'),
                      date('now', (?2 % 300 - 30) || ' days'), 0, ?2)";
    for number in 0..CARDS {
        transaction.prepare_cached(insert).unwrap().execute((word(number), number as i64)).unwrap();
    }
    transaction.commit().unwrap();
}

pub fn run() {
    let [empty, full] = [(); 2].map(|()| home_with_decks());
    println!("importing a million rounds: {:.0} s", long_history(&full, 1_000_000).as_secs_f64());
    add_cards(&full);
    for (name, home) in [("none", &empty), ("a million rounds and 200,000 cards", &full)] {
        println!("with {name}:");
        for deck in [1000, CARDS] {
            learning(home, deck);
        }
        let mut starts: Vec<_> = (0..30).map(|_| first_frame(home, &[ARCADE]).1).collect();
        println!("  the menu's first frame: {:.1} ms", quantile(&mut starts, 0.5));
        saving(home);
    }
    stats_page(&full);
}

/// When the screen first showed some words, since `from`.
fn time_until(window: &mut Window, words: &str, from: Instant) -> Duration {
    loop {
        let arrived = window.read(Duration::from_secs(60)).unwrap();
        if window.text().contains(words) {
            return arrived - from;
        }
    }
}

fn learning(home: &Home, deck: usize) {
    let (mut starts, mut answers, mut next_words) = (Vec::new(), Vec::new(), Vec::new());
    let mut megabytes: f64 = 0.0;
    for _ in 0..15 {
        let mut window = Window::open(home, &format!("hangman --mode learn --list {deck}.tsv"));
        let started = window.started;
        starts.push(time_until(&mut window, "clue ", started));
        for _ in 0..3 {
            settle(&mut window);
            if window.text().contains("Enter cover") {
                settle(window.press("\r"));
            }
            let screen = window.text();
            let number = screen.split("clue ").nth(1).and_then(|rest| rest.split('.').next()?.parse().ok());
            settle(window.press(&word(number.unwrap())));
            let pressed = Instant::now();
            answers.push(time_until(window.press("\r"), "Good: ", pressed));
            settle(&mut window);
            let pressed = Instant::now();
            next_words.push(window.press("\r").read(Duration::from_secs(60)).unwrap() - pressed);
        }
        megabytes = megabytes.max(peak_megabytes(window.child.id()));
    }
    let [start, answer, next] = [starts, answers, next_words].map(|mut times| quantile(&mut times, 0.5));
    println!(
        "  a deck of {deck}: first word {start:.1} ms, an answer {answer:.1} ms, the next word {next:.1} ms, {megabytes:.0} MB"
    );
}

fn saving(home: &Home) {
    let (mut window, _) = first_frame(home, &[ARCADE, "tennis", "--mode", "umpire"]);
    // SQLite deletes its journal as the last step of a commit.
    let written = || {
        let time = std::fs::metadata(home.path("data/arcade/arcade.db")).ok()?.modified().ok()?;
        Some(time).filter(|_| !home.path("data/arcade/arcade.db-journal").exists())
    };
    let mut times = Vec::new();
    for point in ["1", "2"].repeat(15) {
        settle(&mut window);
        let before = written();
        let pressed = Instant::now();
        window.press(point);
        eventually(|| written().filter(|&time| Some(time) != before));
        times.push(pressed.elapsed());
    }
    println!(
        "  from a key to the disk: {:.0} ms, at most {:.0} ms",
        quantile(&mut times, 0.5),
        quantile(&mut times, 1.0)
    );
}

fn stats_page(home: &Home) {
    let (mut window, _) = first_frame(home, &[ARCADE]);
    let pressed = Instant::now();
    let whole = time_until(window.press("6"), "best streak", pressed);
    println!("  the stats: {:.1} s, in {:.0} MB", whole.as_secs_f64(), peak_megabytes(window.child.id()));
}

/// Imports a history of `rounds` rounds, made by repeating those that the tests open, with a daily for each of the
/// first 7,000. Returns how long the import took.
fn long_history(home: &Home, rounds: usize) -> Duration {
    let saved = include_str!("../../tests/saves/2-every-mode/arcade/history.jsonl").lines();
    let saved = saved.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let usual: Vec<_> =
        saved.filter(|line| line["withdrawn"] == false && line["summary"]["daily"].is_null()).collect();
    let mut lines = String::new();
    for (number, mut line) in (0..rounds as u64).zip(usual.into_iter().cycle()) {
        line["id"] = number.wrapping_mul(0x9e37_79b9_7f4a_7c15).into();
        if number < 7000 {
            line["summary"]["daily"] = serde_json::json!({"edition": format!("day {number}"), "trail": ""});
        }
        lines += &format!("{line}\n");
    }
    home.write("data/arcade/history.jsonl", lines);
    let began = Instant::now();
    assert_eq!(home.run("words", "").status, Some(0));
    began.elapsed()
}
