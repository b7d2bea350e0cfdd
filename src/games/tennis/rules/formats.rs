//! The formats that there are: a club's own from the config, then the built-in ones.

use std::sync::LazyLock;

use toml::de::DeTable;

use super::format::Format;
use super::moves::Setup;
use super::score::Side;
use super::team::Team;
use crate::config::fields::{self, Field, Fields};
use crate::engine::Failure;
use crate::text;
use crate::text::locale::{tennis as t, tr};

static BUILT_IN: LazyLock<Vec<NamedFormat>> = LazyLock::new(|| {
    let file = DeTable::parse(include_str!("../../../../assets/formats.toml")).map(|file| file.into_inner());
    read_all(Fields::all(&file.unwrap_or_default())).unwrap_or_default()
});

#[derive(Clone)]
pub struct NamedFormat {
    pub name: String,
    pub format: Format,
}

fn read_all<'a>(tables: impl Iterator<Item = Field<'a>>) -> fields::Result<Vec<NamedFormat>> {
    tables
        .map(|table| Ok(NamedFormat { name: text::clean(table.key), format: Format::read(table)? }))
        .collect()
}

#[derive(Clone, Default)]
pub struct Formats {
    own: Vec<NamedFormat>,
}

impl Formats {
    pub fn read(&mut self, fields: &mut Fields) -> fields::Result {
        fields.set("formats", &mut self.own, |tables| read_all(tables.entries()?))
    }

    pub fn all(&self) -> impl Iterator<Item = &NamedFormat> {
        let is_replaced = |built_in: &NamedFormat| self.own.iter().any(|own| own.name == built_in.name);
        self.own.iter().chain(BUILT_IN.iter().filter(move |built_in| !is_replaced(built_in)))
    }

    pub fn find(&self, name: &str) -> Result<&NamedFormat, String> {
        let wanted = text::clean(name).to_lowercase();
        self.all().find(|known| known.name.to_lowercase() == wanted).ok_or_else(|| {
            let names: Vec<_> = self.all().map(|known| &known.name).collect();
            tr!(t::NO_SUCH_FORMAT, name, advice = fields::advice(name, &names))
        })
    }

    /// A match in a named format. With no `teams` it is between Player 1 and Player 2.
    pub fn setup(&self, name: &str, teams: Option<[Team; 2]>) -> Result<Setup, Failure> {
        let NamedFormat { name, format } = self.find(name).map_err(Failure::Usage)?.clone();
        let teams = teams.unwrap_or_else(|| Side::BOTH.map(Team::usual));
        Ok(Setup { format, name, teams, first_server: Side::One })
    }
}
