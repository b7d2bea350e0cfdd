//! Word's `.docx`, and OpenDocument's `.odt` and `.ods`: paragraphs and tables, whose elements differ only in name.

use super::text::Blocks;
use super::xml::{self, Attributes, Piece};
use crate::words::document::{MOST_COLUMNS, Table};
use crate::words::entry::{MOST_UNPACKED, Refusal};

/// What is not part of the text as it is read: deleted words, remarks, and second copies for older programs.
const ASIDES: [&str; 9] =
    ["del", "moveFrom", "instrText", "tracked-changes", "annotation", "note", "Fallback", "tabs", "rt"];

#[derive(Default)]
struct Reader {
    blocks: Blocks,
    is_spreadsheet: bool,
    aside_depth: usize,
    paragraph_depth: usize,
    list_depth: usize,
    table_depth: usize,
    paragraph: String,
    /// `#` or a bullet, as the paragraph would have in plain text.
    mark: &'static str,
    table: Table,
    line: usize,
    /// OpenDocument writes a run of like rows or cells once.
    row_repeats: usize,
    cell_repeats: usize,
    cells: Vec<String>,
    cell: String,
}

pub fn read(xml: &str) -> Result<Vec<Table>, Refusal> {
    let mut reader = Reader::default();
    xml::walk(xml, |piece| {
        match piece {
            Piece::Open(name, _) if reader.aside_depth > 0 || ASIDES.contains(&name) => {
                reader.aside_depth += 1
            }
            Piece::Close(_) if reader.aside_depth > 0 => reader.aside_depth -= 1,
            Piece::Open(name, attributes) => reader.open(name, &attributes),
            // Space that only lays the XML out comes with line breaks.
            Piece::Text(text)
                if reader.aside_depth > 0 || (text.contains('\n') && text.trim().is_empty()) => {}
            Piece::Text(text) if reader.paragraph_depth > 0 => reader.paragraph += text,
            Piece::Text(_) => {}
            Piece::Close(name) => reader.close(name)?,
        }
        Ok(())
    })?;
    Ok(reader.blocks.finish())
}

impl Reader {
    fn open(&mut self, name: &str, attributes: &Attributes) {
        let count = |name| attributes.get(name).and_then(|count| count.parse().ok()).unwrap_or(1usize);
        match name {
            "spreadsheet" => self.is_spreadsheet = true,
            "p" | "h" => {
                self.paragraph_depth += 1;
                self.mark = if self.list_depth > 0 { "• " } else { "" };
                if name == "h" || attributes.get("style-name").is_some_and(|style| is_heading_style(&style)) {
                    self.mark = "# ";
                }
            }
            "pStyle" => match attributes.get("val") {
                Some(style) if is_heading_style(&style) => self.mark = "# ",
                Some(style) if style.starts_with("ListBullet") || style.starts_with("ListNumber") => {
                    self.mark = "• "
                }
                _ => {}
            },
            "outlineLvl" if attributes.get("val").is_some_and(|level| level != "9") => self.mark = "# ",
            "numPr" if self.mark.is_empty() => self.mark = "• ",
            "list-item" => self.list_depth += 1,
            "tab" => self.paragraph.push('\t'),
            "br" | "cr" | "line-break" => self.paragraph.push('\n'),
            "noBreakHyphen" => self.paragraph.push('-'),
            "s" => self.paragraph += &" ".repeat(count("c").min(2)),
            "tbl" | "table" => {
                self.table_depth += 1;
                if self.table_depth == 1 {
                    self.table = Table::named(
                        &attributes.get("name").filter(|_| self.is_spreadsheet).unwrap_or_default(),
                    );
                    self.line = 0;
                }
            }
            "tr" | "table-row" => self.row_repeats = count("number-rows-repeated"),
            "tc" | "table-cell" | "covered-table-cell" => {
                self.cell_repeats = count("number-columns-repeated")
            }
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Refusal> {
        match name {
            "p" | "h" => {
                self.paragraph_depth = self.paragraph_depth.saturating_sub(1);
                let text = std::mem::take(&mut self.paragraph);
                if self.table_depth > 0 {
                    self.cell.extend([&text, "\n"]);
                } else {
                    self.blocks
                        .line(&format!("{}{text}", if text.trim().is_empty() { "" } else { self.mark }));
                }
            }
            "list-item" => self.list_depth = self.list_depth.saturating_sub(1),
            "tc" | "table-cell" | "covered-table-cell" if self.table_depth == 1 => {
                let room = MOST_COLUMNS.saturating_sub(self.cells.len());
                let cell = std::mem::take(&mut self.cell);
                if cell.len().saturating_mul(self.cell_repeats.min(room))
                    + self.table.bytes()
                    + self.blocks.bytes
                    > MOST_UNPACKED
                {
                    return Err(Refusal::Swells);
                }
                self.cells.extend(std::iter::repeat_n(cell, self.cell_repeats.min(room)));
            }
            "tr" | "table-row" if self.table_depth == 1 => {
                self.table.push(self.line.saturating_add(1), self.cells.drain(..));
                self.line = self.line.saturating_add(self.row_repeats);
            }
            "tbl" | "table" => {
                self.table_depth = self.table_depth.saturating_sub(1);
                if self.table_depth == 0 {
                    self.blocks.table(std::mem::take(&mut self.table));
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Word names a style in the language of whoever made the file.
fn is_heading_style(style: &str) -> bool {
    let style = style.to_lowercase();
    ["heading", "title", "subtitle", "berschrift", "titre", "ttulo", "titolo", "kop"]
        .iter()
        .any(|name| style.starts_with(name))
}
