//! The flags of the commands that print data: in what form, and where to.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::failure::Failure;
use crate::text;
use crate::text::locale::{cli as t, tr};
use crate::text::spreadsheet::Csv;

#[derive(Args)]
pub struct OutputFlags {
    #[arg(long, help = t::JSON.get())]
    pub json: bool,
    // Windows PowerShell 5 re-encodes whatever `>` redirects, so the program has to write the file itself.
    #[arg(long, value_name = "FILE", help = t::OUTPUT.get())]
    output: Option<PathBuf>,
}

#[derive(Args)]
pub struct CsvFlags {
    #[arg(long, conflicts_with = "json", help = t::CSV.get())]
    csv: bool,
    #[arg(long, value_name = "CHARACTER", requires = "csv", conflicts_with = "json", value_parser = separator, help = t::SEPARATOR.get())]
    separator: Option<char>,
}

fn separator(typed: &str) -> Result<char, String> {
    match typed.parse::<char>() {
        _ if matches!(typed, "tab" | "\t" | "\\t") => Ok('\t'),
        _ if typed == "comma" => Ok(','),
        _ if typed == "semicolon" => Ok(';'),
        Ok(mark) if mark.is_ascii_punctuation() && !"\"'".contains(mark) => Ok(mark),
        _ => Err(tr!(t::BAD_SEPARATOR)),
    }
}

/// Workbooks, decks and databases all have a zero among their first bytes, and text has none.
fn holds_more_than_text(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(512).read_to_end(&mut start)).is_ok()
        && start.contains(&0)
}

impl CsvFlags {
    /// `None` unless CSV is asked for.
    pub fn format(&self) -> Option<Csv> {
        self.csv.then(|| Csv { separator: self.separator.unwrap_or(',') })
    }
}

impl OutputFlags {
    /// It empties the file, so it is called only once nothing else can be refused. `csv` is `None` for lines.
    pub fn open(&self, csv: Option<Csv>) -> Result<BufWriter<Box<dyn Write>>, Failure> {
        let Some(path) = self.file() else { return Ok(BufWriter::new(Box::new(io::stdout().lock()))) };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let refusal = match extension.as_str() {
            _ if holds_more_than_text(path) => Some(t::OUTPUT_IS_NO_TEXT),
            "xlsx" | "xls" | "ods" | "docx" | "odt" | "apkg" | "db" => Some(t::OUTPUT_IS_NO_TEXT),
            "csv" if csv.is_none() => Some(t::OUTPUT_NEEDS_CSV),
            "json" if !self.json => Some(t::OUTPUT_NEEDS_JSON),
            _ => None,
        };
        if let Some(words) = refusal {
            return Err(Failure::Usage(tr!(words, path = text::path(path))));
        }
        let file =
            File::create(path).map_err(|error| Failure::Data(format!("{}: {error}", text::path(path))))?;
        Ok(BufWriter::new(Box::new(file)))
    }

    /// `None` is standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    /// Refuses to write over the file that the command reads.
    pub fn spare(&self, input: &Path) -> Result<(), Failure> {
        match &self.output {
            Some(output) if same_file::is_same_file(output, input).unwrap_or(false) => {
                Err(Failure::Usage(tr!(t::OUTPUT_IS_INPUT, path = text::path(output))))
            }
            _ => Ok(()),
        }
    }

    pub fn print(&self, lines: impl IntoIterator<Item = impl Display>) -> Result<(), Failure> {
        Ok(text::stdio::write_lines(self.open(None)?, lines)?)
    }
}
