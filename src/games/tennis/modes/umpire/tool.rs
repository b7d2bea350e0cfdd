//! `arcade result`: files a match that was played elsewhere, from a script too.

use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::mode::Umpire;
use crate::calendar::TypedDay;
use crate::engine::{Failure, SavedEditor};
use crate::games::tennis::club::results;
use crate::games::tennis::options::{BoardOptions, GAME};
use crate::games::tennis::rules::details::{Details, court_name};
use crate::games::tennis::rules::wording;
use crate::text;
use crate::text::locale::{club as t, tennis, tr};
use crate::text::stdio::print;

#[derive(Args)]
struct Flags {
    #[arg(value_name = "A,B", help = tennis::PLAYERS_FLAG.get())]
    players: String,
    #[arg(value_name = "SCORE", required = true, help = t::SCORE_ARGUMENT.get())]
    score: Vec<String>,
    #[arg(long, value_name = "NAME", help = tennis::FORMAT_FLAG.get())]
    format: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = TypedDay::read, help = t::DATE_FLAG.get())]
    date: Option<TypedDay>,
    #[arg(long, value_name = "NAME", help = tennis::COURT_FLAG.get())]
    court: Option<String>,
}

pub fn declare(command: Command) -> Command {
    Flags::augment_args(command).about(t::RESULT_ABOUT.get())
}

pub fn run(given: &ArgMatches, configured: &BoardOptions, editor: SavedEditor) -> Result<(), Failure> {
    let flags = Flags::from_arg_matches(given).map_err(|error| Failure::Usage(error.to_string()))?;
    let typed = text::clean(&format!("{} {}", flags.players, flags.score.join(" ")));
    let (teams, mut written) = results::read(&typed, &configured.formats).map_err(Failure::Data)?;
    written.day = flags.date.or(written.day);
    let setup = configured.formats.setup(flags.format.as_ref().unwrap_or(&configured.format), Some(teams))?;
    let details = Details { court: court_name(&flags.court.unwrap_or_default()), ..Details::default() };
    let round = written.played(setup, details).map_err(Failure::Data)?;
    let now = editor.saved.clock;
    editor.file::<Umpire>(GAME, &round, written.time(now).map_err(Failure::Data)?.unwrap_or(now))?;
    Ok(print([tr!(t::FILED, result = wording::result(&round))])?)
}
