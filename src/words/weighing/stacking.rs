//! Layouts in which a clue stands below its word. Each is turned into a table with a row for each entry.

use std::collections::{HashMap, HashSet};

use super::column::{ends_a_sentence, length};
use crate::text::script;
use crate::words::draft::Entry;
use crate::words::formats::outline;
use crate::words::labels::{Label, label};
use crate::words::marks;
use crate::words::table::{Kind, Row, Table};

/// No entry has more lines than this.
const MOST_LINES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stacking {
    /// Each entry has so many rows. There may be a title above the first.
    Every { rows: usize, has_title: bool },
    /// Entries are parted by blank lines.
    Paragraphs,
    /// An entry begins at each short line that follows a long one, or one in another script.
    ShortLines,
    /// Each heading is a word, and what stands under it its clue.
    Headings,
    /// The words come first, and later again, each with its definition.
    Repeated,
    /// The words come first, and then as many definitions in the same order.
    Halves,
}

impl Stacking {
    pub fn is_by_looks_alone(self) -> bool {
        !matches!(self, Self::Headings | Self::Repeated)
    }

    pub fn apply(self, table: &Table) -> Table {
        match self {
            Self::Every { rows, has_title } => stacks(table, has_title, |stack, _| stack.len() == rows),
            Self::Paragraphs => {
                stacks(table, false, |stack, row| row.line() > stack[stack.len() - 1].line() + 1)
            }
            Self::ShortLines => stacks(table, false, |stack, row| {
                let (word, above) = (stack[0].first(), stack[stack.len() - 1].first());
                let is_like_it =
                    is_short(row.first()) && script::of_text(row.first()) == script::of_text(word);
                is_like_it
                    && (stack.len() == 1
                        || !is_short(above)
                        || script::of_text(above) != script::of_text(word))
            }),
            Self::Headings => headings(table),
            Self::Repeated => repeated(table),
            Self::Halves => halves(table),
        }
    }
}

fn is_short(line: &str) -> bool {
    length(&Entry::new(line, "").word) <= 3.0
        && line.starts_with(char::is_alphabetic)
        && !line.ends_with(['.', '。'])
}

/// Gathers rows until `is_full` says that the next begins another stack, and turns each stack on its side.
fn stacks(table: &Table, mut has_title: bool, is_full: impl Fn(&[Row], Row) -> bool) -> Table {
    let mut turned = Table::default();
    let mut stack: Vec<Row> = Vec::new();
    for row in table.rows() {
        // Among numbered words, the lines without numbers have been taken for headings and notes.
        let is_heading = row.kind == Kind::Heading && (stack.len() != 1 || outline::is_heading(row.first()));
        let is_apart = is_heading || (row.kind != Kind::Cells && stack.is_empty());
        if !stack.is_empty() && (is_apart || stack.len() == MOST_LINES || is_full(&stack, row)) {
            turn(&mut stack, &mut turned);
        }
        if is_apart {
            turned.push_row(row);
        } else if std::mem::take(&mut has_title) {
            turned.push_as(Kind::Heading, row.line(), row.cells());
        } else {
            stack.push(row);
        }
    }
    turn(&mut stack, &mut turned);
    turned
}

/// Whether a definition goes on in the next line.
fn is_unfinished(line: &str, next: &str) -> bool {
    line.ends_with([',', ';'])
        || (line.len() > 40 && !line.ends_with('.') && next.starts_with(char::is_lowercase))
}

fn turn(stack: &mut Vec<Row>, into: &mut Table) {
    for column in 0..stack.iter().map(|row| row.width()).max().unwrap_or(0) {
        let mut cells: Vec<String> = Vec::new();
        for line in stack.iter().map(|row| row.cell(column)) {
            match &mut cells[..] {
                [_, .., above] if is_unfinished(above, line) => above.extend([" ", line]),
                _ => cells.push(line.into()),
            }
        }
        into.push(stack[0].line(), cells);
    }
    stack.clear();
}

/// How a table's headings would be cards, each with a word for its title.
pub struct Cards<'a> {
    /// How often each heading occurs.
    uses: HashMap<&'a str, usize>,
    /// The level that most of the words are at.
    level: usize,
}

impl<'a> Cards<'a> {
    pub fn of(table: &'a Table) -> Self {
        let headings = || table.rows().filter(|row| row.kind == Kind::Heading);
        let mut cards = Self { uses: HashMap::new(), level: 0 };
        headings().for_each(|row| *cards.uses.entry(row.first()).or_default() += 1);
        let mut counts: HashMap<usize, usize> = HashMap::new();
        headings()
            .filter(|&row| !cards.is_field(row))
            .for_each(|row| *counts.entry(level(row)).or_default() += 1);
        cards.level =
            counts.into_iter().max_by_key(|&(level, count)| (count, level)).map_or(0, |(level, _)| level);
        cards
    }

    /// Whether a heading is one that many cards have, such as `Examples`.
    fn is_field(&self, row: Row) -> bool {
        let uses = self.uses.get(row.first()).copied().unwrap_or(0);
        uses > 2
            || (uses > 1 && label(row.first().trim_matches(['#', ' '])).is_some())
            || (self.level > 0 && level(row) == 0)
    }

    /// A heading further in than the rest is a word too, and a letter of the alphabet is none.
    pub fn is_word(&self, row: Row) -> bool {
        let is_initial = row.first().trim_matches(['#', ' ']).len() == 1;
        row.kind == Kind::Heading && level(row) >= self.level && !self.is_field(row) && !is_initial
    }
}

fn level(heading: Row) -> usize {
    heading.first().bytes().take_while(|&byte| byte == b'#').count()
}

fn headings(table: &Table) -> Table {
    let titles = Cards::of(table);
    let mut cards = Table::default();
    let mut rows = table.rows().peekable();
    while let Some(row) = rows.next() {
        if row.kind != Kind::Heading {
            cards.push_as(Kind::Note, row.line(), [row.first()]);
        } else if !titles.is_word(row) {
            cards.push_row(row);
        } else {
            let is_under = |next: &Row| next.kind != Kind::Heading || titles.is_field(*next);
            let under = std::iter::from_fn(|| rows.next_if(is_under));
            let line = |row: Row| match row.kind {
                Kind::Heading if names_the_meaning(row) => Some("Meaning:".into()),
                Kind::Heading => None,
                _ => Some(row.filled().collect::<Vec<_>>().join(": ")),
            };
            let clue = meaning(&under.filter_map(line).collect::<Vec<_>>());
            let word = row.first().trim_matches(['#', ':', '[', ']', ' ']);
            let word = word
                .trim_start_matches(|c: char| c.is_ascii_digit())
                .strip_prefix(['.', ')'])
                .unwrap_or(word);
            let (word, clue) = marks::at_sure(word).unwrap_or((word, &clue));
            cards.push_as(
                if clue.is_empty() && rows.peek().is_none_or(|&next| level(next) > level(row)) {
                    Kind::Heading
                } else {
                    Kind::Cells
                },
                row.line(),
                [word, clue],
            );
        }
    }
    cards
}

/// What follows `Definition:` in a line, if it begins so.
fn labelled_meaning(line: &str) -> Option<&str> {
    let (name, meaning) = line.split_once([':', '：'])?;
    (label(name) == Some(Label::Clue)).then(|| meaning.trim_start_matches(['*', ' ']))
}

/// Whether a row is a card's `Definition:` line, or a heading over its definition.
pub fn names_the_meaning(row: Row) -> bool {
    match row.kind {
        Kind::Heading => label(row.first().trim_matches(['#', ' '])) == Some(Label::Clue),
        _ => row.only().and_then(labelled_meaning).is_some(),
    }
}

/// Of the lines on a card, the one that is labelled as its meaning, or else those up to the end of a sentence.
fn meaning(lines: &[String]) -> String {
    match lines.iter().enumerate().find_map(|(place, line)| Some((place, labelled_meaning(line)?))) {
        Some((place, "")) => lines.get(place + 1).cloned().unwrap_or_default(),
        Some((_, meaning)) => meaning.into(),
        None => lines.split_inclusive(|line| ends_a_sentence(line)).next().unwrap_or_default().join("\n"),
    }
}

/// `Words` or `Definitions`, alone on a line.
fn names_a_half(row: Row) -> bool {
    let is_label = |cell: &str| matches!(label(cell), Some(Label::Word | Label::Clue));
    row.only().is_some_and(|cell| {
        is_label(cell) && (row.kind == Kind::Heading || !cell.starts_with(char::is_lowercase))
    })
}

fn repeated(table: &Table) -> Table {
    let key = |row: Row| Entry::new(row.first(), "").word.trim_matches(['*', ' ']).to_lowercase();
    let is_alone = |row: &Row| row.kind != Kind::Heading && row.only().is_some();
    let alone: HashSet<_> = table.rows().filter(is_alone).map(key).collect();
    let defining = table.rows().rev().filter(|row| row.only().is_none()).map(|row| (key(row), row));
    let definitions: HashMap<_, _> = defining.filter(|(word, _)| alone.contains(word)).collect();

    let mut joined = Table::default();
    let mut defined = HashSet::new();
    for row in table.rows().filter(|&row| definitions.contains_key(&key(row)) || !names_a_half(row)) {
        match definitions.get(&key(row)) {
            None => joined.push_row(row),
            Some(definition) if is_alone(&row) && defined.insert(key(row)) => {
                joined.push(row.line(), row.filled().chain(definition.filled().skip(1)))
            }
            Some(_) => {}
        }
    }
    joined
}

fn halves(table: &Table) -> Table {
    let is_a_divider = |row: Row| names_a_half(row) || !row.first().contains(char::is_alphanumeric);
    let entries = || table.rows().filter(|&row| row.kind == Kind::Cells && !is_a_divider(row));
    let count = entries().count();
    // One over is a title.
    let words = entries().skip(count % 2);
    let mut joined = Table::default();
    for (word, definition) in words.zip(entries().skip(count % 2 + count / 2)) {
        joined.push(word.line(), [word.first(), definition.first()]);
    }
    joined
}
