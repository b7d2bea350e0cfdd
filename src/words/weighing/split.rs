//! The ways in which lines of text can be split into cells.

use std::borrow::Cow;

use clap::ValueEnum;

use super::column::{has_sounds, is_prose_line, length, share};
use super::phrasebook;
use crate::text::script;
use crate::words::document::Content;
use crate::words::formats::outline::{self, Outline};
use crate::words::formats::{delimited, html};
use crate::words::marks::Cut;
use crate::words::reading::Split;
use crate::words::table::{Kind, Row, Table, Trust};
use crate::words::{builtin, clean, marks};

/// The lines that a split would apply to. There are none in a table that has its cells already.
pub fn lines(content: &Content) -> Vec<&str> {
    match content {
        Content::Text { text, .. } => Outline::of(text)
            .items()
            .filter(|item| item.kind != Kind::Heading)
            .map(|item| item.text)
            .collect(),
        Content::Table(table) if is_of_lines(table) => {
            table.rows().filter(|row| row.kind == Kind::Cells).flat_map(Row::filled).collect()
        }
        Content::Table(_) => Vec::new(),
    }
}

/// Whether each cell is a whole entry: the table has one column, or is only there to set its entries side by side.
fn is_of_lines(table: &Table) -> bool {
    let cells = table.rows().flat_map(Row::filled).take(200);
    table.trust != Trust::Wholly
        && (table.width() == 1 || share(cells.map(|cell| marks::at_any(cell).is_some())) > 0.9)
}

/// The splits that are worth weighing.
pub fn candidates(lines: &[&str]) -> Vec<Split> {
    let is_used = |split: &Split| split.share_of(lines) > if *split == Split::Tab { 0.0 } else { 0.2 };
    // No word holds a tab.
    let whole = Some(Split::None).filter(|_| Split::Tab.share_of(lines) < 0.5);
    // Under a first line that has every column, two tabs together stand round an empty cell and are no gap.
    let tabs = |line: &&str| line.matches('\t').count();
    let is_a_sheet = lines.first().map(tabs).is_some_and(|first| {
        first > 1 && !lines[0].contains("\t\t") && lines.iter().all(|line| tabs(line) <= first)
    });
    let splits = Split::value_variants().iter().copied().filter(|&split| split != Split::Gap || !is_a_sheet);
    whole.into_iter().chain(splits.filter(is_used)).collect()
}

pub fn table(content: &Content, split: Split) -> Cow<'_, Table> {
    let table = cells(content, split);
    phrasebook::read(&table).map_or(table, Cow::Owned)
}

fn cells(content: &Content, split: Split) -> Cow<'_, Table> {
    let (text, lines_above) = match content {
        Content::Text { text, lines_above } => (text, *lines_above),
        Content::Table(table) if split == Split::None || !is_of_lines(table) => return Cow::Borrowed(table),
        Content::Table(lines) => {
            let mut table = Table::trusted(lines.trust);
            table.has_header_row = lines.has_header_row;
            for row in lines.rows() {
                row.filled().for_each(|line| split.push(&mut table, row.kind, row.line(), line, ""));
            }
            return Cow::Owned(table);
        }
    };
    let outline = Outline::of(text);
    // Rows that are numbered and quoted are a spreadsheet's all the same.
    let has_quoted_cells = |&delimiter: &u8| text.contains(&format!("\"{}\"", char::from(delimiter)));
    if let Some(delimiter) =
        split.delimiter(text).filter(|delimiter| !outline.is_marked || has_quoted_cells(delimiter))
    {
        return Cow::Owned(delimited::fill(Table::default(), text, delimiter, lines_above));
    }
    let has_html = html::is_in(text);
    let has_columns = split.makes_columns(outline);
    let mut table = Table::default();
    table.has_bullets = outline.is_marked;
    for item in outline.items() {
        let line = if has_html { html::plain(item.text).into() } else { Cow::from(item.text) };
        if has_columns && item.kind == Kind::Cells && item.below.is_empty() && split.once(&line).is_some() {
            table.push(lines_above + item.line, split.cells(&line));
        } else {
            split.push(&mut table, item.kind, lines_above + item.line, &line, &item.below);
        }
        table.set_lead(lines_above + item.line, item.lead);
    }
    Cow::Owned(table)
}

/// Whether the commas are those of prose, and not a spreadsheet's.
fn has_spaced_commas(lines: &[&str]) -> bool {
    share(lines.iter().map(|line| line.matches(',').count() == line.matches(", ").count())) > 0.95
}

/// The delimiter that every line has as many of, as in a spreadsheet's export. In `go,went,gone;ir,marcharse` that is
/// the semicolon.
fn even_delimiter(lines: &[&str]) -> Option<Split> {
    let is_even = |&(_, mark): &(Split, char)| {
        let count = |line: &&str| line.matches(mark).count();
        lines.len() > 3
            && count(&lines[0]) > 0
            && share(lines.iter().map(|line| count(line) == count(&lines[0]))) > 0.9
    };
    [(Split::Semicolon, ';'), (Split::Bar, '|'), (Split::Comma, ',')]
        .into_iter()
        .find(is_even)
        .map(|(split, _)| split)
}

impl Split {
    fn share_of(self, lines: &[&str]) -> f32 {
        share(lines.iter().map(|line| self.once(line).is_some()))
    }

    /// What it takes off a reading's score: more for a mark that phrases have too, and for each line that lacks it.
    pub fn cost(self, lines: &[&str], table: &Table) -> f32 {
        let is_prose = self == Self::Comma && has_spaced_commas(lines);
        let (always, if_lacking) = match self {
            Self::None => return 0.3 * share(lines.iter().map(|line| marks::at_sure(line).is_some())),
            Self::Tab | Self::Equals => (0.0, 0.05),
            Self::Comma if is_prose => (0.08, 0.6),
            Self::Comma | Self::Bar | Self::Semicolon => (0.01, 0.2),
            Self::Dash => (0.01, 0.15),
            Self::Bold => (0.03, 0.15),
            Self::Colon | Self::Symbol => (0.02, 0.35),
            Self::Hyphen => (0.03, 0.8),
            Self::Gap | Self::Tag | Self::Mixed => (0.05, 0.4),
            Self::Script => (0.06, 0.4),
            Self::Bracket => (0.03, 0.6),
            Self::Slash | Self::Stop => (0.08, 0.6),
            Self::Space if share(lines.iter().map(|line| line.split_whitespace().count() <= 2)) > 0.7 => {
                (0.2, 0.6)
            }
            Self::Space => (0.3, 0.0),
        };
        // A sentence among the entries is weighed later, as a note.
        let is_undivided = |row: Row| row.only().is_some_and(|line| !is_prose_line(line));
        let undivided = share(table.rows().filter(|row| row.kind == Kind::Cells).map(is_undivided));
        // A quoted cell may run over several lines, of which only the first has the mark.
        let marked = self.share_of(lines);
        let lacking = undivided.min(1.0 - marked);
        // In `go, went - ir` the comma is within the word.
        let is_weak = is_prose
            || matches!(
                self,
                Self::Slash | Self::Bracket | Self::Script | Self::Tag | Self::Stop | Self::Space
            );
        let has_better_mark = |line: &&str| Self::Mixed.once(line).is_some();
        // In `**tener** hambre - to be hungry` the word goes on after the bold.
        let goes_on = |line: &&str| {
            let between = self
                .once(line)
                .and_then(|(_, rest)| Split::Mixed.once(rest))
                .map_or("", |(start, _)| start.trim());
            between.starts_with(char::is_alphabetic) && length(between) <= 2.0
        };
        let overridden = match self {
            Self::Bold => share(lines.iter().map(goes_on)),
            _ if is_weak => share(lines.iter().map(has_better_mark)),
            _ => 0.0,
        };
        let is_within_cells = even_delimiter(lines)
            .is_some_and(|even| even != self && (matches!(self, Self::Comma | Self::Script) || marked < 0.9));
        // Of two marks that cut the lines alike, the one that more of them have is the list's own.
        let borrowed = 0.1 * (1.0 - marked);
        always + borrowed + if_lacking * lacking + 0.55 * overridden + if is_within_cells { 0.6 } else { 0.0 }
    }

    /// What stands between its cells, for those that make any number of them.
    pub fn joint(self) -> Option<&'static str> {
        match self {
            Self::Tab | Self::Gap | Self::Space => Some(" "),
            Self::Bar => Some(" | "),
            Self::Semicolon => Some("; "),
            Self::Comma => Some(", "),
            _ => None,
        }
    }

    /// The delimiter, if the text is as a spreadsheet writes it. Its quotes then have a meaning.
    fn delimiter(self, text: &str) -> Option<u8> {
        let delimiter = match self {
            Self::Tab => return Some(b'\t'),
            // A sheet of one column quotes the cells that hold a line break.
            Self::None if delimited::is_one_quoted_column(text) => return Some(b'\t'),
            Self::Bar => b'|',
            Self::Semicolon => b';',
            Self::Comma => b',',
            _ => return None,
        };
        let is_tight =
            text.as_bytes().windows(2).any(|pair| pair[0] == delimiter && !pair[1].is_ascii_whitespace());
        is_tight.then_some(delimiter)
    }

    /// Whether a mark that mostly makes two cells makes columns: with a topic before the word, as in
    /// `fruit -- apple -- jabłko`, or with scores after the clue, as in `år/year/0/0`.
    fn makes_columns(self, outline: Outline) -> bool {
        if !matches!(self, Self::Dash | Self::Equals | Self::Colon | Self::Slash) {
            return false;
        }
        let entries = outline.items().filter(|item| item.kind == Kind::Cells).take(200);
        let rows: Vec<Vec<_>> = entries.map(|item| self.cells(item.text).take(4).collect()).collect();
        let repeats = |column: usize| {
            share(rows.windows(2).map(|pair| pair[0].get(column) == pair[1].get(column))) > 0.5
        };
        let have = |cells: usize| share(rows.iter().map(|row| row.len() >= cells)) > 0.9;
        (have(3) && repeats(0)) || (have(4) && repeats(3))
    }

    /// Cuts a line at every mark.
    fn cells(self, line: &str) -> impl Iterator<Item = Cow<'_, str>> {
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let (cell, after) =
                self.once(rest?).map_or((rest?, None), |(cell, after)| (cell, Some(after.trim_start())));
            rest = after;
            Some(unquoted(cell))
        })
    }

    /// Adds a line as a row. `below` is a definition that stands under it.
    fn push(self, table: &mut Table, kind: Kind, number: usize, line: &str, below: &str) {
        // Where colons part the entries, a line that ends in one may be a word that still lacks its clue.
        if let Some(word) = line
            .strip_suffix(':')
            .filter(|word| self == Self::Colon && kind == Kind::Heading && !outline::is_heading(word))
        {
            return table.push(number, [word]);
        } else if kind == Kind::Heading || (below.is_empty() && clean::is_bare(line)) {
            return table.push_as(kind, number, [line]);
        }
        if self.joint().is_some() && self.once(line).is_some() && below.is_empty() && kind == Kind::Cells {
            return table.push(number, self.cells(line));
        }
        let (word, clue) = self
            .once(line)
            .filter(|_| self != Self::Space && (self != Self::Bracket || below.is_empty()))
            .or_else(|| self.otherwise(line))
            .unwrap_or((line, ""));
        // Under a line that has its clue, what follows only adds to it.
        let is_only_a_note = !below.is_empty()
            && ((clue.trim().starts_with('/') && has_sounds(clue)) || clean::is_part_of_speech(clue.trim()));
        let clue =
            if marks::trimmed(clue).is_empty() || is_only_a_note { below.into() } else { unquoted(clue) };
        table.push_as(kind, number, [unquoted(word), clue]);
    }

    /// Cuts a line that lacks its mark. Another mark parts a word from its clue, but a long start may be a sentence's.
    fn otherwise(self, line: &str) -> Cut<'_> {
        let is_a_pair = |&(word, clue): &(&str, &str)| {
            self != Self::None
                && (length(word) <= 3.0
                    || (length(word) <= 6.0 && script::of_text(word) != script::of_text(clue)))
        };
        // `well-known` is one word.
        let at_hyphen = || {
            Self::Hyphen
                .once(line)
                .filter(|(word, _)| self == Self::Dash && word.len() > 3 && !builtin::is_english(word))
        };
        marks::at_any(line).or_else(at_hyphen).filter(is_a_pair).or_else(|| marks::at_sure(line))
    }
}

/// A one-column CSV quotes the phrases that hold a comma, and doubles their own quotes.
fn unquoted(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    match text.trim_end_matches(',').strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => inner.replace("\"\"", "\"").into(),
        _ => text.into(),
    }
}
