//! Word's `.docx`.

use std::collections::HashMap;

use super::writer::{Role, Writer};
use crate::words::document::Section;
use crate::words::entry::Refusal;
use crate::words::formats::xml::{self, Attributes, Piece};
use crate::words::formats::zip_file::Zip;

/// What is not part of the text as it is read: what was there before a tracked change, second copies for older
/// programs, and tab stops.
const UNSEEN: [&str; 8] =
    ["del", "moveFrom", "pPrChange", "rPrChange", "tcPrChange", "trPrChange", "Fallback", "tabs"];

#[derive(Clone, Default)]
struct Style {
    role: Option<Role>,
    is_hidden: bool,
    based_on: Option<String>,
}

#[derive(Default)]
struct Reader {
    styles: HashMap<String, Style>,
    writer: Writer,
    /// How deep it is within something unseen.
    unseen_depth: usize,
    is_in_text: bool,
    is_run_hidden: bool,
    is_run_bold: bool,
    is_paragraph_hidden: bool,
    /// Whether the control that is open shows only its prompt.
    is_placeholder: bool,
    /// A reading is written before the characters that it stands over.
    ruby: Option<String>,
    is_in_ruby_text: bool,
    cell_span: usize,
}

pub fn read(zip_file: &mut Zip, main: &str) -> Result<Vec<Section>, Refusal> {
    let mut reader = Reader::default();
    let named = zip_file.relations(main)?.into_iter().find(|relation| relation.kind == "styles");
    let part = named.map_or("word/styles.xml".into(), |relation| relation.target);
    if zip_file.has(&part) {
        reader.styles = styles(&zip_file.text(&part)?)?;
    }
    xml::walk(&zip_file.text(main)?, |piece| reader.take(piece))?;
    Ok(reader.writer.finish())
}

fn outline_role(attributes: &Attributes) -> Role {
    attributes.number("val").filter(|&level| level < 9).map_or(Role::Text, |level| Role::Heading(level + 2))
}

/// By their ids, which are in the language of the Word that made the file. Their names are always in English.
fn styles(xml: &str) -> Result<HashMap<String, Style>, Refusal> {
    let mut styles: Vec<(String, Style)> = Vec::new();
    xml::elements(xml, |element, attributes| match (element, styles.last_mut()) {
        ("style", _) => styles.push((attributes.get("styleId").unwrap_or_default(), Style::default())),
        ("name", Some((_, style))) => {
            let name = attributes.get("val").unwrap_or_default().to_lowercase();
            style.role = role_by_name(&name);
            // A table of contents.
            style.is_hidden = name.starts_with("toc ");
        }
        ("basedOn", Some((_, style))) => style.based_on = attributes.get("val"),
        ("outlineLvl", Some((_, style))) => style.role = Some(outline_role(attributes)),
        ("numPr", Some((_, style))) => style.role = style.role.or(Some(Role::ListItem)),
        ("vanish", Some((_, style))) => style.is_hidden = attributes.flag("val").unwrap_or(true),
        _ => {}
    })?;
    Ok(styles.into_iter().collect())
}

fn role_by_name(name: &str) -> Option<Role> {
    let name = name.to_lowercase().replace(' ', "");
    match name.strip_prefix("heading").map(str::parse::<u8>) {
        Some(Ok(level)) => Some(Role::Heading(usize::from(level) + 1)),
        _ if name == "title" || name == "subtitle" => Some(Role::Heading(1)),
        _ => (name.starts_with("listbullet") || name.starts_with("listnumber")).then_some(Role::ListItem),
    }
}

impl Reader {
    fn take(&mut self, piece: Piece) -> Result<(), Refusal> {
        match piece {
            Piece::Open(name, _)
                if self.unseen_depth > 0
                    || UNSEEN.contains(&name)
                    || (name == "sdtContent" && self.is_placeholder) =>
            {
                self.unseen_depth += 1;
            }
            Piece::Close(_) if self.unseen_depth > 0 => self.unseen_depth -= 1,
            Piece::Open(name, attributes) => self.open(name, &attributes)?,
            Piece::Text(text) if self.is_in_text && self.unseen_depth == 0 => self.text(text),
            Piece::Text(_) => {}
            Piece::Close(name) => self.close(name)?,
        }
        Ok(())
    }

    /// A style, and those that it is based on.
    fn lineage(&self, id: &str) -> impl Iterator<Item = &Style> + use<'_> {
        std::iter::successors(self.styles.get(id), |style| self.styles.get(style.based_on.as_ref()?)).take(10)
    }

    fn is_hidden_style(&self, id: &str) -> bool {
        self.lineage(id).any(|style| style.is_hidden)
    }

    fn text(&mut self, text: &str) {
        match &mut self.ruby {
            _ if self.is_run_hidden => {}
            Some(reading) if self.is_in_ruby_text => *reading += text,
            _ if self.is_run_bold => self.writer.bold_text(text),
            _ => self.writer.text(text),
        }
    }

    fn open(&mut self, name: &str, attributes: &Attributes) -> Result<(), Refusal> {
        let value = || attributes.get("val").unwrap_or_default();
        match name {
            "p" => {
                self.is_paragraph_hidden = false;
                self.writer.begin_paragraph(Role::Text)?;
            }
            "pStyle" => {
                let role =
                    self.lineage(&value()).find_map(|style| style.role).or_else(|| role_by_name(&value()));
                self.writer.set_role(role.unwrap_or_default());
                self.is_paragraph_hidden = self.is_hidden_style(&value());
            }
            "outlineLvl" => self.writer.set_role(outline_role(attributes)),
            "numId" if value() != "0" => self.writer.set_role(Role::ListItem),
            "r" => (self.is_run_hidden, self.is_run_bold) = (self.is_paragraph_hidden, false),
            "b" => self.is_run_bold = attributes.flag("val").unwrap_or(true),
            "rStyle" => self.is_run_hidden |= self.is_hidden_style(&value()),
            "vanish" => self.is_run_hidden = attributes.flag("val").unwrap_or(true),
            "t" => self.is_in_text = true,
            "tab" => self.text("\t"),
            "br" | "cr" => self.text("\n"),
            "noBreakHyphen" => self.text("-"),
            "showingPlcHdr" => self.is_placeholder = attributes.flag("val").unwrap_or(true),
            "ruby" => self.ruby = Some(String::new()),
            "rt" => self.is_in_ruby_text = true,
            "tbl" => self.writer.begin_table(String::new())?,
            "gridBefore" => self.writer.end_cell(0, attributes.number("val").unwrap_or(0))?,
            "tc" => self.cell_span = 1,
            "vMerge" if value() != "restart" => self.writer.repeat_cell_above(),
            "gridSpan" => self.cell_span = attributes.number("val").unwrap_or(1),
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Refusal> {
        match name {
            "p" => self.writer.end_paragraph(),
            "t" => self.is_in_text = false,
            "sdt" => self.is_placeholder = false,
            "rt" => self.is_in_ruby_text = false,
            // Furigana, as Anki writes it.
            "ruby" => self.writer.text(&format!("[{}]", self.ruby.take().unwrap_or_default())),
            "txbxContent" => self.writer.end_text_box(),
            "tc" => self.writer.end_cell(1, self.cell_span.saturating_sub(1))?,
            "tr" => self.writer.end_row(1),
            "tbl" => self.writer.end_table()?,
            _ => {}
        }
        Ok(())
    }
}
