//! Plain lines: decides from the first thousand how their entries are laid out, and then reads them all.

use super::divider::Divider;
use super::outline::{Item, Outline};
use super::{delimited, html};
use crate::words::clean;
use crate::words::document::{Kind, Table};
use crate::words::entry::MAX_WORD_CHARS;

const SAMPLE: usize = 1000;

/// The text begins after `lines_above` lines of its file.
pub fn read(text: &str, lines_above: usize) -> Table {
    if let Some(delimiter) = delimited::with_line_breaks(text) {
        return delimited::fill(Table::default(), text, delimiter, lines_above);
    }
    let outline = Outline::of(text);
    let entries = outline.items().filter(|item| item.kind == Kind::Cells);
    let mut sample: Vec<_> = entries.take(SAMPLE).map(|item| item.text).collect();
    let run = run_mark(&sample);
    if let Some(mark) = run {
        sample = sample
            .iter()
            .flat_map(|line| line.split(mark))
            .map(str::trim)
            .filter(|entry| !entry.is_empty())
            .take(SAMPLE)
            .collect();
    }
    let is_counted = sample.len() > 2 && sample.iter().all(|line| without_count(line).is_some());
    sample.retain(|line| unquoted(line) == *line);
    let divider = Divider::of(&sample);
    if let Some(delimiter) =
        divider.and_then(Divider::delimiter).filter(|_| run.is_none() && !outline.is_marked)
    {
        return delimited::fill(Table::default(), text, delimiter, lines_above);
    }

    let has_html = html::is_in(text);
    let mut table = Table::default();
    for Item { line, kind, text, below } in outline.items() {
        if kind != Kind::Cells || (below.is_empty() && clean::is_bare(text)) {
            table.push_as(kind, lines_above + line, [text]);
            continue;
        }
        // No line has a line break in it, so without a run this is the whole line.
        for text in text.split(run.unwrap_or("\n")) {
            let (word, clue) = match divider
                .and_then(|divider| divider.split_loosely(text))
                .or_else(|| Divider::split_anywhere(text))
            {
                Some(parts) => parts,
                None if is_counted && let Some(word) = without_count(text) => (word, ""),
                None => (text, ""),
            };
            let clue = if below.is_empty() { unquoted(clue) } else { format!("{clue}\n{below}").into() };
            let cells =
                [unquoted(word), clue].map(|cell| if has_html { html::plain(&cell).into() } else { cell });
            table.push(lines_above + line, cells);
        }
    }
    table
}

/// A frequency list has a count after each word.
fn without_count(line: &str) -> Option<&str> {
    line.split_once(' ')
        .filter(|(_, count)| count.parse::<f64>().is_ok_and(f64::is_finite))
        .map(|(word, _)| word)
}

/// A one-column CSV quotes the phrases that hold a comma, and doubles their own quotes.
fn unquoted(text: &str) -> std::borrow::Cow<'_, str> {
    let text = text.trim();
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inner) if !inner.replace("\"\"", "").contains('"') => inner.replace("\"\"", "\"").into(),
        _ => text.into(),
    }
}

/// What parts the entries of a list that runs on along its lines: `comet, planet, moon`.
fn run_mark<'a>(lines: &[&'a str]) -> Option<&'static str> {
    let has_clue = |text: &str| text.contains(['\t', '=', ':']) || text.contains(" - ");
    let is_run = |mark: &str| {
        let parts = |line: &'a str| {
            line.split(mark).map(str::trim).filter(|part| !part.is_empty()).collect::<Vec<_>>()
        };
        match (lines, mark) {
            // A paragraph of bare words, of which only the last line may be short.
            ([first, ..], " ") => {
                let long = lines.iter().filter(|line| line.len() > MAX_WORD_CHARS).count();
                first.len() > MAX_WORD_CHARS
                    && long + 1 >= lines.len()
                    && !lines.iter().any(|line| line.contains(|c: char| c.is_ascii_punctuation()))
            }
            ([line], "  ") => parts(line).len() > 2,
            ([line], _) => line.matches(mark).count() > usize::from(has_clue(line)),
            (_, "\t") => false,
            // With no space after its commas it is a spreadsheet's, and is judged as a table.
            _ if mark.trim().len() == 1
                && lines.iter().any(|line| {
                    line.trim_end_matches(mark).split(mark).skip(1).any(|part| !part.starts_with(' '))
                }) =>
            {
                false
            }
            _ => {
                let rows: Vec<_> = lines.iter().map(|line| parts(line)).collect();
                let all = rows.concat();
                let in_long_rows: usize = rows.iter().map(Vec::len).filter(|&count| count > 2).sum();
                let words: usize = all.iter().map(|part| part.split(' ').count()).sum();
                in_long_rows * 4 >= all.len() * 3
                    && words * 2 <= all.len() * 3
                    && !all.iter().any(|part| has_clue(part) || part.contains('"'))
            }
        }
    };
    [";", ",", "，", "、", "\t", "  ", " "].into_iter().find(|mark| !lines.is_empty() && is_run(mark))
}
