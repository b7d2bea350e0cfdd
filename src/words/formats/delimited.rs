//! Lists in columns: CSV, TSV, and the text exports of Quizlet and Anki.

use std::borrow::Cow;

use csv::StringRecord;

use super::html;
use crate::words::bullets;
use crate::words::table::{SAMPLE, Table, Trust};

/// About so many lines from the start of a text, without the beginning of a quoted cell that goes on after them.
pub fn start(text: &str, lines: usize) -> &str {
    let most = &text[..text.floor_char_boundary(200 * lines)];
    if most.len() == text.len() && text.lines().nth(lines).is_none() {
        return text;
    }
    let start = most.match_indices('\n').take(lines).last().map_or(most, |(end, _)| &most[..=end]);
    match start
        .rfind('"')
        .filter(|_| start.matches('"').count() % 2 == 1)
        .and_then(|quote| start[..quote].rfind('\n'))
    {
        Some(end) if end > start.len() / 2 => &start[..=end],
        _ => start,
    }
}

fn reader(text: &str, delimiter: u8, quoting: bool) -> csv::Reader<&[u8]> {
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(delimiter).quoting(quoting);
    reader.from_reader(text.as_bytes())
}

fn sample(text: &str, delimiter: u8, quoting: bool) -> impl Iterator<Item = StringRecord> {
    reader(start(text, SAMPLE), delimiter, quoting).into_records().flatten()
}

/// A stray quote takes the lines after it into one cell. Then quotes have to be read as text.
fn has_stray_quote(text: &str, delimiter: u8) -> bool {
    let has_swallowed_rows = |cell: &str| {
        cell.lines().skip(1).filter(|line| line.contains(char::from(delimiter))).count() * 2
            > cell.matches('\n').count()
    };
    let quotes = text.matches('"').count();
    let is_doubtful = delimiter == b'\t' || quotes % 2 == 1;
    let start = start(text, 10 * SAMPLE);
    // A quote that is never closed leaves its cell running to the very end.
    let is_stray = |cell: &str| has_swallowed_rows(cell) && (is_doubtful || start.ends_with(cell));
    quotes > 0
        && reader(start, delimiter, true).into_records().flatten().any(|record| record.iter().any(is_stray))
}

/// Whether it is a sheet of one column, which has quoted a cell that holds a line break.
pub fn is_one_quoted_column(text: &str) -> bool {
    let start = start(text, SAMPLE);
    let is_odd = |text: &str| text.matches('"').count() % 2 == 1;
    let odd: Vec<_> = start.lines().filter(|line| is_odd(line)).collect();
    !odd.is_empty()
        && !start.contains('\t')
        && odd
            .chunks(2)
            .all(|pair| matches!(pair, [first, last] if first.starts_with('"') && last.ends_with('"')))
}

/// A table that begins with Excel's `sep=;`, or with Anki's `#key:value` lines, each of which is optional.
pub fn declared(text: &str) -> Option<Table> {
    let (first, rest) = text.split_once('\n')?;
    if let Some(&[delimiter]) = first.trim_matches('"').strip_prefix("sep=").map(str::as_bytes) {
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

/// Whether there are as many tabs between the cells as it took to line them up.
fn is_lined_up(text: &str, quoting: bool) -> bool {
    let sample: Vec<_> = sample(text, b'\t', quoting).filter(|record| record.len() > 1).collect();
    let filled = |record: &StringRecord| record.iter().filter(|cell| !cell.trim().is_empty()).count();
    let count = |is_so: &dyn Fn(&StringRecord) -> bool| sample.iter().filter(|record| is_so(record)).count();
    let are_pairs = count(&|record| filled(record) > 2) * 20 < sample.len()
        && count(&|record| record.get(1) == Some("") && filled(record) == 2) * 4 > sample.len();
    // A spreadsheet writes as many tabs in every row.
    let are_ragged = sample.first().is_some_and(|first| {
        count(&|record| filled(record) == filled(first)) * 10 > sample.len() * 9
            && count(&|record| record.len() == first.len()) * 10 < sample.len() * 9
    });
    are_pairs || are_ragged
}

/// By hand people write `"cat", "a pet, of sorts"`, where a quote counts only straight after the delimiter.
fn without_space_before_quotes(text: &str, delimiter: u8) -> Cow<'_, str> {
    let delimiter = char::from(delimiter);
    let (spaced, tight) = (format!("\"{delimiter} \""), format!("\"{delimiter}\""));
    // Within a quoted cell every quote is doubled.
    if text.contains(&spaced) && !text.contains(&format!("{spaced}\"")) {
        text.replace(&spaced, &tight).into()
    } else {
        text.into()
    }
}

/// Adds the rows of a text that begins after `lines_above` lines.
pub fn fill(mut table: Table, text: &str, delimiter: u8, lines_above: usize) -> Table {
    let text = &*without_space_before_quotes(text, delimiter);
    let quoting = !has_stray_quote(text, delimiter);
    let has_html = html::is_in(text) || table.trust == Trust::Rows;
    let is_padded = delimiter == b'\t' && table.trust == Trust::None && is_lined_up(text, quoting);
    let mut reader = reader(text, delimiter, quoting);
    let mut record = StringRecord::new();
    let mut follows_a_clue = false;
    while reader.read_record(&mut record).unwrap_or(false) {
        let Some(start) = record.position() else { continue };
        // The reader counts a record from the blank lines before it.
        let blank = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n').count();
        // Quizlet writes a definition's later lines bare.
        if follows_a_clue && blank == 0 && record.len() == 1 && record[0].starts_with("- ") {
            table.continue_row(&record[0]);
            continue;
        }
        follows_a_clue = record.len() > 1;
        let cells = record.iter().filter(|cell| !is_padded || !cell.trim().is_empty());
        let cells = cells.map(|cell| if has_html { html::plain(cell).into() } else { Cow::from(cell) });
        let line = lines_above + start.line() as usize + blank;
        table.push(line, cells);
        table.set_lead(line, bullets::lead(&record[0]));
    }
    table
}
