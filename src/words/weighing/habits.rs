//! How a list's writer sets its rows out, and by that which of them are headings and notes.

use super::column::{ends_a_sentence, is_prose_line, length, share};
use crate::words::formats::outline;
use crate::words::table::{Kind, Lead, Row};
use crate::words::{bullets, clean, labels};

pub struct Habits {
    /// Whether its rows had bullets or numbers, so that no gap makes a title of one.
    has_bullets: bool,
    /// Whether most words have a clue, so that a row of one cell is probably something else.
    is_paired: bool,
    /// Whether nearly every word is short, so that a sentence is probably a note.
    is_terse: bool,
    /// Whether nearly every word has a small first letter, so that several with capitals are probably a title.
    is_small: bool,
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

impl Habits {
    pub fn of(sample: &[Row], has_bullets: bool) -> Self {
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
        let numbered: Vec<_> = (0..sample.len()).filter(|&place| is_numbered(sample[place])).collect();
        let bold = || (0..sample.len()).filter(|&place| sample[place].lead == Lead::Bold);
        Self {
            has_bullets,
            spacing: steps.get(steps.len() * 3 / 10).map_or(1, |&step| step.max(1)),
            is_paired: share(sample.iter().map(has_clue)) >= 0.25
                && share(sample.iter().filter(is_no_prose).map(has_clue)) >= 0.6,
            has_titles: openers.len() > 2
                && share(openers.iter().map(|row| row.first().starts_with(char::is_uppercase))) > 0.7,
            has_numbered_topics: numbered.len() > 2
                && numbered[0] < 3
                && numbered.windows(2).all(|pair| pair[1] > pair[0] + 4),
            has_bold_titles: bold().next().is_some_and(|place| place < 3)
                && bold().count() * 3 <= sample.len()
                && bold().all(|place| !sample[place].first().starts_with(char::is_lowercase)),
            has_stops: share(sample.iter().map(|row| row.cell(row.width() - 1).ends_with('.'))) > 0.8,
            is_terse: share(sample.iter().map(|row| length(row.first()) <= 2.0)) >= 0.75,
            is_small: share(sample.iter().map(|row| row.first().starts_with(char::is_lowercase))) >= 0.75,
            gaps: openers.len() as f32 / sample.len().saturating_sub(1).max(1) as f32,
        }
    }

    /// What a row is, where its format could not say. `above` has been told apart already.
    pub fn kind(&self, row: Row, above: Option<Row>) -> Kind {
        if row.cell(0).starts_with("# ") || (self.has_numbered_topics && is_numbered(row)) {
            return Kind::Heading;
        }
        let Some(only) = row.only() else { return Kind::Cells };
        // Where most rows come after a blank line, it takes a wider gap to set one apart.
        let is_after_gap =
            !self.has_bullets && above.is_none_or(|above| row.line() > above.line() + self.spacing);
        let is_under_heading = !self.has_bullets && above.is_some_and(|above| above.kind == Kind::Heading);
        let is_subheading =
            is_under_heading && self.is_paired && self.gaps > 0.0 && !only.starts_with(char::is_lowercase);
        if (self.has_bold_titles && row.lead == Lead::Bold)
            || ((is_after_gap || is_under_heading) && self.is_title(only))
        {
            Kind::Heading
        } else {
            self.kind_of_lone_cell(only, is_after_gap || is_subheading)
        }
    }

    fn is_title(&self, line: &str) -> bool {
        let capitals = || line.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count();
        let least = if self.has_titles && self.gaps < 0.3 { 1 } else { 3 };
        self.is_small && self.is_terse && capitals() >= least
    }

    fn kind_of_lone_cell(&self, only: &str, is_set_apart: bool) -> Kind {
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

/// In `10 years ago` the number is part of the entry.
fn is_numbered(row: Row) -> bool {
    row.lead == Lead::Number
        && (!row.first().starts_with(char::is_numeric) || bullets::unmarked(row.first(), false).is_some())
}
