//! The example sentences that stand among a list's entries.

use super::column::{ends_a_sentence, length};
use crate::words::table::{Kind, Row, Table, Trust};

/// Whether most entries from `top` on have an example under them.
pub fn are_usual(table: &Table, top: usize) -> bool {
    let start = || table.rows().skip(top).take(100);
    let examples = start()
        .zip(start().skip(1))
        .filter(|&(above, row)| above.only().is_none() && is_example_of(above.first(), row));
    examples.count() * 4 > start().count()
}

/// The rows from `top` on, but for each sentence that stands under an entry and uses its word. Unless such
/// examples are usual in the list, one with a clue is an entry.
pub fn other_rows(table: &Table, top: usize, are_usual: bool) -> impl Iterator<Item = Row<'_>> {
    let mut word = "";
    table.rows().skip(top).filter(move |&row| {
        let is_example = row.kind != Kind::Heading
            && table.trust == Trust::None
            && is_example_of(word, row)
            && (are_usual || row.only().is_some());
        if !is_example {
            word = if row.only().is_some() { "" } else { row.first() };
        }
        !is_example
    })
}

fn is_example_of(word: &str, row: Row) -> bool {
    let stem = &word[..word.floor_char_boundary(5)];
    let has_capital = row.first().starts_with(char::is_uppercase);
    let is_a_sentence = || match row.only() {
        Some(line) => length(line) > 2.0 && (has_capital || ends_a_sentence(line) || length(line) > 4.0),
        // It has a translation.
        None if length(word) <= 2.0 && length(row.first()) > 4.0 && row.first().contains(stem) => true,
        // It has been cut at a dash or a comma of its own.
        None => {
            has_capital
                && word.starts_with(char::is_lowercase)
                && length(row.first()) > 1.0
                && row.width() == 2
                && row.cells().map(length).sum::<f32>() > 7.0
        }
    };
    stem.len() > 3
        && is_a_sentence()
        && row.cells().any(|cell| cell.to_lowercase().contains(&stem.to_lowercase()))
}
