//! The text of a config file, to be read and to point into.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs::Encoding;
use toml::de::DeTable;

use super::explain;
use super::fields::{self, Fields, Mistake};
use crate::text;
use crate::text::locale::{config as t, tr};

#[derive(Clone, Default)]
pub struct Source {
    /// `None` is the built-in file.
    path: Option<PathBuf>,
    text: Rc<str>,
    guessed_encoding: Option<&'static Encoding>,
}

impl Source {
    pub fn new(path: Option<PathBuf>, text: &str) -> Self {
        // Text copied from a web page has no-break spaces, which nobody can see to mend.
        Self { path, text: text.replace('\u{a0}', " ").into(), guessed_encoding: None }
    }

    pub fn open(path: PathBuf) -> Result<Self, String> {
        match text::file::read(&path) {
            Ok(decoded) => {
                Ok(Self { guessed_encoding: decoded.guessed, ..Self::new(Some(path), &decoded.text) })
            }
            Err(reason) => Err(tr!(t::UNREADABLE, path = text::path(&path), reason)),
        }
    }

    /// If the file is not in UTF-8, so that its letters may have been misread.
    pub fn warning(&self) -> Option<String> {
        let (path, encoding) = self.path.as_deref().zip(self.guessed_encoding)?;
        Some(tr!(t::GUESSED_ENCODING, path = text::path(path), name = encoding.name()))
    }

    /// Where the paths in it start from.
    pub fn folder(&self) -> &Path {
        self.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// Hands its tables to `read`. Any mistake comes back ready to be shown.
    pub fn read(&self, read: impl FnOnce(&mut Fields) -> fields::Result) -> Result<(), String> {
        let table =
            DeTable::parse(&self.text).map_err(|error| self.show(&explain::syntax(&self.text, &error)))?;
        Fields::read(table.get_ref(), read).map_err(|mistake| self.show(&explain::misplaced(mistake)))
    }

    /// `FILE:LINE`, the mistake, and the line itself.
    pub fn show(&self, mistake: &Mistake) -> String {
        let name = self.path.as_deref().map_or_else(|| t::BUILT_IN.to_string(), text::path);
        explain::show(&name, &self.text, mistake)
    }
}
