//! The charms, each of which bends a rule of the run.

use serde::{Deserialize, Serialize};

use crate::text::locale::Text;
use crate::text::locale::run::{charms, powers};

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

impl Charm {
    pub const ALL: [Self; 10] = [
        Self::Lantern,
        Self::Dice,
        Self::Owl,
        Self::Shield,
        Self::Cape,
        Self::Sieve,
        Self::Needle,
        Self::Magpie,
        Self::Echo,
        Self::Cliff,
    ];

    pub fn name(self) -> Text {
        self.wording().0
    }

    pub fn power(self) -> Text {
        self.wording().1
    }

    fn wording(self) -> (Text, Text) {
        match self {
            Self::Lantern => (charms::LANTERN, powers::LANTERN),
            Self::Dice => (charms::DICE, powers::DICE),
            Self::Owl => (charms::OWL, powers::OWL),
            Self::Shield => (charms::SHIELD, powers::SHIELD),
            Self::Cape => (charms::CAPE, powers::CAPE),
            Self::Sieve => (charms::SIEVE, powers::SIEVE),
            Self::Needle => (charms::NEEDLE, powers::NEEDLE),
            Self::Magpie => (charms::MAGPIE, powers::MAGPIE),
            Self::Echo => (charms::ECHO, powers::ECHO),
            Self::Cliff => (charms::CLIFF, powers::CLIFF),
        }
    }
}
