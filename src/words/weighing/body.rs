//! A table under its header, with each row sorted into an entry, a heading or a note.

use std::borrow::Cow;

use super::column::Column;
use super::examples;
use super::habits::Habits;
use crate::text;
use crate::words::table::{Kind, MOST_COLUMNS, Row, Table, Trust};

/// The judge looks at this many rows, and at this many columns unless others are asked for.
const JUDGED_ROWS: usize = 90;
const JUDGED_COLUMNS: usize = 24;

pub struct Body<'a> {
    pub table: Cow<'a, Table>,
    /// How many rows are titles and the header.
    pub top: usize,
    /// One for each column, and empty where it has no name.
    pub names: Vec<String>,
    has_examples: bool,
    habits: Habits,
}

impl<'a> Body<'a> {
    /// `header` is the place of the row that names the columns.
    pub fn new(table: Cow<'a, Table>, header: Option<usize>) -> Self {
        let top = header.map_or(0, |place| place + 1);
        let has_examples = examples::are_usual(&table, top);
        let sample: Vec<_> = examples::other_rows(&table, top, has_examples)
            .filter(|row| row.kind == Kind::Cells)
            .take(500)
            .collect();
        let mut names = match header.and_then(|place| table.rows().nth(place)) {
            Some(row) => row.cells().take(MOST_COLUMNS).map(text::clean).collect(),
            None => table.header.clone(),
        };
        let width = sample.iter().map(|row| row.width()).max().unwrap_or(0).min(MOST_COLUMNS);
        names.resize(width.max(names.len()), String::new());
        Self { top, names, has_examples, habits: Habits::of(&sample, table.has_bullets), table }
    }

    /// The heading that its first rows stand under, if that is above the header.
    pub fn heading_above(&self) -> Option<&str> {
        Some(self.table.rows().take(self.top).filter(|row| row.kind == Kind::Heading).last()?.first())
    }

    /// The rows under the header, but for the header itself where it is repeated.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut last: Option<Row> = None;
        let is_header_again = |row: &Row| {
            let mut named =
                self.names.iter().enumerate().filter(|(_, name)| !name.is_empty()).take(2).peekable();
            self.top > 0
                && named.peek().is_some()
                && named.all(|(index, name)| name.eq_ignore_ascii_case(row.cell(index)))
        };
        examples::other_rows(&self.table, self.top, self.has_examples)
            .filter(move |row| !is_header_again(row))
            .map(move |mut row| {
                if row.kind == Kind::Cells && self.table.trust == Trust::None {
                    row.kind = self.habits.kind(row, last);
                }
                last = Some(row);
                row
            })
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.rows().filter(|row| row.kind == kind).count()
    }

    /// Its columns as far as the judge needs them, from rows that are spread over the whole.
    pub fn columns(&self, asked: [Option<usize>; 2]) -> Vec<Column<'_>> {
        let entries: Vec<_> = self.rows().filter(|row| row.kind == Kind::Cells).collect();
        // Runs of rows, since every second one might be all words or all clues.
        let step = entries.len().div_ceil(JUDGED_ROWS).max(1);
        let judged: Vec<_> = entries.chunks(30).step_by(step).flatten().collect();
        let is_wanted = |&index: &usize| {
            asked.contains(&Some(index)) || (index < JUDGED_COLUMNS && !self.table.ignored.contains(&index))
        };
        let column = |index| Column::new(index, &self.names[index], judged.iter().map(|row| row.cell(index)));
        (0..self.names.len()).filter(is_wanted).map(column).collect()
    }
}
