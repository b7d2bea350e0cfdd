//! Gathers the entries of a document's sections, each into the part that it stands in.

use std::borrow::Cow;
use std::collections::{BTreeSet, hash_map};

use foldhash::HashMap;

use super::document::{Content, Section};
use super::entry::{MOST_PARTS, Reason, Refusal, Skipped, Word};
use super::misfits::Misfits;
use super::notes::{self, Entry};
use super::reading::OddLines;
use super::table::{Kind, Row, Trust};
use super::weighing::{Body, Extra, Fit, Norm, Roles};
use super::{clean, cloze, labels};
use crate::text;
use crate::text::script::{Script, is_kana};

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

/// One section, as it is to be read.
pub struct Field<'a> {
    pub place: usize,
    pub section: &'a Section,
    pub body: Body<'a>,
    pub roles: &'a Roles,
    pub norm: &'a Norm,
    pub flip: bool,
    pub odd: Option<OddLines>,
}

impl Harvest {
    pub fn take(&mut self, field: &Field) -> Result<(), Refusal> {
        let Field { section, body, roles, .. } = field;
        let part_column = body.table.part_column.or(roles.part);
        // A heap is made only for a heading that has something under it.
        let mut heading = body.heading_above().unwrap_or(&section.first_heading);
        let mut present = None;
        self.misfits.push(Misfits::default());
        for row in body.rows() {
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
            self.take_row(heap, row, field);
        }
        Ok(())
    }

    fn take_row(&mut self, heap: usize, row: Row, field: &Field) {
        if row.kind == Kind::Note && field.odd != Some(OddLines::Play) {
            let is_missed = field.norm.could_be_entry(row.first()) || row.only().is_none();
            self.misfits[field.place].left_out(row.first(), is_missed);
            return self.skip(heap, row.line(), row.first(), Reason::Note);
        }
        let sides = Sides::of(row, field);
        for entry in sides.entries(field) {
            self.add(heap, field, row.line(), entry, &sides);
        }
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
        let fit = match field.body.table.trust {
            _ if field.flip || field.odd == Some(OddLines::Play) => Fit::Usual,
            Trust::Wholly => Fit::Usual,
            _ if sides.is_turned && !sides.clue.starts_with(char::is_numeric) => Fit::Odd,
            _ => field.norm.fit(&word.text, &sides.clue),
        };
        let is_listed = matches!(&section.content, Content::Table(table) if table.trust == Trust::Rows);
        if (fit == Fit::Stray && !is_listed) || (fit != Fit::Usual && field.odd == Some(OddLines::Skip)) {
            self.misfits[field.place].left_out(&word.text, field.norm.could_be_entry(&word.text));
            return self.skip(heap, told_line, &entry.word, Reason::Note);
        } else if fit != Fit::Usual && !(is_listed && sides.clue.is_empty()) {
            self.misfits[field.place].played(&word.text);
            if self.odd_words.len() < MOST_TOLD {
                self.odd_words.insert(word.text.to_string());
            }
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

    fn skip(&mut self, heap: usize, line: usize, shown: &str, reason: Reason) {
        self.heaps[heap].skipped += 1;
        if self.skipped.len() < MOST_TOLD {
            self.skipped.push((heap, Skipped { line, text: shortened(shown, 40), reason }));
        }
    }
}

fn shortened(text: &str, width: u16) -> String {
    text::fit(&text::clean(&text[..text.floor_char_boundary(200)]), width).into()
}

/// The cells of a row that make its entry.
struct Sides<'a> {
    word: &'a str,
    clue: Cow<'a, str>,
    /// An article, a reading or a gloss.
    extra: &'a str,
    /// Whether the row had its clue first.
    is_turned: bool,
}

impl<'a> Sides<'a> {
    fn of(row: Row<'a>, Field { roles, norm, .. }: &Field) -> Self {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let (mut word, mut clue) = (row.cell(roles.word), cell(roles.clue));
        let mut extra = cell(roles.extra.map(Extra::column));
        match roles.extra {
            Some(Extra::Article(_)) if !labels::is_article(extra) => extra = "",
            Some(Extra::Reading(_)) if word.is_empty() => word = std::mem::take(&mut extra),
            // The kana are the word only in the rows that have any. In the others that cell is empty, or is a clue.
            Some(Extra::Writing(_))
                if !extra.is_empty()
                    && (word.is_empty()
                        || (norm.script == Some(Script::Han) || clue.is_empty())
                            && !word.contains(is_kana)) =>
            {
                clue = if clue.is_empty() { word } else { clue };
                word = std::mem::take(&mut extra);
            }
            _ => {}
        }
        let is_turned = norm.is_backwards(word, clue);
        if is_turned {
            std::mem::swap(&mut word, &mut clue);
        }
        if extra == word || word.strip_prefix(extra).is_some_and(|rest| rest.starts_with(' ')) {
            extra = "";
        }
        let mut clue = Cow::from(clue);
        for more in roles.more_clues.iter().map(|&column| row.cell(column)).filter(|more| !more.is_empty()) {
            clue =
                if clue.is_empty() || clue == more { more.into() } else { format!("{clue}\n{more}").into() };
        }
        Self { word, clue, extra, is_turned }
    }

    /// One entry, or one for each cloze.
    fn entries(&self, field: &Field) -> impl Iterator<Item = Entry> {
        let (word, clue) = if field.flip { (&*self.clue, self.word) } else { (self.word, &*self.clue) };
        let of_cloze = |card: cloze::Card| {
            let sentence = Some(notes::one_line(&card.sentence))
                .filter(|sentence| sentence.contains(char::is_alphanumeric));
            let clues: Vec<_> =
                sentence.as_deref().into_iter().chain([clue]).filter(|clue| !clue.is_empty()).collect();
            Entry::new(&card.answer, &clues.join(" · "))
        };
        let clozes: Vec<_> = cloze::cards(word).into_iter().map(of_cloze).collect();
        let mut entry = match field.body.table.trust {
            _ if !clozes.is_empty() || (word.is_empty() && clue.is_empty()) => None,
            _ if field.flip => Some(Entry::of_meanings(word, clue)),
            Trust::Wholly => Some(Entry::as_written(word, clue)),
            _ => Some(Entry::new(word, clue)),
        };
        if let Some(entry) = &mut entry {
            if let Some((word, gloss)) = field.norm.at_gloss(&entry.word.clone()).filter(|_| !field.flip) {
                entry.add_note(gloss);
                entry.word = word.into();
            }
            entry.add_note(self.extra);
            // It is the word again, in other signs.
            if !field.flip && !self.extra.is_empty() && !labels::is_article(self.extra) {
                entry.other_answers.push(self.extra.into());
            }
        }
        entry.into_iter().chain(clozes)
    }
}
