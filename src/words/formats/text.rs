//! Any text: finds out whether it is markup, an export, or lines with tables among them.

use super::{delimited, html, kvtml, lines, tree};
use crate::text::file::Unreadable;
use crate::words::document::{Document, Kind, Table};
use crate::words::entry::Refusal;

pub fn read(text: &str) -> Result<Document, Refusal> {
    if text.contains("```") {
        // A list copied from a chat comes in a code fence. Its lines are blanked, so the others keep their numbers.
        let unfenced: Vec<_> =
            text.lines().map(|line| if line.contains("```") { "" } else { line }).collect();
        return read(&unfenced.join("\n"));
    }
    let start = text.trim_start();
    let head = start[..start.floor_char_boundary(2000)].to_lowercase();
    let holds = |signs: &[&str]| head.starts_with('<') && signs.iter().any(|sign| head.contains(sign));
    let tables = if holds(&["<kvtml", "<!doctype kvtml"]) {
        vec![kvtml::read(text)?]
    } else if holds(&["<!doctype html", "<html", "<body", "<head"]) {
        return Err(Refusal::WebPage);
    } else if holds(&["<?xml"]) {
        return Err(Refusal::File(Unreadable::Document));
    } else if let Some(tables) = tree::json(text)? {
        tables
    } else if let Some(table) = delimited::declared(text) {
        vec![table]
    } else if text.contains('|') && text.lines().any(is_rule) {
        markdown(text)
    } else {
        vec![lines::read(text, 0)]
    };
    Ok(Document::of(tables))
}

/// The line under a Markdown table's header.
fn is_rule(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' ' | '\t'))
}

fn markdown(text: &str) -> Vec<Table> {
    let cells = |line: &str| {
        let line = line.trim();
        line.strip_prefix('|')
            .unwrap_or(line)
            .split('|')
            .map(|cell| html::plain(cell).replace("**", ""))
            .collect::<Vec<_>>()
    };
    let mut blocks = Blocks::default();
    let mut lines = (1..).zip(text.lines()).peekable();
    while let Some((number, line)) = lines.next() {
        if lines.next_if(|(_, next)| is_rule(next)).is_none() {
            blocks.line(line);
            continue;
        }
        let mut table = Table::default();
        table.push(number, cells(line));
        table.has_header_row = !table.is_empty();

        let mut last = number + 1;
        while let Some((number, line)) = lines.next_if(|(_, line)| line.contains('|')) {
            table.push(number, cells(line));
            last = number;
        }

        blocks.table(table);
        blocks.lines_above = last;
    }
    blocks.finish()
}

/// A document's lines and tables, in their order. A table takes its name from the heading before it.
#[derive(Default)]
pub struct Blocks {
    tables: Vec<Table>,
    /// The lines since the last table, and how many came before them.
    text: String,
    lines_above: usize,
    heading: String,
    has_table: bool,
    pub bytes: usize,
}

impl Blocks {
    pub fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    pub fn table(&mut self, mut table: Table) {
        self.has_table = true;
        self.end_lines();
        if table.name.is_empty() {
            table.first_heading.clone_from(&self.heading);
        }
        self.bytes += table.bytes();
        self.tables.push(table);
    }

    fn end_lines(&mut self) {
        let text = std::mem::take(&mut self.text);
        let mut table = lines::read(&text, self.lines_above);
        table.first_heading.clone_from(&self.heading);
        let entries = || table.rows().filter(|row| row.kind == Kind::Cells);
        // Between tables, a line or two or some sentences are a caption and instructions, unless they are a list.
        let is_prose =
            entries().filter(|row| row.cell(0).split(' ').count() > 4).count() * 2 > entries().count();
        let is_caption = self.has_table
            && (is_prose || (entries().count() < 3 && !text.contains('•') && !text.contains("\n- ")));

        let caption = || {
            entries()
                .next_back()
                .and_then(|row| row.only())
                .filter(|line| is_caption && !is_prose && line.len() < 60)
        };
        if let Some(heading) =
            table.rows().rfind(|row| row.kind == Kind::Heading).map(|row| row.cell(0)).or_else(caption)
        {
            self.heading = heading.into();
        }
        if !is_caption {
            self.tables.push(table);
        }
    }

    pub fn finish(mut self) -> Vec<Table> {
        self.end_lines();
        self.tables
    }
}
