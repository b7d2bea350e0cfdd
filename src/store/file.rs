//! A database as a file: keeping it private, telling whether it is sound, and copying it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::problem::Error;

/// The save format. Formats 1 and 2 were JSON files.
const FORMAT: u32 = 3;
/// As `schema.sql` makes them.
const TABLES: [&str; 10] = [
    "rounds",
    "totals",
    "paused",
    "cards",
    "card_lists",
    "scores",
    "choices",
    "progress",
    "unreadable",
    "imported",
];
/// Marks a database as ours. It spells `ARCD`.
const APPLICATION_ID: u32 = 0x4152_4344;
/// How long another window's write, backup or import is waited for before the player is told.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// A database with more bytes than this is too slow to check and to back up in every window.
const LARGE: u64 = 20_000_000;

pub fn in_folder(folder: &Path) -> PathBuf {
    folder.join("arcade.db")
}

pub fn is_large(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() > LARGE)
}

/// Opens a file that is there. It keeps SQLite's rollback journal, since with a write-ahead log a full disk
/// cannot even be read.
pub fn open(path: &Path) -> Result<Connection, Error> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// Makes an empty file, and its folder, for the owner alone. What is there already is kept.
pub fn create(path: &Path) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    create_folder(folder)?;
    if !path.exists()
        && let Err(failed) = NamedTempFile::new_in(folder)?.persist_noclobber(path)
        && failed.error.kind() != io::ErrorKind::AlreadyExists
    {
        return Err(failed.error);
    }
    make_private(path);
    Ok(())
}

pub fn create_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    make_private(folder);
    Ok(())
}

/// Takes away every right but the owner's, where the file system has such rights. On Windows the user's own
/// folder is private already.
pub fn make_private(_path: &Path) {
    #[cfg(unix)]
    if let Ok(found) = fs::metadata(_path)
        && let mode = std::os::unix::fs::PermissionsExt::mode(&found.permissions())
        && mode & 0o077 != 0
    {
        let _ = fs::set_permissions(_path, std::os::unix::fs::PermissionsExt::from_mode(mode & 0o700));
    }
}

fn pragma(connection: &Connection, name: &str) -> rusqlite::Result<u32> {
    connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0).map(|number| number as u32))
}

pub fn has_tables(connection: &Connection) -> rusqlite::Result<bool> {
    Ok(pragma(connection, "schema_version")? != 0)
}

pub fn create_tables(connection: &Connection) -> rusqlite::Result<()> {
    connection.execute_batch(include_str!("schema.sql"))?;
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    connection.pragma_update(None, "user_version", FORMAT)
}

/// Checks that a database is ours, has all its tables, and that its file is as long as its pages. SQLite would take
/// a file that is a few bytes short, and read zeros there.
pub fn check_header(connection: &Connection, path: &Path) -> Result<(), Error> {
    let reading = connection.unchecked_transaction()?;
    let length = u64::from(pragma(&reading, "page_count")?) * u64::from(pragma(&reading, "page_size")?);
    if pragma(&reading, "application_id")? != APPLICATION_ID || fs::metadata(path)?.len() < length {
        return Err(Error::Damaged);
    } else if pragma(&reading, "user_version")? > FORMAT {
        return Err(Error::Newer);
    }
    for table in TABLES {
        if !reading.table_exists(None, table)? {
            return Err(Error::Damaged);
        }
    }
    Ok(())
}

/// Reads every page, and compares each index with its table.
pub fn check_pages(connection: &Connection) -> Result<(), Error> {
    let verdict: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Damaged) }
}

/// Opens a file only if it is a sound database of ours.
pub fn open_checked(path: &Path) -> Result<Connection, Error> {
    // This names a missing file in the system's words, which are clearer than SQLite's.
    if !fs::metadata(path)?.is_file() {
        return Err(Error::Damaged);
    }
    let connection = open(path)?;
    check_header(&connection, path)?;
    check_pages(&connection)?;
    Ok(connection)
}

/// Copies a database to a private file. What had that name stays until the copy is whole and on the disk.
pub fn copy(connection: &Connection, to: &Path) -> Result<(), Error> {
    let to = std::path::absolute(to)?;
    // A missing folder is named as such, and not as a draft that could not be made in it.
    fs::metadata(to.parent().unwrap_or(&to))?;
    let draft =
        tempfile::Builder::new().prefix(DRAFT).tempfile_in(to.parent().unwrap_or(&to))?.into_temp_path();
    let mut copy = open(&draft)?;
    copy.pragma_update(None, "journal_mode", "off")?;
    copy_pages(connection, &mut copy)?;
    drop(copy);
    Ok(draft.persist(to).map_err(io::Error::from)?)
}

/// How the name of an unfinished copy begins.
pub const DRAFT: &str = ".arcade-draft-";

/// Makes one database the same as another, in one transaction.
pub fn copy_pages(from: &Connection, to: &mut Connection) -> Result<(), Error> {
    const ALL_PAGES: i32 = -1;
    match rusqlite::backup::Backup::new(from, to)?.step(ALL_PAGES)? {
        rusqlite::backup::StepResult::Done => Ok(()),
        _ => Err(Error::Locked),
    }
}

/// What is in a folder, which is nothing if that cannot be read.
pub fn all_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path())
}

/// The first of `name(1)`, `name(2)` and so on that is not in a folder yet.
pub fn unused_name(folder: &Path, name: impl Fn(u32) -> String) -> PathBuf {
    (1..).map(|number| folder.join(name(number))).find(|path| !path.exists()).unwrap_or_default()
}

pub fn name_for_damaged(folder: &Path) -> PathBuf {
    unused_name(folder, |number| format!("damaged-{number}.db"))
}

/// Gives a damaged database another name, which it returns. No connection to it may be open.
pub fn set_aside(folder: &Path) -> io::Result<PathBuf> {
    let aside = name_for_damaged(folder);
    fs::rename(in_folder(folder), &aside)?;
    // SQLite would play a journal that was left behind into the next database of this name.
    let _ = fs::rename(in_folder(folder).with_extension("db-journal"), aside.with_extension("db-journal"));
    Ok(aside)
}
