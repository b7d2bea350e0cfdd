//! `arcade history`: every round, oldest first, as text, CSV or JSON.

use std::io::Write;

use clap::Args;
use clap::builder::PossibleValuesParser;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use serde_json::{Map, Value, json};

use crate::app::{Arcade, stats};
use crate::calendar::{TypedDay, local_date, waking_date};
use crate::engine::{CsvFlags, Failure, OutputFlags, RecordsInfo};
use crate::games::CATALOGUE;
use crate::store::Filed;
use crate::text;
use crate::text::locale::cli as t;

const COLUMNS: [&str; 5] = ["game", "mode", "result", "at", "date"];

#[derive(Args)]
pub struct History {
    #[arg(value_parser = PossibleValuesParser::new(recorded().iter().map(|&(name, _)| name)))]
    game: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = TypedDay::read, help = t::SINCE.get())]
    since: Option<TypedDay>,
    #[arg(long, value_name = "NAME", help = t::ONE_LIST.get())]
    list: Option<String>,
    #[command(flatten)]
    csv: CsvFlags,
    #[command(flatten)]
    output: OutputFlags,
}

/// The games that have a history, by the name that it is kept under.
fn recorded() -> Vec<(&'static str, RecordsInfo)> {
    CATALOGUE.iter().filter_map(|game| Some((game.group, game.records?))).collect()
}

impl History {
    pub fn print(&self, arcade: &Arcade) -> Result<(), Failure> {
        let archive = arcade.context.store.archive();
        // A slip in a list's name must not empty the file, nor the list itself be written over.
        if let Some(list) = self.list.as_ref().filter(|_| self.output.file().is_some()) {
            self.output.spare(list.as_ref())?;
            stats::find_list(arcade, &stats::History::read(&archive), list).map_err(Failure::Usage)?;
        }
        let mut games = recorded();
        games.retain(|(name, _)| self.game.as_ref().is_none_or(|game| game == name));
        let mut columns = Vec::from(COLUMNS);
        for column in games.iter().flat_map(|(_, records)| records.columns) {
            if !columns.contains(column) {
                columns.push(column);
            }
        }
        let mut out = self.output.open(self.csv.format())?;
        if let Some(csv) = self.csv.format() {
            out.write_all(csv.header(columns.iter().copied()).as_bytes())?;
        }
        // A match whose names were corrected on the board is filed anew, so results are put in order before they are printed.
        let are_results = games.iter().all(|(_, records)| records.are_results);
        let mut results = Vec::new();
        let (zone, now) = (TimeZone::system(), Timestamp::now().as_second());
        let mut written = Ok(());
        archive.each_round(None, |filed| {
            let at =
                Timestamp::from_second(filed.summary.at).unwrap_or_default().to_zoned_datetime(zone.clone());
            if let Some((_, records)) = games.iter().find(|(name, _)| *name == filed.summary.game)
                && written.is_ok()
                && let day_of = if records.are_results { waking_date } else { local_date }
                && self.since.is_none_or(|since| since.has_begun_by(filed.summary.at, now, day_of))
                && self
                    .list
                    .as_ref()
                    .is_none_or(|asked| filed.summary.lists().any(|title| stats::means(asked, title)))
            {
                let line = self.line(records, &filed, &at, &columns);
                if are_results {
                    results.push((filed.summary.at, line));
                } else {
                    written = out.write_all(line.as_bytes());
                }
            }
            filed.is_readable()
        });
        written?;
        results.sort_by_key(|&(at, _)| at);
        for (_, line) in results {
            out.write_all(line.as_bytes())?;
        }
        Ok(out.flush()?)
    }

    fn line(&self, records: &RecordsInfo, filed: &Filed, at: &ZonedDateTime, columns: &[&str]) -> String {
        let summary = &filed.summary;
        let history_row = (records.history_row)(filed);
        if self.csv.format().is_none() && !self.output.json {
            if self.game.is_some() && records.are_results {
                return format!("{}\n", text::clean(&history_row.sentence));
            }
            let mut heading = format!("{} {}", summary.game, text::clean(&summary.mode));
            if let Some(verdict) = stats::verdict(summary.result) {
                heading += &format!(", {verdict}");
            }
            return format!("{}\t{heading}\t{}\n", at.strftime("%F %R"), text::clean(&history_row.sentence));
        }
        let time = at.strftime("%FT%T%:z").to_string();
        let common = [
            json!(summary.game),
            json!(summary.mode),
            json!(summary.result),
            json!(time),
            json!(if records.are_results { waking_date(summary.at) } else { at.date() }.to_string()),
        ];
        let mut fields = Map::new();
        for (name, value) in
            COLUMNS.iter().chain(records.columns).zip(common.into_iter().chain(history_row.fields))
        {
            let value = if let Value::String(words) = value { text::clean(&words).into() } else { value };
            fields.insert(name.to_string(), value);
        }
        let Some(csv) = self.csv.format() else { return format!("{}\n", Value::Object(fields)) };
        for (name, cell) in history_row.cells {
            fields.insert(name.into(), cell);
        }
        csv.row(columns.iter().map(|&name| fields.remove(name).unwrap_or_default()))
    }
}
