//! Cards: each word is a line that is set off from the rest, and its meaning is among the lines under it.

use std::collections::HashMap;

use super::column::{ends_a_sentence, has_sounds, length, share};
use crate::words::draft::Entry;
use crate::words::labels::{Label, label};
use crate::words::table::{Kind, Lead, Row, Table};
use crate::words::{bullets, clean, marks};

/// How a table's headings would be cards, each with a word for its title.
pub struct Cards<'a> {
    /// How often each heading occurs.
    uses: HashMap<&'a str, usize>,
    /// How many headings each level has, not counting those of a card's fields.
    counts: HashMap<usize, usize>,
    /// The level that most of the words are at.
    level: usize,
}

impl<'a> Cards<'a> {
    pub fn of(table: &'a Table) -> Self {
        let headings = || table.rows().filter(|row| row.kind == Kind::Heading);
        let mut cards = Self { uses: HashMap::new(), counts: HashMap::new(), level: 0 };
        headings().for_each(|row| *cards.uses.entry(row.first()).or_default() += 1);
        let mut counts: HashMap<usize, usize> = HashMap::new();
        headings()
            .filter(|&row| !cards.is_field(row))
            .for_each(|row| *counts.entry(level(row)).or_default() += 1);
        cards.level =
            counts.iter().max_by_key(|&(level, count)| (count, level)).map_or(0, |(&level, _)| level);
        cards.counts = counts;
        cards
    }

    /// Whether a heading is one that many cards have, such as `Examples`.
    fn is_field(&self, row: Row) -> bool {
        let uses = self.uses.get(row.first()).copied().unwrap_or(0);
        uses > 2
            || (uses > 1 && label(row.first().trim_matches(['#', ' '])).is_some())
            || (self.level > 0 && level(row) == 0)
    }

    fn is_alone_at_its_level(&self, row: Row) -> bool {
        self.counts.get(&level(row)) == Some(&1)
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

pub fn under_headings(table: &Table) -> Table {
    let titles = Cards::of(table);
    let mut cards = Table::default();
    let words = table.rows().filter(|&row| titles.is_word(row));
    let are_glossed =
        share(words.map(|row| marks::at_sure(row.first().trim_matches(['#', ' '])).is_some())) > 0.5;
    let mut rows = table.rows().peekable();
    while let Some(row) = rows.next() {
        // Among the cards, one may have been given too high a heading.
        let is_misplaced = level(row) + 1 == titles.level
            && titles.is_alone_at_its_level(row)
            && !cards.is_empty()
            && rows.peek().is_some_and(|next| next.kind != Kind::Heading);
        if row.kind != Kind::Heading {
            cards.push_as(Kind::Note, row.line(), [row.first()]);
        } else if !titles.is_word(row) && !is_misplaced {
            cards.push_row(row);
        } else {
            let is_under = |next: &Row| next.kind != Kind::Heading || titles.is_field(*next);
            let under = std::iter::from_fn(|| rows.next_if(is_under));
            let line = |row: Row| match row.kind {
                Kind::Heading if names_the_meaning(row) => Some("Meaning:".into()),
                Kind::Heading => None,
                _ => Some(whole_line(row)),
            };
            let word = row.first().trim_matches(['#', ':', '[', ']', ' ']);
            let word = word
                .trim_start_matches(|c: char| c.is_ascii_digit())
                .strip_prefix(['.', ')'])
                .unwrap_or(word);
            let clue = meaning(word, &under.filter_map(line).collect::<Vec<_>>());
            let (word, clue) =
                if are_glossed { marks::at_any(word) } else { marks::at_sure(word) }.unwrap_or((word, &clue));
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

fn whole_line(row: Row) -> String {
    row.filled().collect::<Vec<_>>().join(": ")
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

/// Of the lines on a card, the one that is labelled as its meaning, or else the first few that could be it.
fn meaning(title: &str, lines: &[String]) -> String {
    match lines.iter().enumerate().find_map(|(place, line)| Some((place, labelled_meaning(line)?))) {
        Some((place, "")) => lines.get(place + 1).cloned().unwrap_or_default(),
        Some((_, meaning)) => meaning.into(),
        None => {
            let word = Entry::new(title, "").word;
            let start = lines.iter().position(|line| !is_the_word_again(line, word.trim())).unwrap_or(0);
            let sentence = lines[start..].split_inclusive(|line| ends_a_sentence(line)).next();
            let Some([first, later @ ..]) = sentence else { return String::new() };
            let is_a_new_sentence = |line: &str| {
                first.starts_with(char::is_lowercase)
                    && line.starts_with(char::is_uppercase)
                    && ends_a_sentence(line)
            };
            let later =
                later.iter().take_while(|line| !is_an_aside(line, word.trim()) && !is_a_new_sentence(line));
            std::iter::once(first).chain(later).cloned().collect::<Vec<_>>().join("\n")
        }
    }
}

/// Whether a line gives a word's sounds, its part of speech or its forms.
fn is_the_word_again(line: &str, word: &str) -> bool {
    let bare = Entry::new(line, word).word;
    length(line) <= length(word) + 2.0
        && (bare.trim() == word || has_sounds(&bare) || clean::is_part_of_speech(&bare))
}

/// Whether a line is an example that uses a word, or has a label such as `Synonyms:`.
fn is_an_aside(line: &str, word: &str) -> bool {
    let stem = word[..word.floor_char_boundary(5)].to_lowercase();
    (!line.starts_with(char::is_lowercase) && line.to_lowercase().contains(&stem))
        || line.split_once([':', '：']).is_some_and(|(name, _)| label(name).is_some())
}

/// Over bulleted meanings, some words may be in bold and others not.
pub fn opens(row: Row, lead: Lead) -> bool {
    row.lead == lead || (lead == Lead::Plain && row.lead == Lead::Bold)
}

/// Cards that each begin with a line of one `lead`. Such a line with nothing under it names the cards after it.
pub fn under_lead(table: &Table, lead: Lead) -> Table {
    let is_heading = |row: Row| row.kind == Kind::Heading && row.first().starts_with('#');
    let mut cards = Table::default();
    let mut rows = table.rows().peekable();
    while let Some(row) = rows.next() {
        if is_heading(row) || !opens(row, lead) {
            cards.push_as(
                if row.kind == Kind::Heading { row.kind } else { Kind::Note },
                row.line(),
                row.cells(),
            );
            continue;
        }
        let word = bullets::unmarked(row.first(), lead == Lead::Number).unwrap_or(row.first());
        let under = std::iter::from_fn(|| rows.next_if(|&next| !opens(next, lead) && !is_heading(next)));
        let lines: Vec<_> = row.filled().skip(1).map(String::from).chain(under.map(whole_line)).collect();
        let clue = meaning(word, &lines);
        cards.push_as(if lines.is_empty() { Kind::Heading } else { Kind::Cells }, row.line(), [word, &clue]);
    }
    cards
}
