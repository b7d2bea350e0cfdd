//! One way to read a section, with the judge's score for it.

use super::body::Body;
use super::judge;
use super::leftovers::Leftovers;
use super::norm::{Fit, Norm};
use super::roles::{self, Asked, Roles};
use super::shape::Shape;
use super::stacking::Stacking;
use crate::words::draft::Entry;
use crate::words::entry::Word;
use crate::words::notes;
use crate::words::reading::Split;
use crate::words::table::Kind;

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
    pub notes_per_entry: f32,
    pub norm: Norm,
    pub leaves_much_out: bool,
    /// Whether it has no clues, though its words could each be a word and its translation.
    pub may_be_pairs: bool,
}

/// The candidates of one shape, the best first. `cost` is how unusual the shape is.
pub fn of_shape(shape: Shape, body: &Body, cost: f32, asked: Asked) -> Vec<Candidate> {
    // A heading, or a word that is defined further on, cannot be the clue. Nor is the word ever in brackets, or in the
    // middle of several lines.
    let is_first_the_word = shape.split == Split::Bracket
        || shape.stacking.is_some_and(|stacking| {
            shape.header.is_none() && stacking != Stacking::Every { rows: 2, has_title: false }
        });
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
    let leftovers = Leftovers { columns: &columns, roles: best, word, clue };
    let score = judge::with_clues(words, clue.map_or(0.0, |clue| judge::clues(word, clue)))
        - 0.06 * leftovers.passed_over() as f32
        - cost;
    let is_by_looks_alone = shape.stacking.is_some_and(Stacking::is_by_looks_alone) && shape.header.is_none();
    let pairing = if is_by_looks_alone { clue.map_or(0.0, |clue| judge::pairing(word, clue)) } else { 1.0 };
    let score = score - 0.35 * (1.0 - pairing);

    // In `**look** after` the bold is only the stress in a phrase.
    let may_be_stress =
        shape.split == Split::Bold && clue.is_some_and(|clue| judge::pairing(word, clue) < 0.3);
    let score = score - if may_be_stress { 0.1 } else { 0.0 };
    let leaves_much_out = may_be_stress || leftovers.leaves_much_out(body, shape.stacking);

    let candidate = |casting: &roles::Casting| {
        let (words, clues) = (column(casting.roles.word)?, casting.roles.clue.and_then(column));
        let norm = Norm::of(words, clues);
        let clue = |row: usize| clues.map_or("", |clues| clues.cells[row].text);
        let entries_shown = words.cells.iter().enumerate().map(|(row, cell)| (&cell.word, clue(row)));
        let shown: Vec<_> =
            entries_shown.filter(|(word, clue)| norm.fit(word, clue) != Fit::Stray).take(30).collect();
        let (word, clue) = shown.iter().find(|(word, _)| !word.is_empty())?;
        Some(Candidate {
            shape,
            roles: casting.roles.clone(),
            names: body.names.clone(),
            score: score - casting.behind,
            words: shown.iter().map(|&(word, _)| word.clone()).collect(),
            first: Word::new(&Entry::new(word, "").word, &notes::one_line(clue)),
            notes_per_entry: notes as f32 / entries as f32,
            leaves_much_out,
            may_be_pairs: norm.paired < 0.3 && words.may_hold_pairs(),
            norm,
        })
    };
    castings.iter().filter_map(candidate).collect()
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
