//! Decides from the text as a whole how its entries are laid out.

use super::divider::Divider;
use super::entry::{MAX_WORD_CHARS, Raw, Refusal};
use super::outline::{self, Item};
use super::table::Table;
use super::{columns, markup};

pub fn entries(text: &str) -> Result<Vec<Raw<'_>>, Refusal> {
    if let Some(entries) = markup::entries(text)? {
        return Ok(entries);
    }
    if let Some(table) = Table::declared(text) {
        return Ok(table.entries());
    }
    let outline = outline::read(text);
    let mut items = outline.items;
    let mut entries = outline.headings;
    if let Some(run) = runs(&items) {
        items = run;
    } else if let Some(delimiter) = divider(&items).and_then(Divider::delimiter).filter(|_| !outline.marked) {
        return Ok(Table::new(text, delimiter).entries());
    }
    let divider = divider(&items);
    let counted = items.len() > 2 && sample(&items).into_iter().all(|line| without_count(line).is_some());
    let rows = items.iter().map(|item| {
        let parts = divider
            .and_then(|divider| divider.split(item.text))
            .or_else(|| Divider::split_anywhere(item.text));
        let (word, clue) = match parts {
            Some(parts) => parts,
            None if counted && let Some(word) = without_count(item.text) => (word, ""),
            None => (item.text, item.below),
        };
        Raw::entry(item.line, unquoted(word), unquoted(clue))
    });
    entries.extend(columns::sorted_out(rows.collect()));
    Ok(entries)
}

/// A frequency list has a count after each word.
fn without_count(line: &str) -> Option<&str> {
    line.split_once(' ')
        .filter(|(_, count)| count.parse::<f64>().is_ok_and(f64::is_finite))
        .map(|(word, _)| word)
}

/// A one-column CSV quotes the phrases that hold a comma.
fn unquoted(text: &str) -> &str {
    let text = text.trim();
    text.strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'))
        .filter(|inner| !inner.contains('"'))
        .unwrap_or(text)
}

/// Lines spread over the whole list, so that a huge one is judged as quickly as a small one.
fn sample<'a>(items: &[Item<'a>]) -> Vec<&'a str> {
    items.iter().step_by(items.len() / 1000 + 1).map(|item| item.text).collect()
}

fn divider(items: &[Item]) -> Option<Divider> {
    let mut lines = sample(items);
    lines.retain(|line| unquoted(line) == *line);
    Divider::of(&lines)
}

/// The entries of a list that runs on along its lines: `comet, planet, moon`.
fn runs<'a>(items: &[Item<'a>]) -> Option<Vec<Item<'a>>> {
    let lines = sample(items);
    let has_clue = |text: &str| text.contains(['\t', '=', ':']) || text.contains(" - ");
    let is_run = |mark: &str| {
        let parts = |line: &'a str| {
            line.split(mark).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>()
        };
        match (&lines[..], mark) {
            ([line], " ") => {
                line.len() > MAX_WORD_CHARS && !line.contains(|c: char| c.is_ascii_punctuation())
            }
            ([line], "  ") => parts(line).len() > 2,
            ([line], _) => line.matches(mark).count() > usize::from(has_clue(line)),
            // With no space after its commas it is a spreadsheet's, and is judged as a table.
            (_, " " | "\t") => false,
            _ if mark.trim().len() == 1
                && lines.iter().any(|line| {
                    line.trim_end_matches(mark).split(mark).skip(1).any(|part| !part.starts_with(' '))
                }) =>
            {
                false
            }
            _ => {
                let rows: Vec<_> = lines.iter().map(|line| parts(line)).collect();
                let all = rows.concat();
                let in_long_rows: usize = rows.iter().map(Vec::len).filter(|&count| count > 2).sum();
                let words: usize = all.iter().map(|part| part.split(' ').count()).sum();
                in_long_rows * 4 >= all.len() * 3
                    && words * 2 <= all.len() * 3
                    && !all.iter().any(|part| has_clue(part) || part.contains('"'))
            }
        }
    };
    let mark =
        [";", ",", "，", "、", "\t", "  ", " "].into_iter().find(|mark| !lines.is_empty() && is_run(mark))?;
    let parts = items
        .iter()
        .flat_map(|&item| item.text.split(mark).map(move |text| Item { text: text.trim(), ..item }));
    Some(parts.filter(|item| !item.text.is_empty()).collect())
}
