//! What the menu offers, on the screen and in plain mode.

use crate::games::{CATALOGUE, Entry};
use crate::text::locale::{self, Text};

/// The daily and the stats keep the numbers after these games; further games follow them.
const FIRST_GAMES: usize = 4;

#[derive(Clone, Copy)]
pub enum Item {
    Game(&'static dyn Entry),
    Daily,
    Stats,
}

pub fn items() -> Vec<Item> {
    let mut items: Vec<_> = CATALOGUE.iter().map(|&entry| Item::Game(entry)).collect();
    items.splice(FIRST_GAMES..FIRST_GAMES, [Item::Daily, Item::Stats]);
    items
}

impl Item {
    pub fn entry(self) -> Option<&'static dyn Entry> {
        if let Self::Game(entry) = self { Some(entry) } else { None }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Game(entry) => entry.card().title,
            Self::Daily => locale::games::DAILY,
            Self::Stats => locale::stats::TITLE,
        }
    }

    pub fn blurb(self) -> Text {
        match self {
            Self::Game(entry) => entry.card().blurb,
            Self::Daily => locale::daily::BLURB,
            Self::Stats => locale::stats::BLURB,
        }
    }
}
