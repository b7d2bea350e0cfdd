//! What `arcade data` does by hand: check the database, copy it, and put a copy in its place.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::card::Card;
use super::filed::Filed;
use super::problem::{BadRow, Error};
use super::{backup, file};
use crate::calendar::today;

pub fn database_path(folder: &Path) -> PathBuf {
    file::in_folder(folder)
}

/// Whether a file is a sound database of ours. It changes nothing.
pub fn check_file(path: &Path) -> Result<(), Error> {
    file::open_checked(path).map(drop)
}

/// The daily backups, the newest first, each with its date.
pub fn backups(folder: &Path) -> Vec<(Date, PathBuf)> {
    backup::all(folder, today()).into_iter().map(|backup| (backup.date, backup.path)).collect()
}

/// The rounds, cards and values that cannot be read. Opening a store finds any others.
pub fn bad_rows(folder: &Path) -> Result<Vec<BadRow>, Error> {
    let database = file::open(&file::in_folder(folder))?;
    let mut bad = Vec::new();
    let mut look = |table, sql: &str, is_good: fn(&rusqlite::Row) -> bool| -> rusqlite::Result<()> {
        let mut query = database.prepare(sql)?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            if !is_good(row) {
                bad.push(BadRow::at(table, row));
            }
        }
        Ok(())
    };
    let rounds = format!("SELECT {} FROM rounds", Filed::COLUMNS);
    look("rounds", &rounds, |row| Filed::from_row(row).is_ok_and(|filed| filed.is_readable()))?;
    look("cards", "SELECT * FROM cards", |row| Card::from_row(row).is_ok())?;
    for table in ["choices", "progress"] {
        look(table, &format!("SELECT name FROM {table} WHERE NOT json_valid(value)"), |_| false)?;
    }
    Ok(bad)
}

/// Copies the database, which has been checked.
pub fn back_up(folder: &Path, to: &Path) -> Result<(), Error> {
    file::copy(&file::open(&file::in_folder(folder))?, to)
}

/// Puts a backup, which has been checked, in the database's place. Windows that are open go on with it. Returns
/// where what it replaced is now, if there was anything.
pub fn restore(folder: &Path, from: &Path) -> Result<Option<PathBuf>, Error> {
    let path = file::in_folder(folder);
    let replaced = match file::open_checked(&path) {
        Ok(present) => Some(backup::keep(&present, folder, "restore")?),
        Err(Error::Damaged) => Some(file::set_aside(folder)?),
        Err(_) if !path.exists() => None,
        Err(error) => return Err(error),
    };
    file::create(&path)?;
    if !same_file::is_same_file(from, &path)? {
        file::copy_pages(&file::open(from)?, &mut file::open(&path)?)?;
    }
    Ok(replaced)
}
