//! What calamine does not tell of an old `.xls`: its hidden rows and columns, and the format of each number.
//!
//! The workbook is a stream of records, each a kind, a length and some fields, as Microsoft's [MS-XLS] lays them out.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};

use super::hidden::Hidden;
use crate::words::entry::MOST_UNPACKED;

const END: u16 = 0x0a;
const SHEET: u16 = 0x85;
const FORMAT: u16 = 0x41e;
const STYLE: u16 = 0xe0;
const ROW: u16 = 0x208;
const COLUMNS: u16 = 0x7d;
/// A formula, and the two ways to write one number.
const NUMBER_CELLS: [u16; 3] = [0x06, 0x203, 0x27e];
const NUMBER_RUN: u16 = 0xbd;

#[derive(Default)]
pub struct Workbook {
    stream: Vec<u8>,
    /// Where each sheet's records begin, in the order of the sheets.
    starts: Vec<usize>,
    /// The id of each style's number format, and the formats that are not built in.
    styles: Vec<u16>,
    formats: HashMap<u16, String>,
}

#[derive(Default)]
pub struct SheetLook<'a> {
    pub hidden: Hidden,
    /// By row and column, from 0.
    pub formats: HashMap<(usize, usize), &'a str>,
}

struct Record<'a> {
    kind: u16,
    fields: &'a [u8],
}

impl Record<'_> {
    /// The two bytes at a place, or 0 in a record that is too short.
    fn number(&self, at: usize) -> u16 {
        self.fields.get(at..at + 2).map_or(0, |bytes| u16::from_le_bytes([bytes[0], bytes[1]]))
    }

    /// A format's text has one byte for each character, or two if its flag says so.
    fn format_text(&self) -> String {
        let (is_wide, bytes) = (self.number(4) & 1 == 1, self.fields.get(5..).unwrap_or_default());
        if is_wide {
            encoding_rs::UTF_16LE.decode_without_bom_handling(bytes).0.into()
        } else {
            encoding_rs::mem::decode_latin1(bytes).into()
        }
    }
}

/// Those of the workbook itself or of one sheet, whichever `bytes` begins with.
fn records(mut bytes: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let (head, rest) = bytes.split_first_chunk::<4>()?;
        let fields;
        (fields, bytes) = rest.split_at_checked(u16::from_le_bytes([head[2], head[3]]).into())?;
        Some(Record { kind: u16::from_le_bytes([head[0], head[1]]), fields })
    })
    .take_while(|record| record.kind != END)
}

impl Workbook {
    /// Fails for a file from before Excel 97, whose stream has another name.
    pub fn read(file: &mut File) -> io::Result<Self> {
        let mut stream = Vec::new();
        cfb::CompoundFile::open(file)?
            .open_stream("Workbook")?
            .take(MOST_UNPACKED as u64)
            .read_to_end(&mut stream)?;
        Ok(Self::of_stream(stream))
    }

    fn of_stream(stream: Vec<u8>) -> Self {
        let mut book = Self::default();
        for record in records(&stream) {
            match record.kind {
                SHEET => {
                    book.starts.push(usize::from(record.number(0)) | usize::from(record.number(2)) << 16)
                }
                STYLE => book.styles.push(record.number(2)),
                FORMAT => _ = book.formats.insert(record.number(0), record.format_text()),
                _ => {}
            }
        }
        Self { stream, ..book }
    }

    /// `None` for Excel's General format, which is number 0.
    fn format_of(&self, style: u16) -> Option<&str> {
        let id = *self.styles.get(usize::from(style)).filter(|&&id| id != 0)?;
        self.formats.get(&id).map(String::as_str).or_else(|| ssfmt::format_code_from_id(id.into()))
    }

    pub fn sheet(&self, place: usize) -> SheetLook<'_> {
        let mut look = SheetLook::default();
        let bytes = self.starts.get(place).and_then(|&start| self.stream.get(start..));
        for record in records(bytes.unwrap_or_default()) {
            let [first, second] = [0, 2].map(|at| usize::from(record.number(at)));
            let cells = match record.kind {
                NUMBER_RUN => record.fields.len().saturating_sub(6) / 6,
                kind => usize::from(NUMBER_CELLS.contains(&kind)),
            };
            for cell in 0..cells {
                let format = self.format_of(record.number(4 + 6 * cell));
                look.formats.extend(format.map(|format| ((first, second + cell), format)));
            }
            if record.kind == ROW && record.number(12) & 0x20 != 0 {
                look.hidden.rows.insert(first + 1);
            } else if record.kind == COLUMNS && record.number(8) & 1 != 0 {
                look.hidden.columns.push(first + 1..=second + 1);
            }
        }
        look
    }
}
