//! What is measured through pipes: bulk work, and how fast and how well the computer plays.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout};
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::common::Home;
use crate::quantile;

struct Talk(Child, BufReader<ChildStdout>);

impl Talk {
    fn open(home: &Home, call: &str) -> Self {
        let mut child = home.command(call).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        Self(child, out)
    }

    /// Types lines, and returns the first reply with one of the beginnings, and how long that took.
    fn ask(&mut self, lines: &str, beginnings: &[&str]) -> (String, Duration) {
        let asked = Instant::now();
        self.0.stdin.as_ref().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
        let reply = (&mut self.1)
            .lines()
            .map(Result::unwrap)
            .find(|line| beginnings.iter().any(|start| line.starts_with(start)));
        (reply.unwrap(), asked.elapsed())
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn best_of_three(home: &Home, call: &str) -> f64 {
    let once = |_| {
        let began = Instant::now();
        assert!(home.command(call).stdout(std::process::Stdio::null()).output().unwrap().status.success());
        began.elapsed()
    };
    quantile(&mut [0, 1, 2].map(once), 0.0) / 1000.0
}

pub fn bulk() {
    let home = Home::new();
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    // Random matches, each cut at its last point by what the program says of it.
    let long: Vec<String> = (0..2000)
        .map(|_| (0..400).map(|_| if dice.random_bool(0.6) { 'S' } else { 'R' }).collect())
        .collect();
    let complaints = home.run("score", &long.join("\n")).err;
    let places = complaints
        .lines()
        .filter_map(|line| line.strip_prefix("arcade: line ")?.split(':').next()?.split_once(", column "));
    let matches: String = places
        .map(|(line, column)| {
            long[line.parse::<usize>().unwrap() - 1][..column.parse::<usize>().unwrap() - 1].to_owned() + "\n"
        })
        .collect();
    home.write("matches.txt", matches.repeat(100));
    let points = (matches.len() - matches.lines().count()) as f64 * 100.0 / 1e6;
    println!("score: {:.0} million points a second", points / best_of_three(&home, "score matches.txt"));
}

pub fn baseball() {
    let home = Home::new();
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    for (length, zero) in [(3, ""), (3, "--zero"), (4, ""), (4, "--zero")] {
        let mut game = Talk::open(&home, &format!("baseball --seed 1 --digits {length} {zero}"));
        let mut digits: Vec<char> = "1234567890".chars().take(9 + usize::from(!zero.is_empty())).collect();
        let mut times = Vec::new();
        let mut exact = 0;
        for round in 0..300 {
            game.ask("/new", &["Number Baseball"]);
            for _ in 0..=round % 3 + 1 {
                digits.shuffle(&mut dice);
                let (call, _) = game
                    .ask(&digits[..length].iter().collect::<String>(), &["Nothing", "1 ", "2 ", "3 ", "4 "]);
                if call == format!("{length} strikes") {
                    break;
                }
                let (hint, took) = game.ask("/hint", &["The best", "A good", "Only"]);
                exact += usize::from(!hint.starts_with("A good"));
                times.push(took);
            }
        }
        let median = quantile(&mut times, 0.5);
        let most = quantile(&mut times, 1.0);
        println!(
            "hints, {length} of {}: median {median:.2} ms, slowest {most:.1} ms, {}% of {} exact",
            digits.len(),
            exact * 100 / times.len(),
            times.len()
        );
    }
}

pub fn hangman() {
    for (name, sizes) in [("common", &[10, 20, 35][..]), ("rare", &[50]), ("unknown", &[60])] {
        let files =
            sizes.iter().map(|size| std::fs::read(format!("/usr/share/dict/scowl/english-words.{size}")));
        let Ok(bytes) = files.collect::<Result<Vec<_>, _>>() else {
            return println!("reverse hangman: skipped, SCOWL is not installed");
        };
        let text = String::from_utf8_lossy(&bytes.concat()).into_owned();
        let words: Vec<_> = text
            .lines()
            .filter(|word| word.len() >= 4 && word.bytes().all(|letter| letter.is_ascii_lowercase()))
            .collect();

        let home = Home::new();
        let mut game = Talk::open(&home, "hangman --mode reverse --misses 6");
        let mut times = Vec::new();
        let mut found = 0;
        game.ask("", &["Think"]);
        for word in words.sample(&mut ChaCha8Rng::seed_from_u64(1), 4000) {
            let mut tried = String::new();
            loop {
                let (reply, took) = game.ask(
                    &word.replace(|letter| !tried.contains(letter), "_"),
                    &["My guess: ", "I won", "I lost"],
                );
                times.push(took);
                let Some(letter) = reply.strip_prefix("My guess: ") else {
                    break found += usize::from(reply.starts_with("I won"));
                };
                tried += &letter.to_lowercase();
            }
            game.ask("1", &["Think"]);
        }
        let median = quantile(&mut times, 0.5);
        let most = quantile(&mut times, 1.0);
        println!(
            "reverse hangman, {name} words: finds {:.1}%; a guess takes {median:.2} ms, at most {most:.1} ms",
            found as f64 / 40.0
        );
    }
}
