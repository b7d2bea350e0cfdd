//! How likely a row near the top of a table is to be its header.

use super::column::{length, share};
use crate::text::script;
use crate::words::clean;
use crate::words::labels::{self, Label, label};
use crate::words::reading::Reading;
use crate::words::table::{Kind, Row, Table, Trust};

/// A header is within a table's first few rows, and is compared with a few dozen below it.
const WITHIN: usize = 10;
const BELOW: usize = 40;

#[derive(Clone, Copy)]
pub struct Header {
    /// Among the table's rows.
    pub place: usize,
    /// From 0 to 1. From a half up, it is taken for the header.
    pub likelihood: f32,
}

impl Header {
    pub fn is_likely(self) -> bool {
        self.likelihood >= 0.5
    }

    pub fn is_doubtful(self) -> bool {
        (0.38..0.62).contains(&self.likelihood)
    }
}

/// The row that is most like a header, however unlike one it is.
pub fn find(table: &Table, reading: &Reading) -> Option<Header> {
    if table.has_header_row {
        return Some(Header { place: 0, likelihood: of_declared_header(table) });
    } else if table.trust != Trust::None {
        return None;
    }
    let rows: Vec<_> =
        table.rows().enumerate().filter(|(_, row)| row.kind == Kind::Cells).take(WITHIN + BELOW).collect();
    let is_wide = share(rows.iter().map(|(_, row)| row.only().is_none())) > 0.3;
    let mut first: Option<Header> = None;
    for (number, &(place, row)) in rows.iter().enumerate().take(WITHIN) {
        let below: Vec<_> = rows[number + 1..].iter().map(|&(_, row)| row).collect();
        let likelihood = match row.only() {
            _ if is_asked_for(row, reading) => return Some(Header { place, likelihood: 1.0 }),
            None => of_row(row, &below),
            // Over several columns, one cell is a title.
            Some(_) if is_wide => continue,
            Some(only) => of_one_cell(only, row, &below),
        };
        let likelihood = if table.has_bullets && likelihood < 0.8 { likelihood / 2.0 } else { likelihood };
        let is_of_parts = |header: &Header| table.rows().nth(header.place).is_some_and(names_parts);
        match &first {
            None => first = Some(Header { place, likelihood }),
            // Under a form's `Name` and `Date` or a row of weeks, only a header that leaves no doubt.
            Some(above)
                if is_sure(row)
                    && (!above.is_likely() || is_of_parts(above) || !is_sure(rows[0].1) && number > 1) =>
            {
                return Some(Header { place, likelihood: 0.9 });
            }
            Some(_) => {}
        }
    }
    first
}

/// A Markdown table must have a header, so people who want none put their first entry there.
fn of_declared_header(table: &Table) -> f32 {
    let rows: Vec<_> = table.rows().take(BELOW).collect();
    let [row, below @ ..] = &rows[..] else { return 1.0 };
    let is_like_the_rest = below.len() > 4
        && row.only().is_none()
        && row.first().starts_with(char::is_lowercase)
        && !(row.first().len() > 3 && clean::is_part_of_speech(row.first()))
        && of_row(*row, below) == 0.0;
    // It may also be a header in words that are not known, so it is in doubt either way. A header keeps to one script.
    let has_two_scripts = row.filled().any(|cell| script::of_text(cell) != script::of_text(row.first()));
    match (is_like_the_rest, has_two_scripts) {
        (false, _) => 1.0,
        (true, false) => 0.55,
        (true, true) => 0.45,
    }
}

fn is_asked_for(row: Row, reading: &Reading) -> bool {
    let mut names =
        [&reading.word, &reading.clue].into_iter().flatten().filter(|name| name.parse::<usize>().is_err());
    names.any(|name| {
        name != Reading::NO_CLUE && row.filled().any(|cell| cell.to_lowercase() == name.to_lowercase())
    })
}

/// Whether its own words say that it is a header, whatever stands under it.
pub fn is_of_labels(table: &Table, header: Header) -> bool {
    let is_label = |cell: &str| label(cell).is_some() || labels::is_part(cell);
    header.likelihood > 0.8
        && table.rows().nth(header.place).is_some_and(|row| share(row.filled().map(is_label)) >= 0.5)
}

pub fn names_parts(row: Row) -> bool {
    row.only().is_none() && row.filled().all(labels::is_part)
}

/// Nearly all labels, of which one names the word and one something else.
fn is_sure(row: Row) -> bool {
    let labels: Vec<_> = row.filled().filter_map(label).collect();
    labels.len() * 3 >= row.filled().count() * 2
        && labels.contains(&Label::Word)
        && labels.iter().any(|&kind| kind != Label::Word)
}

fn column<'a>(below: &[Row<'a>], index: usize) -> impl Iterator<Item = &'a str> + Clone {
    below.iter().map(move |row| row.cell(index)).filter(|cell| !cell.is_empty())
}

/// Whether a cell has a capital where those under it have none.
fn differs_in_case(cell: &str, index: usize, below: &[Row]) -> bool {
    cell.starts_with(char::is_uppercase)
        && share(column(below, index).map(|cell| cell.starts_with(char::is_lowercase))) > 0.8
}

fn differs_in_script(cell: &str, index: usize, below: &[Row]) -> bool {
    let own = script::of_text(cell);
    let mut scripts = column(below, index).filter_map(script::of_text).peekable();
    own.is_some() && below.len() > 2 && scripts.peek().is_some() && scripts.all(|script| Some(script) != own)
}

fn of_one_cell(cell: &str, row: Row, below: &[Row]) -> f32 {
    let Some(next) = below.first() else { return 0.0 };
    let index = row.width() - 1;
    let gaps = share(below.windows(2).map(|pair| pair[1].line() > pair[0].line() + 1));
    let by_label = match label(cell) {
        _ if labels::is_plainly_word(cell) => 0.58,
        Some(Label::Word | Label::Side | Label::Language | Label::English) => 0.34,
        _ => 0.0,
    };
    let signs = [
        (differs_in_case(cell, index, below), if cell.contains(' ') { 0.55 } else { 0.4 }),
        (differs_in_script(cell, index, below), 0.65),
        (next.line() > row.line() + 1 && gaps < 0.3, 0.33),
        // `word`, `work`, `worm`
        (next.first().get(..2) == cell.get(..2), -0.15),
    ];
    signs.iter().filter(|(is_there, _)| *is_there).fold(by_label, |sum, (_, weight)| sum + weight)
}

fn of_row(row: Row, below: &[Row]) -> f32 {
    let cells = || row.cells().enumerate().filter(|(_, cell)| !cell.is_empty());
    let labels: Vec<_> = row.filled().filter_map(label).collect();
    let names_a_side = labels.iter().any(|kind| !matches!(kind, Label::Other | Label::Part));
    // In a list of languages or of grammar terms, every row reads like a header.
    let is_alone =
        share(below.iter().map(|other| other.first() != row.first() && label(other.first()).is_some())) < 0.5;
    let by_labels: f32 = match labels.len() {
        _ if names_parts(row) => 1.0,
        0 => 0.0,
        1 if labels::is_plainly_word(row.first()) => 0.5,
        1 => 0.25,
        count if names_a_side && is_alone && count * 6 >= row.filled().count() => 0.9,
        _ => 0.4,
    };
    let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
    let is_over_numbers = |(index, cell): (usize, &str)| {
        has_letters(cell)
            && below.len() > 1
            && share(column(below, index).map(|cell| !has_letters(cell))) > 0.9
    };
    let is_over_nothing =
        |(index, _): (usize, &str)| below.len() > 1 && column(below, index).next().is_none();
    let is_over_sentences = |(index, cell): (usize, &str)| {
        below.len() > 3
            && length(cell) <= 3.0
            && share(column(below, index).map(|cell| length(cell) > 4.0)) > 0.95
    };
    let capitals = share(cells().map(|(index, cell)| differs_in_case(cell, index, below)));
    let has_no_small_start = !row.filled().any(|cell| cell.starts_with(char::is_lowercase));
    let signs = [
        (cells().any(is_over_numbers), 0.7),
        (cells().any(is_over_nothing) && !labels.is_empty(), 0.7),
        (cells().any(|(index, cell)| differs_in_script(cell, index, below)), 0.55),
        (has_no_small_start && capitals > 0.0, 0.25),
        (cells().any(is_over_sentences), 0.3),
        (capitals > 0.9 && below.len() > 1, 0.3),
        (below.iter().filter(|other| other.cells().eq(row.cells())).count() > 1, 0.7),
        (row.filled().any(|cell| length(cell) > 4.0), -0.3),
        (row.filled().any(|cell| cell.parse::<u32>().is_ok()), -0.3),
    ];
    signs
        .iter()
        .filter(|(is_there, _)| *is_there)
        .fold(by_labels, |sum, (_, weight)| sum + weight)
        .clamp(0.0, 1.0)
}
