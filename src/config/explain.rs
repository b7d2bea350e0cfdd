//! Turns a mistake in the file into a message that names the line and the cure.

use super::fields::Mistake;
use super::shipped::example_of;
use crate::text;
use crate::text::locale::{config as t, tr};

/// The line that a byte is in: its number, and its text before and after that byte.
fn line_at(config: &str, at: usize) -> (usize, &str, &str) {
    let (before, after) = config.split_at(config.floor_char_boundary(at.min(config.trim_end().len())));
    let number = before.matches('\n').count() + 1;
    (number, before.rsplit('\n').next().unwrap_or_default(), after.lines().next().unwrap_or_default())
}

pub fn show(name: &str, config: &str, mistake: &Mistake) -> String {
    let (number, before, after) = line_at(config, mistake.at);
    let before = &before[before.floor_char_boundary(before.len().saturating_sub(60))..];
    let [before, after] = [before, after].map(|part| part.replace(text::is_unsafe, " "));
    let margin = " ".repeat(number.to_string().len());
    let indent = " ".repeat(text::width(&before) as usize);
    let message = text::clean(&mistake.message);
    let after = text::fit(&after, 60);
    format!("{name}:{number}: {message}\n  {number} | {before}{after}\n  {margin} | {indent}^")
}

/// Says what the writer of a line that is not TOML probably did.
pub fn syntax(config: &str, error: &toml::de::Error) -> Mistake {
    let at = error.span().map_or(0, |span| span.start);
    let reason = error.message();
    // A list that is never closed is found at the end of the file, and is mended where it begins.
    if let Some(opening) =
        config.rfind("\"\"\"").filter(|_| reason.contains("multi-line") && at >= config.trim_end().len())
    {
        return Mistake::new(opening, tr!(t::UNCLOSED));
    }
    let (_, before, after) = line_at(config, at);
    let line = format!("{before}{after}");
    let (key, value) =
        line.split_once('=').map_or((line.trim(), None), |(key, value)| (key.trim(), Some(value.trim())));
    let name = key.trim_matches(['[', ']']).rsplit('.').next().unwrap_or_default();
    let in_key =
        !before.contains('=') && !key.starts_with(['"', '\'']) && (value.is_some() || key.starts_with('['));
    let in_lists = config[..config.floor_char_boundary(at)]
        .lines()
        .rfind(|line| line.starts_with('['))
        .is_some_and(|table| table.starts_with("[hangman.lists"));
    let example = example_of(&key.replace(' ', "_"));

    let cure = if after.starts_with(['“', '”', '‘', '’'])
        || (line.contains(['“', '”']) && !reason.contains("comma"))
    {
        tr!(t::CURLY_QUOTES)
    } else if reason.contains("duplicate") {
        tr!(t::TWICE)
    } else if line.contains('\\') && (reason.contains("escape") || reason.contains("unicode")) {
        tr!(t::BACKSLASH)
    } else if let Some(example) = example {
        tr!(t::AS_IN, example = text::clean(example.line))
    } else if in_key && name.contains(|c: char| !c.is_ascii() || c == ' ') {
        tr!(t::QUOTE_KEY, key = name)
    } else if reason.contains("extra comma") {
        tr!(t::EXTRA_COMMA)
    } else if before.ends_with('\'') && after.starts_with(char::is_alphabetic) {
        tr!(t::APOSTROPHE)
    } else if reason.contains("comma") {
        tr!(t::COMMA)
    } else if in_lists && !value.is_some_and(|value| value.starts_with(['[', '{'])) {
        tr!(t::HOW_TO_LIST)
    } else if ["must be quoted", "invalid boolean", "invalid float"].iter().any(|sign| reason.contains(sign))
    {
        tr!(t::QUOTE_VALUE)
    } else if reason.contains("unclosed") || reason.contains("string") {
        tr!(t::UNCLOSED)
    } else {
        tr!(t::NOT_TOML, reason)
    };
    Mistake::new(at, cure)
}

/// Says so when an unknown key is a real one that stands under the wrong heading.
pub fn misplaced(mistake: Mistake) -> Mistake {
    if let Some(key) = &mistake.stray
        && let Some(example) = example_of(key)
    {
        return Mistake::new(mistake.at, tr!(t::MISPLACED, key, table = example.table));
    }
    mistake
}
