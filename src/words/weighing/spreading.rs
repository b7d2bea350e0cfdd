//! Layouts in which a row has several entries, or an entry runs over several cells. Each is turned into a table with a
//! row for each entry.

use super::body::Body;
use super::column::share;
use super::header;
use crate::words::labels;
use crate::words::table::{Kind, Row, Table, Trust};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spreading {
    /// The clue holds the mark that the row was split at, so its cells are joined again with this.
    RunOn(&'static str),
    /// Every cell is a word. A row may begin with the name of its part.
    Grid,
    /// Each column is a part, named by the header.
    Columns,
    /// Blocks of so many columns stand side by side.
    Blocks(usize),
}

impl Spreading {
    pub fn apply(self, body: &Body) -> Table {
        let mut table = Table::default();
        if let Some(heading) = body.heading_above() {
            table.push_as(Kind::Heading, 0, [heading]);
        }
        match self {
            Self::RunOn(joint) => run_on(body, joint, &mut table),
            Self::Grid => grid(body, &mut table),
            Self::Columns => blocks(body, 1, &mut table),
            Self::Blocks(width) => blocks(body, width, &mut table),
        }
        table
    }
}

fn run_on(body: &Body, joint: &str, table: &mut Table) {
    for row in body.table.rows().skip(body.top) {
        let mut clue = String::new();
        for cell in row.cells().skip(1).filter(|cell| !cell.is_empty()) {
            clue.extend([if clue.is_empty() { "" } else { joint }, cell]);
        }
        table.push_as(row.kind, row.line(), [row.cell(0), &clue]);
        table.set_lead(row.line(), row.lead);
    }
}

/// Whether the rows begin with names such as `Week 1`, each of its own.
pub fn rows_name_parts(body: &Body) -> bool {
    let rows: Vec<_> = body.table.rows().skip(body.top).filter(|row| row.only().is_none()).take(50).collect();
    share(rows.iter().map(|row| labels::is_part(row.first()))) > 0.9
        && rows.windows(2).all(|pair| pair[0].first() != pair[1].first())
}

fn grid(body: &Body, table: &mut Table) {
    table.trust = Trust::Rows;
    let has_names = rows_name_parts(body);
    for row in body.table.rows().skip(body.top) {
        if row.kind != Kind::Cells || row.only().is_some_and(crate::words::formats::outline::is_heading) {
            table.push_as(
                if row.kind == Kind::Cells { Kind::Heading } else { row.kind },
                row.line(),
                [row.first()],
            );
            continue;
        }
        let mut cells = row.filled();
        if has_names && labels::is_part(row.first()) {
            table.push_as(Kind::Heading, row.line(), cells.next());
        } else if let Some((name, word)) = row.first().split_once(": ") {
            table.push_as(Kind::Heading, row.line(), [name]);
            table.push(row.line(), cells.next().map(|_| word));
        }
        for cell in cells.filter(|cell| cell.contains(char::is_alphabetic)) {
            table.push(row.line(), [cell]);
        }
    }
}

/// The first column that has anything in it.
pub fn margin(body: &Body) -> usize {
    let first = |row: Row| row.cells().position(|cell| !cell.is_empty());
    body.table.rows().take(50).filter(|row| row.only().is_none()).filter_map(first).min().unwrap_or(0)
}

/// Whether the header is like `Food,,Travel,`: its names stand evenly apart, with unnamed columns after each.
pub fn has_a_name_for_each_block(body: &Body) -> bool {
    let named: Vec<_> = (0..body.names.len()).filter(|&index| !body.names[index].is_empty()).collect();
    let [first, second, ..] = named[..] else { return false };
    second - first > 1
        && named.windows(2).all(|pair| pair[1] - pair[0] == second - first)
        && body.names.last().is_some_and(String::is_empty)
}

/// The row that names each block's part: the header, or the row above a header that is the same in each block.
fn part_names<'a>(body: &'a Body, width: usize) -> Option<Row<'a>> {
    let header = body.table.rows().nth(body.top.checked_sub(1)?)?;
    if width == 1 || header::names_parts(header) || has_a_name_for_each_block(body) {
        return Some(header);
    }
    body.table.rows().nth(body.top.checked_sub(2)?).filter(|above| above.only().is_none())
}

fn blocks(body: &Body, width: usize, table: &mut Table) {
    let starts: Vec<_> = (margin(body)..body.names.len()).step_by(width).collect();
    let names = part_names(body, width);
    if body.top > 0
        && width > 1
        && !has_a_name_for_each_block(body)
        && !body.names.iter().any(|name| labels::is_part(name))
    {
        table.header = body.names.iter().skip(margin(body)).take(width).cloned().collect();
    }
    let push = |table: &mut Table, row: Row, start: usize| match row.kind {
        Kind::Cells if width == 1 && !row.cell(start).contains(char::is_alphabetic) => {}
        Kind::Cells => table.push(row.line(), (start..start + width).map(|index| row.cell(index))),
        // A lone word at the foot of the longest column has been taken for a heading.
        _ if names.is_some() => table.push(row.line(), (start..start + width).map(|index| row.cell(index))),
        _ if start == starts[0] => table.push_row(row),
        _ => {}
    };
    table.trust = Trust::Rows;
    match names {
        Some(names) => {
            for &start in &starts {
                let name =
                    (start..start + width).map(|index| names.cell(index)).find(|name| !name.is_empty());
                table.push_as(Kind::Heading, names.line(), name);
                body.rows().for_each(|row| push(table, row, start));
            }
        }
        None => body.rows().for_each(|row| starts.iter().for_each(|&start| push(table, row, start))),
    }
}
