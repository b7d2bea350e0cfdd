//! The ways in which lines of text can be split into cells.

use std::borrow::Cow;

use clap::ValueEnum;

use super::column::{length, share};
use super::judge;
use crate::text::script;
use crate::words::clean;
use crate::words::document::Content;
use crate::words::formats::outline::Outline;
use crate::words::formats::{delimited, html};
use crate::words::reading::Split;
use crate::words::table::{Kind, Table, Trust};

/// The marks that part a word from its clue and from nothing else.
const CLUE_MARKS: [&str; 8] = ["\t", " = ", "→", " - ", " – ", " — ", ": ", "："];

/// The lines that a split would apply to. There are none in a table that has its cells already.
pub fn lines(content: &Content) -> Vec<&str> {
    match content {
        Content::Text { text, .. } => Outline::of(text)
            .items()
            .filter(|item| item.kind != Kind::Heading)
            .map(|item| item.text)
            .collect(),
        Content::Table(table) if table.width() == 1 && table.trust != Trust::Wholly => {
            table.rows().filter(|row| row.kind == Kind::Cells).map(|row| row.first()).collect()
        }
        Content::Table(_) => Vec::new(),
    }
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
    let (text, lines_above) = match content {
        Content::Text { text, lines_above } => (text, *lines_above),
        Content::Table(table) if split == Split::None || table.width() > 1 => return Cow::Borrowed(table),
        Content::Table(lines) => {
            let mut table = Table::trusted(lines.trust);
            table.has_header_row = lines.has_header_row;
            for row in lines.rows() {
                split.push(&mut table, row.kind, row.line(), row.first(), "");
            }
            return Cow::Owned(table);
        }
    };
    let outline = Outline::of(text);
    if let Some(delimiter) = split.delimiter(text).filter(|_| !outline.is_marked) {
        return Cow::Owned(delimited::fill(Table::default(), text, delimiter, lines_above));
    }
    let has_html = html::is_in(text);
    let mut table = Table::default();
    for item in outline.items() {
        let line = if has_html { html::plain(item.text).into() } else { Cow::from(item.text) };
        split.push(&mut table, item.kind, lines_above + item.line, &line, &item.below);
    }
    Cow::Owned(table)
}

/// Whether the commas are those of prose, and not a spreadsheet's.
fn has_spaced_commas(lines: &[&str]) -> bool {
    lines.iter().all(|line| line.matches(',').count() == line.matches(", ").count())
}

/// As in `go,went,gone;ir,marcharse`, where each line has one semicolon and any number of commas.
fn is_parted_by_one_semicolon(lines: &[&str]) -> bool {
    let commas = |line: &&str| line.matches(',').count();
    share(lines.iter().map(|line| line.matches(';').count() == 1)) > 0.9
        && share(lines.iter().map(|line| commas(line) == commas(&lines[0]))) < 0.9
}

impl Split {
    fn share_of(self, lines: &[&str]) -> f32 {
        share(lines.iter().map(|line| self.once(line).is_some()))
    }

    /// What it takes off a reading's score: more for a mark that phrases have too, and for each line that lacks it.
    pub fn cost(self, lines: &[&str], table: &Table) -> f32 {
        let is_prose = self == Self::Comma && has_spaced_commas(lines);
        let (always, if_lacking) = match self {
            Self::None => return 0.0,
            Self::Tab | Self::Equals => (0.0, 0.05),
            Self::Comma if is_prose => (0.08, 0.6),
            Self::Comma | Self::Bar | Self::Semicolon => (0.01, 0.2),
            Self::Dash | Self::Bold => (0.01, 0.15),
            Self::Colon | Self::Symbol => (0.02, 0.35),
            Self::Gap | Self::Script | Self::Tag | Self::Mixed => (0.05, 0.4),
            Self::Bracket => (0.03, 0.6),
            Self::Slash => (0.08, 0.6),
            Self::Space if lines.iter().all(|line| line.split_whitespace().count() <= 2) => (0.2, 0.6),
            Self::Space => (0.3, 0.0),
        };
        // A quoted cell may run over several lines, of which only the first has the mark.
        let undivided =
            share(table.rows().filter(|row| row.kind == Kind::Cells).map(|row| row.only().is_some()));
        let lacking = undivided.min(1.0 - self.share_of(lines));
        // In `go, went - ir` the comma is within the word.
        let is_weak =
            is_prose || matches!(self, Self::Slash | Self::Bracket | Self::Script | Self::Tag | Self::Space);
        let has_better_mark = |line: &&str| {
            line.contains('\t') || self.once(line).is_some_and(|(_, rest)| Self::Mixed.once(rest).is_some())
        };
        let overridden = if is_weak { share(lines.iter().map(has_better_mark)) } else { 0.0 };
        let is_within_cells = self == Self::Comma && is_parted_by_one_semicolon(lines);
        always + if_lacking * lacking + 0.4 * overridden + if is_within_cells { 0.8 } else { 0.0 }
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

    /// Adds a line as a row. `below` is a definition that stands under it.
    fn push(self, table: &mut Table, kind: Kind, number: usize, line: &str, below: &str) {
        if kind == Kind::Heading || (below.is_empty() && clean::is_bare(line)) {
            return table.push_as(kind, number, [line]);
        }
        if self.joint().is_some() && self.once(line).is_some() && below.is_empty() && kind == Kind::Cells {
            let mut rest = Some(line);
            let cells = std::iter::from_fn(|| {
                let (cell, after) =
                    self.once(rest?).map_or((rest?, None), |(cell, after)| (cell, Some(after.trim_start())));
                rest = after;
                Some(unquoted(cell))
            });
            return table.push(number, cells);
        }
        let (word, clue) = self.once(line).or_else(|| self.otherwise(line)).unwrap_or((line, ""));
        table.push_as(kind, number, [unquoted(word), format!("{}\n{below}", unquoted(clue)).into()]);
    }

    /// In a list that has clues, a line may have another mark than the rest. And no word holds a tab or ` = `.
    fn otherwise(self, line: &str) -> Option<(&str, &str)> {
        let by_other_mark =
            Self::Mixed.once(line).filter(|(word, _)| self != Self::None && length(word) <= 3.0);
        let is_dictionary = matches!(self, Self::Tag | Self::Script);
        by_other_mark.or_else(|| first_of(&["\t", " = "], line)).or_else(|| {
            // `secondly ad.其次`, among lines that have the word's sounds there.
            line.split_once(' ').filter(|(_, rest)| {
                let tag = rest.split_once('.').map_or("", |(tag, _)| tag);
                is_dictionary
                    && (1..=4).contains(&tag.len())
                    && tag.bytes().all(|byte| byte.is_ascii_lowercase())
            })
        })
    }

    /// A line's first cell, and the rest.
    fn once(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::None => None,
            Self::Tab => line.split_once('\t'),
            Self::Equals => first_of(&["=>", "=", "→", "->", " ## ", " // "], line),
            Self::Bar => line.split_once('|'),
            Self::Dash => {
                first_of(&[" - ", " -- ", "- ", " – ", "– ", "—"], line).or_else(|| line.split_once('–'))
            }
            Self::Colon => first_of(&["::", ":", "："], line),
            Self::Semicolon => line.split_once(';'),
            // `bright#jasny`, but not `C#` or `~ing`.
            Self::Symbol => line
                .split_once(judge::SYMBOLS)
                .map(|(word, clue)| (word, clue.trim_start_matches(judge::SYMBOLS)))
                .filter(|(word, clue)| {
                    word.contains(char::is_alphabetic) && clue.contains(char::is_alphabetic)
                }),
            Self::Comma => line.split_once([',', '，', '、']),
            Self::Gap => {
                let is_gap =
                    |&(at, mark): &(usize, &str)| mark != " " || line[at + 1..].starts_with([' ', '\t']);
                Some(line.split_at(line.match_indices(['\t', ' ', '\u{3000}']).find(is_gap)?.0))
            }
            Self::Space => line.split_once(char::is_whitespace),
            Self::Mixed => first_of(&CLUE_MARKS, line).or_else(|| before_quotation(line)),
            // In `ant /ænt/ 개미` the slashes are round its sounds.
            Self::Slash => line.split_once('/').filter(|(word, rest)| {
                !(word.ends_with(' ') && !rest.starts_with(' ') && rest.contains('/'))
            }),
            Self::Bold => {
                let (word, rest) = line.strip_prefix("**")?.split_once("**")?;
                Some((word.trim_end_matches(':'), rest.trim_start_matches([' ', '-', '–', '—', ':', '='])))
            }
            // `perro (dog)`
            Self::Bracket => {
                let (word, rest) = line.split_at(line.find('(').filter(|&at| at > 0)?);
                Some((word, rest[1..].strip_suffix(')').filter(|inner| !inner.contains(')')).unwrap_or(rest)))
            }
            // `apple 사과`
            Self::Script => {
                let first = line.chars().find_map(script::of_letter)?;
                let other = line.find(|c| script::of_letter(c).is_some_and(|script| script != first))?;
                let (word, clue) = line.split_at(line[..other].trim_end_matches(['(', '[', '~']).len());
                let bare = word.trim_end_matches(|c: char| c.is_whitespace() || "-–—~:：=,|".contains(c));
                (bare != word).then_some((bare, clue))
            }
            // `abate v. to lessen` and `abate [əˈbeɪt] to lessen`
            Self::Tag => {
                line.match_indices(' ').take(3).map(|(at, _)| line.split_at(at)).find(|(_, rest)| {
                    let Some((tag, _)) = rest.trim_start().split_once(' ') else { return false };
                    (tag.contains('.') && clean::is_part_of_speech(tag))
                        || (tag.len() > 2 && tag.starts_with(['[', '/']))
                })
            }
        }
    }
}

/// Splits at the earliest of some marks. One within brackets, as in `clean (e.g.: teeth)`, is part of a note.
fn first_of<'a>(marks: &[&str], line: &'a str) -> Option<(&'a str, &'a str)> {
    let at_mark = |mark: &&str| {
        let mut places =
            line.match_indices(mark).take(8).map(|(at, _)| (&line[..at], &line[at + mark.len()..]));
        places.find(|(word, clue)| word.rfind('(') <= word.rfind(')') || !clue.contains(')'))
    };
    marks.iter().filter_map(at_mark).min_by_key(|(word, _)| word.len())
}

/// `amor, m. "love"`. Straight after a comma the quotes are a spreadsheet's.
fn before_quotation(line: &str) -> Option<(&str, &str)> {
    let (word, clue) = line.strip_suffix(['"', '”'])?.split_once(['"', '“'])?;
    Some((word.strip_suffix(' ').filter(|word| !word.ends_with([',', ';']))?, clue))
}

/// A one-column CSV quotes the phrases that hold a comma, and doubles their own quotes.
fn unquoted(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    match text.trim_end_matches(',').strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => inner.replace("\"\"", "\"").into(),
        _ => text.into(),
    }
}
