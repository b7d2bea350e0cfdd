//! The flags that every command takes.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

use crate::app::{Arcade, Config};
use crate::config::{self, Lookup};
use crate::engine::Failure;
use crate::store::Store;
use crate::text::locale::{self, Language, cli as t, tr};
use crate::text::stdio::complain;

#[derive(Args, Default)]
pub struct GlobalFlags {
    #[arg(long, global = true, value_name = "FILE", help = t::CONFIG_FLAG.get(), display_order = 90)]
    config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N", help = t::SEED.get(), display_order = 91)]
    seed: Option<u64>,
    #[arg(long, global = true, ignore_case = true, help = t::LANG.get(), display_order = 92)]
    pub lang: Option<Language>,
    #[arg(long, global = true, help = t::PLAIN.get(), display_order = 93)]
    pub plain: bool,
}

impl GlobalFlags {
    pub fn lookup(&self) -> Lookup {
        Config::lookup(self.config.clone())
    }

    /// For a command that only prints. It speaks the language that was chosen on the menu.
    pub fn to_print(&self) -> Result<Arcade, Failure> {
        let mut store = Store::open_to_read(config::data_folder());
        wait_until_ready(&mut store)?;
        self.arcade(store)
    }

    /// Those that say which language to speak, from a command line that cannot be read as a whole.
    pub fn glimpsed() -> Self {
        let words: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
        let after =
            |flag| words.iter().flat_map(|word| word.splitn(2, '=')).skip_while(|&word| word != flag).nth(1);
        Self {
            config: after("--config").map(PathBuf::from),
            lang: after("--lang").and_then(|name| Language::from_str(name, true).ok()),
            ..Self::default()
        }
    }

    pub fn arcade(&self, store: Store) -> Result<Arcade, Failure> {
        Arcade::load(self.lookup(), self.lang, self.seed, store)
    }
}

/// Waits for the database to open, and says how a long import is going. It fails if the database is locked.
pub fn wait_until_ready(store: &mut Store) -> Result<(), Failure> {
    while !store.wait(Duration::from_secs(1)) {
        if let Some(percent) = store.import_progress() {
            complain(tr!(locale::store::IMPORTING, percent));
        }
    }
    if store.is_ready() {
        return Ok(());
    }
    Err(Failure::Data(store.news().iter().map(ToString::to_string).collect()))
}

/// Runs a command that only prints, and then tells what was wrong with the saved data that it read.
pub fn printing(
    mut arcade: Arcade,
    command: impl FnOnce(&mut Arcade) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let done = command(&mut arcade);
    for problem in arcade.context.store.close() {
        complain(problem);
    }
    done
}
