//! The flags that every command takes.

use std::path::PathBuf;

use clap::Args;

use crate::app::{Arcade, Config};
use crate::config::Lookup;
use crate::engine::Failure;
use crate::store::Store;
use crate::text::locale::{Language, cli as t};

#[derive(Args)]
pub struct GlobalFlags {
    #[arg(long, global = true, value_name = "FILE", help = t::CONFIG_FLAG.get(), display_order = 90)]
    config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "N", help = t::SEED.get(), display_order = 91)]
    seed: Option<u64>,
    #[arg(long, global = true, ignore_case = true, help = t::LANG.get(), display_order = 92)]
    lang: Option<Language>,
    #[arg(long, global = true, help = t::PLAIN.get(), display_order = 93)]
    pub plain: bool,
}

impl GlobalFlags {
    pub fn lookup(&self) -> Lookup {
        Config::lookup(self.config.clone())
    }

    pub fn arcade(&self, store: Store) -> Result<Arcade, Failure> {
        Arcade::load(self.lookup(), self.lang, self.seed, store)
    }
}
