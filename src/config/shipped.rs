//! The config that is built in: the defaults, and an example of every setting.

use crate::text::locale::Language;

pub const SHIPPED: &str = include_str!("../../config.toml");

/// The same settings, with their comments in the player's language.
pub fn commented() -> &'static str {
    match Language::current() {
        Language::En => SHIPPED,
        Language::Ko => include_str!("../../assets/config.ko.toml"),
    }
}

/// Where the shipped file has a key.
pub struct Example {
    pub table: &'static str,
    pub line: &'static str,
}

pub fn example_of(key: &str) -> Option<Example> {
    let mut table = "";
    for line in commented().lines() {
        if let Some(heading) = line.strip_prefix('[') {
            table = heading.split(']').next()?;
        } else if line.split_once(" =").is_some_and(|(name, _)| name == key) {
            return Some(Example { table, line });
        }
    }
    None
}

pub fn keys_of(table: &str) -> Vec<&'static str> {
    let keys = SHIPPED.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    keys.filter(|key| example_of(key).is_some_and(|example| example.table == table)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_explains_the_same_keys() {
        let keys = |text: &'static str| {
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect::<Vec<_>>()
        };
        for language in Language::all() {
            let translated = language.speaking(commented);
            assert_eq!(keys(translated), keys(SHIPPED));
            assert!(translated.parse::<toml::Table>().is_ok());
        }
    }
}
