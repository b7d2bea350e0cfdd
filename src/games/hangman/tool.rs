//! `arcade words`: names the lists, or shows one as it was understood.

use clap::{Arg, ArgMatches, Command};

use super::library::Library;
use crate::engine::{Failure, Scrutiny};
use crate::text::locale::cli as t;
use crate::text::stdio::{complain, print};

const LIST: &str = "list";

pub fn command() -> Command {
    Command::new("words")
        .about(t::WORDS.get())
        .arg(Arg::new(LIST).value_name("NAME|FILE").help(t::WORDS_LIST.get()))
}

pub fn run(flags: &ArgMatches, library: &Library) -> Result<(), Failure> {
    match flags.get_one::<String>(LIST) {
        Some(name) => show_list(name, library),
        None => name_lists(library),
    }
}

fn name_lists(library: &Library) -> Result<(), Failure> {
    for warning in library.warnings(Scrutiny::Thorough) {
        complain(warning);
    }
    let mut lines = Vec::new();
    for name in library.names() {
        if let Ok(list) = library.open(name) {
            lines.push(format!("{name}\t{}", list.words.len()));
        }
    }
    Ok(print(lines)?)
}

fn show_list(name: &str, library: &Library) -> Result<(), Failure> {
    let list = library.open(name)?;
    print(list.words.iter().map(|word| {
        if word.clue.is_empty() { word.text.clone() } else { format!("{}\t{}", word.text, word.clue) }
    }))?;
    // One write, since a list may skip a million lines.
    let report: Vec<_> = list.skipped.iter().map(|skipped| format!("{name}: {skipped}")).collect();
    if !report.is_empty() {
        complain(report.join("\narcade: "));
    }
    Ok(())
}
