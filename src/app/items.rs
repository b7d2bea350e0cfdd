//! What the menu offers, on the screen and in plain mode.

use super::arcade::{Arcade, GameId};
use super::paused;
use crate::text::locale::{self, Text};

/// The daily and the stats keep the numbers after these games; further games follow them.
const FIRST_GAMES: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Game(GameId),
    Daily,
    Stats,
    Challenge,
    Host,
    /// Only while there is a paused game.
    Paused,
}

pub fn items(arcade: &Arcade) -> Vec<Item> {
    let mut items: Vec<_> = GameId::all().map(Item::Game).collect();
    items.splice(FIRST_GAMES..FIRST_GAMES, [Item::Daily, Item::Stats]);
    items.extend([Item::Challenge, Item::Host]);
    if paused::count(arcade) > 0 {
        items.push(Item::Paused);
    }
    items
}

impl Item {
    pub fn title(self) -> Text {
        match self {
            Self::Game(game) => game.info().title,
            Self::Daily => locale::games::DAILY,
            Self::Stats => locale::stats::TITLE,
            Self::Challenge => locale::games::CHALLENGE,
            Self::Host => locale::room::TITLE,
            Self::Paused => locale::paused::TITLE,
        }
    }

    pub fn blurb(self) -> Text {
        match self {
            Self::Game(game) => game.info().blurb,
            Self::Daily => locale::daily::BLURB,
            Self::Stats => locale::stats::BLURB,
            Self::Challenge => locale::challenge::BLURB,
            Self::Host => locale::room::BLURB,
            Self::Paused => locale::paused::BLURB,
        }
    }
}
