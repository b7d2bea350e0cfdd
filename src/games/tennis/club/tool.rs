//! `arcade standings`: the table as text, CSV or JSON, or two players head to head.

use std::io::{self, Write};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use serde_json::json;

use super::matches::{self, Filter, Kind, PastMatch};
use super::standings::{self, Standing};
use crate::calendar::TypedDay;
use crate::engine::{CsvFlags, Failure, OutputFlags, Saved};
use crate::games::tennis::rules::wording;
use crate::text;
use crate::text::locale::{cli, club as t, tr};
use crate::text::spreadsheet::Csv;

#[derive(Args)]
struct Flags {
    #[arg(long, value_name = "DATE", value_parser = TypedDay::read, help = cli::SINCE.get())]
    since: Option<TypedDay>,
    #[arg(long, conflicts_with = "doubles", help = t::SINGLES_FLAG.get())]
    singles: bool,
    #[arg(long, help = t::DOUBLES_FLAG.get())]
    doubles: bool,
    #[arg(long, value_name = "A,B", value_parser = two_players, help = t::PLAYERS_FLAG.get())]
    players: Option<[String; 2]>,
    #[command(flatten)]
    csv: CsvFlags,
    #[command(flatten)]
    output: OutputFlags,
}

pub fn two_players(typed: &str) -> Result<[String; 2], String> {
    match &typed.split(',').map(text::clean).collect::<Vec<_>>()[..] {
        [first, second] if !first.is_empty() && !second.is_empty() => Ok([first.clone(), second.clone()]),
        _ => Err(tr!(t::TWO_PLAYERS)),
    }
}

pub fn declare(command: Command) -> Command {
    Flags::augment_args(command).about(t::STANDINGS_ABOUT.get())
}

pub fn run(given: &ArgMatches, saved: Saved) -> Result<(), Failure> {
    let flags = Flags::from_arg_matches(given).map_err(|error| Failure::Usage(error.to_string()))?;
    let all = matches::loader(saved)();
    let kind = match (flags.singles, flags.doubles) {
        (true, _) => Kind::Singles,
        (_, true) => Kind::Doubles,
        _ => Kind::Any,
    };
    let mut filter = Filter { since: flags.since, kind, ..Filter::default() };
    if let Some([player, against]) = flags.players {
        filter = Filter { player: Some(player), against: Some(against), ..filter }
            .with_whole_names(&all)
            .map_err(Failure::Usage)?;
        if flags.csv.format().is_none() && !flags.output.json {
            return flags.output.print(meetings(&all, &filter, saved.clock));
        }
    }
    let table = standings::table(&all, &filter, saved.clock);
    match flags.csv.format() {
        Some(csv) => Ok(write_csv(csv, &table, flags.output.open(Some(csv))?)?),
        None if flags.output.json => flags.output.print(table.iter().map(|line| json!(line))),
        None => flags.output.print(as_text(&table)),
    }
}

/// Two players' wins against each other, and their matches.
pub fn meetings(all: &[PastMatch], filter: &Filter, now: i64) -> Vec<String> {
    let mut lines = Vec::from_iter(filter.head_to_head(all, now));
    lines.extend(all.iter().filter(|past| filter.admits(past, now)).map(|past| wording::result(&past.round)));
    lines
}

fn write_csv(csv: Csv, table: &[Standing], mut out: impl Write) -> io::Result<()> {
    let fields = |line: &Standing| json!(line).as_object().cloned().unwrap_or_default();
    out.write_all(csv.header(fields(&Standing::default()).keys().map(String::as_str)).as_bytes())?;
    for line in table {
        out.write_all(csv.row(fields(line).into_values()).as_bytes())?;
    }
    out.flush()
}

pub fn headings() -> [String; 7] {
    [
        t::columns::PLAYER,
        t::columns::PLAYED,
        t::columns::WON,
        t::columns::LOST,
        t::columns::DRAWN,
        t::columns::SETS,
        t::columns::GAMES,
    ]
    .map(|heading| heading.to_string())
}

pub fn cells(line: &Standing) -> [String; 7] {
    [
        line.player.clone(),
        line.played.to_string(),
        line.won.to_string(),
        line.lost.to_string(),
        line.drawn.to_string(),
        format!("{}-{}", line.sets_won, line.sets_lost),
        format!("{}-{}", line.games_won, line.games_lost),
    ]
}

fn as_text(table: &[Standing]) -> Vec<String> {
    if table.is_empty() {
        return vec![tr!(t::NO_RESULTS)];
    }
    let mut rows = vec![headings()];
    rows.extend(table.iter().map(cells));
    let widths: [u16; 7] =
        std::array::from_fn(|column| rows.iter().map(|row| text::width(&row[column])).max().unwrap_or(0));
    let mut lines = Vec::new();
    for row in &rows {
        let mut line = String::new();
        for (column, cell) in row.iter().enumerate() {
            let gap = " ".repeat((widths[column] - text::width(cell)).into());
            line += &if column == 0 { format!("{cell}{gap}") } else { format!("  {gap}{cell}") };
        }
        lines.push(line);
    }
    lines
}
