//! Excel's workbooks: a section for each sheet, with what the user sees of it.

mod biff;
mod hidden;

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufReader, Seek};

use calamine::{Data, Dimensions, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, Xlsx};

use self::biff::{SheetLook, Workbook};
use self::hidden::Hidden;
use super::zip_file::Zip;
use crate::text::file::Unreadable;
use crate::words::document::Section;
use crate::words::entry::{MOST_UNPACKED, Refusal};
use crate::words::table::{MOST_COLUMNS, Table};

/// Each row is held against every merged cell, so no more of them than this are looked at.
const MOST_MERGED: usize = 2000;

/// Takes cells in the order of their rows.
#[derive(Default)]
struct Filling {
    table: Table,
    row: usize,
    /// The hidden rows so far. They are not counted, since a gap would set the next row apart.
    passed_over: usize,
    cells: Vec<String>,
    hidden_rows: HashSet<usize>,
    /// For each column, its place among those that are shown.
    places: Vec<Option<usize>>,
    /// The cells that reach into the rows below them.
    merged: Vec<Dimensions>,
}

impl Filling {
    fn new(hidden: Hidden, mut merged: Vec<Dimensions>) -> Self {
        merged.retain(|area| area.start.0 < area.end.0);
        merged.truncate(MOST_MERGED);
        let mut shown = 0..;
        let is_hidden = |column: usize| hidden.columns.iter().any(|range| range.contains(&column));
        let places =
            (1..=MOST_COLUMNS).map(|column| if is_hidden(column) { None } else { shown.next() }).collect();
        Self { places, hidden_rows: hidden.rows, merged, ..Self::default() }
    }

    fn put(&mut self, row: usize, column: usize, shown: String) -> Result<(), Refusal> {
        if row != self.row {
            self.end_row();
            self.row = row;
        }
        if let Some(&Some(place)) = self.places.get(column).filter(|_| !shown.is_empty()) {
            set_cell(&mut self.cells, place, shown);
        }
        // One long shared string can stand in any number of cells.
        if self.table.bytes() > MOST_UNPACKED { Err(Refusal::Swells) } else { Ok(()) }
    }

    fn end_row(&mut self) {
        let reaches_here =
            |area: &&Dimensions| (area.start.0 as usize + 1..=area.end.0 as usize).contains(&self.row);
        for area in self.merged.iter().filter(reaches_here) {
            if let Some(&Some(place)) =
                self.places.get(area.start.1 as usize).filter(|_| !self.cells.is_empty())
            {
                set_cell(&mut self.cells, place, self.table.merged_from_above(place).into());
            }
        }
        let cells = self.cells.drain(..);
        if self.hidden_rows.contains(&(self.row + 1)) {
            self.passed_over += 1;
        } else {
            self.table.push((self.row + 1).saturating_sub(self.passed_over), cells);
        }
    }
}

fn set_cell(cells: &mut Vec<String>, place: usize, text: String) {
    cells.resize(cells.len().max(place + 1), String::new());
    cells[place] = text;
}

/// A number is shown as its `format` says, as `007` or `50%`.
fn shown(value: &Data, format: Option<&str>) -> String {
    match (value, format) {
        (Data::DateTime(date), _) if date.as_f64() >= 1.0 => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        (Data::DateTime(time), _) => shown(&Data::Float(time.as_f64()), format),
        (&Data::Float(number), Some(format)) => {
            ssfmt::format_default(number, format).unwrap_or(number.to_string())
        }
        (&Data::Int(number), Some(_)) => shown(&Data::Float(number as f64), format),
        (Data::Error(_), _) => String::new(),
        _ => value.to_string(),
    }
}

fn sections(
    sheets: Vec<Sheet>,
    mut fill: impl FnMut(&str) -> Result<Filling, Refusal>,
) -> Result<Vec<Section>, Refusal> {
    let mut sections = Vec::new();
    let mut bytes = 0;
    for sheet in sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
    {
        let mut filling = fill(&sheet.name)?;
        filling.end_row();
        bytes += filling.table.bytes();
        sections.push(Section::of_table(&sheet.name, filling.table));
        if bytes > MOST_UNPACKED {
            return Err(Refusal::Swells);
        }
    }
    Ok(sections)
}

/// `.xlsx`, cell by cell: a whole range would be huge if one stray cell lay far away.
pub fn new(mut zip_file: Zip, workbook: &str) -> Result<Vec<Section>, Refusal> {
    let mut hidden = hidden::in_xlsx(&mut zip_file, workbook)?;
    let mut book = Xlsx::new(zip_file.into_checked_file()?).map_err(Refusal::broken)?;
    sections(book.sheets_metadata().to_vec(), |name| {
        let merged = book.merge_cells_by_sheet_name(name).map_err(Refusal::broken)?;
        let mut filling = Filling::new(hidden.remove(name).unwrap_or_default(), merged);
        let mut cells = book.worksheet_cells_reader(name).map_err(Refusal::broken)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(Refusal::broken)? {
            let (row, column) = cell.get_position();
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let format = format.map(|format| format.format_code.as_str());
            filling.put(row as usize, column as usize, shown(&cell.get_value().clone().into(), format))?;
        }
        Ok(filling)
    })
}

/// `.xls`. An old `.doc` begins with the same bytes, and has no workbook in it.
pub fn old(mut file: File) -> Result<Vec<Section>, Refusal> {
    // Whatever is wrong with the file, calamine is about to say.
    let workbook = Workbook::read(&mut file).unwrap_or_default();
    file.rewind().map_err(Refusal::broken)?;
    let mut book = Xls::new(BufReader::new(file)).map_err(|error| match error {
        XlsError::Cfb(_) | XlsError::Password => Refusal::File(Unreadable::Document),
        error => Refusal::broken(error),
    })?;
    sections(book.sheets_metadata().to_vec(), |name| {
        let merged = book.merge_cells_by_sheet_name(name).map_err(Refusal::broken)?;
        let place = book.sheets_metadata().iter().position(|sheet| sheet.name == name);
        let SheetLook { hidden, formats } = place.map(|place| workbook.sheet(place)).unwrap_or_default();
        let mut filling = Filling::new(hidden, merged);
        let range = book.worksheet_range(name).map_err(Refusal::broken)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            let (row, column) = (top as usize + row, left as usize + column);
            filling.put(row, column, shown(value, formats.get(&(row, column)).copied()))?;
        }
        Ok(filling)
    })
}
