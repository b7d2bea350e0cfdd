//! A table under its header, with each row sorted into an entry, a heading or a note.

use std::borrow::Cow;

use super::column::{Column, ends_a_sentence, is_prose_line, length, share};
use crate::text;
use crate::words::formats::outline;
use crate::words::table::{Kind, Lead, MOST_COLUMNS, Row, Table, Trust};
use crate::words::{clean, labels};

/// A section is weighed by this many rows.
pub const SAMPLE: usize = 1000;
/// The judge looks at this many of them, and at this many columns unless others are asked for.
const JUDGED_ROWS: usize = 90;
const JUDGED_COLUMNS: usize = 24;

pub struct Body<'a> {
    pub table: Cow<'a, Table>,
    /// How many rows are titles and the header.
    pub top: usize,
    /// One for each column, and empty where it has no name.
    pub names: Vec<String>,
    /// Whether most words have a clue, so that a row of one cell is probably something else.
    is_paired: bool,
    /// Whether nearly every word is short, so that a sentence is probably a note.
    is_terse: bool,
    /// Whether nearly every word has a small first letter, so that several with capitals are probably a title.
    is_small: bool,
    /// Whether most entries have an example under them.
    has_examples: bool,
    /// Whether nearly every row ends in a full stop.
    has_stops: bool,
    /// Whether the rows after blank lines mostly begin with a capital.
    has_titles: bool,
    /// Whether a few rows are in bold and have capitals, the first of them at the top.
    has_bold_titles: bool,
    /// Whether a few rows are numbered, each with many under it that are not.
    has_numbered_topics: bool,
    /// The share of its rows that come after a blank line.
    gaps: f32,
    /// How many lines there are from one row to the next, as a rule.
    spacing: usize,
}

/// The rows from `top` on, but for each sentence that stands under an entry and uses its word. Unless such
/// examples are usual in the list, one with a clue is an entry.
fn without_examples(table: &Table, top: usize, are_usual: bool) -> impl Iterator<Item = Row<'_>> {
    let mut word = "";
    table.rows().skip(top).filter(move |&row| {
        let is_example = row.kind != Kind::Heading
            && table.trust == Trust::None
            && is_example_of(word, row)
            && (are_usual || row.only().is_some());
        if !is_example {
            word = if row.only().is_some() { "" } else { row.first() };
        }
        !is_example
    })
}

fn is_example_of(word: &str, row: Row) -> bool {
    let stem = &word[..word.floor_char_boundary(5)];
    let has_capital = row.first().starts_with(char::is_uppercase);
    let is_a_sentence = || match row.only() {
        Some(line) => length(line) > 2.0 && (has_capital || ends_a_sentence(line) || length(line) > 4.0),
        // It has a translation.
        None if length(word) <= 2.0 && length(row.first()) > 4.0 && row.first().contains(stem) => true,
        // It has been cut at a dash or a comma of its own.
        None => {
            has_capital
                && word.starts_with(char::is_lowercase)
                && length(row.first()) > 1.0
                && row.width() == 2
                && row.cells().map(length).sum::<f32>() > 7.0
        }
    };
    stem.len() > 3
        && is_a_sentence()
        && row.cells().any(|cell| cell.to_lowercase().contains(&stem.to_lowercase()))
}

impl<'a> Body<'a> {
    /// `header` is the place of the row that names the columns.
    pub fn new(table: Cow<'a, Table>, header: Option<usize>) -> Self {
        let top = header.map_or(0, |place| place + 1);
        let start = || table.rows().skip(top).take(100);
        let examples = start()
            .zip(start().skip(1))
            .filter(|&(above, row)| above.only().is_none() && is_example_of(above.first(), row));
        let has_examples = examples.count() * 4 > start().count();
        let sample: Vec<_> = without_examples(&table, top, has_examples)
            .filter(|row| row.kind == Kind::Cells)
            .take(500)
            .collect();
        let mut names = match header.and_then(|place| table.rows().nth(place)) {
            Some(row) => row.cells().take(MOST_COLUMNS).map(text::clean).collect(),
            None => table.header.clone(),
        };
        let width = sample.iter().map(|row| row.width()).max().unwrap_or(0).min(MOST_COLUMNS);
        names.resize(width.max(names.len()), String::new());
        let has_clue =
            |row: &Row| row.filled().filter(|cell| cell.contains(char::is_alphabetic)).nth(1).is_some();
        let is_no_prose = |row: &&Row| !row.only().is_some_and(is_prose_line);
        let openers: Vec<_> = sample
            .windows(2)
            .filter(|pair| pair[1].line() > pair[0].line() + 1)
            .map(|pair| pair[1])
            .collect();
        let mut steps: Vec<_> =
            sample.windows(2).map(|pair| pair[1].line().saturating_sub(pair[0].line())).collect();
        steps.sort_unstable();
        let numbered: Vec<_> =
            (0..sample.len()).filter(|&place| sample[place].lead == Lead::Number).collect();
        let bold = || (0..sample.len()).filter(|&place| sample[place].lead == Lead::Bold);
        Self {
            spacing: steps.get(steps.len() * 3 / 10).map_or(1, |&step| step.max(1)),
            top,
            names,
            has_examples,
            is_paired: share(sample.iter().map(has_clue)) >= 0.25
                && share(sample.iter().filter(is_no_prose).map(has_clue)) >= 0.6,
            has_titles: openers.len() > 2
                && share(openers.iter().map(|row| row.first().starts_with(char::is_uppercase))) > 0.7,
            has_numbered_topics: numbered.len() > 2 && numbered.windows(2).all(|pair| pair[1] > pair[0] + 4),
            has_bold_titles: bold().next().is_some_and(|place| place < 3)
                && bold().count() * 3 <= sample.len()
                && bold().all(|place| !sample[place].first().starts_with(char::is_lowercase)),
            has_stops: share(sample.iter().map(|row| row.cell(row.width() - 1).ends_with('.'))) > 0.8,
            is_terse: share(sample.iter().map(|row| length(row.first()) <= 2.0)) >= 0.75,
            is_small: share(sample.iter().map(|row| row.first().starts_with(char::is_lowercase))) >= 0.75,
            gaps: openers.len() as f32 / sample.len().saturating_sub(1).max(1) as f32,
            table,
        }
    }

    /// The heading that its first rows stand under, if that is above the header.
    pub fn heading_above(&self) -> Option<&str> {
        Some(self.table.rows().take(self.top).filter(|row| row.kind == Kind::Heading).last()?.first())
    }

    /// The rows under the header, but for the header itself where it is repeated.
    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut last: Option<Row> = None;
        let is_header_again = |row: &Row| {
            let mut named =
                self.names.iter().enumerate().filter(|(_, name)| !name.is_empty()).take(2).peekable();
            self.top > 0
                && named.peek().is_some()
                && named.all(|(index, name)| name.eq_ignore_ascii_case(row.cell(index)))
        };
        without_examples(&self.table, self.top, self.has_examples)
            .filter(move |row| !is_header_again(row))
            .map(move |mut row| {
                // Where most rows come after a blank line, it takes a wider gap to set one apart.
                let is_after_gap = last.is_none_or(|last| row.line() > last.line() + self.spacing);
                let is_set_apart = is_after_gap && !self.table.has_bullets;
                let is_under_heading =
                    !self.table.has_bullets && last.is_some_and(|last| last.kind == Kind::Heading);
                let is_subheading = is_under_heading
                    && self.is_paired
                    && self.gaps > 0.0
                    && !row.first().starts_with(char::is_lowercase);
                row.kind = match row.only() {
                    Some(only)
                        if row.kind == Kind::Cells
                            && (is_set_apart || is_under_heading)
                            && self.is_title(only) =>
                    {
                        Kind::Heading
                    }
                    _ => self.kind(row, is_set_apart || is_subheading),
                };
                last = Some(row);
                row
            })
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.rows().filter(|row| row.kind == kind).count()
    }

    /// Its columns as far as the judge needs them, from rows that are spread over the whole.
    pub fn columns(&self, asked: [Option<usize>; 2]) -> Vec<Column<'_>> {
        let entries: Vec<_> = self.rows().filter(|row| row.kind == Kind::Cells).collect();
        // Runs of rows, since every second one might be all words or all clues.
        let step = entries.len().div_ceil(JUDGED_ROWS).max(1);
        let judged: Vec<_> = entries.chunks(30).step_by(step).flatten().collect();
        let is_wanted = |&index: &usize| {
            asked.contains(&Some(index)) || (index < JUDGED_COLUMNS && !self.table.ignored.contains(&index))
        };
        let column = |index| Column::new(index, &self.names[index], judged.iter().map(|row| row.cell(index)));
        (0..self.names.len()).filter(is_wanted).map(column).collect()
    }

    fn is_title(&self, line: &str) -> bool {
        let capitals = || line.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count();
        let least = if self.has_titles && self.gaps < 0.3 { 1 } else { 3 };
        self.is_small && self.is_terse && self.table.trust == Trust::None && capitals() >= least
    }

    /// What a row is, where its format could not say.
    fn kind(&self, row: Row, is_set_apart: bool) -> Kind {
        if row.kind != Kind::Cells || self.table.trust > Trust::None {
            return row.kind;
        } else if row.cell(0).starts_with("# ") {
            return Kind::Heading;
        }
        if (self.has_numbered_topics && row.lead == Lead::Number)
            || (self.has_bold_titles && row.lead == Lead::Bold && row.only().is_some())
        {
            return Kind::Heading;
        }
        let Some(only) = row.only() else { return Kind::Cells };
        if !self.is_paired && !is_set_apart && clean::is_bare(only) {
            return Kind::Cells;
        }

        let ends_a_sentence = ends_a_sentence(only);
        let is_in_capitals =
            only.len() > 3 && only.contains(char::is_uppercase) && !only.contains(char::is_lowercase);
        // A title would have a capital, or a gap under it.
        let is_first_word = (self.gaps == 0.0 || self.spacing > 1) && only.starts_with(char::is_lowercase);
        if outline::is_heading(only)
            || labels::is_dated_part(only)
            || (is_set_apart && outline::is_title(only))
        {
            Kind::Heading
        } else if only.starts_with('=') {
            // What is left of a key such as `* = hard word`.
            Kind::Note
        } else if !self.is_paired {
            if self.is_terse && ends_a_sentence && length(only) > 3.0 { Kind::Note } else { Kind::Cells }
        } else if is_prose_line(only) || (ends_a_sentence && only.contains(' ') && !self.has_stops) {
            Kind::Note
        } else if (is_set_apart && !is_first_word) || is_in_capitals || labels::is_part(only) {
            Kind::Heading
        } else {
            Kind::Cells
        }
    }
}
