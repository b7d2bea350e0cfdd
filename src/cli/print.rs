//! The commands that only print: words, score, stats, config and completions.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use clap::{Subcommand, ValueEnum};
use clap_complete::Shell;

use super::{Flags, score};
use crate::app::{Arcade, stats};
use crate::config;
use crate::engine::failure::Failure;
use crate::games::hangman::Library;
use crate::store::Store;
use crate::text;
use crate::text::locale::{self, cli as t, tr};
use crate::text::stdio::complain;

#[derive(Subcommand)]
pub enum Print {
    #[command(about = t::WORDS.get())]
    Words {
        #[arg(value_name = "NAME|FILE", help = t::WORDS_LIST.get())]
        list: Option<String>,
    },
    #[command(about = t::SCORE.get())]
    Score(score::Flags),
    #[command(about = t::STATS.get())]
    Stats {
        #[arg(long, help = t::JSON.get())]
        json: bool,
    },
    #[command(about = t::CONFIG.get())]
    Config { action: ConfigAction },
    #[command(about = t::COMPLETIONS.get())]
    Completions { shell: Shell },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ConfigAction {
    Check,
    Path,
    Edit,
}

impl Print {
    pub fn run(self, flags: &Flags) -> Result<(), Failure> {
        let load = |store| Arcade::load(flags.lookup(), flags.lang, flags.seed, store);
        match self {
            Self::Words { list } => words(&load(Store::default())?, list.as_deref()),
            Self::Score(call) => score::run(&call, &load(Store::default())?.cabinet.settings.tennis),
            Self::Stats { json } => show_stats(load(Store::default())?, json),
            Self::Config { action: ConfigAction::Check } => check(&load(Store::default())?),
            Self::Config { action: ConfigAction::Path } => {
                let path = flags.lookup().path().map_err(Failure::Usage)?;
                print([text::path(&std::path::absolute(&path).unwrap_or(path))])
            }
            Self::Config { action: ConfigAction::Edit } => {
                flags.lookup().edit().map_err(Failure::Usage)?;
                check(&load(Store::default())?)
            }
            Self::Completions { shell } => {
                // `generate` panics on a closed pipe, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut super::command(), "arcade", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
        }
    }
}

fn print(lines: impl IntoIterator<Item = impl Display>) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    for line in lines {
        writeln!(out, "{}", text::printable(&line.to_string()))?;
    }
    Ok(out.flush()?)
}

fn words(arcade: &Arcade, name: Option<&str>) -> Result<(), Failure> {
    let library = Library::of(&arcade.cabinet);
    let Some(name) = name else {
        arcade.warnings(true).iter().for_each(complain);
        return print(
            library
                .names()
                .into_iter()
                .filter_map(|name| Some(format!("{name}\t{}", library.open(name).ok()?.words.len()))),
        );
    };
    let list = library.open(name).map_err(|unopened| arcade.explain(unopened))?;
    print(list.words.iter().map(|word| {
        if word.clue.is_empty() { word.text.clone() } else { format!("{}\t{}", word.text, word.clue) }
    }))?;
    let report: Vec<_> = list.skipped.iter().map(|skipped| format!("{name}: {skipped}")).collect();
    if !report.is_empty() {
        complain(report.join("\narcade: "));
    }
    Ok(())
}

fn show_stats(mut arcade: Arcade, json: bool) -> Result<(), Failure> {
    let cabinet = &mut arcade.cabinet;
    cabinet.store = Store::open(config::data_folder());
    cabinet.store.whole_history();
    cabinet.store.news().iter().for_each(complain);
    if json { print([stats::as_json(cabinet)]) } else { print(stats::as_lines(cabinet)) }
}

fn check(arcade: &Arcade) -> Result<(), Failure> {
    let warnings = arcade.warnings(true);
    if !warnings.is_empty() {
        return Err(Failure::Usage(warnings.join("\narcade: ")));
    }
    Library::of(&arcade.cabinet).skipped().iter().for_each(complain);
    print([match arcade.lookup.find() {
        Some(path) => tr!(locale::config::IS_GOOD, path = text::path(&path)),
        None => tr!(locale::config::NONE_FOUND),
    }])
}
