//! The names of a class's teams.

use std::ops::RangeInclusive;

use clap::ValueEnum;

use crate::text;
use crate::text::locale::{Language, class as t, tr};

pub const HOW_MANY: RangeInclusive<usize> = 2..=6;
const LONGEST_NAME: u16 = 24;

/// If a team is named for one of the six colours, in any language: that colour's place among them.
pub fn colour_of(name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    Language::value_variants().iter().find_map(|&language| {
        t::COLOURS
            .always_in(language)
            .get()
            .split(' ')
            .position(|colour| name.contains(&colour.to_lowercase()))
    })
}

pub fn usual() -> Vec<String> {
    t::COLOURS.get().split(' ').take(2).map(String::from).collect()
}

/// Blank names are left out.
pub fn read<'a>(typed: impl IntoIterator<Item = &'a str>) -> Result<Vec<String>, String> {
    let mut names: Vec<String> = Vec::new();
    for name in typed {
        let name = text::fit(&text::clean(name), LONGEST_NAME).into_owned();
        if names.iter().any(|earlier| earlier.to_lowercase() == name.to_lowercase()) {
            return Err(tr!(t::SAME_NAME, name));
        } else if !name.is_empty() {
            names.push(name);
        }
    }
    if HOW_MANY.contains(&names.len()) { Ok(names) } else { Err(tr!(t::TWO_TO_SIX)) }
}
