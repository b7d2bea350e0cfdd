//! One way to read a section, with the judge's score for it.

use super::body::Body;
use super::column::{Cell, Column, length, share};
use super::judge;
use super::roles::{self, Asked, Roles};
use super::shape::Shape;
use super::stacking::Stacking;
use crate::text::script::Script;
use crate::words::entry::{MAX_WORD_CHARS, Word};
use crate::words::labels::Label;
use crate::words::notes::{self, Entry};
use crate::words::reading::Layout;
use crate::words::table::{Kind, Row};

#[derive(Clone)]
pub struct Candidate {
    pub shape: Shape,
    pub roles: Roles,
    /// Of its columns.
    pub names: Vec<String>,
    pub score: f32,
    /// Some of the words that it gives, by which to tell it from another, and its first entry.
    pub words: Vec<String>,
    pub first: Word,
    /// How many of its rows are notes, for each entry.
    pub leftovers: f32,
    /// The scripts of its words and of its clues.
    pub scripts: [Option<Script>; 2],
    /// Whether it passes over a whole language, or a second word with its clue.
    pub leaves_much_out: bool,
}

/// The candidates of one shape, the best first. `cost` is how unusual the shape is.
pub fn of_shape(shape: Shape, body: &Body, cost: f32, asked: Asked) -> Vec<Candidate> {
    // A heading, or a word that is defined further on, cannot be the clue.
    let is_first_the_word = matches!(shape.layout(), Layout::Headings | Layout::Definitions);
    let asked = Asked { word: asked.word.or(is_first_the_word.then_some(0)), ..asked };
    let columns = body.columns([asked.word, asked.clue]);
    let castings = roles::cast(&columns, asked, body.table.trust);
    let column = |index: usize| columns.iter().find(|column| column.index == index);
    let Some((best, word)) = castings.first().and_then(|best| Some((&best.roles, column(best.roles.word)?)))
    else {
        return Vec::new();
    };
    let clue = best.clue.and_then(column);
    let (entries, notes) = (body.count(Kind::Cells), body.count(Kind::Note));
    let words = judge::words(word) * judge::coverage(entries, notes, body.count(Kind::Heading));
    let unused = columns.iter().filter(|column| is_passed_over(column, best, word, clue)).count();
    let score = judge::with_clues(words, clue.map_or(0.0, |clue| judge::clues(word, clue)))
        - 0.06 * unused as f32
        - cost;
    let is_by_looks_alone = shape.stacking.is_some_and(Stacking::is_by_looks_alone) && shape.header.is_none();
    let pairing = if is_by_looks_alone { clue.map_or(0.0, |clue| judge::pairing(word, clue)) } else { 1.0 };
    let score = score - 0.35 * (1.0 - pairing);

    let is_a_language = |column: &&Column| {
        matches!(column.label, Some(Label::Language | Label::English | Label::Word))
            && column.holds_text
            && !column.repeats()
            && column.length < 3.0
            && !column.echoes(word)
            && Some(column.index) != best.extra
    };
    let leaves_much_out =
        unused > 1 || columns.iter().filter(is_a_language).any(|column| Some(column.index) != best.clue);

    let scripts = [word.script, clue.and_then(|clue| clue.script)];

    let candidate = |casting: &roles::Casting| {
        let cells = &column(casting.roles.word)?.cells;
        let row = cells.iter().position(|cell| !cell.word.is_empty())?;
        let clue = casting.roles.clue.and_then(column).map_or("", |clue| clue.cells[row].text);
        Some(Candidate {
            shape,
            roles: casting.roles.clone(),
            names: body.names.clone(),
            score: score - casting.behind,
            words: cells.iter().take(30).map(|cell| cell.word.clone()).collect(),
            first: Word::new(&Entry::new(&cells[row].word, "").word, &notes::one_line(clue)),
            leftovers: notes as f32 / entries as f32,
            scripts,
            leaves_much_out,
        })
    };
    castings.iter().filter_map(candidate).collect()
}

/// A line that is unlike the rest, if there are so many such that some of the list may have been misread. They are
/// notes, and words that look more like sentences or like a word with its clue still on.
pub fn odd_line(body: &Body, roles: &Roles) -> Option<String> {
    let rows: Vec<_> = body.rows().filter(|row| row.kind != Kind::Heading).collect();
    let has_clue = |row: &Row| roles.clue.is_some_and(|clue| !row.cell(clue).is_empty());
    let word = |row: &Row| Cell::new(row.cell(roles.word)).word;
    let is_terse = share(rows.iter().map(|row| length(&word(row)) <= 2.0)) > 0.7;
    let is_paired = share(rows.iter().map(has_clue)) > 0.8;
    let is_odd = |row: &&Row| {
        let word = word(row);
        let least = match (is_terse, has_clue(row)) {
            (true, false) if is_paired => 0.9,
            (true, false) => 0.7,
            _ => 0.4,
        };
        row.kind == Kind::Note
            || (!word.is_empty() && word.chars().count() <= MAX_WORD_CHARS && judge::word(&word) < least)
    };
    let odd: Vec<_> = rows.iter().filter(is_odd).collect();
    (odd.len() > 2 && odd.len() * 25 > rows.len()).then(|| odd[0].first().into())
}

/// Whether a column is not used, though it looks just like the words or the clues.
fn is_passed_over(column: &Column, roles: &Roles, word: &Column, clue: Option<&Column>) -> bool {
    let is_used = [Some(roles.word), roles.clue, roles.extra, roles.part].contains(&Some(column.index));
    let is_like = |other: &Column| {
        judge::contrast(column, other).is_none_or(|contrast| contrast < 0.5)
            && (0.5..2.0).contains(&(column.length / other.length))
    };
    !is_used
        && column.label.is_none()
        && column.holds_text
        && !column.repeats()
        && !column.echoes(word)
        && !clue.is_some_and(|clue| column.echoes(clue))
        && (is_like(word) || clue.is_some_and(is_like))
}

impl Candidate {
    /// Whether a player would see the difference.
    pub fn differs_from(&self, other: &Self) -> bool {
        let unshared =
            |one: &Self, other: &Self| one.words.iter().filter(|word| !other.words.contains(word)).count();
        let has_other_words = (unshared(self, other) + unshared(other, self)) * 5 > self.words.len();
        let is_same_table = Shape { header: other.shape.header, ..self.shape } == other.shape;
        has_other_words
            || (is_same_table && (self.words != other.words || self.roles.clue != other.roles.clue))
    }
}
