//! `arcade history`: every round, oldest first, as text, CSV or JSON.

use std::io::{self, BufWriter, Write};

use clap::Args;
use clap::builder::PossibleValuesParser;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use serde_json::{Map, Value, json};

use crate::app::stats;
use crate::engine::Entry;
use crate::store::{self, Filed};
use crate::text::locale::{cli as t, tr};
use crate::text::spreadsheet;
use crate::text::stdio::complain;
use crate::{config, games, text};

const COLUMNS: [&str; 5] = ["game", "mode", "result", "at", "date"];

#[derive(Args)]
pub struct History {
    #[arg(value_parser = PossibleValuesParser::new(recorded().iter().map(|entry| entry.card().game)))]
    game: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = date, help = t::SINCE.get())]
    since: Option<Date>,
    #[arg(long, value_name = "NAME", help = t::ONE_LIST.get())]
    list: Option<String>,
    #[arg(long, conflicts_with = "json", help = t::CSV.get())]
    csv: bool,
    #[arg(long, help = t::JSON.get())]
    json: bool,
}

/// One entry for each game that has a history.
fn recorded() -> Vec<Box<dyn Entry>> {
    games::catalogue().into_iter().filter(|entry| entry.stats().is_some()).collect()
}

fn date(typed: &str) -> Result<Date, String> {
    if typed.eq_ignore_ascii_case("today") {
        return Ok(ZonedDateTime::now().date());
    }
    typed.parse().map_err(|_| tr!(t::BAD_DATE))
}

impl History {
    pub fn print(&self) -> io::Result<()> {
        let mut entries = recorded();
        entries.retain(|entry| self.game.as_ref().is_none_or(|game| game == entry.card().game));
        let mut columns = Vec::from(COLUMNS);
        for column in entries.iter().flat_map(|entry| entry.history_columns()) {
            if !columns.contains(column) {
                columns.push(column);
            }
        }
        let mut out = BufWriter::new(io::stdout().lock());
        if self.csv {
            write!(
                out,
                "{}{}",
                spreadsheet::BYTE_ORDER_MARK,
                spreadsheet::row(columns.iter().map(|&name| json!(name)))
            )?;
        }
        let Some(folder) = config::data_folder() else { return out.flush() };
        let zone = TimeZone::system();
        let mut written = Ok(());
        let trouble = store::each_filed(&folder, |filed| {
            let at =
                Timestamp::from_second(filed.summary.at).unwrap_or_default().to_zoned_datetime(zone.clone());
            if let Some(entry) = entries.iter().find(|entry| entry.card().game == filed.summary.game)
                && written.is_ok()
                && self.since.is_none_or(|since| at.date() >= since)
                && self
                    .list
                    .as_ref()
                    .is_none_or(|asked| filed.summary.lists().any(|title| stats::means(asked, title)))
            {
                written = out.write_all(self.line(entry.as_ref(), &filed, &at, &columns).as_bytes());
            }
        });
        if let Some(trouble) = trouble {
            complain(trouble);
        }
        written?;
        out.flush()
    }

    fn line(&self, entry: &dyn Entry, filed: &Filed, at: &ZonedDateTime, columns: &[&str]) -> String {
        let summary = &filed.summary;
        let particulars = entry.particulars(filed);
        if !self.csv && !self.json {
            let mut heading = format!("{} {}", summary.game, text::clean(&summary.mode));
            if let Some(verdict) = stats::verdict(summary.result) {
                heading += &format!(", {verdict}");
            }
            return format!("{}\t{heading}\t{}\n", at.strftime("%F %R"), text::clean(&particulars.sentence));
        }
        let time = at.strftime("%FT%T%:z").to_string();
        let common = [
            json!(summary.game),
            json!(summary.mode),
            json!(summary.result),
            json!(time),
            json!(at.date().to_string()),
        ];
        let mut fields = Map::new();
        for (name, value) in
            COLUMNS.iter().chain(entry.history_columns()).zip(common.into_iter().chain(particulars.fields))
        {
            let value = if let Value::String(words) = value { text::clean(&words).into() } else { value };
            fields.insert(name.to_string(), value);
        }
        if self.json {
            return format!("{}\n", Value::Object(fields));
        }
        spreadsheet::row(columns.iter().map(|&name| fields.remove(name).unwrap_or_default()))
    }
}
