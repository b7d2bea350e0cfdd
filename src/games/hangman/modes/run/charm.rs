//! The charms, and the ways in which a boss can bend the rules. `assets/runs/hangman.toml` describes them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::hangman::rules::Terms;
use crate::run::{self, Cast};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Charm {
    Lantern,
    Dice,
    Owl,
    Shield,
    Cape,
    Sieve,
    Needle,
    Magpie,
    Echo,
    Cliff,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Twist {
    pub disguises: usize,
    pub phrase: bool,
    pub shows_clue: bool,
    pub terms: Terms,
}

impl run::Charm for Charm {
    type Twist = Twist;

    fn cast() -> &'static Cast<Self> {
        static CAST: LazyLock<Cast<Charm>> =
            LazyLock::new(|| Cast::read(include_str!("../../../../../assets/runs/hangman.toml")));
        &CAST
    }
}
