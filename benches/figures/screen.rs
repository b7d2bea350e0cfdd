//! What is measured on a pseudo-terminal, with the kernel's own counts from `/proc`.

use std::fs;
use std::time::{Duration, Instant};

use crate::common::window::Window;
use crate::common::{ARCADE, Home};
use crate::{peak_megabytes, quantile};

const QUIET: Duration = Duration::from_millis(120);

/// The sum over a process's threads of the number that `read` finds in one of their files.
fn total(window: &Window, file: &str, read: impl Fn(&str) -> Option<&str>) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", window.child.id())).unwrap().flatten();
    threads
        .filter_map(|thread| read(&fs::read_to_string(thread.path().join(file)).ok()?)?.parse::<f64>().ok())
        .sum()
}

fn field<'a>(status: &'a str, name: &str) -> Option<&'a str> {
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()
}

pub fn settle(window: &mut Window) {
    while window.read(QUIET).is_some() {}
}

pub fn first_frame(home: &Home, call: &[&str]) -> (Window, Duration) {
    let mut window = Window::running(home, call[0], &call[1..]);
    loop {
        let arrived = window.read(Duration::from_secs(5)).unwrap();
        if !window.text().trim().is_empty() {
            let took = arrived - window.started;
            return (window, took);
        }
    }
}

pub fn run() {
    let on_path = |name| {
        std::env::split_paths(&std::env::var_os("PATH")?)
            .chain(["/usr/games".into()])
            .map(|folder| folder.join(name))
            .find(|path| path.exists())
    };
    let peers = ["hangman", "ttyper"]
        .map(|name| (name, on_path(name).map(|path| path.to_string_lossy().into_owned())));
    let mut programs =
        vec![("arcade hangman", vec![ARCADE, "hangman"], "e a i o t"), ("arcade", vec![ARCADE], "j j j k k")];
    for (name, path) in &peers {
        match path {
            Some(path) => programs.push((name, vec![path], "e a i o t")),
            None => println!("{name}: skipped, it is not installed"),
        }
    }

    // The programs take turns, so that noise falls on all alike.
    let mut times = vec![(Vec::new(), Vec::new()); programs.len()];
    for round in 0..60 {
        for ((_, call, keys), (starts, answers)) in programs.iter().zip(&mut times) {
            let home = Home::new();
            let (mut window, took) = first_frame(&home, call);
            starts.push(took);
            for key in keys.split(' ').filter(|_| round < 8) {
                settle(&mut window);
                let pressed = Instant::now();
                answers.extend(window.press(key).read(QUIET).map(|arrived| arrived - pressed));
            }
        }
    }
    for ((name, call, keys), (starts, answers)) in programs.iter().zip(&mut times) {
        let home = Home::new();
        let (mut window, _) = first_frame(&home, call);
        settle(window.press(&keys[..1]));
        let wakes =
            |window: &Window| total(window, "status", |status| field(status, "voluntary_ctxt_switches:"));
        window.read(Duration::from_millis(500));
        let before = wakes(&window);
        window.read(Duration::from_secs(3));
        let megabytes = peak_megabytes(window.child.id());
        let start = quantile(starts, 0.5);
        let key = quantile(answers, 0.5);
        let woke = wakes(&window) - before;
        println!(
            "{name}: first frame {start:.2} ms, key to frame {key:.2} ms, {woke} wake-ups in 3 s, {megabytes:.1} MB"
        );
    }

    sliding();
    large_frames();
    rally();
}

/// When each frame came, and its size, for as long as they keep coming.
fn film(window: &mut Window, mut each: impl FnMut(&mut Window)) -> Vec<(Instant, usize)> {
    let (mut frames, mut seen): (Vec<(Instant, usize)>, _) = (Vec::new(), window.output.len());
    while let Some(arrived) = window.read(QUIET) {
        let bytes = window.output.len() - std::mem::replace(&mut seen, window.output.len());
        match frames.last_mut() {
            Some((last, size)) if arrived - *last < Duration::from_millis(2) => *size += bytes,
            _ => frames.push((arrived, bytes)),
        }
        each(window);
    }
    frames
}

/// Frames a second, and seconds.
fn rate(films: &[Vec<(Instant, usize)>]) -> (f64, f64) {
    let seconds: f64 =
        films.iter().map(|frames| (frames[frames.len() - 1].0 - frames[0].0).as_secs_f64()).sum();
    (films.iter().map(|frames| frames.len() - 1).sum::<usize>() as f64 / seconds, seconds)
}

fn sliding() {
    let home = Home::with_word("puzzle");
    let (mut window, _) = first_frame(&home, &[ARCADE, "hangman"]);
    settle(&mut window);
    let films = ["a", "b", "c", "d", "f", "g", "h"].map(|miss| film(window.press(miss), |_| ()));
    let sizes = || films.iter().flatten().map(|&(_, bytes)| bytes);
    let mean = sizes().sum::<usize>() / sizes().count();
    let most = sizes().max().unwrap();
    println!("a sliding part: {:.0} frames a second, {mean} bytes a frame, at most {most}", rate(&films).0);
}

fn cpu_seconds(window: &Window) -> f64 {
    total(window, "schedstat", |counts| counts.split(' ').next()) / 1e9
}

/// All the processor time of all its threads, shared among the frames of a motion.
fn large_frames() {
    for (game, moves) in
        [("hangman", ["a", "b", "z", "c"]), ("baseball", ["123\r", "456\r", "789\r", "147\r"])]
    {
        let home = Home::with_word("puzzle = Something to solve");
        let (mut window, _) = first_frame(&home, &[ARCADE, game, "--seed", "1"]);
        settle(window.resize(200, 50));
        let before = cpu_seconds(&window);
        let frames: usize = moves.map(|keys| film(window.press(keys), |_| ()).len()).iter().sum();
        let each = (cpu_seconds(&window) - before) * 1000.0 / frames as f64;
        println!("{game} at 200×50: {each:.1} ms a frame, over {frames} frames that changed");
    }
}

/// Three points, in each of which it serves and then only watches.
fn rally() {
    let home = Home::new();
    let (mut window, _) = first_frame(&home, &[ARCADE, "tennis", "--seed", "1", "--format", "set"]);
    settle(window.press(" "));
    let before = cpu_seconds(&window);
    let mut films = Vec::new();
    for _ in 0..3 {
        let tossed = Instant::now();
        let mut has_served = false;
        films.push(film(window.press(" "), |window| {
            if !has_served && tossed.elapsed() > Duration::from_millis(690) {
                has_served = true;
                window.press(" ");
            }
        }));
    }
    let ((frames, seconds), bytes) =
        (rate(&films), films.iter().flatten().map(|&(_, bytes)| bytes).sum::<usize>());
    let share = (cpu_seconds(&window) - before) / seconds * 100.0;
    let flow = bytes as f64 / seconds / 1000.0;
    println!(
        "a rally ({seconds:.0} s of play): {frames:.0} frames a second, {share:.1}% of a core, {flow:.1} KB/s"
    );
}
