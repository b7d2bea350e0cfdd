//! A way to turn a section into rows of entries, the ways that are worth weighing, and how unusual each is.

use std::borrow::Cow;

use super::body::Body;
use super::cards::{self, Cards};
use super::column::{Column, length, mean, share};
use super::header;
use super::judge;
use super::split;
use super::spreading::{self, Spreading};
use super::stacking::Stacking;
use crate::words::document::Content;
use crate::words::labels::{self, Label, label};
use crate::words::reading::{Layout, Split};
use crate::words::table::{Kind, Lead, Row, Table, Trust};
use crate::words::{clean, marks};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub split: Split,
    pub stacking: Option<Stacking>,
    /// Its place among the rows, once they are stacked.
    pub header: Option<usize>,
    pub spreading: Option<Spreading>,
}

impl Shape {
    pub fn layout(self) -> Layout {
        match (self.stacking, self.spreading) {
            (Some(Stacking::Headings), _) => Layout::Headings,
            (Some(Stacking::Repeated | Stacking::Halves), _) => Layout::Definitions,
            (Some(_), _) => Layout::Stacked,
            (None, Some(Spreading::Grid)) => Layout::Grid,
            (None, Some(Spreading::Columns)) => Layout::Columns,
            (None, Some(Spreading::Blocks(_))) => Layout::SideBySide,
            (None, Some(Spreading::RunOn(_)) | None) => Layout::Rows,
        }
    }

    pub fn apply(self, content: &Content) -> Body<'_> {
        let table = split::table(content, self.split);
        let table = self.stacking.map(|stacking| Cow::Owned(stacking.apply(&table))).unwrap_or(table);
        let body = Body::new(table, self.header);
        self.spreading.map(|spreading| Body::new(Cow::Owned(spreading.apply(&body)), None)).unwrap_or(body)
    }
}

/// The stackings that a table could have, each with what it takes off a reading's score.
pub fn stackings(table: &Table, split: Split) -> Vec<(Stacking, f32)> {
    let entries = || table.rows().filter(|row| row.kind != Kind::Heading);
    let (count, alone) = (entries().count(), share(entries().map(|row| row.only().is_some())));
    let mut stackings = Vec::new();
    let titles = Cards::of(table);
    let is_card = |&(title, next): &(Row, Row)| titles.is_word(title) && !titles.is_word(next);
    let cards = table.rows().zip(table.rows().skip(1)).filter(is_card).count();
    if cards > 1 {
        // A card has only a few lines, and there are more cards than that.
        let lines = count.div_ceil(cards);
        let by_lines = 0.3 + 0.025 * lines.min(12) as f32 + if cards <= lines { 0.1 } else { 0.0 };
        let labelled = table.rows().filter(|&row| cards::names_the_meaning(row)).count();
        let glossed =
            table.rows().filter(|row| row.kind == Kind::Heading && marks::at_sure(row.first()).is_some());
        let are_cards = (labelled * 3 >= cards * 2 && labelled <= 2 * cards)
            || (alone > 0.9 && glossed.count() * 3 >= cards * 2);
        stackings.push((Stacking::Headings, if are_cards { 0.0 } else { by_lines }));
    }
    if table.trust != Trust::None
        || table.has_header_row
        || split == Split::Space
        || table.rows().nth(1).is_none()
    {
        return stackings;
    }
    if split == Split::None {
        let leads = [Lead::Bold, Lead::Number, Lead::Bullet, Lead::Plain].into_iter();
        stackings.extend(leads.filter_map(|lead| Some((Stacking::Led(lead), led_cost(table, lead)?))));
    }
    if (0.3..0.9).contains(&alone) {
        stackings.push((Stacking::Repeated, 0.01));
    }
    if alone > 0.9 && split == Split::None && count > 3 {
        let lines = || entries().map(|row| row.line());
        let gaps = lines().zip(lines().skip(1)).filter(|(above, line)| *line > above + 1).count();
        if count <= 8 * (gaps + 1) {
            stackings.push((Stacking::Paragraphs, 0.0));
        }
        stackings.extend([(Stacking::ShortLines, 0.11), (Stacking::Halves, 0.12)]);
        for (rows, cost) in [(2, 0.08), (3, 0.1), (4, 0.12)] {
            for (has_title, cost) in [(false, cost), (true, cost + 0.02)] {
                let lines: Vec<_> = lines().skip(usize::from(has_title)).collect();
                stackings.push((Stacking::Every { rows, has_title }, cost + 0.5 * straddling(&lines, rows)));
            }
        }
    } else if alone < 0.3 && (split == Split::None || split.joint().is_some()) && table.width() > 3 {
        // A row of words, with a row of their clues under it.
        stackings
            .push((Stacking::Every { rows: if count <= 4 { count } else { 2 }, has_title: false }, 0.08));
    } else if let Some(rows) = record_length(table) {
        stackings.push((Stacking::Every { rows, has_title: false }, 0.0));
    }
    stackings
}

/// `None` if too few or too many lines have that lead for it to open cards. Where each has several lines under it
/// that look like entries, it opens topics.
fn led_cost(table: &Table, lead: Lead) -> Option<f32> {
    let (openers, others): (Vec<_>, Vec<_>) = table.rows().partition(|&row| cards::opens(row, lead));
    let opening = openers.len() as f32 / table.rows().count() as f32;
    if openers.len() < 3 || !(0.1..0.62).contains(&opening) {
        return None;
    }
    let is_an_entry = |row: Row| {
        let (word, most_words) =
            marks::at_any(row.first()).map_or((row.first(), 2.0), |(word, _)| (word, 3.0));
        length(word) <= most_words && label(word).is_none() && !clean::is_part_of_speech(word)
    };
    Some(if opening < 0.4 { 0.02 + 0.6 * share(others.into_iter().map(is_an_entry)) } else { 0.02 })
}

/// The share of stacks of so many `rows` that have a wider gap within them than after them, and so are out of step.
fn straddling(lines: &[usize], rows: usize) -> f32 {
    let gaps: Vec<_> = lines.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).collect();
    share(gaps.chunks_exact(rows).map(|gaps| gaps.iter().any(|&gap| gap > gaps[rows - 1])))
}

/// The lines of each entry in a table such as `Word: ant`, `Meaning: an insect`, `Word: bee`.
fn record_length(table: &Table) -> Option<usize> {
    let mut keys = table.rows().filter(|row| row.kind == Kind::Cells).map(|row| row.first());
    let first = keys.next().filter(|first| label(first).is_some() || first.len() == 1)?;
    keys.take(8).position(|key| key == first).map(|between| between + 1).filter(|&rows| rows > 1)
}

/// The same for its spreadings. `None` is a row for each entry, as it stands.
pub fn spreadings(body: &Body, split: Split) -> Vec<(Option<Spreading>, f32)> {
    let width = body.names.len() - spreading::margin(body).min(body.names.len());
    let has_any_cells = split == Split::None || split.joint().is_some();
    if body.table.trust != Trust::None || width < 2 || !has_any_cells {
        return vec![(None, 0.0)];
    }
    let rows: Vec<_> = body.rows().filter(|row| row.kind == Kind::Cells).collect();
    let as_grid = grid_cost(body, &rows, split);
    let mut spreadings = Vec::new();
    if body.top == 0 {
        // If the rows are of uneven length, the clues have the mark in them.
        let short_rows = share(rows.iter().map(|row| row.width() == 2));
        let is_uneven = rows.iter().any(|row| row.width() != rows[0].width());
        let has_phrases = mean(rows.iter().flat_map(|row| row.filled()).map(length)) > 1.6;
        let runs_on =
            split != Split::Tab && is_uneven && (short_rows > 0.2 || (short_rows > 0.0 && has_phrases));
        let run_on = split.joint().filter(|_| runs_on || split == Split::Space).map(Spreading::RunOn);
        spreadings
            .push((run_on, if split == Split::Space && short_rows < 0.7 && width > 2 { 0.4 } else { 0.0 }));
        spreadings.push((
            Some(Spreading::Grid),
            if spreading::rows_name_parts(body) && width > 2 { -0.3 } else { as_grid },
        ));
        if split != Split::Space {
            let widths =
                (2..=4).filter(|block| width + 1 >= 2 * block && width > 3 && (width + 1) % block < 2);
            spreadings.extend(widths.map(|block| (Some(Spreading::Blocks(block)), blocks_cost(body, block))));
        }
        return spreadings;
    }

    let named: Vec<_> = body.names.iter().enumerate().filter(|(_, name)| !name.is_empty()).collect();
    let are_parts = body.table.rows().nth(body.top - 1).is_some_and(header::names_parts)
        || share(named.iter().map(|(_, name)| labels::is_part(name))) > 0.6;
    let has_labels = named.iter().any(|(_, name)| label(name).is_some_and(|kind| kind != Label::Other));
    spreadings.push((None, 0.0));
    // A title that has been cut at its spaces names no columns.
    if split == Split::Space && !are_parts {
        return spreadings;
    }
    spreadings.push((
        Some(Spreading::Columns),
        if are_parts {
            -0.4
        } else if has_labels {
            0.4
        } else {
            as_grid
        },
    ));
    if spreading::rows_name_parts(body)
        && !named.iter().any(|(_, name)| label(name) == Some(Label::Clue))
        && width > 3
    {
        spreadings.push((Some(Spreading::Grid), -0.3));
    }
    // The blocks have the same headings, though each may begin with a name of its own.
    let repeats_at = |&step: &usize| {
        let again = |&&(index, name): &&(usize, &String)| body.names.get(index + step) == Some(name);
        // `English, Dutch, German, Dutch`
        let are_two_lists = named.len() == 4
            && again(&&named[1])
            && named[0].0 + step == named[2].0
            && named.iter().all(|(_, name)| matches!(label(name), Some(Label::Language | Label::English)));
        are_two_lists
            || named.first().is_some_and(|first| again(&first))
            || named.iter().filter(again).count() * 3 >= named.len().max(4)
    };
    let block = match named[..] {
        [(first, _), (again, _), ..]
            if are_parts || (!has_labels && spreading::has_a_name_for_each_block(body)) =>
        {
            Some(again - first)
        }
        _ => (1..body.names.len()).find(repeats_at),
    };
    spreadings.extend(block.filter(|&block| block > 1).map(|block| (Some(Spreading::Blocks(block)), -0.5)));
    spreadings
}

/// In blocks that have no header, each column is like the one that has its place in the next block.
fn blocks_cost(body: &Body, width: usize) -> f32 {
    let columns = body.columns([None; 2]);
    let are_unlike = |(one, other): (&Column, &Column)| {
        other.fullness() > 0.0
            && (one.script != other.script
                || one.repeats() != other.repeats()
                || !(0.5..2.0).contains(&(one.length / other.length))
                || (one.is_in_order() && !other.is_in_order()))
    };
    if columns.iter().zip(columns.iter().skip(width)).any(are_unlike) { 0.3 } else { 0.1 }
}

/// A grid has single words, and columns that are all alike.
fn grid_cost(body: &Body, rows: &[Row], split: Split) -> f32 {
    let cells = || rows.iter().flat_map(|row| row.filled()).take(500);
    if split == Split::Space {
        // A paragraph of bare words, and no sentences.
        let is_long = mean(rows.iter().map(|row| row.width() as f32)) > 8.0;
        let has_marks = share(cells().map(|cell| cell.ends_with(|c: char| c.is_ascii_punctuation()))) > 0.02;
        return if is_long && !has_marks { 0.0 } else { 0.45 };
    } else if rows.len() == 1 {
        return -0.1;
    }
    let columns: Vec<_> =
        body.columns([None; 2]).into_iter().filter(|column| column.script.is_some()).collect();
    let is_unlike = |column: &Column| {
        column.repeats()
            || !column.holds_text
            || (columns[0].is_in_order() && !column.is_in_order())
            || judge::contrast(column, &columns[0]).is_some_and(|contrast| contrast > 0.7)
    };
    // Two or three columns are hard to tell from words with clues, and are the rarer.
    let by_width = match columns.len() {
        0..=2 if matches!(split, Split::None | Split::Tab | Split::Gap) => 0.04,
        0..=2 if columns.iter().all(|column| column.english > Some(0.6)) => 0.05,
        0..=2 => 0.1,
        3 => 0.08,
        _ => 0.03,
    };
    let by_length = if columns.len() < 4 { 0.25 * (mean(cells().map(length)) - 1.0).min(1.0) } else { 0.0 };
    by_width + by_length + if rows.len() > 4 && columns.iter().any(is_unlike) { 0.2 } else { 0.0 }
}
