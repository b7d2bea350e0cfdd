//! The flags of the commands that print data: in what form, and where to.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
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
    #[arg(long, value_name = "CHARACTER", requires = "csv", value_parser = separator, help = t::SEPARATOR.get())]
    separator: Option<char>,
}

fn separator(typed: &str) -> Result<char, String> {
    match typed.parse::<char>() {
        _ if matches!(typed, "tab" | "\t" | "\\t") => Ok('\t'),
        Ok(mark) if mark.is_ascii_punctuation() && !"\"'".contains(mark) => Ok(mark),
        _ => Err(tr!(t::BAD_SEPARATOR)),
    }
}

impl CsvFlags {
    /// `None` unless CSV is asked for.
    pub fn format(&self) -> Option<Csv> {
        self.csv.then(|| Csv { separator: self.separator.unwrap_or(',') })
    }
}

impl OutputFlags {
    /// It empties the file, so it is called only once nothing else can be refused.
    pub fn open(&self) -> Result<BufWriter<Box<dyn Write>>, Failure> {
        let Some(path) = self.output.as_ref().filter(|path| path.as_os_str() != "-") else {
            return Ok(BufWriter::new(Box::new(io::stdout().lock())));
        };
        let file =
            File::create(path).map_err(|error| Failure::Data(format!("{}: {error}", text::path(path))))?;
        Ok(BufWriter::new(Box::new(file)))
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
        Ok(text::stdio::write_lines(self.open()?, lines)?)
    }
}
