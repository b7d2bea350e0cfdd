//! A game's options as data, and how flags, the menu and the config decide them.

use clap::ValueEnum;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Cabinet, Edition, Entry, Unopened};
use crate::engine::failure::Failure;
use crate::engine::round::{Round, Rules};
use crate::store::{Slot, Store};
use crate::text::locale::{Named, Text, games as t};

/// The option that picks a lane. Changing it never throws a round away.
const MODE: &str = "mode";

/// A value as it is written in flags, the config and saved files.
pub fn name(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().to_owned()
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub fn option() -> Setting {
        Setting::of("level", t::LEVEL, Self::Normal)
    }
}

impl Named for Level {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Easy => t::levels::EASY,
            Self::Normal => t::levels::NORMAL,
            Self::Hard => t::levels::HARD,
        };
        name.get()
    }
}

pub struct Choice {
    /// `Null` stands for "Open a file…".
    pub value: Value,
    pub label: String,
}

impl Choice {
    pub fn new(value: impl Serialize, label: impl ToString) -> Self {
        Self { value: json!(value), label: label.to_string() }
    }
}

pub struct Setting {
    pub key: &'static str,
    pub label: Text,
    pub choices: Vec<Choice>,
    /// What the config file says, or else the default.
    configured: Value,
    /// The modes that it has a say in; all, if none is named.
    modes: Vec<Value>,
}

impl Setting {
    pub fn new(
        key: &'static str,
        label: Text,
        configured: impl Serialize,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self {
            key,
            label,
            choices: choices.into_iter().collect(),
            configured: json!(configured),
            modes: Vec::new(),
        }
    }

    /// One choice for each variant.
    pub fn of<T: ValueEnum + Serialize + Named>(key: &'static str, label: Text, configured: T) -> Self {
        let choices = T::value_variants().iter().map(|value| Choice::new(value, value.name()));
        Self::new(key, label, configured, choices)
    }

    pub fn mode<T: ValueEnum + Serialize + Named>(usual: T) -> Self {
        Self::of(MODE, t::MODE, usual)
    }

    pub fn switch(key: &'static str, label: Text, configured: bool) -> Self {
        Self::new(key, label, configured, [Choice::new(false, t::OFF), Choice::new(true, t::ON)])
    }

    pub fn only_in<T: Serialize>(self, modes: impl IntoIterator<Item = T>) -> Self {
        Self { modes: modes.into_iter().map(|mode| json!(mode)).collect(), ..self }
    }

    pub fn is_mode(&self) -> bool {
        self.key == MODE
    }

    pub fn applies_in(&self, mode: &Value) -> bool {
        self.modes.is_empty() || self.modes.contains(mode)
    }

    /// The menu's remembered choice, until the value in the config is changed; then that.
    pub fn value(&self, owner: &str, store: &Store) -> Value {
        match store.note::<(Value, Value)>(&self.note(owner)) {
            Some((chosen, over)) if over == self.configured && self.place_of(&chosen).is_some() => chosen,
            _ => self.configured.clone(),
        }
    }

    pub fn choose(&self, owner: &str, value: &Value, store: &mut Store) {
        store.set_note(&self.note(owner), &(value, &self.configured));
    }

    /// Forgets a choice that the config has overruled, so that changing the file back does not revive it.
    pub fn forget_if_overruled(&self, owner: &str, store: &mut Store) {
        if store.note::<(Value, Value)>(&self.note(owner)).is_some_and(|(_, over)| over != self.configured) {
            store.forget_note(&self.note(owner));
        }
    }

    pub fn place_of(&self, value: &Value) -> Option<usize> {
        self.choices.iter().position(|choice| choice.value == *value)
    }

    fn note(&self, owner: &str) -> String {
        format!("{owner}.choice.{}", self.key)
    }
}

/// The mode of an entry's latest unfinished round. A newer version's modes are passed over.
fn unfinished_mode(entry: &dyn Entry, cabinet: &Cabinet) -> Option<Value> {
    let slots = cabinet.store.unfinished().filter(|slot| slot.entry == entry.card().id);
    let modes: Vec<_> = slots.map(|slot| slot.mode.clone()).collect();
    let option = entry.options(cabinet).into_iter().find(Setting::is_mode)?;
    modes.into_iter().map(Value::from).find(|mode| option.place_of(mode).is_some())
}

/// How a game is to start.
#[derive(Clone)]
pub struct Request {
    pub id: &'static str,
    pub flags: Map<String, Value>,
    picks: Map<String, Value>,
    /// Whether an unfinished round makes way for a new one.
    pub afresh: bool,
    pub daily: Option<Edition>,
}

impl Request {
    /// From the command line, which goes on with the latest round in any mode unless it says otherwise.
    pub fn with_flags(entry: &dyn Entry, mut flags: Map<String, Value>, cabinet: &Cabinet) -> Self {
        let afresh = cabinet.seeded || flags.keys().any(|key| key != MODE);
        if let Some(mode) = unfinished_mode(entry, cabinet).filter(|_| !afresh) {
            flags.entry(MODE).or_insert(mode);
        }
        Self::from_menu(entry, flags, afresh, cabinet)
    }

    /// A flag beats the menu's remembered choice.
    pub fn from_menu(entry: &dyn Entry, flags: Map<String, Value>, afresh: bool, cabinet: &Cabinet) -> Self {
        let id = entry.card().id;
        let remembered = entry
            .options(cabinet)
            .into_iter()
            .map(|option| (option.key.into(), option.value(id, &cabinet.store)));
        Self { id, picks: remembered.chain(flags.clone()).collect(), flags, afresh, daily: None }
    }

    /// The day's puzzle. Its options are left out, so the game's own defaults hold for everyone.
    pub fn daily(entry: &dyn Entry, edition: Edition) -> Self {
        Self {
            id: entry.card().id,
            flags: Map::new(),
            picks: Map::new(),
            afresh: false,
            daily: Some(edition),
        }
    }

    /// The same request under the present settings, for the next round.
    pub fn renewed<T: DeserializeOwned + Default>(&self, entry: &dyn Entry, cabinet: &Cabinet) -> T {
        let mut picks = Self::from_menu(entry, self.flags.clone(), false, cabinet).picks;
        picks.extend(self.picks.get(MODE).map(|mode| (MODE.into(), mode.clone())));
        let choices = T::deserialize(&picks);
        debug_assert!(choices.is_ok(), "every option's value is one of its own choices");
        choices.unwrap_or_default()
    }

    /// The options and flags, as the game's own type.
    pub fn choices<T: DeserializeOwned>(&self) -> Result<T, Unopened> {
        T::deserialize(&self.picks).map_err(|error| Unopened::Failed(Failure::Usage(error.to_string())))
    }

    pub fn lane(&self, mode: impl Serialize) -> Slot {
        match self.daily {
            Some(edition) => Slot::new("daily", &format!("{}-{}", self.id, name(edition.language))),
            None => Slot::new(self.id, &name(mode)),
        }
    }

    /// The round to go on with, if there is one and this is not a fresh start.
    pub fn resume<R: Rules>(&self, keeper: &mut super::Keeper, store: &mut Store) -> Option<Round<R>> {
        let round = keeper.resume(store);
        if self.afresh {
            keeper.turn_page(store);
        }
        round.filter(|_| !self.afresh)
    }
}
