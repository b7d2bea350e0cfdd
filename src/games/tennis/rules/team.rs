//! The players' names.

use std::collections::HashSet;
use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::score::Side;
use crate::config::fields::{self, Field};
use crate::text;
use crate::text::locale::{Language, tennis as t, tr};

const LONGEST_NAME: u16 = 40;

/// The same for names that differ only in case or spacing.
pub fn identity(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}

/// Whether a name is `Player 1` or `Player 2`, in any language, and so is nobody's.
pub fn is_stand_in(name: &str) -> bool {
    let in_each = Language::value_variants().iter().map(|&language| t::PLAYER.always_in(language));
    name.ends_with(['1', '2'])
        && in_each
            .flat_map(|words| [1, 2].map(|number| tr!(words, number)))
            .any(|usual| identity(&usual) == identity(name))
}

/// One side's names: one for singles, two for doubles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Team {
    pub names: Vec<String>,
}

impl Team {
    /// From `Kim`, `Kim/Lee` or `Kim & Lee`.
    pub fn read(typed: &str) -> Result<Self, String> {
        let names: Vec<String> =
            typed.split(['/', '&']).map(|name| text::fit(&text::clean(name), LONGEST_NAME).into()).collect();
        let team = Self { names };
        if team.is_sound() { Ok(team) } else { Err(tr!(t::BAD_PLAYERS)) }
    }

    pub fn is_sound(&self) -> bool {
        let is_name = |name: &String| !name.is_empty() && !name.contains(text::is_unsafe);
        (1..=2).contains(&self.names.len()) && self.names.iter().all(is_name)
    }

    /// The config's `players`: `None` for the shipped names, which follow the language.
    pub fn both_in(field: Field) -> fields::Result<Option<[Self; 2]>> {
        let teams = match field.items() {
            None => Self::both(field.text()?),
            Some(items) => Self::pair(&items.map(Field::text).collect::<Result<Vec<_>, _>>()?),
        };
        let teams = teams.map_err(|message| field.mistake(message))?;
        let are_shipped = teams.each_ref().map(Self::to_string) == ["Player 1", "Player 2"];
        Ok(if are_shipped { None } else { Some(teams) })
    }

    /// From `A,B` or `A/B,C/D`.
    pub fn both(typed: &str) -> Result<[Self; 2], String> {
        Self::pair(&typed.split(',').collect::<Vec<_>>())
    }

    fn pair(sides: &[&str]) -> Result<[Self; 2], String> {
        match sides {
            [first, second] => Self::checked([Self::read(first)?, Self::read(second)?]),
            _ => Err(tr!(t::BAD_PLAYERS)),
        }
    }

    /// Fails if someone would play twice.
    pub fn checked(teams: [Self; 2]) -> Result<[Self; 2], String> {
        let mut seen = HashSet::new();
        match teams.iter().flat_map(|team| &team.names).find(|name| !seen.insert(identity(name))) {
            Some(name) => Err(tr!(t::NAMED_TWICE, name)),
            None => Ok(teams),
        }
    }

    pub fn usual(side: Side) -> Self {
        Self::single(tr!(t::PLAYER, number = u8::from(side)))
    }

    pub fn single(name: impl ToString) -> Self {
        Self { names: vec![name.to_string()] }
    }
}

impl fmt::Display for Team {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.names.join("/"))
    }
}
