//! Time and memory to the first word of very large lists.

use std::io::{BufRead, BufReader};
use std::time::Instant;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::common::Home;
use crate::{peak_megabytes, quantile};

pub fn run() {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut word = || (0..9).map(|_| dice.random_range('a'..='z')).collect::<String>();

    let million: String = (0..1_000_000).map(|_| word() + "\n").collect();
    measure("a million words", "--list", "million.txt", &million);

    measure("one word, repeated", "--list", "repeats.txt", &"a\n".repeat(8_000_000));

    for rows in [40_000, 400_000] {
        let table: String =
            (0..rows).map(|_| format!("{},\"the first line\nand the next\"\n", word())).collect();
        measure(&format!("{rows} clues of two lines"), "--list", "clues.csv", &table);
    }

    for count in [200, 2000] {
        let lists: String =
            (0..count).map(|list| format!("list-{list} = ['{}', '{}']\n", word(), word())).collect();
        let config = format!("[hangman.lists]\n{lists}");
        measure(&format!("a config of {count} lists"), "--config", "lists.toml", &config);
    }
}

fn measure(title: &str, flag: &str, file: &str, text: &str) {
    let home = Home::new();
    home.write(file, text);
    let mut times = Vec::new();
    let mut megabytes = 0.0;
    for _ in 0..3 {
        let began = Instant::now();
        let mut game = home.command(&format!("hangman {flag} {file}")).spawn().unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().starts_with("Word:")));
        times.push(began.elapsed());
        megabytes = peak_megabytes(game.id());
        game.kill().unwrap();
        game.wait().unwrap();
    }
    let size = text.len() as f64 / 1e6;
    println!("{title} ({size:.2} MB): {:.0} ms, {megabytes:.0} MB", quantile(&mut times, 0.5));
}
