//! The players' names.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::score::Side;
use crate::text;
use crate::text::locale::{tennis as t, tr};

const LONGEST_NAME: i32 = 40;

/// One side's names: one for singles, two for doubles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Team(pub Vec<String>);

impl Team {
    /// From `Kim` or `Kim/Lee`.
    pub fn read(typed: &str) -> Result<Self, String> {
        let names: Vec<String> =
            typed.split('/').map(|name| text::fit(&text::clean(name), LONGEST_NAME).into()).collect();
        if names.len() > 2 || names.iter().any(String::is_empty) {
            Err(tr!(t::BAD_PLAYERS))
        } else {
            Ok(Self(names))
        }
    }

    /// From `A,B` or `A/B,C/D`.
    pub fn both(typed: &str) -> Result<[Self; 2], String> {
        match typed.split(',').collect::<Vec<_>>()[..] {
            [first, second] => Ok([Self::read(first)?, Self::read(second)?]),
            _ => Err(tr!(t::BAD_PLAYERS)),
        }
    }

    pub fn usual(side: Side) -> Self {
        Self(vec![tr!(t::PLAYER, number = u8::from(side))])
    }
}

impl fmt::Display for Team {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.join("/"))
    }
}
