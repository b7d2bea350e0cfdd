//! What can go wrong with the saved data, and how the player is told. None of it stops play.

use std::path::PathBuf;
use std::{fmt, io};

use jiff::civil::Date;
use rusqlite::types::ValueRef;
use rusqlite::{ErrorCode, Row};

use super::filed::RoundId;
use crate::text;
use crate::text::locale::{store as t, tr};

/// Why something could not be read or written.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    Damaged,
    /// Another program has held the database for longer than a write ever takes.
    Locked,
    Newer,
    /// SQLite cannot always tell a full disk from a failing one.
    Disk,
    /// In the words of SQLite or the system.
    Other(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged,
            Some(ErrorCode::DatabaseBusy) => Self::Locked,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Self::Disk,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Other(error.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged => t::errors::DAMAGED.fmt(formatter),
            Self::Locked => t::errors::LOCKED.fmt(formatter),
            Self::Newer => t::errors::NEWER.fmt(formatter),
            Self::Disk => t::errors::DISK.fmt(formatter),
            Self::Other(words) => words.fmt(formatter),
        }
    }
}

/// A row that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BadRow {
    pub table: &'static str,
    /// Its id, name or word.
    pub key: String,
}

impl BadRow {
    pub fn with_id(table: &'static str, id: RoundId) -> Self {
        Self { table, key: id.to_string() }
    }

    /// The key is the row's first column.
    pub fn at(table: &'static str, row: &Row) -> Self {
        let key = match row.get_ref_unwrap(0) {
            ValueRef::Integer(number) => number.to_string(),
            ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
            ValueRef::Real(_) | ValueRef::Null => "?".into(),
        };
        Self { table, key }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    NoFolder,
    CannotRead {
        path: PathBuf,
        error: Error,
    },
    CannotSave {
        path: PathBuf,
        error: Error,
    },
    CannotBackUp {
        path: PathBuf,
        error: Error,
    },
    /// The database was damaged, and has this name now.
    SetAside {
        path: PathBuf,
    },
    /// The backup of this day has taken the place of a database that was damaged or gone.
    Restored {
        date: Date,
    },
    /// The database was damaged or gone, and so is every backup in this folder.
    NoGoodBackup {
        path: PathBuf,
    },
    BadRows(Vec<BadRow>),
    /// So many parts of an earlier release's file could not be read.
    NotImported {
        path: PathBuf,
        count: usize,
    },
    /// The rest are what could still not be written when the window closed.
    ResultNotSaved {
        label: String,
    },
    ScoreNotSaved {
        points: u32,
    },
    GradesNotSaved {
        count: usize,
    },
    MovesNotSaved {
        id: RoundId,
    },
    ChoicesNotSaved,
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NoFolder => tr!(t::NO_FOLDER),
            Self::CannotRead { path, error } => tr!(t::CANNOT_READ, path = text::path(path), error),
            Self::CannotSave { path, error } => tr!(t::CANNOT_SAVE, path = text::path(path), error),
            Self::CannotBackUp { path, error } => tr!(t::CANNOT_BACK_UP, path = text::path(path), error),
            Self::SetAside { path } => tr!(t::SET_ASIDE, path = text::path(path)),
            Self::Restored { date } => tr!(t::RESTORED, date),
            Self::NoGoodBackup { path } => tr!(t::NO_GOOD_BACKUP, path = text::path(path)),
            Self::BadRows(rows) => {
                let mut named: Vec<_> =
                    rows.iter().take(3).map(|row| format!("{} {}", row.table, row.key)).collect();
                if rows.len() > named.len() {
                    named.push("…".into());
                }
                tr!(t::BAD_ROWS, count = rows.len(), rows = text::clean(&named.join(", ")))
            }
            Self::NotImported { path, count } => tr!(t::NOT_IMPORTED, path = text::path(path), count),
            Self::ResultNotSaved { label } => tr!(t::not_saved::RESULT, label),
            Self::ScoreNotSaved { points } => tr!(t::not_saved::SCORE, points),
            Self::GradesNotSaved { count } => tr!(t::not_saved::GRADES, count),
            Self::MovesNotSaved { .. } => tr!(t::not_saved::MOVES),
            Self::ChoicesNotSaved => tr!(t::not_saved::CHOICES),
        })
    }
}
