//! Paragraphs and tables, which may stand within each other, become sections.

use std::collections::BTreeSet;

use crate::words::document::Section;
use crate::words::entry::{MOST_UNPACKED, Refusal};
use crate::words::formats::blocks::Blocks;
use crate::words::marks;
use crate::words::table::{MOST_COLUMNS, Table};

/// Tables and text boxes within each other are refused beyond this depth.
const MOST_DEPTH: usize = 100;
const MOST_JOINED: usize = 12;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Text,
    ListItem,
    /// With its level, from 1.
    Heading(usize),
}

#[derive(Default)]
struct Paragraph {
    text: String,
    role: Role,
    /// How many bytes at its start are bold.
    bold: usize,
}

impl Paragraph {
    /// As it would be in Markdown. Bold matters only where nothing else sets a line or its word off. Before just a
    /// word or two it is more likely the stress in a phrase.
    fn line(&self) -> String {
        let (bold, rest) = self.text.split_at(self.text[..self.bold].trim_end().len());
        let is_set_off = bold.contains(char::is_alphabetic)
            && !bold.contains('\n')
            && !rest.starts_with(char::is_alphanumeric)
            && (!(1..4).contains(&rest.split_whitespace().count())
                || rest.trim_start().starts_with(['/', '[', '(']))
            && !bold.ends_with(':')
            && marks::at_any(&self.text).is_none();
        let text = if is_set_off { format!("**{}**{rest}", bold.trim_start()) } else { self.text.clone() };
        match self.role {
            _ if text.trim().is_empty() => String::new(),
            Role::Text => text,
            Role::ListItem => format!("• {text}"),
            Role::Heading(level) => format!("{} {}", "#".repeat(level.clamp(1, 9)), self.text),
        }
    }
}

#[derive(Default)]
struct OpenTable {
    name: String,
    table: Table,
    line: usize,
    cells: Vec<String>,
    cell: String,
    /// Whether another table stands in it. It is then only a frame, and its own cells are captions.
    is_frame: bool,
    /// The columns that some cell covers from the left.
    covered: BTreeSet<usize>,
}

impl OpenTable {
    /// Where rows are divided at different places, one column as it is seen is several of Word's grid.
    /// Such columns are never filled in the same row, and are made one again.
    fn into_table(self) -> Table {
        let mut table = self.table;
        for &column in self.covered.iter().rev().take(MOST_JOINED).filter(|&&column| column > 0) {
            if table.rows().all(|row| row.cell(column - 1).is_empty() || row.cell(column).is_empty()) {
                let mut joined = Table::default();
                for row in table.rows() {
                    let dropped = if row.cell(column).is_empty() { column } else { column - 1 };
                    joined.push(
                        row.line(),
                        row.cells().enumerate().filter(|&(index, _)| index != dropped).map(|(_, cell)| cell),
                    );
                }
                table = joined;
            }
        }
        table
    }
}

#[derive(Default)]
pub struct Writer {
    blocks: Blocks,
    /// The innermost last. A text box has its paragraphs within the one that anchors it.
    paragraphs: Vec<Paragraph>,
    tables: Vec<OpenTable>,
    /// The lines of the text box that is open.
    boxed: Vec<String>,
}

impl Writer {
    pub fn begin_paragraph(&mut self, role: Role) -> Result<(), Refusal> {
        self.paragraphs.push(Paragraph { role, ..Paragraph::default() });
        if self.paragraphs.len() > MOST_DEPTH { Err(Refusal::broken("XML")) } else { Ok(()) }
    }

    /// A heading that is numbered stays a heading.
    pub fn set_role(&mut self, role: Role) {
        if let Some(paragraph) = self.paragraphs.last_mut()
            && (role != Role::ListItem || paragraph.role == Role::Text)
        {
            paragraph.role = role;
        }
    }

    pub fn text(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            paragraph.text += text;
        }
    }

    pub fn bold_text(&mut self, text: &str) {
        if let Some(paragraph) = self.paragraphs.last_mut() {
            if paragraph.text[paragraph.bold..].trim_start().is_empty() {
                paragraph.bold = paragraph.text.len() + text.len();
            }
            paragraph.text += text;
        }
    }

    pub fn end_paragraph(&mut self) {
        let Some(paragraph) = self.paragraphs.pop() else { return };
        match self.tables.last_mut() {
            Some(table)
                if self.paragraphs.is_empty()
                    || table.cell.is_empty() && self.paragraphs[0].text.is_empty() =>
            {
                table.cell.extend([&paragraph.text, "\n"])
            }
            _ if self.paragraphs.is_empty() => self.blocks.line(&paragraph.line()),
            _ => self.boxed.push(paragraph.line()),
        }
    }

    pub fn begin_table(&mut self, name: String) -> Result<(), Refusal> {
        if let Some(outer) = self.tables.last_mut() {
            outer.is_frame = true;
            for line in outer.cells.drain(..).chain([std::mem::take(&mut outer.cell)]) {
                self.blocks.line(&line);
            }
        }
        self.tables.push(OpenTable { name, ..OpenTable::default() });
        if self.tables.len() > MOST_DEPTH { Err(Refusal::broken("XML")) } else { Ok(()) }
    }

    /// The open cell is merged with the one above it.
    pub fn repeat_cell_above(&mut self) {
        if let Some(open) = self.tables.last_mut() {
            open.cell = open.table.merged_from_above(open.cells.len()).into();
        }
    }

    /// The cell's text stands in `copies` columns, of which there may be none, and `covered` empty ones follow.
    pub fn end_cell(&mut self, copies: usize, covered: usize) -> Result<(), Refusal> {
        let Some(open) = self.tables.last_mut() else { return Ok(()) };
        let cell = std::mem::take(&mut open.cell);
        let copies = copies.min(MOST_COLUMNS - open.cells.len());
        if cell.len() * copies + open.table.bytes() + self.blocks.bytes > MOST_UNPACKED {
            return Err(Refusal::Swells);
        }
        open.cells.extend(std::iter::repeat_n(cell, copies));
        let columns = open.cells.len()..open.cells.len().saturating_add(covered).min(MOST_COLUMNS);
        open.cells.resize(columns.end, String::new());
        open.covered.extend(columns);
        Ok(())
    }

    /// The row takes up so many lines, since a run of like rows is written once.
    pub fn end_row(&mut self, lines: usize) {
        if let Some(open) = self.tables.last_mut() {
            let line = open.line.saturating_add(1);
            let cells = std::mem::take(&mut open.cells);
            let columns: Vec<Vec<_>> = cells
                .iter()
                .map(|cell| cell.lines().filter(|line| !line.trim().is_empty()).collect())
                .collect();
            // Cells that each have as many lines, and more than a clue would, are whole columns of the list.
            let height = columns.iter().map(Vec::len).max().unwrap_or(0);
            if height > 4 && columns.iter().all(|column| column.len() == height) {
                (0..height).for_each(|row| open.table.push(line, columns.iter().map(|column| column[row])));
            } else {
                open.table.push(line, &cells);
            }
            open.line = open.line.saturating_add(lines);
        }
    }

    pub fn end_table(&mut self) -> Result<(), Refusal> {
        match self.tables.pop() {
            Some(open) if !open.is_frame || open.table.rows().nth(2).is_some() => {
                self.blocks.sections(vec![Section::of_table(&open.name.clone(), open.into_table())], 0)
            }
            _ => Ok(()),
        }
    }

    /// Beside other text, a text box of a line or two is a label, such as `Name: ____`. A longer one is a list.
    pub fn end_text_box(&mut self) {
        let lines = std::mem::take(&mut self.boxed);
        if lines.iter().flat_map(|line| line.lines()).filter(|line| !line.trim().is_empty()).count() > 2 {
            lines.iter().for_each(|line| self.blocks.line(line));
        }
    }

    pub fn finish(self) -> Vec<Section> {
        self.blocks.finish()
    }
}
