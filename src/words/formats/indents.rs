//! What white space says: which lines are blank, and which indented ones tell of the line above them.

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
        let least_share = if length(&indented) > 5 { 0.33 } else { 0.66 };
        let are_defined =
            indented.len() as f32 >= least_share * flush.len() as f32 && (1..=2).contains(&length(&flush));
        if length(&indented) >= 3 && (are_defined || (are_pairs(&flush) && !are_pairs(&indented))) {
            Self::Definitions
        } else if are_pairs(&flush) {
            Self::Entries
        } else {
            Self::Nothing
        }
    }

    pub fn belongs_to(self, line: &str, above: &str) -> bool {
        let depth =
            |line: &str| line.bytes().take(100).take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        match self {
            Self::Nothing => false,
            Self::Definitions => depth(line) > 0,
            Self::Entries => depth(line) > depth(above) && !is_pair(above) && !is_pair(line),
        }
    }
}

/// A rule across the page parts lines as a gap does. One of `=` makes a heading of the line above it.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "-_*─━—".contains(c))
}

pub fn is_pair(line: &str) -> bool {
    Split::Mixed
        .once(definition(&line[..line.floor_char_boundary(400)]))
        .is_some_and(|(word, _)| word.len() < 100 && label(word).is_none())
}

/// An indented line without its bullet or its label.
pub fn definition(line: &str) -> &str {
    let line = line.trim_start_matches(['>', ' ', '\t']);
    let line = unmarked(line, false).unwrap_or(line);
    ["Definition:", "Meaning:", "뜻:", ":"].iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line)
}
