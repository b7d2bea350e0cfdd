//! What can go wrong on the disk. None of it stops play.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::text;
use crate::text::locale::{store as t, tr};

#[derive(Debug, PartialEq)]
pub enum Trouble {
    NoFolder,
    CannotSave {
        folder: PathBuf,
        error: String,
    },
    /// An unfinished round's last moves could still not be written when the program ended.
    NotSaved,
    /// A result that could still not be written when the program ended.
    NotFiled {
        label: String,
    },
    Unreadable {
        path: PathBuf,
        error: String,
    },
    /// A damaged file, under the name that it has been given.
    SetAside {
        path: PathBuf,
    },
    Newer {
        path: PathBuf,
    },
    BadLines {
        path: PathBuf,
        count: usize,
    },
}

impl Trouble {
    /// The file that it is about; `None` if it is about saving at all.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::NoFolder | Self::CannotSave { .. } | Self::NotSaved | Self::NotFiled { .. } => None,
            Self::Unreadable { path, .. }
            | Self::SetAside { path }
            | Self::Newer { path }
            | Self::BadLines { path, .. } => Some(path),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NoFolder => tr!(t::NO_FOLDER),
            Self::CannotSave { folder, error } => tr!(t::CANNOT_SAVE, path = text::path(folder), error),
            Self::NotSaved => tr!(t::NOT_SAVED),
            Self::NotFiled { label } => tr!(t::NOT_FILED, label),
            Self::Unreadable { path, error } => tr!(t::UNREADABLE, path = text::path(path), error),
            Self::SetAside { path } => tr!(t::SET_ASIDE, path = text::path(path)),
            Self::Newer { path } => tr!(t::NEWER, path = text::path(path)),
            Self::BadLines { path, count } => tr!(t::BAD_LINES, path = text::path(path), count),
        })
    }
}
