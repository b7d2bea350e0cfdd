//! The config that is built in: the defaults, and an example of every setting.

pub const SHIPPED: &str = include_str!("../../config.toml");

/// Where the shipped file has a key.
pub struct Example {
    pub table: &'static str,
    pub line: &'static str,
}

pub fn example_of(key: &str) -> Option<Example> {
    let mut table = "";
    for line in SHIPPED.lines() {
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
