//! `config.toml`: the shipped one as the defaults, and the user's over it.

mod explain;
pub mod fields;
mod lookup;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use toml::de::DeTable;

use self::fields::{Field, Fields, Mistake};
pub use self::lookup::{Lookup, data_folder};
use crate::games::Settings;
use crate::text;
use crate::text::locale::{Language, config as t, tr};
use crate::ui::{Animation, Theme};

pub const SHIPPED: &str = include_str!("../../config.toml");

#[derive(Clone, Debug, PartialEq)]
pub struct Ui {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub animation: Animation,
    pub ascii: bool,
    pub mouse: bool,
}

impl Default for Ui {
    fn default() -> Self {
        Self { language: None, theme: Theme::Auto, animation: Animation::Full, ascii: false, mouse: true }
    }
}

impl Ui {
    fn read(&mut self, fields: &mut Fields) -> fields::Result {
        fields.set("language", &mut self.language, Field::choice_or_auto)?;
        fields.set("theme", &mut self.theme, Field::choice)?;
        fields.set("animation", &mut self.animation, Field::choice)?;
        fields.set("ascii", &mut self.ascii, Field::flag)?;
        fields.set("mouse", &mut self.mouse, Field::flag)
    }
}

#[derive(Clone, Default)]
pub struct Config {
    pub ui: Ui,
    pub games: Settings,
    pub source: Source,
}

/// The file that a config came from, to point into.
#[derive(Clone, Default)]
pub struct Source {
    /// `None` is the built-in file.
    pub path: Option<PathBuf>,
    text: String,
}

impl Source {
    /// `FILE:LINE`, the mistake, and the line itself.
    pub fn show(&self, mistake: &Mistake) -> String {
        let name = self.path.as_deref().map_or_else(|| t::BUILT_IN.to_string(), text::path);
        explain::show(&name, &self.text, mistake)
    }
}

impl Config {
    pub fn shipped() -> Self {
        // Someone who edits the file in a checkout builds their mistake in; it is reported
        // when the same file is then read as `./config.toml`.
        Self::default().with(None, SHIPPED.into()).unwrap_or_default()
    }

    pub fn load(lookup: &Lookup) -> Result<Self, String> {
        let Some(path) = lookup.find() else { return Ok(Self::shipped()) };
        let unreadable = |reason| tr!(t::UNREADABLE, path = text::path(&path), reason);
        let text = text::file::read(&path).map_err(unreadable)?;
        Self::shipped().with(Some(path), text)
    }

    /// This config with a file's settings laid over it.
    pub fn with(mut self, path: Option<PathBuf>, text: String) -> Result<Self, String> {
        // Text copied from a web page has no-break spaces, which nobody can see to mend.
        let source = Source { path, text: text.replace('\u{a0}', " ") };
        let folder = source.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let table = DeTable::parse(&source.text)
            .map_err(|error| source.show(&explain::syntax(&source.text, &error)))?;
        let read = Fields::read(table.get_ref(), |fields| {
            fields.table("ui", |fields| self.ui.read(fields))?;
            self.games.read(fields, folder)
        });
        read.map_err(|mistake| source.show(&explain::misplaced(mistake)))?;
        drop(table);
        Ok(Self { source, ..self })
    }
}
