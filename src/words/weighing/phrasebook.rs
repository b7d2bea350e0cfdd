//! Google Translate's saved phrases, whose rows begin with their two languages: `English, Turkish, wound, yara`.

use std::collections::HashSet;

use crate::words::labels::{Label, label};
use crate::words::table::{Table, Trust};

/// The words and their translations, all turned the way that the first is. `None` for any other table.
pub fn read(table: &Table) -> Option<Table> {
    let first = table.rows().next()?;
    let is_language = |cell| matches!(label(cell), Some(Label::Language | Label::English));
    if !first.cells().take(2).any(is_language) {
        return None;
    }
    let names: HashSet<_> = table.rows().take(50).flat_map(|row| row.cells().take(2)).collect();
    let is_phrasebook = names.len() <= 4
        && table.rows().skip(1).any(|row| row.cells().take(2).any(|cell| cell == first.cell(0)))
        && table.rows().take(50).filter(|row| row.width() == 4).count() > names.len();
    if !is_phrasebook {
        return None;
    }
    let mut pairs = Table::trusted(Trust::Rows);
    pairs.header = first.cells().take(2).map(crate::text::clean).collect();
    for row in table.rows() {
        let sides = if row.cell(1) == first.cell(0) { [3, 2] } else { [2, 3] };
        pairs.push(row.line(), sides.map(|column| row.cell(column)));
    }
    Some(pairs)
}
