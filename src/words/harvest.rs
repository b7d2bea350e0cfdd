//! Gathers the entries of a document's sections, each into the part that it stands in.

use std::collections::{BTreeSet, hash_map};

use foldhash::HashMap;

use super::draft::Entry;
use super::entry::{MOST_PARTS, Reason, Refusal, Skipped, Word};
use super::formats::outline;
use super::misfits::Misfits;
use super::reading::OddLines;
use super::sides::{Field, Sides};
use super::table::{Kind, Row};
use super::weighing::{Extra, Fit};
use super::{clean, labels};
use crate::text;

/// Beyond this many, what is skipped is only counted.
const MOST_TOLD: usize = 1000;
/// Of the other answers that are right for one word.
const MOST_ANSWERS: usize = 12;

/// Where in a document a part stands. Either may be empty.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Names {
    pub section: String,
    pub heading: String,
}

/// A part while it is being filled.
pub struct Heap {
    pub names: Names,
    /// The places in the document of the sections that it has entries from.
    pub sections: Vec<usize>,
    pub count: usize,
    pub skipped: usize,
}

/// Where a word was found.
#[derive(Clone, Copy)]
pub struct Home {
    pub heap: u32,
    pub line: u32,
}

#[derive(Default)]
pub struct Harvest {
    pub words: Vec<Word>,
    /// One for each word.
    pub homes: Vec<Home>,
    /// Each with its place among the heaps.
    pub skipped: Vec<(usize, Skipped)>,
    pub heaps: Vec<Heap>,
    /// One for each section.
    pub misfits: Vec<Misfits>,
    /// The words that are played though they are unlike the rest.
    pub odd_words: BTreeSet<String>,
    places: HashMap<Names, usize>,
    repeats: Repeats,
}

/// The words that have been met, by their fingerprints, each with its place in a list of them.
#[derive(Default)]
pub struct Repeats(HashMap<u64, u32>);

impl Repeats {
    /// The earlier word of `words` that this one repeats. If there is none, it is noted as the next of them.
    /// Words that differ in their capitals are one word, unless their clues differ too, as with `Essen` and `essen`.
    pub fn find_or_note(&mut self, group: u64, word: &Word, words: &[Word]) -> Option<usize> {
        let is_small = word.text.bytes().all(|byte| byte.is_ascii_lowercase());
        let caseless = if is_small {
            text::fingerprint(group, &word.text)
        } else {
            text::fingerprint(group, &word.text.to_lowercase())
        };
        let place = self.find_or_insert(caseless, words.len())?;
        let earlier = &words[place];
        if earlier.text == word.text
            || earlier.clue.is_empty()
            || word.clue.is_empty()
            || earlier.clue.eq_ignore_ascii_case(&word.clue)
        {
            return Some(place);
        }
        self.find_or_insert(text::fingerprint(caseless, &word.text), words.len())
    }

    fn find_or_insert(&mut self, print: u64, place: usize) -> Option<usize> {
        match self.0.entry(print) {
            hash_map::Entry::Occupied(earlier) => Some(*earlier.get() as usize),
            hash_map::Entry::Vacant(free) => {
                free.insert(place as u32);
                None
            }
        }
    }
}

impl Harvest {
    pub fn take(&mut self, field: &Field) -> Result<(), Refusal> {
        let Field { section, body, roles, .. } = field;
        let part_column = body.table.part_column.or(roles.part);
        // A heap is made only for a heading that has something under it.
        let mut heading = body.heading_above().unwrap_or(&section.first_heading);
        let mut present = None;
        self.misfits.push(Misfits::default());
        let mut rows = body.rows().peekable();
        while let Some(mut row) = rows.next() {
            row.kind = kind_before(row, rows.peek().copied(), present.is_some());
            let is_beside_words = row.width() == 1
                && roles.word > 0
                && roles.clue != Some(0)
                && roles.extra.map(Extra::column) != Some(0);
            if row.kind == Kind::Heading
                || (row.kind == Kind::Cells && is_beside_words && row.first().contains(char::is_alphabetic))
            {
                (heading, present) = (row.first(), None);
                continue;
            } else if let Some(name) =
                part_column.map(|column| row.cell(column)).filter(|&name| !name.is_empty() && name != heading)
            {
                (heading, present) = (name, None);
            }
            let heap = match present {
                Some(heap) => heap,
                None => *present.insert(self.heap(field, heading)?),
            };
            if row.kind == Kind::Note && field.odd != Some(OddLines::Play) {
                self.leave_out(
                    heap,
                    field,
                    row.line(),
                    &row.filled().take(2).collect::<Vec<_>>().join("\t"),
                    Reason::Note,
                );
            } else {
                let mut next = Some(Sides::of(row, field));
                while let Some(mut sides) = next {
                    next = sides.split_off_next(field);
                    sides.entries(field).for_each(|entry| self.add(heap, field, row.line(), entry, &sides));
                }
            }
        }
        Ok(())
    }

    /// Nothing more is to be taken, so what only served that is let go.
    pub fn finish(self) -> Self {
        Self { places: HashMap::default(), repeats: Repeats::default(), ..self }
    }

    fn heap(&mut self, field: &Field, heading: &str) -> Result<usize, Refusal> {
        let heading = if field.section.is_one_part {
            ""
        } else {
            heading.trim_matches(['#', '/', '[', ']', ':', '*', '=', '-', '~', ' '])
        };
        let names = Names { section: text::clean(&field.section.name), heading: shortened(heading, 60) };
        let place = *self.places.entry(names.clone()).or_insert_with(|| {
            self.heaps.push(Heap { names, sections: Vec::new(), count: 0, skipped: 0 });
            self.heaps.len() - 1
        });
        if self.heaps[place].sections.last() != Some(&field.place) {
            self.heaps[place].sections.push(field.place);
        }
        if self.heaps.len() > MOST_PARTS { Err(Refusal::TooManyParts) } else { Ok(place) }
    }

    fn add(&mut self, heap: usize, field: &Field, line: usize, entry: Entry, sides: &Sides) {
        let section = field.section;
        let told_line = if section.is_note_type { 0 } else { line };
        let mut word = match clean::entry(&entry.word, &entry.clue) {
            Ok(word) => word,
            Err(_) if entry.word.is_empty() => {
                return self.skip(heap, told_line, &entry.clue, Reason::NoWord);
            }
            Err(reason) => return self.skip(heap, told_line, &entry.word, reason),
        };
        match sides.fit(&word.text, field) {
            Fit::Usual => {}
            Fit::Odd if field.odd != Some(OddLines::Skip) => {
                self.misfits[field.place].played(&word.text);
                if self.odd_words.len() < MOST_TOLD {
                    self.odd_words.insert(word.text.to_string());
                }
            }
            Fit::Odd | Fit::Stray => return self.leave_out(heap, field, told_line, &word.text, Reason::Odd),
        }
        for other in
            entry.other_answers.iter().take(MOST_ANSWERS).filter_map(|other| clean::entry(other, "").ok())
        {
            word.accept(&other.text);
        }
        if let Some(&studied) = section.studied.get(&line) {
            word.set_studied(studied);
        }
        match self.repeats.find_or_note(heap as u64, &word, &self.words) {
            Some(earlier) => {
                if !self.words[earlier].add_meaning_of(&word) {
                    self.skip(heap, told_line, &entry.word, Reason::Repeat);
                }
            }
            None => {
                self.heaps[heap].count += 1;
                self.words.push(word);
                self.homes.push(Home { heap: heap as u32, line: line as u32 });
            }
        }
    }

    fn leave_out(&mut self, heap: usize, field: &Field, line: usize, shown: &str, reason: Reason) {
        self.misfits[field.place].left_out(shown, field.norm.loss(shown));
        self.skip(heap, line, shown, reason);
    }

    fn skip(&mut self, heap: usize, line: usize, shown: &str, reason: Reason) {
        self.heaps[heap].skipped += 1;
        if self.skipped.len() < MOST_TOLD {
            self.skipped.push((heap, Skipped { line, text: shortened(shown, 40), reason }));
        }
    }
}

/// What a row is, now that the next is known.
fn kind_before(row: Row, next: Option<Row>, is_after_entry: bool) -> Kind {
    // A glossary has each letter of the alphabet over its words.
    let is_initial = |letter: &str| {
        letter.chars().count() == 1
            && letter.starts_with(char::is_uppercase)
            && next
                .is_some_and(|next| next.only().is_none() && next.first().to_uppercase().starts_with(letter))
    };
    let has_nothing_under = || {
        next.is_none_or(|next| next.kind == Kind::Heading && is_after_entry && !labels::is_part(next.first()))
    };
    if row.only().is_some_and(is_initial) {
        Kind::Heading
    } else if row.kind == Kind::Heading && has_nothing_under() && !outline::is_heading(row.first()) {
        // It was only guessed to be a heading, and is not to be lost without a word.
        Kind::Note
    } else {
        row.kind
    }
}

fn shortened(text: &str, width: u16) -> String {
    text::fit(&text::clean(&text[..text.floor_char_boundary(200)]), width).into()
}
