//! The names of a class's teams.

use std::ops::RangeInclusive;

use crate::text;
use crate::text::locale::{class as t, tr};

pub const HOW_MANY: RangeInclusive<usize> = 2..=6;
const LONGEST_NAME: u16 = 24;

/// The colours that teams play in, by name.
pub fn colour_names() -> impl Iterator<Item = &'static str> {
    t::COLOURS.get().split(' ')
}

pub fn usual() -> Vec<String> {
    colour_names().take(2).map(String::from).collect()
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
