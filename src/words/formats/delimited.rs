//! Lists in columns: CSV, TSV, and the text exports of Quizlet and Anki.

use csv::StringRecord;

use super::html;
use crate::words::document::{MOST_COLUMNS, Table, Trust};
use crate::words::labels;

const SAMPLE: usize = 1000;

fn records(text: &str, delimiter: u8, quoting: bool) -> impl Iterator<Item = StringRecord> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter).quoting(quoting);
    reader.from_reader(text.as_bytes()).into_records().flatten()
}

/// A stray quote takes the lines after it into one cell. Then quotes have to be read as text.
fn has_stray_quote(text: &str, delimiter: u8) -> bool {
    let has_swallowed_rows = |cell: &str| {
        cell.lines().skip(1).filter(|line| line.contains(char::from(delimiter))).count() * 2
            > cell.matches('\n').count()
    };
    let quotes = text.matches('"').count();
    let is_doubtful = delimiter == b'\t' || quotes % 2 == 1;
    // A quote that is never closed leaves its cell running to the very end.
    let is_stray = |cell: &str| has_swallowed_rows(cell) && (is_doubtful || text.ends_with(cell));
    quotes > 0 && records(text, delimiter, true).take(10 * SAMPLE).any(|record| record.iter().any(is_stray))
}

/// The delimiter of a table whose quoted cells hold line breaks, which cannot be judged line by line.
pub fn with_line_breaks(text: &str) -> Option<u8> {
    let start = &text[..text.floor_char_boundary(100 * SAMPLE)];
    if !start.lines().any(|line| line.matches('"').count() % 2 == 1) || text.matches('"').count() % 2 == 1 {
        return None;
    }
    let width = |delimiter| {
        let sample: Vec<_> = records(text, delimiter, true).take(SAMPLE).collect();
        let width = sample.last()?.len();
        let is_even = sample.iter().filter(|record| record.len() == width).count() * 10 >= sample.len() * 8;
        let has_break = sample.iter().flatten().any(|cell| cell.contains('\n'));
        Some(width).filter(|_| is_even && has_break && !has_stray_quote(text, delimiter))
    };
    [b'\t', b';', b',']
        .into_iter()
        .filter_map(|delimiter| Some((width(delimiter)?, delimiter)))
        .max_by_key(|&(width, _)| width)
        .map(|(_, delimiter)| delimiter)
}

/// A table that begins with Excel's `sep=;`, or with Anki's `#key:value` lines, each of which is optional.
pub fn declared(text: &str) -> Option<Table> {
    let (first, rest) = text.split_once('\n')?;
    if let Some(&[delimiter]) = first.strip_prefix("sep=").map(str::as_bytes) {
        return Some(fill(Table::default(), rest, delimiter, 1));
    }
    let top: Vec<_> =
        text.split_inclusive('\n').take_while(|line| line.starts_with('#')).take(SAMPLE).collect();
    let headers: Vec<_> = top
        .iter()
        .filter_map(|line| line[1..].split_once(':'))
        .map(|(key, value)| (key.trim(), value.trim_matches([' ', '\n'])))
        .collect();
    let value = |wanted| headers.iter().find(|&&(key, _)| key == wanted).map(|&(_, value)| value);
    let is_ankis =
        |key: &str| ["separator", "html", "columns", "notetype"].contains(&key) || key.ends_with(" column");
    if !headers.iter().any(|(key, _)| is_ankis(key)) {
        return None;
    }
    let body = &text[top.concat().len()..];
    let used = || {
        "\t|;,".bytes().find(|&sign| body.lines().next().is_some_and(|line| line.contains(char::from(sign))))
    };
    let delimiter = match value("separator").unwrap_or_default().to_lowercase().as_str() {
        "comma" => b',',
        "semicolon" => b';',
        "pipe" => b'|',
        "colon" => b':',
        "space" => b' ',
        "" => used().unwrap_or(b'\t'),
        sign if sign.len() == 1 => sign.as_bytes()[0],
        _ => b'\t',
    };
    let column = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let mut table = Table::trusted(Trust::Rows);
    table.ignored = headers
        .iter()
        .filter(|(key, _)| key.ends_with(" column"))
        .filter_map(|(_, number)| column(number))
        .collect();
    table.part_column = value("deck column").and_then(column);
    table.header = value("columns")
        .into_iter()
        .flat_map(|names| names.split(char::from(delimiter)))
        .map(crate::text::clean)
        .collect();
    Some(fill(table, body, delimiter, top.len()))
}

/// Whether the lines are pairs, with as many tabs between as it took to line them up.
fn lines_up_pairs(sample: &[StringRecord]) -> bool {
    let filled = |record: &StringRecord| record.iter().filter(|cell| !cell.trim().is_empty()).count();
    sample.iter().filter(|record| filled(record) > 2).count() * 20 < sample.len()
        && sample.iter().filter(|record| record.get(1) == Some("")).count() * 4 > sample.len()
}

/// Adds the rows of a text that begins after `lines_above` lines.
pub fn fill(mut table: Table, text: &str, delimiter: u8, lines_above: usize) -> Table {
    let quoting = !has_stray_quote(text, delimiter);
    let has_html = html::is_in(text) || table.trust == Trust::Rows;
    let sample: Vec<_> = records(text, delimiter, quoting).take(SAMPLE).collect();
    let has_header = sample
        .iter()
        .take(6)
        .map(|record| Vec::from_iter(record.iter().take(MOST_COLUMNS)))
        .any(|cells| labels::is_header(&cells) || cells.iter().any(|cell| labels::is_part(cell)));
    // Without a header, rows of uneven length have the delimiter in their clues.
    let is_uneven = table.trust == Trust::None
        && !has_header
        && b",;".contains(&delimiter)
        && sample.iter().any(|record| record.len() == 2);
    let is_padded =
        delimiter == b'\t' && table.trust == Trust::None && !has_header && lines_up_pairs(&sample);
    let mut has_bulleted_clue = false;
    for record in records(text, delimiter, quoting) {
        let Some(start) = record.position() else { continue };
        // The reader counts a record from the blank lines before it.
        let blank = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n').count();
        let mut cells: Vec<String> = record
            .iter()
            .take(MOST_COLUMNS)
            .map(|cell| if has_html { html::plain(cell) } else { cell.into() })
            .collect();
        if is_padded {
            cells.retain(|cell| !cell.trim().is_empty());
        }
        if is_uneven && cells.len() > 2 {
            let clue = cells.split_off(1).join(&char::from(delimiter).to_string());
            cells.push(clue.trim_end_matches([',', ';', ' ']).into());
        }
        // Quizlet writes a definition's later lines bare.
        match &cells[..] {
            [more] if has_bulleted_clue && more.starts_with("- ") => table.continue_row(more),
            _ => {
                has_bulleted_clue = cells.len() > 1 && blank == 0;
                table.push(lines_above + start.line() as usize + blank, cells);
            }
        }
    }
    table
}
