//! `arcade data`: finding, checking, backing up and restoring the database by hand.

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::flags::{GlobalFlags, printing};
use crate::app::{Arcade, paused};
use crate::engine::Failure;
use crate::store::{Error, Problem, maintenance};
use crate::text::locale::{data as t, tr};
use crate::text::stdio::print;
use crate::{config, text};

#[derive(Subcommand)]
pub enum DataAction {
    #[command(about = t::PATH.get())]
    Path,
    #[command(about = t::CHECK.get())]
    Check,
    #[command(about = t::BACKUP.get())]
    Backup { file: PathBuf },
    #[command(about = t::RESTORE.get())]
    Restore { file: PathBuf },
}

fn about(path: &Path, error: &Error) -> String {
    tr!(t::IS_DAMAGED, path = text::path(path), error)
}

impl DataAction {
    pub fn run(self, flags: &GlobalFlags) -> Result<(), Failure> {
        let folder = config::data_folder().ok_or_else(|| Failure::Data(Problem::NoFolder.to_string()))?;
        match self {
            Self::Path => Ok(print([text::path(&maintenance::database_path(&folder))])?),
            Self::Check => check(&folder, flags),
            Self::Backup { file } => printing(flags.to_print()?, |_| back_up(&folder, &file)),
            Self::Restore { file } => restore(&folder, &file, flags),
        }
    }
}

/// The file is looked at before a store is opened, since opening one would mend it.
fn check(folder: &Path, flags: &GlobalFlags) -> Result<(), Failure> {
    let path = maintenance::database_path(folder);
    let mut faults = Vec::new();
    let mut newest = None;
    let backups = maintenance::backups(folder);
    for (date, backup) in &backups {
        match maintenance::check_file(backup) {
            Ok(()) => newest = newest.or(Some(*date)),
            Err(error) => faults.push(about(backup, &error)),
        }
    }
    if (path.exists() || !backups.is_empty())
        && let Err(error) = maintenance::check_file(&path)
    {
        faults.push(about(&path, &error));
        if error == Error::Damaged || !path.exists() {
            faults.push(newest.map_or_else(|| tr!(t::NO_BACKUP), |date| tr!(t::WOULD_RESTORE, date)));
        }
        return Err(Failure::Data(faults.join("\narcade: ")));
    }
    let mut arcade = flags.to_print()?;
    if path.exists() {
        check_rows(folder, &arcade).map_err(|error| Failure::Data(about(&path, &error)))?;
    }
    faults.extend(arcade.context.store.close().iter().map(Problem::to_string));
    if !faults.is_empty() {
        return Err(Failure::Data(faults.join("\narcade: ")));
    }
    print([if path.exists() { tr!(t::IS_GOOD, path = text::path(&path)) } else { tr!(t::NOTHING_YET) }])?;
    Ok(print(newest.map(|date| tr!(t::NEWEST_BACKUP, date)))?)
}

/// The store notes each row that cannot be read.
fn check_rows(folder: &Path, arcade: &Arcade) -> Result<(), Error> {
    let store = &arcade.context.store;
    for row in maintenance::bad_rows(folder)? {
        store.pass_over(row);
    }
    for game in store.paused() {
        paused::describe(game, arcade);
    }
    Ok(())
}

fn back_up(folder: &Path, to: &Path) -> Result<(), Failure> {
    let path = maintenance::database_path(folder);
    if !path.exists() {
        return Err(Failure::Data(tr!(t::NOTHING_YET)));
    }
    let is_the_database = || same_file::is_same_file(to, &path).unwrap_or(true);
    if to.exists() && (is_the_database() || maintenance::check_file(to).is_err()) {
        return Err(Failure::Usage(tr!(t::WILL_NOT_REPLACE, path = text::path(to))));
    }
    maintenance::check_file(&path).map_err(|error| Failure::Data(about(&path, &error)))?;
    maintenance::back_up(folder, to).map_err(|error| Failure::Data(about(to, &error)))?;
    Ok(print([tr!(t::BACKED_UP, path = text::path(to))])?)
}

fn restore(folder: &Path, from: &Path, flags: &GlobalFlags) -> Result<(), Failure> {
    let refuse =
        |path: &Path, error: Error| Failure::Data(tr!(t::NOT_RESTORED, path = text::path(path), error));
    let path = maintenance::database_path(folder);
    maintenance::check_file(from).map_err(|error| refuse(from, error))?;
    // This settles the language, and imports an earlier release's files, which are then part of what is kept.
    if !path.exists() || maintenance::check_file(&path).is_ok() {
        printing(flags.to_print()?, |_| Ok(()))?;
    }
    let replaced = maintenance::restore(folder, from).map_err(|error| refuse(&path, error))?;
    print([tr!(t::RESTORED, path = text::path(from))])?;
    Ok(print(replaced.map(|saved| tr!(t::REPLACED, path = text::path(&saved))))?)
}
