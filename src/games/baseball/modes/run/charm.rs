//! The charms, and the ways in which a boss can bend the rules. `assets/runs/baseball.toml` describes them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::games::baseball::rules::twist::Twist;
use crate::run::{self, Cast};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Charm {
    Scout,
    Radar,
    Pencil,
    Whistle,
    Glove,
    Rosin,
    Bat,
    Cap,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BossTerms {
    pub rule: Option<Twist>,
    pub length: Option<usize>,
    pub given: u8,
}

impl run::Charm for Charm {
    type Twist = BossTerms;

    fn cast() -> &'static Cast<Self> {
        static CAST: LazyLock<Cast<Charm>> =
            LazyLock::new(|| Cast::read(include_str!("../../../../../assets/runs/baseball.toml")));
        &CAST
    }
}
