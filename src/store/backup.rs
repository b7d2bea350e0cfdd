//! The folder `backups/`: a copy of the database for each of the last seven days on which it changed.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::civil::Date;
use rusqlite::Connection;

use super::file;
use super::problem::Error;
use crate::calendar;

const DAYS_KEPT: usize = 7;

pub struct Backup {
    pub date: Date,
    pub path: PathBuf,
}

pub fn folder_in(data: &Path) -> PathBuf {
    data.join("backups")
}

fn files_in(data: &Path) -> impl Iterator<Item = (String, PathBuf)> + use<> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    file::all_in(&folder_in(data)).map(move |path| (name(&path), path))
}

/// The newest first. One that is dated after today was made by a wrong clock, and counts as the oldest.
pub fn all(data: &Path, today: Date) -> Vec<Backup> {
    let date = |name: &str| name.strip_prefix("arcade-")?.strip_suffix(".db")?.parse().ok();
    let mut all: Vec<_> =
        files_in(data).filter_map(|(name, path)| Some(Backup { date: date(&name)?, path })).collect();
    all.sort_by_key(|backup| (backup.date > today, Reverse(backup.date)));
    all
}

/// The newest backup that is sound, opened.
pub fn newest_good(data: &Path, today: Date) -> Option<(Date, Connection)> {
    all(data, today)
        .into_iter()
        .find_map(|backup| Some((backup.date, file::open_checked(&backup.path).ok()?)))
}

/// Makes today's backup or renews it, and deletes the oldest. A damaged database replaces no backup.
pub fn renew(database: &Connection, data: &Path, today: Date) -> Result<(), Error> {
    let path = folder_in(data).join(format!("arcade-{today}.db"));
    if path.exists() && file::is_large(&file::in_folder(data)) {
        return Ok(());
    }
    file::check_pages(database)?;
    // A damaged backup may be all that is left of a database that has gone.
    if path.is_file() && file::open_checked(&path).err() == Some(Error::Damaged) {
        fs::rename(&path, file::name_for_damaged(data))?;
    }
    file::create_folder(&folder_in(data))?;
    file::copy(database, &path)?;
    for old in all(data, today).iter().skip(DAYS_KEPT) {
        // Another window may have deleted it already.
        let _ = fs::remove_file(&old.path);
    }
    delete_stale_drafts(data);
    Ok(())
}

/// Copies the database before a restore or a reset. These copies are never deleted, and never put back by themselves.
pub fn keep(database: &Connection, data: &Path, occasion: &str) -> Result<PathBuf, Error> {
    let backups = folder_in(data);
    file::create_folder(&backups)?;
    let kept =
        file::unused_name(&backups, |number| format!("before-{occasion}-{}-{number}.db", calendar::today()));
    file::copy(database, &kept)?;
    Ok(kept)
}

/// A window that is killed while it makes a backup leaves a draft.
fn delete_stale_drafts(data: &Path) {
    let age = |path: &Path| fs::metadata(path).ok()?.modified().ok()?.elapsed().ok();
    for (name, path) in files_in(data) {
        if name.starts_with(file::DRAFT) && age(&path).is_some_and(|age| age.as_secs() > 3600) {
            let _ = fs::remove_file(path);
        }
    }
}
