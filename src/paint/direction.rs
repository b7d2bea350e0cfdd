//! Turns a frame's Hebrew and Arabic round, for a terminal that draws cells from the left as they come.

use ratatui::buffer::Cell;

use crate::text::bidi;
use crate::text::script::is_right_to_left;

/// A line of text is a run of cells in one style. Tiles and keys have other cells between them, and stay where they are.
pub fn turn_round(row: &mut [Cell]) {
    let is_from_the_right = |cell: &Cell| cell.symbol().starts_with(is_right_to_left);
    if !row.iter().any(is_from_the_right) {
        return;
    }
    let is_text = |cell: &Cell| !cell.symbol().starts_with(|c| ('─'..='▟').contains(&c));
    for run in row.chunk_by_mut(|one, other| {
        one.fg == other.fg && one.modifier == other.modifier && is_text(one) && is_text(other)
    }) {
        let is_filled = |cell: &Cell| cell.symbol() != " ";
        let (Some(first), Some(last)) = (run.iter().position(is_filled), run.iter().rposition(is_filled))
        else {
            continue;
        };
        let line = &mut run[first..=last];
        if line.len() > 1 && line.iter().any(is_from_the_right) {
            let glyphs = bidi::from_the_left(&line.iter().map(Cell::symbol).collect::<Vec<_>>());
            for (cell, glyph) in line.iter_mut().zip(glyphs) {
                cell.set_symbol(&glyph);
            }
        }
    }
}
