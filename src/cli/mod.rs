//! The command line. Each game brings its own subcommand through the catalogue.

mod print;
mod score;

use std::env;
use std::path::PathBuf;

use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand, ValueEnum};

pub use self::print::Print;
use crate::app::Start;
use crate::config::Lookup;
use crate::engine::failure::Failure;
use crate::games::CATALOGUE;
use crate::text::locale::{Language, cli as t};

#[derive(Args)]
pub struct Flags {
    #[arg(long, global = true, value_name = "FILE", help = t::CONFIG_FLAG.get(), display_order = 90)]
    config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N", help = t::SEED.get(), display_order = 91)]
    pub seed: Option<u64>,
    #[arg(long, global = true, ignore_case = true, help = t::LANG.get(), display_order = 92)]
    pub lang: Option<Language>,
    #[arg(long, global = true, help = t::PLAIN.get(), display_order = 93)]
    pub plain: bool,
}

impl Flags {
    pub fn lookup(&self) -> Lookup {
        Lookup::new(self.config.clone())
    }
}

pub enum Call {
    Play(Start),
    Print(Print),
}

fn command() -> Command {
    let games = CATALOGUE.iter().filter_map(|entry| entry.command());
    let arcade = Command::new("arcade").version(env!("CARGO_PKG_VERSION")).subcommands(games);
    let arcade = arcade.subcommand(Command::new("daily").about(t::DAILY.get()));
    Flags::augment_args(Print::augment_subcommands(arcade)).about(t::ABOUT.get())
}

pub fn parse() -> Result<(Flags, Call), Failure> {
    early_language().speak();
    match command().try_get_matches().and_then(|matches| read(&matches)) {
        Ok(call) => Ok(call),
        Err(error) if error.use_stderr() => {
            Err(Failure::Usage(error.to_string().trim_start_matches("error: ").trim_end().into()))
        }
        Err(help) => help.exit(),
    }
}

fn read(matches: &ArgMatches) -> Result<(Flags, Call), clap::Error> {
    let call = match matches.subcommand() {
        None => Call::Play(Start::Menu),
        Some(("daily", _)) => Call::Play(Start::Daily),
        Some((name, flags)) => match CATALOGUE.iter().find(|entry| entry.card().id == name) {
            Some(entry) => Call::Play(Start::Game(entry.launch(flags)?)),
            None => Call::Print(Print::from_arg_matches(matches)?),
        },
    };
    Ok((Flags::from_arg_matches(matches)?, call))
}

/// The language for `--help` and for mistakes in the config, which come before the config can say.
fn early_language() -> Language {
    let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let mut words = words.iter().flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != "--lang");
    words.nth(1).and_then(|name| Language::from_str(name, true).ok()).unwrap_or_else(Language::of_system)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_command_line_is_well_formed() {
        super::command().debug_assert();
    }
}
