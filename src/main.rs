//! A terminal arcade. Reads the command line and picks a front end; `docs/architecture.md` is the map.

mod app;
mod calendar;
mod cli;
mod config;
mod engine;
mod games;
mod paint;
mod plain;
mod room;
mod run;
mod sound;
mod ssh;
mod store;
mod terminal;
#[cfg(test)]
mod testing;
mod text;
mod ui;
mod words;

use std::io::{self, IsTerminal};
use std::panic;
use std::process::{self, ExitCode};

use app::Start;
use cli::{Call, GlobalFlags};
use engine::Failure;
use store::Store;

fn main() -> ExitCode {
    prepare_for_panics();
    let done = cli::parse().and_then(|(flags, call)| match call {
        Call::Play(start) => play(&flags, start),
        Call::Print(command) => command.run(&flags),
    });
    let Err(failure) = done else { return ExitCode::SUCCESS };
    if failure.status() != 0 {
        text::stdio::complain(&failure);
    }
    failure.status().into()
}

fn prepare_for_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !words::formats::is_panic_caught() && !ssh::is_panic_caught() {
            terminal::give_back();
            report(panic);
            // The other threads must not go on drawing on a terminal that has been given back.
            process::abort();
        }
    }));
}

fn play(flags: &GlobalFlags, start: Start) -> Result<(), Failure> {
    let typed = io::stdin().is_terminal();
    // A script's rounds are not the player's, and must not depend on them.
    let mut store = if typed { Store::open(config::data_folder()) } else { Store::default() };
    let has_screen =
        typed && io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    if has_screen && !flags.plain {
        return terminal::run(flags.arcade(store)?, start);
    }
    cli::wait_until_ready(&mut store)?;
    plain::run(flags.arcade(store)?, start)
}
