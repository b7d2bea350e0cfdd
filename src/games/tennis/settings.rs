//! The `[tennis]` table of the config: the players' names, and the formats that there are.

use toml::de::DeTable;

use super::format::Format;
use super::rules::Setup;
use super::score::Side;
use super::team::Team;
use crate::config::fields::{self, Field, Fields};
use crate::engine::failure::Failure;
use crate::text;
use crate::text::locale::{tennis as t, tr};

const BUILT_IN: &str = include_str!("../../../assets/formats.toml");

#[derive(Clone)]
pub struct Settings {
    pub(super) format: String,
    players: Option<[Team; 2]>,
    /// The user's, then the built-in ones.
    pub(super) formats: Vec<(String, Format)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { format: "best-of-3".into(), players: None, formats: built_in() }
    }
}

fn built_in() -> Vec<(String, Format)> {
    let file = DeTable::parse(BUILT_IN).map(|file| file.into_inner()).unwrap_or_default();
    named(Fields::all(&file)).unwrap_or_default()
}

fn named<'a>(tables: impl Iterator<Item = Field<'a>>) -> fields::Result<Vec<(String, Format)>> {
    tables.map(|table| Ok((text::clean(table.key), Format::read(table)?))).collect()
}

impl Settings {
    pub fn read(&mut self, fields: &mut Fields) -> fields::Result {
        if let Some(tables) = fields.get("formats") {
            let own = named(tables.entries()?)?;
            let rest = built_in().into_iter().filter(|(name, _)| own.iter().all(|(taken, _)| taken != name));
            self.formats = own.iter().cloned().chain(rest).collect();
        }
        if let Some(field) = fields.get("format") {
            self.format = self.find(field.text()?).map_err(|unknown| field.mistake(unknown))?.0.clone();
        }
        fields.set("players", &mut self.players, |field| {
            let teams = match field
                .items()
                .map(|items| items.map(Field::text).collect::<Result<Vec<_>, _>>())
                .transpose()?
                .as_deref()
            {
                Some([first, second]) => Team::read(first).and_then(|first| Ok([first, Team::read(second)?])),
                Some(_) => Err(tr!(t::BAD_PLAYERS)),
                None => Team::both(field.text()?),
            };
            teams.map(Some).map_err(|message| field.mistake(message))
        })
    }

    fn find(&self, name: &str) -> Result<&(String, Format), String> {
        let wanted = text::clean(name).to_lowercase();
        self.formats.iter().find(|(known, _)| known.to_lowercase() == wanted).ok_or_else(|| {
            let names: Vec<_> = self.formats.iter().map(|(name, _)| name).collect();
            tr!(t::NO_SUCH_FORMAT, name, advice = fields::advice(name, &names))
        })
    }

    /// `None` for the shipped names, which follow the language.
    pub(super) fn named_players(&self) -> Option<&[Team; 2]> {
        self.players
            .as_ref()
            .filter(|teams| teams.each_ref().map(Team::to_string) != ["Player 1", "Player 2"])
    }

    pub(super) fn players(&self) -> [Team; 2] {
        self.named_players().cloned().unwrap_or_else(|| Side::BOTH.map(Team::usual))
    }

    /// A match between the config's players, in a named format or else the config's.
    pub fn setup(&self, format: Option<&str>) -> Result<Setup, Failure> {
        let (name, format) = self.find(format.unwrap_or(&self.format)).map_err(Failure::Usage)?.clone();
        Ok(Setup { format, name, teams: self.players(), first_server: Side::One })
    }
}
