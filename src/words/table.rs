//! Rows of cells, with nothing yet said of which cell is the word.

use super::labels::label;

/// How a list is laid out is judged from this many rows or lines.
pub const SAMPLE: usize = 1000;
/// Cells further to the right than this are never a word or a clue in a sheet.
pub const MOST_COLUMNS: usize = 256;

/// How far a format has said what its cells are.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Trust {
    /// There may be titles, a header, or a grid of words.
    #[default]
    None,
    /// Each row is an entry.
    Rows,
    /// Each row is a word and its clue, with no notes in them.
    Wholly,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Cells,
    /// It names the rows after it.
    Heading,
    Note,
}

/// How the start of a line of text is set off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lead {
    Plain,
    Bullet,
    Number,
    Bold,
}

/// Its cells share one string, since there may be millions.
#[derive(Clone, Default)]
pub struct Table {
    /// The columns' names, if the format has them apart from its rows.
    pub header: Vec<String>,
    /// Whether its first row is known to name them.
    pub has_header_row: bool,
    pub trust: Trust,
    /// Whether its rows had bullets or numbers, so that no gap makes a title of one.
    pub has_bullets: bool,
    /// Columns that the format keeps for itself, and the one that names each row's part.
    pub ignored: Vec<usize>,
    pub part_column: Option<usize>,
    text: String,
    cell_ends: Vec<u32>,
    rows: Vec<RowEnd>,
}

#[derive(Clone)]
struct RowEnd {
    line: u32,
    cells: u32,
    kind: Kind,
    lead: Lead,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    line: u32,
    pub kind: Kind,
    pub lead: Lead,
    text: &'a str,
    start: u32,
    ends: &'a [u32],
}

impl<'a> Row<'a> {
    /// 0 where the format has no lines.
    pub fn line(self) -> usize {
        self.line as usize
    }

    pub fn cell(self, column: usize) -> &'a str {
        let start = column.checked_sub(1).and_then(|before| self.ends.get(before)).unwrap_or(&self.start);
        self.ends.get(column).map_or("", |&end| &self.text[*start as usize..end as usize])
    }

    pub fn width(self) -> usize {
        self.ends.len()
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub fn first(self) -> &'a str {
        self.filled().next().unwrap_or_default()
    }

    /// Its text, if just one cell has any.
    pub fn only(self) -> Option<&'a str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }
}

impl Table {
    pub fn trusted(trust: Trust) -> Self {
        Self { trust, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn width(&self) -> usize {
        self.rows().map(Row::width).max().unwrap_or(0)
    }

    /// A copy of its first rows.
    pub fn start(&self, rows: usize) -> Self {
        let mut start = Self {
            header: self.header.clone(),
            has_header_row: self.has_header_row,
            has_bullets: self.has_bullets,
            ignored: self.ignored.clone(),
            part_column: self.part_column,
            ..Self::trusted(self.trust)
        };
        for row in self.rows().take(rows) {
            start.push_row(row);
        }
        start
    }

    pub fn bytes(&self) -> usize {
        self.text.len() + 4 * self.cell_ends.len()
    }

    /// A row with nothing in it is left out.
    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        self.push_as(Kind::Cells, line, cells);
    }

    pub fn push_as(&mut self, kind: Kind, line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let mut filled = self.cell_ends.len();
        let first = filled;
        for cell in cells {
            // A dash is how people leave a cell empty.
            let cell =
                Some(cell.as_ref().trim()).filter(|cell| !matches!(*cell, "-" | "–" | "—")).unwrap_or("");
            self.text += cell;
            self.cell_ends.push(self.text.len() as u32);
            if !cell.is_empty() {
                filled = self.cell_ends.len();
            }
        }
        self.cell_ends.truncate(filled);
        if filled > first {
            self.rows.push(RowEnd { line: line as u32, cells: filled as u32, kind, lead: Lead::Plain });
        }
    }

    /// Says how a line began, if the last row came from it.
    pub fn set_lead(&mut self, line: usize, lead: Lead) {
        if let Some(row) = self.rows.last_mut().filter(|row| row.line as usize == line) {
            row.lead = lead;
        }
    }

    /// What a cell holds that is merged with the one above it. A header that is two rows deep is said only once.
    pub fn merged_from_above(&self, column: usize) -> &str {
        self.rows().next_back().map(|row| row.cell(column)).filter(|cell| label(cell).is_none()).unwrap_or("")
    }

    pub fn push_row(&mut self, row: Row) {
        self.push_as(row.kind, row.line(), row.cells());
    }

    /// Adds a line to the last row's last cell.
    pub fn continue_row(&mut self, more: &str) {
        if let Some(end) = self.cell_ends.last_mut() {
            self.text.extend(["\n", more.trim()]);
            *end = self.text.len() as u32;
        }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + Clone {
        (0..self.rows.len()).map(|place| {
            let RowEnd { line, cells, kind, lead } = self.rows[place];
            let first = place.checked_sub(1).map_or(0, |before| self.rows[before].cells as usize);
            let start = first.checked_sub(1).map_or(0, |before| self.cell_ends[before]);
            Row { line, kind, lead, text: &self.text, start, ends: &self.cell_ends[first..cells as usize] }
        })
    }
}
