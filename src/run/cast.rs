//! A game's bosses, charms and choices, as `assets/runs/` describes them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::paint::Sprite;
use crate::text::locale::Wording;

/// A game's kinds of charm. It is through them that a run knows its game.
pub trait Charm: Copy + PartialEq + Serialize + DeserializeOwned + 'static {
    /// How a boss bends this game's rules.
    type Twist: DeserializeOwned;

    fn cast() -> &'static Cast<Self>;

    fn card(self) -> &'static Card {
        let entry = Self::cast().charms.iter().find(|entry| entry.id == self);
        &entry.expect("the tests find a card for every charm").card
    }
}

#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Cast<C: Charm> {
    /// With the boss.
    pub rounds_in_an_act: usize,
    /// Counts what has been solved, as in `7 words`.
    pub rounds: Wording,
    /// Counts what the player has left, as in `3 hearts`.
    pub health: Wording,
    pub easy: Card,
    pub rich: Card,
    pub repair: Card,
    /// What is harder at each level. The first is the usual run.
    pub levels: Vec<Wording>,
    pub charms: Vec<CharmEntry<C>>,
    pub pairs: Vec<Pair<C>>,
    pub bosses: Vec<Boss<C>>,
}

/// Something that can be chosen or met.
#[derive(Deserialize)]
pub struct Card {
    pub name: Wording,
    pub about: Wording,
    pub picture: Sprite,
}

#[derive(Deserialize)]
#[serde(bound = "")]
pub struct CharmEntry<C: Charm> {
    pub id: C,
    #[serde(flatten)]
    pub card: Card,
}

/// Two charms that do more together.
#[derive(Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Pair<C: Charm> {
    pub charms: [C; 2],
    pub about: Wording,
}

#[derive(Deserialize)]
#[serde(bound = "")]
pub struct Boss<C: Charm> {
    /// Saved runs know it by this.
    pub id: String,
    #[serde(flatten)]
    pub card: Card,
    pub taunt: Wording,
    pub twist: C::Twist,
    /// Whoever holds this charm meets the boss without its twist.
    pub foiled_by: C,
}

impl<C: Charm> Cast<C> {
    pub fn read(file: &str) -> Self {
        toml::from_str(file).expect("the tests read this file")
    }

    /// The pair that `charm` makes with one of `held`, and that other charm.
    pub fn pair_of(&self, charm: C, held: &[C]) -> Option<(&Pair<C>, C)> {
        let pair = self.pairs.iter().find(|pair| pair.charms.contains(&charm))?;
        let other = pair.charms.into_iter().find(|&other| other != charm && held.contains(&other))?;
        Some((pair, other))
    }
}
