//! How a table's entries lie in it: where its header is, and whether it is pairs or a grid of words.

use super::columns::{self, Column, Roles};
use super::document::{Kind, Row, Table, Trust};
use super::labels::{self, Label, label};
use super::reading::{self, Reading};
use crate::text::script::is_east_asian;

/// A table is judged by this many rows, and has its header within the first few.
const SAMPLE: usize = 500;
const HEADER_WITHIN: usize = 10;

pub enum Layout {
    Pairs(Roles),
    /// Every cell is a word.
    Grid,
    PartInEachColumn,
    /// The first cell names it.
    PartInEachRow,
}

/// Pairs may stand side by side. This is one lot of them.
#[derive(Default)]
pub struct Block {
    /// How many columns it is to the right of the first.
    pub shift: usize,
    /// The part that is named over it, if any.
    pub part: Option<String>,
}

pub struct Shape {
    /// How many rows are titles and the header.
    pub top: usize,
    /// One for each column, and empty where it has no name.
    pub header: Vec<String>,
    pub layout: Layout,
    pub blocks: Vec<Block>,
    /// Whether nearly every word has a clue, so that a row of one cell is probably something else.
    pub is_paired: bool,
    /// Whether no blank line parts its rows into groups.
    pub is_unbroken: bool,
}

impl Shape {
    /// Fails with the name of a column that is asked for and is not there, and with the header.
    pub fn of(table: &Table, reading: &Reading) -> Result<Self, (String, Vec<String>)> {
        let sample: Vec<_> = table.rows().take(SAMPLE).collect();
        let found = match table.trust {
            _ if table.has_header_row => Some(0),
            Trust::None => header_place(&sample, reading),
            Trust::Rows | Trust::Wholly => None,
        };
        let top = found.map_or(0, |place| place + 1);
        let body: Vec<_> = sample[top..].iter().copied().filter(|row| row.kind == Kind::Cells).collect();
        let mut header = found
            .map_or(table.header.clone(), |place| sample[place].cells().map(crate::text::clean).collect());
        header.resize(body.iter().map(|row| row.width()).max().unwrap_or(0).max(header.len()), String::new());
        let under_parts = take_wide_parts(&mut header, &body);

        let has_no_clue =
            reading.clue.as_ref().is_some_and(|clue| clue.eq_ignore_ascii_case(Reading::NO_CLUE));
        let find = |asked: Option<&String>| match asked {
            None => Ok(None),
            Some(asked) => match reading::find(asked, header.iter().map(String::as_str)) {
                None => Err((asked.clone(), header.clone())),
                found => Ok(found),
            },
        };
        let word = find(reading.word.as_ref())?;
        let clue = find(reading.clue.as_ref().filter(|_| !has_no_clue))?;

        // Titles and group names would make their column look like something that it is not.
        let wide: Vec<_> = body.iter().copied().filter(|row| row.only().is_none()).collect();
        let is_paired = wide.len() * 5 >= body.len() * 3;
        // Words with no clues, whose part is named only where it begins.
        let has_only_words = header.len() == 2 && label(&header[0]) == Some(Label::Part);
        let is_paired = is_paired && !has_only_words;
        let judged = if is_paired { &wide } else { &body };
        let indices = (0..header.len()).filter(|index| !table.ignored.contains(index));
        let column = |index: usize| Column {
            index,
            heading: &header[index],
            cells: judged.iter().map(|row| row.cell(index)).collect(),
        };
        let columns: Vec<_> = indices.map(column).collect();

        let may_be_grid = table.trust == Trust::None && word.is_none() && clue.is_none();
        let layout = match grid(&columns).filter(|_| may_be_grid) {
            Some(grid) => grid,
            None if table.trust == Trust::Wholly && word.is_none() => {
                Layout::Pairs(Roles { clue: Some(1).filter(|_| !has_no_clue), ..Roles::default() })
            }
            None => {
                let mut roles = columns::roles(&columns, word, clue, table.trust > Trust::None);
                roles.part = table.part_column.or(roles.part);
                if has_no_clue {
                    roles.clue = None;
                    roles.extras.clear();
                }
                Layout::Pairs(roles)
            }
        };
        let blocks = match (under_parts, &layout) {
            (Some(blocks), _) => blocks,
            (None, Layout::Pairs(roles)) => blocks_headed_alike(&header, roles.word, &sample[..top]),
            (None, _) => Vec::new(),
        };
        let is_unbroken = body.windows(2).all(|pair| pair[1].line == pair[0].line + 1);
        Ok(Self {
            top,
            header,
            layout,
            blocks,
            is_paired: is_paired && table.trust == Trust::None,
            is_unbroken,
        })
    }
}

/// `Week 1,,Week 2,`: each part has several columns. The header is left with the first part's, unnamed.
fn take_wide_parts(header: &mut Vec<String>, body: &[Row]) -> Option<Vec<Block>> {
    let named: Vec<_> = (0..header.len()).filter(|&column| !header[column].is_empty()).collect();
    let [first, second, ..] = named[..] else { return None };
    let mut blocks = Vec::new();
    for column in named {
        let is_wide = header.get(column + 1).is_some_and(String::is_empty)
            && body.iter().any(|row| !row.cell(column + 1).is_empty());
        if !is_wide || !labels::is_part(&header[column]) {
            return None;
        }
        blocks.push(Block { shift: column - first, part: Some(header[column].clone()) });
    }
    *header = vec![String::new(); second];
    Some(blocks)
}

/// One wherever the word's heading stands. `top` ends with the header, and the row before that may name them.
fn blocks_headed_alike(header: &[String], word: usize, top: &[Row]) -> Vec<Block> {
    let mut blocks = vec![Block::default()];
    for column in word + 1..header.len() {
        if !header[word].is_empty() && header[column] == header[word] {
            blocks.push(Block { shift: column - word, part: None });
        }
    }
    if let [.., names, _] = top
        && blocks.len() > 1
        && names.filled().count() == blocks.len()
    {
        for (block, name) in blocks.iter_mut().zip(names.filled()) {
            block.part = Some(name.into());
        }
    }
    blocks
}

/// Three cells or more, most of which are labels.
fn is_surely_header(row: Row) -> bool {
    let count = row.filled().count();
    count > 2 && row.filled().filter(|cell| label(cell).is_some()).count() * 3 >= count * 2
}

fn header_place(sample: &[Row], reading: &Reading) -> Option<usize> {
    let mut is_first = true;
    for (place, row) in
        sample.iter().enumerate().take(HEADER_WITHIN).filter(|(_, row)| row.kind == Kind::Cells)
    {
        let cells: Vec<_> = row.filled().collect();
        let below = &sample[place + 1..];
        let is_asked_for =
            |asked: &String| cells.iter().any(|cell| cell.to_lowercase() == asked.to_lowercase());
        let is_by_name = [&reading.word, &reading.clue]
            .into_iter()
            .flatten()
            .any(|asked| asked.parse::<usize>().is_err() && is_asked_for(asked));
        let is_header = if is_first {
            let is_of_parts = cells.len() > 1
                && cells.iter().all(|cell| labels::is_part(cell))
                && !below.first().copied().is_some_and(is_surely_header);
            let is_wide_enough = cells.len() > 1 || (place == 0 || sample[place - 1].kind != Kind::Cells);
            is_by_name
                || is_of_parts
                || (is_wide_enough && labels::is_header(&cells))
                || stands_out(*row, below)
        } else {
            // Under a form's `Name` and `Date`, only a header that leaves no doubt.
            is_surely_header(*row)
        };
        if is_header && !below.is_empty() {
            return Some(place);
        }
        is_first &= cells.len() < 2;
    }
    None
}

/// Whether a row has words over a column of numbers, or names over columns that are left empty.
fn stands_out(row: Row, below: &[Row]) -> bool {
    let is_number = |cell: &str| cell.parse::<f64>().is_ok_and(f64::is_finite);
    let has_label = row.cells().any(|cell| label(cell).is_some());
    let differs = |column: usize| {
        let mut cells = below.iter().map(|row| row.cell(column));
        let is_empty = cells.clone().all(str::is_empty);
        !row.cell(column).is_empty()
            && !is_number(row.cell(column))
            && ((is_empty && has_label)
                || (cells.clone().filter(|cell| is_number(cell)).count() * 10 >= below.len() * 9
                    && cells.next().is_some()))
    };
    below.len() > 1 && row.only().is_none() && (0..row.width()).any(differs)
}

fn grid(columns: &[Column]) -> Option<Layout> {
    let columns: Vec<_> = columns
        .iter()
        .filter(|column| column.holds_words() || column.filled().any(labels::is_part))
        .collect();
    let (first, rest) = columns.split_first().filter(|(_, rest)| !rest.is_empty())?;
    // Single words, all different, in one script.
    let are_words = |columns: &[&Column]| {
        let cells = || columns.iter().flat_map(|column| column.filled());
        let eastern = cells().filter(|cell| cell.contains(is_east_asian)).count();
        let words: usize = columns.iter().map(|column| column.count_words()).sum();
        words * 10 <= cells().count() * 11
            && (eastern == 0 || eastern == cells().count())
            && !columns.iter().any(|column| column.repeats())
    };
    if columns.iter().all(|column| labels::is_part(column.heading)) {
        Some(Layout::PartInEachColumn)
    } else if first.filled().all(labels::is_part)
        && !first.repeats()
        && first.filled().count() == first.cells.len()
        && are_words(rest)
    {
        Some(Layout::PartInEachRow)
    } else if columns.len() >= 4
        && are_words(&columns)
        && columns.iter().all(|column| column.heading.is_empty())
    {
        Some(Layout::Grid)
    } else {
        None
    }
}
