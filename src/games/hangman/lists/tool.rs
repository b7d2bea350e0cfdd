//! `arcade words`: names the lists, or shows one as it was understood.

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::choice::ListChoice;
use super::library::Library;
use crate::engine::{CheckDepth, Failure, options};
use crate::text::locale::{cli as t, hangman, tr};
use crate::text::stdio::{complain, print};
use crate::words::builtin;

const LIST: &str = "list";
const PARTS: &str = "parts";
const READING_FLAGS: [&str; 9] =
    ["part", "word", "clue", "flip", "encoding", "split", "layout", "header", "odd"];

/// The list that a command is about, and the flags that say how to read it.
pub fn list_args() -> Vec<Arg> {
    let mut args = vec![Arg::new(LIST).value_name("NAME|FILE").help(t::WORDS_LIST.get())];
    let reading_flags = options::args(&ListChoice::default())
        .into_iter()
        .filter(|flag| READING_FLAGS.contains(&flag.get_id().as_str()));
    args.extend(reading_flags.map(|flag| flag.requires(LIST)));
    args
}

pub fn declare(command: Command) -> Command {
    command
        .about(t::WORDS.get())
        .args(list_args())
        .arg(Arg::new(PARTS).long(PARTS).action(ArgAction::SetTrue).requires(LIST).help(t::PARTS.get()))
}

pub fn run(flags: &ArgMatches, configured: &ListChoice) -> Result<(), Failure> {
    if !flags.contains_id(LIST) {
        return name_lists(&configured.library);
    }
    let choice = options::with_flags(configured, flags);
    let (name, list) = (&choice.name, choice.load()?);
    if flags.get_flag(PARTS) {
        print(
            list.parts
                .iter()
                .filter(|part| !part.is_cover)
                .map(|part| format!("{}\t{}", part.name, part.count)),
        )?;
    } else {
        print(list.words.iter().map(|word| {
            if word.clue.is_empty() { word.text.to_string() } else { format!("{}\t{}", word.text, word.clue) }
        }))?;
    }
    let mut report: Vec<_> = list.skipped.iter().map(ToString::to_string).collect();
    if list.skipped_count > list.skipped.len() {
        report.push(tr!(hangman::MORE_SKIPPED, count = list.skipped_count - list.skipped.len()));
    }
    report.extend(list.doubts());
    for line in report {
        complain(format!("{name}: {line}"));
    }
    Ok(())
}

fn name_lists(library: &Library) -> Result<(), Failure> {
    for warning in library.warnings(CheckDepth::Thorough) {
        complain(warning);
    }
    let mut lines = Vec::new();
    for own in library.own.iter() {
        if let Ok(list) = own.open() {
            lines.push(format!("{}\t{}", own.name, list.words.len()));
        }
    }
    for &name in &library.names()[library.own.len()..] {
        lines.extend(builtin::find(name).map(|list| format!("{name}\t{}", list.count)));
    }
    Ok(print(lines)?)
}
