//! Where the menu leads, in groups. The numbered items keep their numbers wherever they stand.

use crate::app::arcade::{Arcade, GameId};
use crate::app::items::{Item, items};
use crate::text::locale::{Text, menu as t, tr};

/// The id of the mode that has a line of its own on the menu.
pub const RUN: &str = "run";
/// For the games that have one, in their order.
const RUN_KEYS: [char; 2] = ['r', 'b'];

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Item(Item),
    /// Whichever mode the game's own line is in.
    Run(GameId),
    OwnWords,
}

pub struct Shortcut {
    pub key: char,
    pub destination: Destination,
}

pub struct Group {
    pub title: Text,
    pub shortcuts: Vec<Shortcut>,
}

pub fn groups(arcade: &Arcade) -> Vec<Group> {
    let items = items(arcade);
    let numbered = |is_wanted: fn(Item) -> bool| {
        let wanted = ('1'..='9').zip(items.iter().copied()).filter(move |&(_, item)| is_wanted(item));
        wanted.map(|(key, item)| Shortcut { key, destination: Destination::Item(item) })
    };
    let runs = RUN_KEYS.into_iter().zip(GameId::all().filter(|game| game.info().mode(RUN).is_some()));
    let now = numbered(|item| item == Item::Paused)
        .chain(runs.map(|(key, game)| Shortcut { key, destination: Destination::Run(game) }))
        .chain(numbered(|item| item == Item::Daily));
    let own_words = Shortcut { key: 'o', destination: Destination::OwnWords };
    vec![
        Group { title: t::PLAY_NOW, shortcuts: now.collect() },
        Group { title: t::GAMES, shortcuts: numbered(|item| matches!(item, Item::Game(_))).collect() },
        Group {
            title: t::WITH_FRIENDS,
            shortcuts: numbered(|item| matches!(item, Item::Challenge | Item::Host)).collect(),
        },
        Group {
            title: t::YOURS,
            shortcuts: [own_words].into_iter().chain(numbered(|item| item == Item::Stats)).collect(),
        },
    ]
}

impl Destination {
    pub fn title(self) -> String {
        match self {
            Self::Item(item) => item.title().to_string(),
            Self::Run(game) => tr!(t::RUN_OF, game = game.info().title),
            Self::OwnWords => tr!(t::OWN_WORDS),
        }
    }
}
