//! The commands that only print and belong to no game: challenge, stats, history, config, data and completions.

use std::io::{self, Write};
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{Command, Subcommand, ValueEnum};
use clap_complete::Shell;

use super::data::DataAction;
use super::flags::{GlobalFlags, printing};
use super::history::History;
use crate::app::{Arcade, GameId, Launch, stats};
use crate::engine::{Challenge, CheckDepth, Failure, OutputFlags};
use crate::text;
use crate::text::locale::{self, cli as t, tr};
use crate::text::stdio::{complain, print};

#[derive(Subcommand)]
pub enum Builtin {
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
        #[command(flatten)]
        output: OutputFlags,
        #[arg(long, value_name = "NAME", help = t::ONE_LIST.get())]
        list: Option<String>,
    },
    #[command(about = t::HISTORY.get())]
    History(History),
    #[command(about = t::CONFIG.get())]
    Config { action: ConfigAction },
    #[command(subcommand, about = locale::data::ABOUT.get())]
    Data(DataAction),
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
    GameId::with_puzzles().iter().map(|game| game.info().id).collect()
}

impl Builtin {
    /// `command` makes the whole command line, for completions.
    pub fn run(self, flags: &GlobalFlags, command: fn() -> Command) -> Result<(), Failure> {
        match self {
            Self::Challenge { game, secret, clue } => {
                let challenge = Challenge::new(&game, &secret.join(" "), &clue);
                printing(flags.to_print()?, |arcade| {
                    Launch::challenge(challenge.clone(), arcade).map_err(Failure::Data)?;
                    Ok(print([tr!(locale::challenge::SEND_LINE), challenge.invitation()])?)
                })?;
            }
            Self::Stats { output, list } => {
                printing(flags.to_print()?, |arcade| print_stats(arcade, &output, list))?
            }
            Self::History(history) => {
                printing(flags.to_print()?, |arcade| history.print(arcade))?;
            }
            Self::Data(action) => action.run(flags)?,
            Self::Config { action: ConfigAction::Check } => printing(flags.to_print()?, check)?,
            Self::Config { action: ConfigAction::Path } => {
                let path = flags.lookup().path().map_err(Failure::Usage)?;
                print([text::path(&std::path::absolute(&path).unwrap_or(path))])?;
            }
            Self::Config { action: ConfigAction::Edit } => {
                flags.lookup().edit().map_err(Failure::Usage)?;
                printing(flags.to_print()?, check)?;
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

fn print_stats(arcade: &mut Arcade, output: &OutputFlags, list: Option<String>) -> Result<(), Failure> {
    list.iter().try_for_each(|list| output.spare(list.as_ref()))?;
    // The first snapshot has only the latest dailies.
    arcade.context.store.flush(Duration::MAX);
    let history = stats::History::read(&arcade.context.store.archive());
    let list =
        list.map(|asked| stats::find_list(arcade, &history, &asked)).transpose().map_err(Failure::Usage)?;
    if output.json {
        output.print([stats::as_json(arcade, &history, list.as_deref())])
    } else {
        output.print(stats::as_lines(arcade, &history, list.as_deref()))
    }
}

fn check(arcade: &mut Arcade) -> Result<(), Failure> {
    let warnings = arcade.warnings(CheckDepth::Thorough);
    if !warnings.is_empty() {
        return Err(Failure::Usage(warnings.join("\narcade: ")));
    }
    for remark in GameId::all().flat_map(|game| arcade.configured(game).remarks()) {
        complain(remark);
    }
    let verdict = match arcade.lookup.find() {
        Some(path) => tr!(locale::config::IS_GOOD, path = text::path(&path)),
        None => tr!(locale::config::NONE_FOUND),
    };
    Ok(print([verdict])?)
}
