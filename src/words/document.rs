//! What every format becomes: tables of rows of cells, with nothing yet said of which cell is the word.

use encoding_rs::Encoding;

/// Cells further to the right than this are never a word or a clue.
pub const MOST_COLUMNS: usize = 256;

#[derive(Default)]
pub struct Document {
    pub tables: Vec<Table>,
    /// If it was text in an old encoding that had to be guessed.
    pub guessed_encoding: Option<&'static Encoding>,
}

impl Document {
    pub fn of(tables: Vec<Table>) -> Self {
        Self { tables, guessed_encoding: None }
    }

    /// From items that are each a word, perhaps with `divider` and a clue, and are meant just as they are written.
    pub fn of_items<'a>(items: impl IntoIterator<Item = &'a str>, divider: char) -> Self {
        let mut table = Table { trust: Trust::Wholly, ..Table::default() };
        for (line, item) in (1..).zip(items) {
            table.push(line, item.splitn(2, divider));
        }
        Self::of(vec![table])
    }
}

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
    /// The name of a file in a folder that could not be read.
    Unread,
}

/// A sheet, a file, a deck, or a stretch of a document. Its cells share one string, since there may be millions.
#[derive(Default)]
pub struct Table {
    pub name: String,
    /// The columns' names, if the format has them apart from its rows.
    pub header: Vec<String>,
    /// Whether its first row is known to name them.
    pub has_header_row: bool,
    /// The heading that it stands under in its document.
    pub first_heading: String,
    pub trust: Trust,
    /// Columns that the format keeps for itself, and the one that names each row's part.
    pub ignored: Vec<usize>,
    pub part_column: Option<usize>,
    /// Whether it is one part, whatever headings it has.
    pub is_one_part: bool,
    text: String,
    cell_ends: Vec<u32>,
    rows: Vec<RowEnd>,
}

struct RowEnd {
    line: u32,
    cells: u32,
    kind: Kind,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// 0 where the format has no lines.
    pub line: u32,
    pub kind: Kind,
    text: &'a str,
    start: u32,
    ends: &'a [u32],
}

impl<'a> Row<'a> {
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

    /// Its text, if just one cell has any.
    pub fn only(self) -> Option<&'a str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }
}

impl Table {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn trusted(trust: Trust) -> Self {
        Self { trust, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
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
        for cell in cells.into_iter().take(MOST_COLUMNS) {
            let cell = cell.as_ref().trim();
            self.text += cell;
            self.cell_ends.push(self.text.len() as u32);
            if !cell.is_empty() {
                filled = self.cell_ends.len();
            }
        }
        self.cell_ends.truncate(filled);
        if filled > first {
            self.rows.push(RowEnd { line: line as u32, cells: filled as u32, kind });
        }
    }

    /// Adds a line to the last row's last cell.
    pub fn continue_row(&mut self, more: &str) {
        if let Some(end) = self.cell_ends.last_mut() {
            self.text.extend(["\n", more.trim()]);
            *end = self.text.len() as u32;
        }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> {
        (0..self.rows.len()).map(|place| {
            let RowEnd { line, cells, kind } = self.rows[place];
            let first = place.checked_sub(1).map_or(0, |before| self.rows[before].cells as usize);
            let start = first.checked_sub(1).map_or(0, |before| self.cell_ends[before]);
            Row { line, kind, text: &self.text, start, ends: &self.cell_ends[first..cells as usize] }
        })
    }
}
