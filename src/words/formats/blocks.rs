//! A document's lines and tables, in their order, as sections. Each is named by the heading before it.

use super::outline::Outline;
use crate::words::document::{Content, Section};
use crate::words::entry::{MOST_PARTS, Refusal};
use crate::words::reading::Split;
use crate::words::table::{Kind, Row, Table};

#[derive(Default)]
pub struct Blocks {
    sections: Vec<Section>,
    /// The lines since the last table, and how many came before them.
    text: String,
    lines_above: usize,
    heading: String,
    /// Whether the entries seem to stand in tables or fences, so that the lines between may only tell of them.
    has_blocks: bool,
    is_in_fence: bool,
    pub bytes: usize,
}

impl Blocks {
    pub fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    /// Adds a table, or what a fence holds. `last_line` is where that ends.
    pub fn sections(&mut self, sections: Vec<Section>, last_line: usize) -> Result<(), Refusal> {
        self.has_blocks |= !sections.is_empty();
        self.end_lines();
        self.lines_above = last_line;
        for mut section in sections {
            if section.name.is_empty() {
                section.first_heading.clone_from(&self.heading);
            }
            self.bytes += section.bytes();
            match (self.sections.last_mut(), &section.content) {
                // Each row of a long table may have been pasted in as a table of its own.
                (
                    Some(Section { content: Content::Table(above), first_heading, .. }),
                    Content::Table(table),
                ) if section.name.is_empty()
                    && *first_heading == section.first_heading
                    && let Some(row) = continuing_row(above, table) =>
                {
                    above.push_row(row)
                }
                _ => self.sections.push(section),
            }
        }
        if self.sections.len() > MOST_PARTS { Err(Refusal::TooManyParts) } else { Ok(()) }
    }

    /// A code fence opens or closes on a line.
    pub fn fence(&mut self, opens: bool, line: usize) -> Result<(), Refusal> {
        self.has_blocks = true;
        self.sections(Vec::new(), line)?;
        self.is_in_fence = opens;
        Ok(())
    }

    fn end_lines(&mut self) {
        let text = std::mem::take(&mut self.text);
        let first_heading = self.heading.clone();
        let mut is_caption = false;
        if self.has_blocks && !self.is_in_fence {
            let outline = Outline::of(&text);
            let entries = || outline.items().filter(|item| item.kind == Kind::Cells).map(|item| item.text);
            // Between tables, a line or two or some sentences are a caption and instructions, unless they are a list.
            let is_sentence = |line: &&str| {
                Split::Mixed
                    .once(line)
                    .or_else(|| Split::Script.once(line))
                    .map_or(*line, |(start, _)| start)
                    .split(' ')
                    .count()
                    > 4
            };
            let (count, sentences) = (entries().count(), entries().filter(is_sentence).count());
            let is_prose = sentences * 2 > count;
            let is_a_word = |line: &str| {
                outline.is_marked || (line.starts_with(char::is_lowercase) && !line.contains(' '))
            };
            let is_a_list = count > 2 || (count > 0 && entries().all(is_a_word));
            // Many short lines among the sentences may be words, each over its meaning and examples.
            is_caption = (is_prose && count - sentences < 20) || !is_a_list;
            let caption = entries().last().filter(|line| is_caption && !is_prose && line.len() < 60);
            let heading = outline.items().filter(|item| item.kind == Kind::Heading).last();
            if let Some(heading) = heading.map(|item| item.text).or(caption) {
                self.heading = heading[..heading.floor_char_boundary(200)].into();
            }
        }
        if !is_caption && !text.trim().is_empty() {
            self.sections.push(Section { first_heading, ..Section::of_text(text, self.lines_above) });
        }
    }

    pub fn finish(mut self) -> Vec<Section> {
        self.end_lines();
        self.sections
    }
}

/// A table's only row, if it is as wide as the first of the table above.
fn continuing_row<'a>(above: &Table, table: &'a Table) -> Option<Row<'a>> {
    let mut rows = table.rows();
    let row = rows.next().filter(|_| rows.next().is_none())?;
    (row.only().is_none() && row.width() == above.rows().next()?.width()).then_some(row)
}
