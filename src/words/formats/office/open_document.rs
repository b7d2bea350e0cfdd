//! OpenDocument's `.odt` and `.ods`. A cell's paragraph has what is shown, so numbers keep their look.

use std::collections::HashMap;

use super::writer::{Role, Writer};
use crate::words::document::Section;
use crate::words::entry::Refusal;
use crate::words::formats::xml::{self, Attributes, Piece};
use crate::words::formats::zip_file::Zip;
use crate::words::table::MOST_COLUMNS;

/// What is not part of the text as it is read: deleted words, remarks, prompts, and what describes a picture.
const UNSEEN: [&str; 10] = [
    "tracked-changes",
    "annotation",
    "note",
    "placeholder",
    "hidden-text",
    "number",
    "title",
    "desc",
    "binary-data",
    "table-of-content",
];

#[derive(Default)]
struct Style {
    is_hidden: bool,
    is_bold: Option<bool>,
    parent: String,
    role: Option<Role>,
}

#[derive(Default)]
struct Reader {
    styles: HashMap<String, Style>,
    /// The one that is being declared.
    style_name: String,
    writer: Writer,
    is_spreadsheet: bool,
    /// How deep it is within something unseen.
    unseen_depth: usize,
    list_depth: usize,
    /// Whether each open paragraph and span is bold, the innermost last.
    are_bold: Vec<bool>,
    is_column_shown: Vec<bool>,
    column: usize,
    /// A run of like rows or cells is written once.
    row_repeats: usize,
    cell_repeats: usize,
    /// By column, how many more rows the cell above reaches into.
    merged_rows_left: HashMap<usize, usize>,
}

pub fn read(zip_file: &mut Zip) -> Result<Vec<Section>, Refusal> {
    let mut reader = Reader::default();
    if zip_file.has("styles.xml") {
        xml::elements(&zip_file.text("styles.xml")?, |name, attributes| {
            reader.declare_style(name, attributes)
        })?;
    }
    xml::walk(&zip_file.text("content.xml")?, |piece| reader.take(piece))?;
    Ok(reader.writer.finish())
}

fn is_collapsed(attributes: &Attributes) -> bool {
    attributes.get("visibility").is_some_and(|visibility| visibility != "visible")
}

impl Reader {
    fn take(&mut self, piece: Piece) -> Result<(), Refusal> {
        match piece {
            Piece::Open(name, attributes) if self.unseen_depth > 0 || self.is_unseen(name, &attributes) => {
                self.unseen_depth += 1;
            }
            Piece::Close(_) if self.unseen_depth > 0 => self.unseen_depth -= 1,
            Piece::Open(name, attributes) => self.open(name, &attributes)?,
            // Space that only lays the XML out comes with line breaks.
            Piece::Text(text) if self.unseen_depth > 0 || (text.contains('\n') && text.trim().is_empty()) => {
            }
            Piece::Text(text) if self.are_bold.last() == Some(&true) => self.writer.bold_text(text),
            Piece::Text(text) => self.writer.text(text),
            Piece::Close(name) => self.close(name)?,
        }
        Ok(())
    }

    fn declare_style(&mut self, name: &str, attributes: &Attributes) {
        if name == "style" {
            self.style_name = attributes.get("name").unwrap_or_default();
            let role = attributes
                .number("default-outline-level")
                .map(|level| Role::Heading(level.saturating_add(1)));
            let parent = attributes.get("parent-style-name").unwrap_or_default();
            self.styles.insert(self.style_name.clone(), Style { parent, role, ..Style::default() });
        } else if matches!(name, "table-properties" | "text-properties")
            && let Some(style) = self.styles.get_mut(&self.style_name)
        {
            style.is_hidden |=
                attributes.get("display").is_some_and(|display| display == "false" || display == "none");
            style.is_bold = attributes.get("font-weight").map(|weight| weight == "bold").or(style.is_bold);
        }
    }

    /// An element's style, and those that it is based on, each with its name.
    fn lineage(&self, name: &str) -> impl Iterator<Item = (&String, &Style)> {
        std::iter::successors(self.styles.get_key_value(name), |(_, style)| {
            self.styles.get_key_value(&style.parent)
        })
        .take(10)
    }

    fn is_unseen(&self, name: &str, attributes: &Attributes) -> bool {
        let has_hidden_style = || {
            attributes
                .get("style-name")
                .is_some_and(|style| self.lineage(&style).any(|(_, style)| style.is_hidden))
        };
        match name {
            "table" | "span" | "p" | "h" => has_hidden_style(),
            "table-row" => is_collapsed(attributes),
            "section" => attributes.get("display").is_some_and(|display| display == "none"),
            _ => UNSEEN.contains(&name),
        }
    }

    fn role(&self, attributes: &Attributes) -> Role {
        let style = attributes.get("style-name").unwrap_or_default();
        let is_title = |name: &str| name == "Title" || name == "Subtitle";
        if is_title(&style) || self.lineage(&style).any(|(_, style)| is_title(&style.parent)) {
            return Role::Heading(1);
        }
        let of_style = self.lineage(&style).find_map(|(_, style)| style.role);
        of_style.unwrap_or(if self.list_depth > 0 { Role::ListItem } else { Role::Text })
    }

    fn open(&mut self, name: &str, attributes: &Attributes) -> Result<(), Refusal> {
        let count = |name| attributes.number(name).unwrap_or(1);
        if matches!(name, "p" | "span") {
            let style = attributes.get("style-name").unwrap_or_default();
            let own = self.lineage(&style).find_map(|(_, style)| style.is_bold);
            self.are_bold.push(own.or(self.are_bold.last().copied()).unwrap_or(false));
        }
        match name {
            "spreadsheet" => self.is_spreadsheet = true,
            "h" => self.writer.begin_paragraph(Role::Heading(count("outline-level").saturating_add(1)))?,
            "p" => self.writer.begin_paragraph(self.role(attributes))?,
            "list-item" => self.list_depth += 1,
            "tab" => self.writer.text("\t"),
            "line-break" => self.writer.text("\n"),
            "s" => self.writer.text(&" ".repeat(count("c").min(2))),
            // Furigana, as Anki writes it.
            "ruby-text" => self.writer.text("["),
            "table" => {
                self.is_column_shown.clear();
                self.writer.begin_table(
                    attributes.get("name").filter(|_| self.is_spreadsheet).unwrap_or_default(),
                )?;
            }
            "table-column" => {
                let columns = self.is_column_shown.len().saturating_add(count("number-columns-repeated"));
                self.is_column_shown.resize(columns.min(MOST_COLUMNS), !is_collapsed(attributes));
            }
            "table-row" => (self.row_repeats, self.column) = (count("number-rows-repeated"), 0),
            "table-cell" | "covered-table-cell" => {
                self.cell_repeats = count("number-columns-repeated").min(MOST_COLUMNS);
                if name == "table-cell" {
                    self.merged_rows_left.insert(self.column, count("number-rows-spanned").saturating_sub(1));
                } else if let Some(left @ 1..) = self.merged_rows_left.get_mut(&self.column) {
                    *left -= 1;
                    self.writer.repeat_cell_above();
                }
            }
            _ => self.declare_style(name, attributes),
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Refusal> {
        if matches!(name, "p" | "span") {
            self.are_bold.pop();
        }
        match name {
            "p" | "h" => self.writer.end_paragraph(),
            "list-item" => self.list_depth = self.list_depth.saturating_sub(1),
            "ruby-text" => self.writer.text("]"),
            "frame" | "custom-shape" => self.writer.end_text_box(),
            "table-cell" | "covered-table-cell" => {
                let columns = self.column..self.column + self.cell_repeats;
                self.column = columns.end;
                let shown =
                    columns.filter(|&column| self.is_column_shown.get(column).copied().unwrap_or(true));
                self.writer.end_cell(shown.count(), 0)?;
            }
            "table-row" => self.writer.end_row(self.row_repeats),
            "table" => self.writer.end_table()?,
            _ => {}
        }
        Ok(())
    }
}
