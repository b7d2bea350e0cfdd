//! The figures in `docs/figures.md`, from the release program beside its peers. `cargo bench -- screen` runs one part.

#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod growth;
mod lines;
#[cfg(target_os = "linux")]
mod room;
#[cfg(target_os = "linux")]
mod saves;
#[cfg(target_os = "linux")]
mod screen;

use std::time::Duration;

fn main() {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let parts: &[(&str, fn())] = &[
        #[cfg(target_os = "linux")]
        ("screen", screen::run),
        #[cfg(target_os = "linux")]
        ("saves", saves::run),
        #[cfg(target_os = "linux")]
        ("growth", growth::run),
        #[cfg(target_os = "linux")]
        ("room", room::run),
        ("bulk", lines::bulk),
        ("baseball", lines::baseball),
        ("hangman", lines::hangman),
        ("balance", balance),
    ];
    for (name, run) in parts {
        if wanted.as_deref().is_none_or(|wanted| wanted == *name) {
            run();
        }
    }
}

/// The simulated players need the rules from inside, so they are among the tests, which print their figures.
fn balance() {
    let arguments = [
        "test",
        "--bin",
        "arcade",
        "--",
        "balance_tests",
        "rally::tests",
        "--include-ignored",
        "--nocapture",
    ];
    assert!(std::process::Command::new(env!("CARGO")).args(arguments).status().unwrap().success());
}

/// The time that a `share` of the times are no longer than, in milliseconds.
fn quantile(times: &mut [Duration], share: f64) -> f64 {
    times.sort_unstable();
    times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0
}

#[cfg(target_os = "linux")]
fn peak_megabytes(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse::<f64>().unwrap() / 1024.0
}
