//! A list, gathered from a document's rows.

use std::collections::HashMap;
use std::path::Path;

use encoding_rs::Encoding;

use super::columns::Roles;
use super::document::{Document, Kind, Row, Table, Trust};
use super::entry::{Reason, Refusal, Skipped, Word};
use super::formats::{self, outline};
use super::notes::{self, Entry};
use super::reading::{self, Reading};
use super::shape::{Layout, Shape};
use super::{clean, labels};
use crate::text;

/// Beyond this many, what is skipped is only counted.
const MOST_TOLD: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub words: Vec<Word>,
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
    /// All that the document has, and the one that the words are from.
    pub parts: Vec<Part>,
    pub part: Option<usize>,
    /// How the chosen part was read, or else the largest.
    pub columns: Columns,
    pub guessed_encoding: Option<&'static Encoding>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub name: String,
    pub count: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    /// Empty where a column has no name.
    pub names: Vec<String>,
    /// `None` for a grid of words.
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

impl List {
    pub fn of_words(words: Vec<Word>) -> Self {
        Self { words, ..Self::default() }
    }

    pub fn open(path: &Path, reading: &Reading) -> Result<Self, Refusal> {
        Self::gather(&formats::open(path, reading.encoding.as_deref())?, reading)
    }

    pub fn gather(document: &Document, reading: &Reading) -> Result<Self, Refusal> {
        let mut harvest = Harvest { flip: reading.flip, ..Harvest::default() };

        let mut lacking = None;
        for table in document.tables.iter().filter(|table| !table.is_empty()) {
            match Shape::of(table, reading) {
                Ok(shape) => harvest.table(table, &shape),
                Err(lack) => lacking = lacking.or(Some(lack)),
            }
        }
        if let Some((asked, known)) = lacking.filter(|_| harvest.words.is_empty()) {
            return Err(Refusal::NoSuchColumn(text::clean(&asked), known));
        }
        let list = harvest.into_list(reading.part.as_deref())?;
        Ok(Self { guessed_encoding: document.guessed_encoding, ..list })
    }
}

/// Where in a document a part stands. Either may be empty.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Names {
    table: String,
    heading: String,
}

/// A part while it is being filled.
struct Heap {
    names: Names,
    count: usize,
    skipped: usize,
    columns: Columns,
}

#[derive(Default)]
struct Harvest {
    flip: bool,
    words: Vec<Word>,
    /// For each word, and for each that is skipped, its place among the heaps.
    homes: Vec<u32>,
    skipped: Vec<(usize, Skipped)>,
    heaps: Vec<Heap>,
    places: HashMap<Names, usize>,
    /// The fingerprint of each word together with its heap.
    seen: foldhash::HashSet<u64>,
}

impl Harvest {
    fn heap(&mut self, table: &Table, name: &str, shape: &Shape) -> usize {
        let name =
            if table.is_one_part { "" } else { name.trim_matches(['#', '/', '[', ']', ':', '*', ' ']) };
        let names = Names {
            table: text::clean(&table.name),
            heading: text::fit(&text::clean(&name[..name.floor_char_boundary(200)]), 60).into_owned(),
        };
        *self.places.entry(names.clone()).or_insert_with(|| {
            let mut columns = Columns { names: shape.header.clone(), ..Columns::default() };
            if let Layout::Pairs(roles) = &shape.layout {
                columns.word = Some(roles.word);
                columns.clue = roles.clue;
            }
            self.heaps.push(Heap { names, count: 0, skipped: 0, columns });
            self.heaps.len() - 1
        })
    }

    fn table(&mut self, table: &Table, shape: &Shape) {
        let heading_above = table.rows().take(shape.top).filter(|row| row.kind == Kind::Heading).last();
        let mut heap = self.heap(table, heading_above.map_or(&table.first_heading, |row| row.cell(0)), shape);
        let mut of_columns = Vec::new();
        if matches!(shape.layout, Layout::PartInEachColumn) {
            of_columns = shape.header.iter().map(|name| self.heap(table, name, shape)).collect();
        }
        let mut last_line = 0;
        for row in table.rows().skip(shape.top) {
            let is_set_apart = last_line == 0 || row.line > last_line + 1;
            last_line = row.line;
            match (kind(row, table, shape, is_set_apart), &shape.layout) {
                (Kind::Heading, _) => heap = self.heap(table, row.filled().next().unwrap_or_default(), shape),
                (Kind::Note, _) => {
                    self.skip(heap, row.line, row.filled().next().unwrap_or_default(), Reason::Note)
                }
                (Kind::Unread, _) => self.skip(heap, 0, row.cell(0), Reason::Unread),
                (Kind::Cells, Layout::Pairs(roles)) => {
                    if let Some(name) = roles.part.map(|part| row.cell(part)).filter(|name| !name.is_empty())
                    {
                        heap = self.heap(table, name, shape);
                    }
                    for block in &shape.blocks {
                        let heap = block.part.as_ref().map_or(heap, |name| self.heap(table, name, shape));
                        self.pair(heap, row, block.shift, roles, table.trust, shape);
                    }
                }
                (Kind::Cells, layout) => {
                    let has_name = matches!(layout, Layout::PartInEachRow);
                    let name_at = row.cells().position(|cell| has_name && !cell.is_empty());
                    for (column, cell) in
                        row.cells().enumerate().filter(|(_, cell)| cell.contains(char::is_alphabetic))
                    {
                        if Some(column) == name_at {
                            heap = self.heap(table, cell, shape);
                        } else {
                            self.add(
                                of_columns.get(column).copied().unwrap_or(heap),
                                row.line,
                                Entry::new(cell, ""),
                            );
                        }
                    }
                }
            }
        }
    }

    fn pair(&mut self, heap: usize, row: Row, shift: usize, roles: &Roles, trust: Trust, shape: &Shape) {
        let mut word = row.cell(roles.word + shift);
        let mut clue = roles.clue.map_or("", |clue| row.cell(clue + shift));
        // A word that has no kanji stands in the column of readings alone.
        if let Some(&extra) = roles
            .extras
            .first()
            .filter(|&&extra| word.is_empty() && !labels::is_article(row.cell(extra + shift)))
        {
            word = row.cell(extra + shift);
        }
        let is_named = |column: usize, cell: &str| {
            shape.header.get(column).is_some_and(|name| name.eq_ignore_ascii_case(cell))
        };
        let is_header_again = shape.top > 0
            && is_named(roles.word, word)
            && roles.clue.is_none_or(|column| is_named(column, clue));
        if is_header_again || (word.is_empty() && clue.is_empty()) {
            return;
        } else if self.flip {
            std::mem::swap(&mut word, &mut clue);
        }
        let mut entry = match trust {
            Trust::Wholly => Entry { word: word.into(), clue: clue.into() },
            _ if self.flip => Entry::new(&notes::one_line(word), clue),
            _ => Entry::new(word, clue),
        };
        for extra in roles.extras.iter().map(|extra| row.cell(extra + shift)).filter(|&extra| extra != word) {
            entry.add_note(extra);
        }
        self.add(heap, row.line, entry);
    }

    fn add(&mut self, heap: usize, line: u32, entry: Entry) {
        match clean::entry(&entry.word, &entry.clue) {
            Ok(word) if self.seen.insert(caseless_print(heap as u64, &word.text)) => {
                self.heaps[heap].count += 1;
                self.words.push(word);
                self.homes.push(heap as u32);
            }
            Ok(_) => self.skip(heap, line, &entry.word, Reason::Repeat),
            Err(_) if entry.word.is_empty() => self.skip(heap, line, &entry.clue, Reason::NoWord),
            Err(reason) => self.skip(heap, line, &entry.word, reason),
        }
    }

    fn skip(&mut self, heap: usize, line: u32, shown: &str, reason: Reason) {
        self.heaps[heap].skipped += 1;
        if self.skipped.len() < MOST_TOLD {
            let text = text::fit(&text::clean(&shown[..shown.floor_char_boundary(200)]), 40).into();
            self.skipped.push((heap, Skipped { line, text, reason }));
        }
    }

    /// A part is named by its table or by its heading, and by both only where neither would do.
    fn parts(&self, filled: &[usize]) -> Vec<Part> {
        let mut in_table: HashMap<&str, usize> = HashMap::new();
        for &heap in filled {
            *in_table.entry(&self.heaps[heap].names.table).or_default() += 1;
        }
        let part = |(number, &heap): (usize, &usize)| {
            let Heap { names: Names { table, heading }, count, .. } = &self.heaps[heap];
            let name = match (table.as_str(), heading.as_str()) {
                ("", "") => number.to_string(),
                ("", name) | (name, "") => name.into(),
                _ if in_table[table.as_str()] == 1 => table.clone(),
                _ if in_table.len() == 1 => heading.clone(),
                _ => format!("{table} / {heading}"),
            };
            Part { name, count: *count }
        };
        (1..).zip(filled).map(part).collect()
    }

    fn into_list(mut self, asked: Option<&str>) -> Result<List, Refusal> {
        let filled: Vec<_> = (0..self.heaps.len()).filter(|&heap| self.heaps[heap].count > 0).collect();
        let parts = self.parts(&filled);
        if parts.is_empty() {
            return Err(self
                .skipped
                .into_iter()
                .next()
                .map_or(Refusal::Empty, |(_, first)| Refusal::AllSkipped(first)));
        }
        let names = || parts.iter().map(|part| part.name.as_str());
        let no_such_part =
            |asked| Refusal::NoSuchPart(text::clean(asked), names().map(String::from).collect());
        let part = asked
            .map(|asked| reading::find(asked, names()).ok_or_else(|| no_such_part(asked)))
            .transpose()?;
        let is_chosen = |heap: usize| part.is_none_or(|part| filled[part] == heap);
        if parts.len() > 1 {
            // A word that two weeks both have is played once, and is no mistake.
            self.seen.clear();
            let mut homes = self.homes.iter();
            self.words.retain(|word| {
                homes.next().is_some_and(|&heap| is_chosen(heap as usize))
                    && self.seen.insert(caseless_print(0, &word.text))
            });
        }
        let largest = filled.iter().rev().copied().max_by_key(|&heap| self.heaps[heap].count).unwrap_or(0);
        Ok(List {
            words: self.words,
            skipped: self
                .skipped
                .into_iter()
                .filter(|(heap, _)| is_chosen(*heap))
                .map(|(_, skipped)| skipped)
                .collect(),
            skipped_count: (0..self.heaps.len())
                .filter(|&heap| is_chosen(heap))
                .map(|heap| self.heaps[heap].skipped)
                .sum(),
            columns: self.heaps[part.map_or(largest, |part| filled[part])].columns.clone(),
            parts,
            part,
            guessed_encoding: None,
        })
    }
}

fn caseless_print(salt: u64, word: &str) -> u64 {
    // Most of a huge list needs no copy.
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        text::fingerprint(salt, word)
    } else {
        text::fingerprint(salt, &word.to_lowercase())
    }
}

/// What a row is, where its format could not say. Among pairs, one cell alone may be a group's name or a note.
fn kind(row: Row, table: &Table, shape: &Shape, is_set_apart: bool) -> Kind {
    if row.kind != Kind::Cells || table.trust > Trust::None {
        return row.kind;
    } else if row.cell(0).starts_with("# ") {
        return Kind::Heading;
    }
    let Some(only) = row.only() else { return Kind::Cells };
    if !shape.is_paired && !is_set_apart && clean::is_bare(only) {
        return Kind::Cells;
    }

    let has_clues = shape.is_paired && matches!(shape.layout, Layout::Pairs(Roles { clue: Some(_), .. }));
    let is_sentence = || only.split(' ').count() > 5 || (only.contains(' ') && only.ends_with(['.', '。']));
    let is_in_capitals =
        || only.len() > 3 && only.contains(char::is_uppercase) && !only.contains(char::is_lowercase);
    // A title would have a capital, or a gap under it.
    let is_first_word = shape.is_unbroken && only.starts_with(char::is_lowercase);
    let is_beside_words =
        matches!(shape.layout, Layout::Pairs(Roles { word, .. }) if row.cell(word).is_empty());
    if outline::is_heading(only) || labels::is_dated_part(only) || (is_set_apart && outline::is_title(only)) {
        Kind::Heading
    } else if has_clues && is_sentence() {
        Kind::Note
    } else if has_clues
        && ((is_set_apart && !is_first_word)
            || is_in_capitals()
            || labels::is_part(only)
            || (is_beside_words && row.cell(0) == only))
    {
        Kind::Heading
    } else {
        Kind::Cells
    }
}
