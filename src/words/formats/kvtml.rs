//! KHangMan's KVTML, in both its versions.

use super::xml::{self, Piece};
use crate::words::entry::Refusal;
use crate::words::table::{Table, Trust};

pub fn read(text: &str) -> Result<Table, Refusal> {
    let mut table = Table::trusted(Trust::Wholly);
    let mut open: Vec<String> = Vec::new();
    // An entry's first two sides, and the first one's comment, which is the better clue.
    let mut sides = [String::new(), String::new()];
    let mut comment = String::new();
    let mut side = 0usize;
    xml::walk(text.trim_start(), |piece| {
        match piece {
            Piece::Open(name, attributes) => {
                // A translation's id says which language it is, whatever order they come in.
                if name == "translation" {
                    side = attributes.get("id").and_then(|id| id.parse().ok()).unwrap_or(side);
                }
                open.push(name.into());
            }
            Piece::Text(text) => {
                match open.last_chunk().map(|[outer, inner]| (outer.as_str(), inner.as_str())) {
                    Some(("e", "o" | "t") | ("translation", "text")) if side < 2 => sides[side] += text,
                    Some(("translation", "comment")) if side == 0 => comment += text,
                    _ => {}
                }
            }
            Piece::Close(name) => {
                open.pop();
                if matches!(name, "o" | "t" | "translation") {
                    side = side.saturating_add(1);
                } else if matches!(name, "e" | "entry") {
                    let [word, translation] = std::mem::take(&mut sides);
                    let comment = std::mem::take(&mut comment);
                    table.push(0, [word, if comment.trim().is_empty() { translation } else { comment }]);
                    side = 0;
                }
            }
        }
        Ok(())
    })?;
    Ok(table)
}
