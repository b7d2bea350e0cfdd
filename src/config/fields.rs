//! Reads settings out of TOML, forgiving what is clear and pointing at what is not.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::text;
use crate::text::locale::{config as t, tr};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// The byte of the file that it is at.
    pub at: usize,
    /// What is wrong, and how to mend it.
    pub message: String,
    /// The key, if the mistake is that it does not belong where it is.
    pub stray: Option<String>,
}

impl Mistake {
    pub fn new(at: usize, message: String) -> Self {
        Self { at, message, stray: None }
    }
}

pub type Result<T = ()> = std::result::Result<T, Mistake>;

/// A key with its value.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Field<'a> {
    pub fn at(self) -> usize {
        self.value.span().start
    }

    pub fn mistake(self, message: String) -> Mistake {
        Mistake::new(self.at(), message)
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    /// A string, or a number or truth value as it was written.
    pub fn text(self) -> Result<&'a str> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text),
            DeValue::Integer(number) if number.radix() == 10 => Ok(number.as_str()),
            DeValue::Boolean(true) => Ok("true"),
            DeValue::Boolean(false) => Ok("false"),
            _ => Err(self.mistake(tr!(t::WANTS_TEXT, key = self.key))),
        }
    }

    fn word(self) -> String {
        self.text().unwrap_or_default().trim().to_lowercase()
    }

    pub fn number(self, range: RangeInclusive<u8>) -> Result<u8> {
        let wrong =
            || self.mistake(tr!(t::WANTS_NUMBER, key = self.key, low = range.start(), high = range.end()));
        self.word().parse().ok().filter(|number| range.contains(number)).ok_or_else(wrong)
    }

    pub fn flag(self) -> Result<bool> {
        match self.word().as_str() {
            "true" | "yes" | "on" => Ok(true),
            "false" | "no" | "off" => Ok(false),
            _ => Err(self.mistake(tr!(t::WANTS_FLAG, key = self.key))),
        }
    }

    pub fn choice<T: ValueEnum>(self) -> Result<T> {
        T::from_str(&self.word().replace(['_', ' '], "-"), true).map_err(|_| self.not_among::<T>(None))
    }

    /// A choice that may be left to the program with `auto`.
    pub fn choice_or_auto<T: ValueEnum>(self) -> Result<Option<T>> {
        match self.word().as_str() {
            "auto" => Ok(None),
            _ => self.choice().map(Some).map_err(|_| self.not_among::<T>(Some("auto"))),
        }
    }

    fn not_among<T: ValueEnum>(self, extra: Option<&str>) -> Mistake {
        let values: Vec<_> = T::value_variants().iter().filter_map(T::to_possible_value).collect();
        let names: Vec<_> = extra.into_iter().chain(values.iter().map(|value| value.get_name())).collect();
        self.mistake(tr!(t::WANTS_CHOICE, key = self.key, advice = advice(&self.word(), &names)))
    }

    /// The items of an array, each under this key.
    pub fn items(self) -> Option<impl Iterator<Item = Field<'a>>> {
        Some(self.value.get_ref().as_array()?.iter().map(move |value| Field { key: self.key, value }))
    }

    /// The fields of a table whose keys are the user's own.
    pub fn entries(self) -> Result<impl Iterator<Item = Field<'a>>> {
        self.as_table().map(Fields::all)
    }

    /// Reads a table whose keys are ours.
    pub fn table(self, read: impl FnOnce(&mut Fields<'a>) -> Result) -> Result {
        Fields::read(self.as_table()?, read)
    }

    fn as_table(self) -> Result<&'a DeTable<'a>> {
        self.value.get_ref().as_table().ok_or_else(|| self.mistake(tr!(t::WANTS_TABLE, key = self.key)))
    }
}

/// A table being read. Any key that nobody asks for is a mistake.
pub struct Fields<'a> {
    table: &'a DeTable<'a>,
    asked: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn read(table: &'a DeTable<'a>, read: impl FnOnce(&mut Self) -> Result) -> Result {
        let mut fields = Self { table, asked: Vec::new() };
        read(&mut fields)?;
        let Some((stray, value)) =
            table.iter().find(|(key, _)| !fields.asked.contains(&key.get_ref().as_ref()))
        else {
            return Ok(());
        };
        let key = stray.get_ref();
        let at = stray.span().start;
        let is_list =
            value.get_ref().is_array() && text::nearest(key, fields.asked.iter().copied()).is_none();
        let message = if is_list {
            tr!(t::STRAY_LIST, key)
        } else {
            tr!(t::UNKNOWN_KEY, key, advice = advice(key, &fields.asked))
        };
        Err(Mistake { at, message, stray: Some(key.to_string()) })
    }

    pub fn all(table: &'a DeTable<'a>) -> impl Iterator<Item = Field<'a>> {
        table.iter().map(|(key, value)| Field { key: key.get_ref(), value })
    }

    pub fn get(&mut self, key: &'static str) -> Option<Field<'a>> {
        if !self.asked.contains(&key) {
            self.asked.push(key);
        }
        self.table.get(key).map(|value| Field { key, value })
    }

    /// Overwrites `setting` if the key is there.
    pub fn set<T>(
        &mut self,
        key: &'static str,
        setting: &mut T,
        read: impl FnOnce(Field<'a>) -> Result<T>,
    ) -> Result {
        if let Some(field) = self.get(key) {
            *setting = read(field)?;
        }
        Ok(())
    }

    pub fn table(&mut self, key: &'static str, read: impl FnOnce(&mut Self) -> Result) -> Result {
        self.get(key).map_or(Ok(()), |field| field.table(read))
    }
}

/// The name that was probably meant, or else all that there are.
pub fn advice(typed: &str, names: &[impl AsRef<str>]) -> String {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    match text::nearest(typed, names.iter().copied()) {
        Some(name) => tr!(t::DID_YOU_MEAN, name),
        None => tr!(t::CHOOSE_FROM, names = names.join(", ")),
    }
}
