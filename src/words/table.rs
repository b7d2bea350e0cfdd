//! Lists in columns: CSV, TSV, and the exports of Quizlet and Anki.

use super::columns::{self, Column, Layout};
use super::entry::{Raw, Reason};
use super::{markup, outline};

pub struct Table<'a> {
    text: &'a str,
    delimiter: u8,
    /// How many lines at the top say how to read the rest.
    preamble: usize,
    html: bool,
    /// Anki's own columns, which are never a word or a clue.
    ignored: Vec<usize>,
}

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn as_heading(&self) -> Raw<'static> {
        Raw::heading(self.line, self.filled().join(" "))
    }

    fn filled(&self) -> Vec<&str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty()).collect()
    }
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str, delimiter: u8) -> Self {
        let html = ["<br", "</", "&nbsp;", "[sound:"].iter().any(|sign| text.contains(sign));
        Self { text, delimiter, preamble: 0, html, ignored: Vec::new() }
    }

    /// A table that begins with Excel's `sep=;` or Anki's `#separator:tab`.
    pub fn declared(text: &'a str) -> Option<Self> {
        if let Some(&[delimiter]) = text.lines().next()?.strip_prefix("sep=").map(str::as_bytes) {
            return Some(Self { preamble: 1, ..Self::new(text, delimiter) });
        }
        let headers: Vec<_> =
            text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':')).collect();
        let value =
            |wanted| headers.iter().find(|&&(name, _)| name == wanted).map(|(_, value)| value.to_lowercase());
        let delimiter = match value("separator")?.as_str() {
            "comma" => b',',
            "semicolon" => b';',
            "pipe" => b'|',
            "colon" => b':',
            "space" => b' ',
            sign if sign.len() == 1 => sign.as_bytes()[0],
            _ => b'\t',
        };
        let columns = headers.iter().filter(|(name, _)| name.ends_with(" column"));
        let ignored =
            columns.filter_map(|(_, number)| number.trim().parse::<usize>().ok()?.checked_sub(1)).collect();
        let table = Self::new(text, delimiter);
        Some(Self {
            preamble: headers.len(),
            html: table.html || value("html").is_some_and(|on| on == "true"),
            ignored,
            ..table
        })
    }

    pub fn entries(&self) -> Vec<Raw<'a>> {
        let mut rows = self.rows(true);
        if rows.iter().take(10_000).flat_map(|row| &row.cells).any(|cell| self.has_swallowed_rows(cell)) {
            rows = self.rows(false);
        }
        let titles = rows.iter().take_while(|row| row.filled().len() < 2).count();
        let header = rows
            .get(titles)
            .filter(|row| titles < 6 && rows.len() > titles + 1 && columns::is_header(&row.filled()));
        let set_apart = (1..4).contains(&titles)
            && rows.get(titles).is_some_and(|first| first.line > rows[titles - 1].line + 1);
        let is_title = |row: &&Row| matches!(row.filled()[..], [only] if outline::is_title(only));
        let (top, body) = rows.split_at(match header {
            Some(_) => titles + 1,
            None if set_apart => titles,
            None => rows.iter().take_while(is_title).count(),
        });
        let mut entries: Vec<_> = top.iter().map(Row::as_heading).collect();

        let Layout::Pairs { word, clue, unused } =
            columns::layout(self.columns(header, body), self.preamble > 0)
        else {
            entries.extend(body.iter().flat_map(|row| {
                row.filled().into_iter().map(|cell| Raw::entry(row.line, cell.to_owned(), ""))
            }));
            return entries;
        };
        // Without a header, rows of uneven length have the delimiter in their clues.
        let uneven = header.is_none()
            && self.preamble == 0
            && b",;".contains(&self.delimiter)
            && body.iter().any(|row| row.cells.len() == 2);
        for column in unused.into_iter().filter(|_| !uneven) {
            if let Some(row) = body.iter().find(|row| !row.cell(column).is_empty()) {
                entries.push(Raw::left_out(
                    row.line,
                    row.cell(column).to_owned(),
                    Reason::Column(column + 1),
                ));
            }
        }
        entries.extend(body.iter().map(|row| match clue {
            _ if matches!(row.filled()[..], [only] if outline::is_heading(only))
                || row.cell(0).starts_with("# ") =>
            {
                row.as_heading()
            }
            Some(1) if uneven && row.cells.len() > 2 => {
                let rest = row.cells[1..].join(&char::from(self.delimiter).to_string());
                Raw::entry(
                    row.line,
                    row.cell(word).to_owned(),
                    rest.trim_end_matches([',', ';', ' ']).to_owned(),
                )
            }
            _ => Raw::entry(
                row.line,
                row.cell(word).to_owned(),
                clue.map_or("", |clue| row.cell(clue)).to_owned(),
            ),
        }));
        entries
    }

    /// A stray quote takes the lines after it into one cell. Then quotes have to be read as text.
    fn has_swallowed_rows(&self, cell: &str) -> bool {
        let like_rows = cell.lines().skip(1).filter(|line| line.contains(char::from(self.delimiter))).count();
        like_rows * 2 > cell.matches('\n').count()
            && (self.delimiter == b'\t' || self.text.matches('"').count() % 2 == 1)
    }

    fn columns<'r>(&self, header: Option<&'r Row>, body: &'r [Row]) -> Vec<Column<'r>> {
        let sample = &body[..body.len().min(500)];
        let width = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(64);
        let column = |index| Column {
            index,
            heading: header.map_or("", |header| header.cell(index)),
            cells: sample.iter().map(|row| row.cell(index)).collect(),
        };
        (0..width).filter(|index| !self.ignored.contains(index)).map(column).collect()
    }

    fn rows(&self, quoting: bool) -> Vec<Row> {
        let skipped: usize = self.text.split_inclusive('\n').take(self.preamble).map(str::len).sum();
        let body = &self.text.as_bytes()[skipped..];
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader
            .has_headers(false)
            .flexible(true)
            .delimiter(self.delimiter)
            .quoting(quoting)
            .from_reader(body);
        let rows = reader.into_records().flatten().filter_map(|record| {
            // The reader counts a record from the blank lines before it.
            let start = record.position()?;
            let blank = body.iter().skip(start.byte() as usize).take_while(|&&byte| byte == b'\n').count();
            let cells =
                record.iter().map(|cell| if self.html { markup::plain(cell) } else { cell.to_owned() });
            Some(Row { line: self.preamble + start.line() as usize + blank, cells: cells.collect() })
        });
        rows.filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty())).collect()
    }
}
