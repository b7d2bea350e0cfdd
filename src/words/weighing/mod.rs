//! Finds how to read a section. Its first rows are read in every likely way, and one judge scores each result.
//!
//! A reading has a `Shape`, which splits lines into cells, joins stacked rows, takes off a header and parts entries
//! that stand side by side. That leaves a `Body` with a row for each entry, whose columns are given their `Roles`.

mod body;
mod candidate;
mod cards;
#[cfg(test)]
mod cards_tests;
mod column;
#[cfg(test)]
mod columns_tests;
mod cover;
mod examples;
mod habits;
mod header;
mod judge;
mod leftovers;
#[cfg(test)]
mod lines_tests;
mod norm;
#[cfg(test)]
mod norm_tests;
mod phrasebook;
mod roles;
mod shape;
mod split;
mod spreading;
mod stacking;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

pub use self::body::Body;
pub use self::candidate::Candidate;
pub use self::cover::is_cover;
use self::header::Header;
pub use self::norm::{Fit, Norm};
use self::roles::Asked;
pub use self::roles::{Extra, Roles};
use self::shape::Shape;
use self::stacking::Stacking;
use super::document::Content;
use super::entry::Refusal;
use super::formats;
use super::misfits::Example;
use super::reading::{self, HasHeader, Layout, Reading, Split};
use super::table::{Kind, SAMPLE, Table, Trust};

/// The preview offers no more readings than this.
const MOST_CHOICES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// Another reading scores nearly as well.
    Close,
    /// Even the best does not look much like a word list.
    Poor,
    /// It lacks the clues that the rest of the document has, is in another script, or has far longer entries.
    Unlike,
    /// Its words are in the script that the rest of the document has its clues in, and the other way about.
    Reversed,
    /// Some of its lines are unlike the rest.
    Uneven(Example),
}

pub struct Verdict {
    /// The best, and then others that give something else.
    pub candidates: Vec<Candidate>,
    pub doubt: Option<Doubt>,
}

impl Verdict {
    pub fn best(&self) -> &Candidate {
        &self.candidates[0]
    }
}

/// Fails if a column is asked for that is not there, or if there is nothing to read.
pub fn weigh(content: &Content, reading: &Reading) -> Result<Verdict, Refusal> {
    let sample = match content {
        Content::Table(table) => Content::Table(table.start(SAMPLE)),
        Content::Text { text, lines_above } => {
            Content::Text { text: formats::delimited::start(text, SAMPLE).into(), lines_above: *lines_above }
        }
    };
    let mut all = match content {
        Content::Table(table) if table.trust == Trust::Wholly => vec![as_written(table)],
        _ => every_reading(&sample, reading)?,
    };
    all.sort_by(|one, other| other.score.total_cmp(&one.score));
    // A layout that a section cannot have is meant for another section.
    if all.iter().any(|candidate| Some(candidate.shape.layout()) == reading.layout) {
        all.retain(|candidate| Some(candidate.shape.layout()) == reading.layout);
    }
    if reading.word.is_some() || reading.clue.is_some() {
        return Ok(Verdict { candidates: vec![with_asked_columns(&all, &sample, reading)?], doubt: None });
    }

    let mut candidates: Vec<Candidate> = Vec::new();
    // A shape that gives nothing new is not offered, and its flags would choose it over a worse one that does.
    let mut passed_over = Vec::new();
    for candidate in all {
        let is_told_apart =
            |kept: &Candidate| candidate.differs_from(kept) && has_other_flags(&candidate, kept);
        if candidates.len() < MOST_CHOICES
            && candidates.iter().all(is_told_apart)
            && !passed_over.contains(&flags(candidate.shape))
        {
            candidates.push(candidate);
        } else if candidates.iter().all(|kept| kept.shape != candidate.shape) {
            passed_over.push(flags(candidate.shape));
        }
    }
    if let [best, others @ ..] = &mut candidates[..] {
        others.sort_by_key(|other| place_among_choices(other, best));
    }
    let lines = split::lines(&sample).len();
    let doubt = match &candidates[..] {
        [] => return Err(Refusal::Empty),
        _ if reading.has_shape() => None,
        [best, ..]
            if best.score < judge::POOR || (best.words.len() < 5 && lines > 5 * best.words.len() + 5) =>
        {
            Some(Doubt::Poor)
        }
        // Nothing shows whether definitions that stand apart are in their words' order, or shuffled for an exercise.
        [best, _, ..] if best.shape.stacking == Some(Stacking::Halves) => Some(Doubt::Close),
        // Any line of prose can be cut at its spaces.
        [best, _, ..] if best.shape.split == Split::Space => Some(Doubt::Close),
        // Few lists of phrases have just two words in each.
        [best, others @ ..]
            if best.may_be_pairs && others.iter().any(|other| other.shape.split == Split::Space) =>
        {
            Some(Doubt::Close)
        }
        [best, next, ..] if best.score - next.score < judge::CLOSE => Some(Doubt::Close),
        [best, _, ..] if best.leaves_much_out => Some(Doubt::Close),
        _ => None,
    };
    Ok(Verdict { candidates, doubt })
}

/// After those that are close come the ones that would answer the doubt, which is seldom about the header.
fn place_among_choices(other: &Candidate, best: &Candidate) -> u8 {
    let has_other_clues = other.shape == best.shape && other.roles.word == best.roles.word;
    let has_other_header = other.shape.header != best.shape.header
        && flags(Shape { header: best.shape.header, ..other.shape }) == flags(best.shape);
    if best.score - other.score < judge::CLOSE {
        0
    } else if has_other_clues && best.leaves_much_out {
        1
    } else if has_other_header {
        3
    } else {
        2
    }
}

/// What `--split`, `--layout` and `--header` can say of a shape.
fn flags(shape: Shape) -> (Split, Layout, bool) {
    (shape.split, shape.layout(), shape.header.is_some())
}

/// Of two shapes that the flags cannot tell apart, only the better can be had.
fn has_other_flags(one: &Candidate, other: &Candidate) -> bool {
    flags(one.shape) != flags(other.shape) || (one.shape == other.shape && one.roles != other.roles)
}

/// For a table whose format has said that it is words and clues.
fn as_written(table: &Table) -> Candidate {
    Candidate {
        shape: Shape { split: Split::None, stacking: None, header: None, spreading: None },
        roles: Roles { clue: Some(1), ..Roles::default() },
        names: vec![String::new(); table.width()],
        score: 1.0,
        words: Vec::new(),
        first: Default::default(),
        notes_per_entry: 0.0,
        norm: Norm::default(),
        leaves_much_out: false,
        may_be_pairs: false,
    }
}

fn every_reading(sample: &Content, reading: &Reading) -> Result<Vec<Candidate>, Refusal> {
    let lines = split::lines(sample);
    let splits = match reading.split {
        Some(asked) if !lines.is_empty() => vec![asked],
        _ => split::candidates(&lines),
    };
    let mut all = Vec::new();
    for split in splits {
        let table = split::table(sample, split);
        if is_only_a_header(&table, reading) {
            return Err(Refusal::OnlyHeader);
        }
        let cost = split.cost(&lines, &table);
        let shape = Shape { split, stacking: None, header: None, spreading: None };
        all.extend(with_and_without_header(shape, &table, cost, reading));
        for (stacking, extra) in shape::stackings(&table, split) {
            let shape = Shape { stacking: Some(stacking), ..shape };
            let stacked = stacking.apply(&table);
            // Words that have been joined to their definitions no longer lack the mark.
            let cost = if stacking == Stacking::Repeated { split.cost(&lines, &stacked) } else { cost };
            all.extend(with_and_without_header(shape, &stacked, cost + extra, reading));
        }
    }
    Ok(all)
}

fn is_only_a_header(table: &Table, reading: &Reading) -> bool {
    let has_nothing_under = |header: Header| {
        let mut under = table.rows().skip(header.place + 1).filter(|row| row.kind == Kind::Cells);
        header::is_of_labels(table, header)
            && !under.any(|row| row.filled().any(|cell| cell.contains(char::is_alphabetic)))
    };
    reading.header != Some(HasHeader::No) && header::find(table, reading).is_some_and(has_nothing_under)
}

/// One row more or less hardly moves the judge's score, so it is the header's own likelihood that ranks the two.
fn with_and_without_header(shape: Shape, table: &Table, cost: f32, reading: &Reading) -> Vec<Candidate> {
    let could_be = |header: &Header| match shape.stacking {
        None => true,
        Some(Stacking::Every { .. } | Stacking::Paragraphs) => {
            header.place < 2 && header::is_of_labels(table, *header)
        }
        Some(_) => false,
    };
    let Some(header) = header::find(table, reading).filter(could_be) else {
        return spread(shape, table, cost);
    };
    let (with, without) = (Shape { header: Some(header.place), ..shape }, shape);
    let has_header = reading.header.map_or(header.is_likely(), |asked| asked == HasHeader::Yes);
    let (likely, unlikely) = if has_header { (with, without) } else { (without, with) };
    // A header that reads as one speaks for the split that made it.
    let cost =
        cost - if has_header && table.width() > 1 { 0.2 * (header.likelihood.min(1.0) - 0.5) } else { 0.0 };
    let mut candidates = spread(likely, table, cost);
    if reading.header.is_none() && shape.stacking.is_none() {
        let best = |candidates: &[Candidate]| candidates.iter().map(|one| one.score).fold(0.0, f32::max);
        let others = spread(unlikely, table, cost);
        let behind = if header.is_doubtful() { judge::CLOSE / 2.0 } else { 0.2 };
        let shift = best(&candidates) - behind - best(&others);
        candidates.extend(others.into_iter().map(|other| Candidate { score: other.score + shift, ..other }));
    }
    candidates
}

fn spread(shape: Shape, table: &Table, cost: f32) -> Vec<Candidate> {
    let body = Body::new(Cow::Borrowed(table), shape.header);
    if shape.stacking.is_some() {
        return candidate::of_shape(shape, &body, cost, Asked::default());
    }
    let mut candidates = Vec::new();
    for (spreading, extra) in shape::spreadings(&body, shape.split) {
        let spread = spreading.map(|spreading| Body::new(Cow::Owned(spreading.apply(&body)), None));
        let shape = Shape { spreading, ..shape };
        candidates.extend(candidate::of_shape(
            shape,
            spread.as_ref().unwrap_or(&body),
            cost + extra,
            Asked::default(),
        ));
    }
    candidates
}

/// The best of `ranked` with the columns that are asked for. In a grid, they are those of the table as it stands.
fn with_asked_columns(
    ranked: &[Candidate],
    sample: &Content,
    reading: &Reading,
) -> Result<Candidate, Refusal> {
    let best = ranked.first().ok_or(Refusal::Empty)?;
    let clue = reading.clue.as_ref().filter(|_| !reading.has_no_clue());
    let is_grid = matches!(best.shape.layout(), Layout::Grid | Layout::Columns);
    let shape = if is_grid && (reading.word.is_some() || clue.is_some()) {
        Shape { spreading: None, ..best.shape }
    } else {
        best.shape
    };
    let body = shape.apply(sample);
    let find = |asked: &String| {
        let lacking = || Refusal::NoSuchColumn(crate::text::clean(asked), body.names.clone());
        reading::find(asked, body.names.iter().map(String::as_str)).ok_or_else(lacking)
    };
    let asked = Asked {
        word: reading.word.as_ref().map(find).transpose()?,
        clue: clue.map(find).transpose()?,
        has_no_clue: reading.has_no_clue(),
    };
    candidate::of_shape(shape, &body, 0.0, asked).into_iter().next().ok_or(Refusal::Empty)
}
