//! Which indented lines tell of the line above them.

use super::outline::is_blank;
use crate::words::bullets::unmarked;
use crate::words::labels::label;
use crate::words::reading::Split;

/// What a text means by setting a line further in.
#[derive(Clone, Copy)]
pub enum Indents {
    Nothing,
    /// It tells of the line above it.
    Definitions,
    /// It is an entry like the rest, unless neither it nor the line above has a clue.
    Entries,
}

impl Indents {
    pub fn of(text: &str) -> Self {
        let lines = text.lines().filter(|line| !is_blank(line) && !line.starts_with('#')).take(500);
        let (indented, flush): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with([' ', '\t']));
        let length = |lines: &[&str]| {
            lines.iter().map(|line| definition(line.trim()).split(' ').count()).sum::<usize>()
                / lines.len().max(1)
        };
        let are_pairs = |lines: &[&str]| lines.iter().filter(|line| is_pair(line)).count() * 2 > lines.len();
        // The longer they are, the fewer words need have one.
        let least_thirds = if length(&indented) > 5 { 1 } else { 2 };
        let are_defined =
            indented.len() * 3 >= flush.len() * least_thirds && (1..=2).contains(&length(&flush));
        if length(&indented) >= 3 && (are_defined || (are_pairs(&flush) && !are_pairs(&indented))) {
            Self::Definitions
        } else if are_pairs(&flush) {
            Self::Entries
        } else {
            Self::Nothing
        }
    }

    pub fn belongs_to(self, line: &str, above: &str) -> bool {
        let depth = |line: &str| line.len() - line.trim_start().len();
        match self {
            Self::Nothing => false,
            Self::Definitions => depth(line) > 0,
            Self::Entries => depth(line) > depth(above) && !is_pair(above) && !is_pair(line),
        }
    }
}

fn is_pair(line: &str) -> bool {
    Split::Mixed.once(definition(line)).is_some_and(|(word, _)| label(word).is_none())
}

/// An indented line without its bullet or its label.
pub fn definition(line: &str) -> &str {
    let line = line.trim_start_matches(['>', ' ', '\t']);
    let line = unmarked(line, false).unwrap_or(line);
    ["Definition:", "Meaning:", "뜻:", ":"].iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line)
}
