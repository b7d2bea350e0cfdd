//! One option, declared once. Its flag, config key, menu row and remembered choice all come from that.

use std::any::Any;
use std::cell::LazyCell;
use std::ops::RangeInclusive;

use clap::builder::{EnumValueParser, TypedValueParser, ValueParser};
use clap::{Arg, ArgAction, ArgMatches, ValueEnum, value_parser};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::mode_info::ModeInfo;
use crate::config::fields::{self, Field};
use crate::store::{SavedOptions, Store};
use crate::text;
use crate::text::locale::{Named, Text, games as t};

/// The option that picks the mode. Changing it never throws a round away.
pub const MODE: &str = "mode";

/// What an option can hold.
pub trait Value: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Value for T {}

pub struct Choice<T> {
    pub value: T,
    pub label: String,
}

impl<T> Choice<T> {
    pub fn new(value: T, label: impl ToString) -> Self {
        Self { value, label: label.to_string() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    None,
    /// The player's choice, which holds until the config's value is changed.
    Choice,
    /// Something that the game keeps for itself.
    Note,
}

/// All that does not depend on an option's type.
pub struct About {
    pub name: &'static str,
    /// What `--help` says of its flag, if it has one.
    pub flag: Option<Text>,
    pub key: Option<&'static str>,
    pub label: Option<Text>,
    pub memory: Memory,
    /// False if it has no say just now, even in a mode that names it.
    pub matters: bool,
    /// Whether the next round keeps this round's value.
    pub carries_over: bool,
    /// The option that it is about. It has a say wherever that has, and choosing that anew drops its flag too.
    pub goes_with: Option<&'static str>,
    /// Whether another value means another run, lesson or match.
    pub identifies: bool,
    /// Whether it is a collection that every window adds to.
    pub is_shared: bool,
    /// Whether it changes only how the game looks, so that changing it ends no round.
    pub is_look: bool,
}

impl About {
    pub fn matters_in(&self, mode: &ModeInfo) -> bool {
        self.matters && (self.name == MODE || mode.options.contains(&self.goes_with.unwrap_or(self.name)))
    }

    /// Its name among the saved choices.
    pub fn saved_as(&self, owner: &str) -> String {
        let kind = if self.memory == Memory::Choice { ".choice." } else { "." };
        [owner, kind, self.name].concat()
    }
}

type Reader<'a, T> = Box<dyn Fn(Field) -> fields::Result<T> + 'a>;

/// Options are declared dozens of times in a start, and their choices are seldom looked at.
type Choices<'a, T> = LazyCell<Vec<Choice<T>>, Box<dyn FnOnce() -> Vec<Choice<T>> + 'a>>;

/// What follows a flag. A switch has none.
struct Argument {
    /// Stands for it in `--help`.
    shape: &'static str,
    parser: ValueParser,
}

pub struct Setting<'a, T> {
    about: About,
    value: &'a mut T,
    argument: Option<Argument>,
    reader: Option<Reader<'a, T>>,
    /// What the menu offers; with none, any value will do.
    choices: Choices<'a, T>,
    /// How the value is shown if a flag has given one that is not among the choices.
    unlisted: String,
    lasting_name: Option<T>,
}

impl<'a, T: Value> Setting<'a, T> {
    pub fn new(name: &'static str, value: &'a mut T) -> Self {
        let about = About {
            name,
            flag: None,
            key: None,
            label: None,
            memory: Memory::None,
            matters: true,
            carries_over: false,
            goes_with: None,
            identifies: false,
            is_shared: false,
            is_look: false,
        };
        Self {
            about,
            value,
            argument: None,
            reader: None,
            choices: LazyCell::new(Box::new(Vec::new)),
            unlisted: String::new(),
            lasting_name: None,
        }
    }

    /// Something that the game keeps between runs, and that has no value in the config.
    pub fn note(name: &'static str, value: &'a mut T) -> Self {
        let mut setting = Self::new(name, value);
        setting.about.memory = Memory::Note;
        setting
    }

    /// How a flag's text becomes a value. `shape` stands for that text in `--help`.
    pub fn parsed(mut self, shape: &'static str, parser: impl Into<ValueParser>) -> Self {
        self.argument = Some(Argument { shape, parser: parser.into() });
        self
    }

    pub fn shaped(mut self, shape: &'static str) -> Self {
        if let Some(argument) = &mut self.argument {
            argument.shape = shape;
        }
        self
    }

    /// How a field of the config becomes a value.
    pub fn read_by(mut self, reader: impl Fn(Field) -> fields::Result<T> + 'a) -> Self {
        self.reader = Some(Box::new(reader));
        self
    }

    pub fn offering(mut self, choices: impl IntoIterator<Item = Choice<T>> + 'a) -> Self {
        self.choices = LazyCell::new(Box::new(move || choices.into_iter().collect()));
        self
    }

    /// Gives it a flag, named as it is.
    pub fn flag(mut self, help: Text) -> Self {
        self.about.flag = Some(help);
        self
    }

    /// Gives it a key in its game's table of the config.
    pub fn config(mut self, key: &'static str) -> Self {
        debug_assert!(self.reader.is_some(), "a config key needs a reader");
        self.about.key = Some(key);
        self
    }

    /// Gives it a row on the menu.
    pub fn menu(mut self, label: Text) -> Self {
        self.about.label = Some(label);
        if self.about.memory == Memory::Note { self } else { self.remembered() }
    }

    pub fn going_with(mut self, other: &'static str) -> Self {
        self.about.goes_with = Some(other);
        self
    }

    pub fn look(mut self) -> Self {
        self.about.is_look = true;
        self
    }

    pub fn remembered(mut self) -> Self {
        self.about.memory = Memory::Choice;
        self
    }

    pub fn only_if(mut self, matters: bool) -> Self {
        self.about.matters = matters;
        self
    }

    pub fn carried_over(mut self) -> Self {
        self.about.carries_over = true;
        self
    }

    pub fn identifying(mut self, identifies: bool) -> Self {
        self.about.identifies = identifies;
        self
    }

    pub fn shared(mut self) -> Self {
        self.about.is_shared = true;
        self
    }

    /// For a value that can be written in several ways: the one by which a saved round knows it.
    pub fn known_as(mut self, lasting_name: T) -> Self {
        self.lasting_name = Some(lasting_name);
        self
    }

    fn place_of(&self, value: &T) -> Option<usize> {
        self.choices.iter().position(|choice| choice.value == *value)
    }

    fn set_if_offered(&mut self, value: T) {
        if self.choices.is_empty() || self.place_of(&value).is_some() {
            *self.value = value;
        }
    }

    /// Whether the config has changed since a choice was made. A new release's default overrules nothing.
    fn has_overruled(&self, configured_then: &T) -> bool {
        self.about.key.is_some() && configured_then != self.value
    }
}

impl<'a> Setting<'a, u8> {
    pub fn number(name: &'static str, value: &'a mut u8, range: RangeInclusive<u8>) -> Self {
        let parser = value_parser!(u8).range(i64::from(*range.start())..=i64::from(*range.end()));
        let unlisted = value.to_string();
        Self { unlisted, ..Self::new(name, value) }
            .parsed("N", parser)
            .offering(range.clone().map(|number| Choice::new(number, number)))
            .read_by(move |field| field.number(range.clone()))
    }
}

impl<'a> Setting<'a, bool> {
    pub fn switch(name: &'static str, value: &'a mut bool) -> Self {
        Self::new(name, value)
            .offering([Choice::new(false, t::OFF), Choice::new(true, t::ON)])
            .read_by(|field| field.flag())
    }
}

impl<'a> Setting<'a, String> {
    pub fn text(name: &'static str, value: &'a mut String, shape: &'static str) -> Self {
        let unlisted = text::clean(value);
        Self { unlisted, ..Self::new(name, value) }.parsed(shape, value_parser!(String))
    }
}

impl<'a> Setting<'a, Option<String>> {
    pub fn optional(name: &'static str, value: &'a mut Option<String>, shape: &'static str) -> Self {
        Self::new(name, value).parsed(shape, |typed: &str| Ok::<_, String>(Some(typed.to_owned())))
    }
}

impl<'a, T: Value + ValueEnum> Setting<'a, T> {
    /// One of an enum's variants, for the config or a flag alone.
    pub fn variant(name: &'static str, value: &'a mut T) -> Self {
        Self::new(name, value).parsed(name, EnumValueParser::<T>::new()).read_by(|field| field.choice())
    }
}

impl<'a, T: Value + ValueEnum> Setting<'a, Option<T>> {
    /// The same for a flag that may be left out.
    pub fn optional_variant(name: &'static str, value: &'a mut Option<T>) -> Self {
        Self::new(name, value).parsed(name, EnumValueParser::<T>::new().map(Some))
    }
}

impl<'a, T: Value + ValueEnum + Named> Setting<'a, T> {
    /// One of an enum's variants, each with its name for the menu.
    pub fn choice(name: &'static str, value: &'a mut T) -> Self {
        let choices = T::value_variants().iter().map(|&variant| Choice::new(variant, variant.name()));
        Self::variant(name, value).offering(choices)
    }
}

/// A `Setting` of any type.
pub trait AnySetting {
    fn about(&self) -> &About;
    fn value(&self) -> &dyn Any;
    fn equals(&self, other: &dyn Any) -> bool;

    /// The value, as the menu shows it.
    fn shown(&self) -> &str;
    /// Goes `by` places round the choices.
    fn step(&mut self, by: isize);

    fn read(&mut self, field: Field) -> fields::Result;
    /// Its flag, for clap.
    fn arg(&self) -> Option<Arg>;
    fn is_flagged(&self, flags: &ArgMatches) -> bool;
    fn take_flag(&mut self, flags: &ArgMatches);

    /// These three are called while the value is still the config's.
    fn recall(&mut self, owner: &str, store: &Store);
    fn remember(&self, chosen: &dyn Any, owner: &str, store: &mut Store);
    /// Forgets a choice that the config has overruled, so that changing the file back does not revive it.
    fn forget_if_overruled(&self, owner: &str, store: &mut Store);

    fn save(&self, saved: &mut SavedOptions);
    fn restore(&mut self, saved: &SavedOptions);
}

impl<T: Value> AnySetting for Setting<'_, T> {
    fn about(&self) -> &About {
        &self.about
    }

    fn value(&self) -> &dyn Any {
        &*self.value
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(&*self.value)
    }

    fn shown(&self) -> &str {
        match self.place_of(self.value) {
            Some(place) => &self.choices[place].label,
            None => &self.unlisted,
        }
    }

    fn step(&mut self, by: isize) {
        let place = self.place_of(self.value).unwrap_or(0);
        if let Some(choice) = self.choices.get(crate::ui::step(place, by, self.choices.len())) {
            *self.value = choice.value.clone();
        }
    }

    fn read(&mut self, field: Field) -> fields::Result {
        if let Some(reader) = &self.reader {
            *self.value = reader(field)?;
        }
        Ok(())
    }

    fn arg(&self) -> Option<Arg> {
        let arg = Arg::new(self.about.name).long(self.about.name).help(self.about.flag?.get());
        Some(match &self.argument {
            Some(Argument { shape, parser }) => {
                arg.value_name(shape).value_parser(parser.clone()).ignore_case(true)
            }
            // Clap's own switch is `false` when it is left out, which would overrule the config.
            None => arg
                .action(ArgAction::Set)
                .num_args(0)
                .default_missing_value("true")
                .value_parser(value_parser!(bool)),
        })
    }

    fn is_flagged(&self, flags: &ArgMatches) -> bool {
        self.about.flag.is_some() && matches!(flags.try_get_one::<T>(self.about.name), Ok(Some(_)))
    }

    fn take_flag(&mut self, flags: &ArgMatches) {
        if self.about.flag.is_some()
            && let Ok(Some(given)) = flags.try_get_one::<T>(self.about.name)
        {
            *self.value = given.clone();
        }
    }

    fn recall(&mut self, owner: &str, store: &Store) {
        let key = self.about.saved_as(owner);
        if self.about.memory == Memory::Note {
            if let Some(saved) = store.choice(&key) {
                *self.value = saved;
            }
        } else if let Some((chosen, configured_then)) = store.choice::<(T, T)>(&key)
            && !self.has_overruled(&configured_then)
        {
            self.set_if_offered(chosen);
        }
    }

    fn remember(&self, chosen: &dyn Any, owner: &str, store: &mut Store) {
        let Some(chosen) = chosen.downcast_ref::<T>() else { return };
        match self.about.memory {
            Memory::Choice => store.set_choice(&self.about.saved_as(owner), &(chosen, &*self.value)),
            Memory::Note => store.set_choice(&self.about.saved_as(owner), chosen),
            Memory::None => {}
        }
    }

    fn forget_if_overruled(&self, owner: &str, store: &mut Store) {
        if self.about.memory == Memory::Choice
            && let key = self.about.saved_as(owner)
            && let Some((_, configured_then)) = store.choice::<(T, T)>(&key)
            && self.has_overruled(&configured_then)
        {
            store.forget_choice(&key);
        }
    }

    fn save(&self, saved: &mut SavedOptions) {
        match &self.lasting_name {
            Some(name) => saved.set(self.about.name, name),
            None => saved.set(self.about.name, &*self.value),
        }
    }

    fn restore(&mut self, saved: &SavedOptions) {
        if let Some(value) = saved.get(self.about.name) {
            self.set_if_offered(value);
        }
    }
}

/// A game's options, in the menu's order. They are the same ones whatever their values.
#[derive(Default)]
pub struct Settings<'a>(Vec<Box<dyn AnySetting + 'a>>);

impl<'a> Settings<'a> {
    pub fn add<T: Value>(&mut self, setting: Setting<'a, T>) {
        self.0.push(Box::new(setting));
    }
}

impl<'a> IntoIterator for Settings<'a> {
    type Item = Box<dyn AnySetting + 'a>;
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
