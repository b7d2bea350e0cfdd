//! The command line. Each game brings its own subcommands through the catalogue.

mod data;
mod flags;
mod history;
mod host;
mod tools;

use std::env;
use std::ffi::OsString;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand};

use self::flags::printing;
pub use self::flags::{GlobalFlags, wait_until_ready};
use self::tools::Builtin;
use crate::app::{GameId, Start};
use crate::engine::{Failure, Flags, SavedEditor, Tool};
use crate::games::CATALOGUE;
use crate::store::Store;
use crate::text::locale::{Language, cli as t};

pub enum Call {
    Play(Start),
    Print(Print),
}

/// A command that only prints.
pub enum Print {
    Ours(Builtin),
    OfGame { game: GameId, tool: &'static Tool, flags: ArgMatches },
}

impl Print {
    pub fn run(self, global: &GlobalFlags) -> Result<(), Failure> {
        match self {
            Self::Ours(builtin) => builtin.run(global, command),
            Self::OfGame { game, tool, flags } => {
                let arcade =
                    if tool.is_for_scripts { global.arcade(Store::default())? } else { global.to_print()? };
                printing(arcade, |arcade| {
                    (tool.run)(&flags, arcade.configured(game), SavedEditor { saved: arcade.context.saved() })
                })
            }
        }
    }
}

fn command() -> Command {
    let arcade = Command::new("arcade")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommands(CATALOGUE.iter().filter_map(|game| game.clap_command()))
        .subcommand(host::command())
        .subcommand(Command::new("daily").about(t::DAILY.get()))
        .subcommand(
            Command::new("play")
                .about(t::PLAY.get())
                .arg(Arg::new("code").value_name("CODE").num_args(1..).required(true)),
        )
        .subcommands(
            CATALOGUE.iter().flat_map(|game| game.tools).map(|tool| (tool.declare)(Command::new(tool.name))),
        );
    GlobalFlags::augment_args(Builtin::augment_subcommands(arcade)).about(t::ABOUT.get())
}

pub fn parse() -> Result<(GlobalFlags, Call), Failure> {
    let glimpsed = GlobalFlags::glimpsed();
    glimpsed.lang.unwrap_or_else(Language::of_system).speak();
    let unread = match read(env::args_os()) {
        Ok(call) => return Ok(call),
        Err(error) => error,
    };
    // Help or a mistake: worth saying again in the player's own language, if the config can be read.
    let _ = glimpsed.to_print().and_then(|arcade| printing(arcade, |_| Ok(())));
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let arcade = command().disable_version_flag(true).arg(version.help(t::VERSION.get()));
    let error = in_own_words(arcade).try_get_matches().err().unwrap_or(unread);
    if !error.use_stderr() {
        error.exit();
    }
    Err(Failure::Usage(error.to_string().trim_start_matches("error: ").trim_end().into()))
}

/// Clap's headings are English.
fn in_own_words(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).help(t::HELP.get());
    command
        .help_template(format!("{{about-with-newline}}\n{}: {{usage}}\n\n{{all-args}}", t::USAGE))
        .subcommand_help_heading(t::COMMANDS.get())
        .disable_help_flag(true)
        .arg(help)
        .mut_args(|arg| {
            let heading = if arg.is_positional() { t::ARGUMENTS } else { t::OPTIONS };
            arg.help_heading(heading.get())
        })
        .mut_subcommands(in_own_words)
}

/// Reads a command line, with the program's name first.
pub fn read(
    words: impl IntoIterator<Item = impl Into<OsString> + Clone>,
) -> Result<(GlobalFlags, Call), clap::Error> {
    let matches = command().try_get_matches_from(words)?;
    let call = match matches.subcommand() {
        None => Call::Play(Start::Menu),
        Some(("daily", _)) => Call::Play(Start::Daily),
        Some(("host", flags)) if let Some(invitation) = host::invitation(flags) => {
            Call::Play(Start::Host(Box::new(invitation)))
        }
        Some(("play", flags)) => {
            let words: Vec<String> = flags.get_many("code").into_iter().flatten().cloned().collect();
            Call::Play(Start::Challenge(words.join(" ")))
        }
        Some((name, flags)) => match call_to_game(name, flags) {
            Some(call) => call,
            None => Call::Print(Print::Ours(Builtin::from_arg_matches(&matches)?)),
        },
    };
    Ok((GlobalFlags::from_arg_matches(&matches)?, call))
}

fn call_to_game(name: &str, flags: &ArgMatches) -> Option<Call> {
    if let Some(game) = GameId::named(name) {
        return Some(Call::Play(Start::Game { game, flags: Flags::new(flags.clone()) }));
    }
    GameId::all().find_map(|game| {
        let tool = game.info().tools.iter().find(|tool| tool.name == name)?;
        Some(Call::Print(Print::OfGame { game, tool, flags: flags.clone() }))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_command_line_is_well_formed() {
        super::command().debug_assert();
    }
}
