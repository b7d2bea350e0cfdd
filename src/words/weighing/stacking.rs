//! Layouts in which a clue stands below its word. Each is turned into a table with a row for each entry.

use std::collections::{HashMap, HashSet};

use super::cards;
use super::column::length;
use crate::text::script;
use crate::words::draft::Entry;
use crate::words::formats::outline;
use crate::words::labels::{Label, label};
use crate::words::table::{Kind, Lead, Row, Table};

/// No entry has more lines than this.
const MOST_LINES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stacking {
    /// Each entry has so many rows. There may be a title above the first.
    Every { rows: usize, has_title: bool },
    /// Entries are parted by blank lines.
    Paragraphs,
    /// An entry begins at each short line that follows a long one, or one in another script.
    ShortLines,
    /// An entry begins at each line that is set off so.
    Led(Lead),
    /// Each heading is a word, and what stands under it its clue.
    Headings,
    /// The words come first, and later again, each with its definition.
    Repeated,
    /// The words come first, and then as many definitions in the same order.
    Halves,
}

impl Stacking {
    pub fn is_by_looks_alone(self) -> bool {
        !matches!(self, Self::Headings | Self::Repeated)
    }

    pub fn apply(self, table: &Table) -> Table {
        match self {
            Self::Every { rows, has_title } => stacks(table, has_title, |stack, _| stack.len() == rows),
            Self::Paragraphs => {
                stacks(table, false, |stack, row| row.line() > stack[stack.len() - 1].line() + 1)
            }
            Self::ShortLines => stacks(table, false, |stack, row| {
                let (word, above) = (stack[0].first(), stack[stack.len() - 1].first());
                let is_like_it =
                    is_short(row.first()) && script::of_text(row.first()) == script::of_text(word);
                is_like_it
                    && (stack.len() == 1
                        || !is_short(above)
                        || script::of_text(above) != script::of_text(word))
            }),
            Self::Led(lead) => cards::under_lead(table, lead),
            Self::Headings => cards::under_headings(table),
            Self::Repeated => repeated(table),
            Self::Halves => halves(table),
        }
    }
}

fn is_short(line: &str) -> bool {
    length(&Entry::new(line, "").word) <= 3.0
        && line.starts_with(char::is_alphabetic)
        && !line.ends_with(['.', '。'])
}

/// Gathers rows until `is_full` says that the next begins another stack, and turns each stack on its side.
fn stacks(table: &Table, mut has_title: bool, is_full: impl Fn(&[Row], Row) -> bool) -> Table {
    let mut turned = Table::default();
    let mut stack: Vec<Row> = Vec::new();
    for row in table.rows() {
        // Among numbered words, the lines without numbers have been taken for headings and notes.
        let is_heading = row.kind == Kind::Heading && (stack.len() != 1 || outline::is_heading(row.first()));
        let is_apart = is_heading || (row.kind != Kind::Cells && stack.is_empty());
        if !stack.is_empty() && (is_apart || stack.len() == MOST_LINES || is_full(&stack, row)) {
            turn(&mut stack, &mut turned);
        }
        if is_apart {
            turned.push_row(row);
        } else if std::mem::take(&mut has_title) {
            turned.push_as(Kind::Heading, row.line(), row.cells());
        } else {
            stack.push(row);
        }
    }
    turn(&mut stack, &mut turned);
    turned
}

/// Whether a definition goes on in the next line.
fn is_unfinished(line: &str, next: &str) -> bool {
    line.ends_with([',', ';'])
        || (line.len() > 40 && !line.ends_with('.') && next.starts_with(char::is_lowercase))
}

fn turn(stack: &mut Vec<Row>, into: &mut Table) {
    for column in 0..stack.iter().map(|row| row.width()).max().unwrap_or(0) {
        let mut cells: Vec<String> = Vec::new();
        for line in stack.iter().map(|row| row.cell(column)) {
            match &mut cells[..] {
                [_, .., above] if is_unfinished(above, line) => above.extend([" ", line]),
                _ => cells.push(line.into()),
            }
        }
        into.push(stack[0].line(), cells);
    }
    stack.clear();
}

/// `Words` or `Definitions`, alone on a line.
fn names_a_half(row: Row) -> bool {
    let is_label = |cell: &str| matches!(label(cell), Some(Label::Word | Label::Clue));
    row.only().is_some_and(|cell| {
        is_label(cell) && (row.kind == Kind::Heading || !cell.starts_with(char::is_lowercase))
    })
}

fn repeated(table: &Table) -> Table {
    let key = |row: Row| Entry::new(row.first(), "").word.trim_matches(['*', ' ']).to_lowercase();
    let is_alone = |row: &Row| row.kind != Kind::Heading && row.only().is_some();
    let alone: HashSet<_> = table.rows().filter(is_alone).map(key).collect();
    let defining = table.rows().rev().filter(|row| row.only().is_none()).map(|row| (key(row), row));
    let definitions: HashMap<_, _> = defining.filter(|(word, _)| alone.contains(word)).collect();

    let mut joined = Table::default();
    let mut defined = HashSet::new();
    for row in table.rows().filter(|&row| definitions.contains_key(&key(row)) || !names_a_half(row)) {
        match definitions.get(&key(row)) {
            None => joined.push_row(row),
            Some(definition) if is_alone(&row) && defined.insert(key(row)) => {
                joined.push(row.line(), row.filled().chain(definition.filled().skip(1)))
            }
            Some(_) => {}
        }
    }
    joined
}

fn halves(table: &Table) -> Table {
    let is_a_divider = |row: Row| names_a_half(row) || !row.first().contains(char::is_alphanumeric);
    let entries = || table.rows().filter(|&row| row.kind == Kind::Cells && !is_a_divider(row));
    let count = entries().count();
    // One over is a title.
    let words = entries().skip(count % 2);
    let mut joined = Table::default();
    for (word, definition) in words.zip(entries().skip(count % 2 + count / 2)) {
        joined.push(word.line(), [word.first(), definition.first()]);
    }
    joined
}
