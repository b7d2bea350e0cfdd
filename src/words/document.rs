//! What every format becomes: sections, each of which is a table or some text.

use std::collections::HashMap;

use encoding_rs::Encoding;

use super::entry::Studied;
use super::table::{Table, Trust};

#[derive(Default)]
pub struct Document {
    pub sections: Vec<Section>,
    /// The names of a folder's files that could not be read.
    pub unread: Vec<String>,
    /// If it was text that had to be guessed to be in an old encoding.
    pub guessed_encoding: Option<&'static Encoding>,
}

impl Document {
    pub fn of(sections: Vec<Section>) -> Self {
        Self { sections, ..Self::default() }
    }

    /// From items that are each a word, perhaps with `divider` and a clue, and are meant just as they are written.
    pub fn of_items<'a>(items: impl IntoIterator<Item = &'a str>, divider: char) -> Self {
        let mut table = Table::trusted(Trust::Wholly);
        for (line, item) in (1..).zip(items) {
            table.push(line, item.splitn(2, divider));
        }
        Self::of(vec![Section::of_table("", table)])
    }
}

/// A sheet, a file, a deck, or a stretch of a document. All its entries are laid out in one way.
pub struct Section {
    pub name: String,
    /// The heading that it stands under in its document.
    pub first_heading: String,
    /// Whether it is one part, whatever headings it has.
    pub is_one_part: bool,
    /// Whether it is the notes of one type in an Anki deck. A row's line is then its place in the deck.
    pub is_note_type: bool,
    /// How far its cards had come in Anki, by their rows' lines.
    pub studied: HashMap<usize, Studied>,
    pub content: Content,
}

pub enum Content {
    Table(Table),
    /// Lines that are yet to be split into cells.
    Text {
        text: String,
        lines_above: usize,
    },
}

impl Section {
    pub fn of_table(name: &str, table: Table) -> Self {
        Self { name: name.into(), ..Self::of(Content::Table(table)) }
    }

    pub fn of_text(text: String, lines_above: usize) -> Self {
        Self::of(Content::Text { text, lines_above })
    }

    fn of(content: Content) -> Self {
        Self {
            name: String::new(),
            first_heading: String::new(),
            is_one_part: false,
            is_note_type: false,
            studied: HashMap::new(),
            content,
        }
    }

    pub fn is_empty(&self) -> bool {
        match &self.content {
            Content::Table(table) => table.is_empty(),
            Content::Text { text, .. } => text.trim().is_empty(),
        }
    }

    pub fn bytes(&self) -> usize {
        match &self.content {
            Content::Table(table) => table.bytes(),
            Content::Text { text, .. } => text.len(),
        }
    }
}
