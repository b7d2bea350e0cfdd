//! Excel's workbooks: a table for each sheet that is not hidden.

use std::fs::File;
use std::io::BufReader;

use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xls, XlsError, Xlsx};

use crate::text::file::Unreadable;
use crate::words::document::{MOST_COLUMNS, Table};
use crate::words::entry::{MOST_UNPACKED, Refusal};

/// Takes cells in the order of their rows.
struct Filling {
    table: Table,
    row: usize,
    cells: Vec<String>,
}

impl Filling {
    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Refusal> {
        if row != self.row {
            self.table.push(self.row + 1, self.cells.drain(..));
            self.row = row;
        }
        if column < MOST_COLUMNS && *value != Data::Empty {
            self.cells.resize(self.cells.len().max(column + 1), String::new());
            self.cells[column] = shown(value);
        }
        // One long shared string can stand in any number of cells.
        if self.table.bytes() > MOST_UNPACKED { Err(Refusal::Swells) } else { Ok(()) }
    }
}

fn shown(value: &Data) -> String {
    match value {
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        Data::Error(_) => String::new(),
        value => value.to_string(),
    }
}

fn tables(
    sheets: Vec<Sheet>,
    mut fill: impl FnMut(&str, &mut Filling) -> Result<(), Refusal>,
) -> Result<Vec<Table>, Refusal> {
    let mut tables: Vec<Table> = Vec::new();
    for sheet in sheets
        .iter()
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
    {
        let mut filling = Filling { table: Table::named(&sheet.name), row: 0, cells: Vec::new() };
        fill(&sheet.name, &mut filling)?;
        filling.table.push(filling.row + 1, filling.cells);
        tables.push(filling.table);
        if tables.iter().map(Table::bytes).sum::<usize>() > MOST_UNPACKED {
            return Err(Refusal::Swells);
        }
    }
    Ok(tables)
}

/// `.xlsx`, cell by cell: a whole range would be huge if one stray cell lay far away.
pub fn new(file: BufReader<File>) -> Result<Vec<Table>, Refusal> {
    let mut book = Xlsx::new(file).map_err(Refusal::broken)?;
    tables(book.sheets_metadata().to_vec(), |name, filling| {
        let mut cells = book.worksheet_cells_reader(name).map_err(Refusal::broken)?;
        while let Some(cell) = cells.next_cell().map_err(Refusal::broken)? {
            let (row, column) = cell.get_position();
            filling.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(())
    })
}

/// `.xls`. An old `.doc` begins with the same bytes, and has no workbook in it.
pub fn old(file: File) -> Result<Vec<Table>, Refusal> {
    let mut book = Xls::new(BufReader::new(file)).map_err(|error| match error {
        XlsError::Cfb(_) | XlsError::Password => Refusal::File(Unreadable::Document),
        error => Refusal::broken(error),
    })?;
    tables(book.sheets_metadata().to_vec(), |name, filling| {
        let range = book.worksheet_range(name).map_err(Refusal::broken)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            filling.put(top as usize + row, left as usize + column, value)?;
        }
        Ok(())
    })
}
