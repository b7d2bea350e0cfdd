//! The commands that only print and belong to no game: challenge, stats, history, config and completions.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Command, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::flags::GlobalFlags;
use super::history::History;
use crate::app::{Arcade, stats};
use crate::config;
use crate::engine::{Challenge, Entry, Failure, Scrutiny};
use crate::games;
use crate::store::Store;
use crate::text;
use crate::text::locale::{self, cli as t, tr};
use crate::text::stdio::{complain, print};

#[derive(Subcommand)]
pub enum Tool {
    #[command(about = t::CHALLENGE.get())]
    Challenge {
        #[arg(value_parser = PossibleValuesParser::new(challengers()))]
        game: String,
        #[arg(value_name = "WORD|NUMBER", required = true, help = t::SECRET.get())]
        secret: Vec<String>,
        #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true, help = t::CLUE.get())]
        clue: String,
    },
    #[command(about = t::STATS.get())]
    Stats {
        #[arg(long, help = t::JSON.get())]
        json: bool,
        #[arg(long, value_name = "NAME", help = t::ONE_LIST.get())]
        list: Option<String>,
    },
    #[command(about = t::HISTORY.get())]
    History(History),
    #[command(about = t::CONFIG.get())]
    Config { action: ConfigAction },
    #[command(about = t::COMPLETIONS.get())]
    Completions { shell: Shell },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ConfigAction {
    Check,
    Path,
    Edit,
}

fn challengers() -> Vec<&'static str> {
    games::catalogue().iter().filter(|entry| entry.takes_challenges()).map(|entry| entry.id()).collect()
}

impl Tool {
    /// `command` makes the whole command line, for completions.
    pub fn run(self, flags: &GlobalFlags, command: fn() -> Command) -> Result<(), Failure> {
        match self {
            Self::Challenge { game, secret, clue } => {
                let challenge = Challenge::new(&game, &secret.join(" "), &clue);
                flags.to_print()?.launch_challenge(challenge.clone()).map_err(Failure::Data)?;
                print([tr!(locale::challenge::SEND_LINE), challenge.invitation()])?;
            }
            Self::Stats { json, list } => {
                let arcade = with_history(flags)?;
                let list = list
                    .map(|asked| stats::find_list(&arcade, &asked))
                    .transpose()
                    .map_err(Failure::Usage)?;
                if json {
                    print([stats::as_json(&arcade, list.as_deref())])?;
                } else {
                    print(stats::as_lines(&arcade, list.as_deref()))?;
                }
            }
            Self::History(history) => {
                // It settles the language.
                flags.to_print()?;
                history.print()?;
            }
            Self::Config { action: ConfigAction::Check } => check(flags)?,
            Self::Config { action: ConfigAction::Path } => {
                let path = flags.lookup().path().map_err(Failure::Usage)?;
                print([text::path(&std::path::absolute(&path).unwrap_or(path))])?;
            }
            Self::Config { action: ConfigAction::Edit } => {
                flags.lookup().edit().map_err(Failure::Usage)?;
                check(flags)?;
            }
            Self::Completions { shell } => {
                // `generate` panics on a closed pipe, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command(), "arcade", &mut script);
                io::stdout().write_all(&script)?;
            }
        }
        Ok(())
    }
}

/// The store is opened after the config has been taken in, so that looking at the stats changes nothing on disk.
fn with_history(flags: &GlobalFlags) -> Result<Arcade, Failure> {
    let mut arcade = flags.to_print()?;
    let mut store = Store::open(config::data_folder());
    store.whole_history();
    for trouble in store.news() {
        complain(trouble);
    }
    arcade.context.store = store;
    Ok(arcade)
}

fn check(flags: &GlobalFlags) -> Result<(), Failure> {
    let arcade = flags.to_print()?;
    let warnings = arcade.warnings(Scrutiny::Thorough);
    if !warnings.is_empty() {
        return Err(Failure::Usage(warnings.join("\narcade: ")));
    }
    for remark in arcade.entries().flat_map(Entry::remarks) {
        complain(remark);
    }
    let verdict = match arcade.lookup.find() {
        Some(path) => tr!(locale::config::IS_GOOD, path = text::path(&path)),
        None => tr!(locale::config::NONE_FOUND),
    };
    Ok(print([verdict])?)
}
