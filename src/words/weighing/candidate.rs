//! One way to read a section, with the judge's score for it.

use super::SAMPLE;
use super::body::Body;
use super::column::Column;
use super::judge;
use super::norm::Norm;
use super::roles::{self, Asked, Extra, Roles};
use super::shape::Shape;
use super::stacking::Stacking;
use crate::words::entry::Word;
use crate::words::labels::Label;
use crate::words::notes::{self, Entry};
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
    /// How many of its rows are notes, for each entry.
    pub leftovers: f32,
    pub norm: Norm,
    /// Whether it passes over a whole language, a second word with its clue, or what may be better clues.
    pub leaves_much_out: bool,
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
            && Some(column.index) != best.extra.map(Extra::column)
    };
    let is_spare = |column: &Column| {
        column.holds_text
            && column.fullness() > 0.5
            && ![Some(best.word), best.extra.map(Extra::column), best.part].contains(&Some(column.index))
    };
    let has_weak_clues = clue.map_or(columns.iter().any(is_spare), |clue| {
        clue.holds_sounds()
            || clue.is_mostly(|cell| cell.contains(" = "))
            || clue.distinct < 0.5 * word.distinct
            || (clue.is_form_of(word) && matches!(clue.label, None | Some(Label::Word | Label::Other)))
    });
    // A line over at the end may be one that is missing further up, with every clue after it out of step.
    let has_a_line_over = matches!(shape.stacking, Some(Stacking::Every { rows, .. })
        if (entries + 10) * rows < SAMPLE && body.rows().last().is_some_and(|row| row.width() < rows));
    let leaves_much_out = unused > 1
        || has_a_line_over
        || has_weak_clues
        || columns.iter().filter(is_a_language).any(|column| Some(column.index) != best.clue);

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
            norm: Norm::of(column(casting.roles.word)?, casting.roles.clue.and_then(column)),
            leaves_much_out,
        })
    };
    castings.iter().filter_map(candidate).collect()
}

/// Whether a column is not used, though it looks just like the words or the clues.
fn is_passed_over(column: &Column, roles: &Roles, word: &Column, clue: Option<&Column>) -> bool {
    let is_used = [Some(roles.word), roles.clue, roles.extra.map(Extra::column), roles.part]
        .contains(&Some(column.index));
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
