//! A hangman race with a full room: how soon a guest's key is answered, and the host's memory.

use std::thread;
use std::time::{Duration, Instant};

use crate::common::Home;
use crate::common::guest::{Guest, Room, Wish};

const GUESTS: usize = 32;
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

/// A letter about every second, timed until the screen says what came of it.
fn play(mut guest: Guest, place: usize) -> Vec<Duration> {
    guest.sees("word 1 of");
    let mut times = Vec::new();
    for (turn, letter) in LETTERS.chars().take(24).enumerate() {
        let rested = Instant::now() + Duration::from_millis(700 + ((place * 131 + turn * 277) % 600) as u64);
        while let Some(left) = rested.checked_duration_since(Instant::now()) {
            guest.read(left);
        }
        let (upper, sent) = (letter.to_ascii_uppercase(), Instant::now());
        guest.press(&letter.to_string());
        loop {
            let at = guest.read(Duration::from_secs(10)).expect("an answer");
            let text = guest.text();
            if text.contains(&format!("No {upper}.")) || text.contains(&format!("{upper} is there")) {
                break times.push(at.saturating_duration_since(sent));
            }
        }
    }
    times
}

pub fn run() {
    let home = Home::with_word("lazybones = Slow to rise");
    let mut room = Room::open(&home, &format!("hangman --watch --guests {GUESTS} --misses 26"));
    let guests =
        (0..GUESTS).map(|place| (place, room.join(&format!("Guest{place}"), Wish::Screen("C.UTF-8"))));
    let playing: Vec<_> = guests.map(|(place, guest)| thread::spawn(move || play(guest, place))).collect();
    while !playing.iter().all(thread::JoinHandle::is_finished) {
        room.host.read(Duration::from_millis(100));
    }
    let mut times: Vec<_> = playing.into_iter().flat_map(|guest| guest.join().unwrap()).collect();
    let [median, slow] = [0.5, 0.99].map(|share| crate::quantile(&mut times, share));
    let memory = crate::peak_megabytes(room.host.child.id());
    println!(
        "{GUESTS} guests, {} keys: median {median:.1} ms, 99th percentile {slow:.1} ms, {memory:.0} MB",
        times.len()
    );
}
