//! What white space says: which lines are blank, and which indented ones tell of the line above them.

use crate::text::script;
use crate::words::bullets::unmarked;
use crate::words::labels::label;
use crate::words::reading::Split;
use crate::words::{clean, marks};

/// What a text means by setting a line further in.
#[derive(Clone, Copy)]
pub enum Indents {
    Nothing,
    /// It tells of the line above it.
    Definitions,
    /// The same, in a list whose words have their clues beside them. A line with a clue of its own is then an entry.
    Remarks,
    /// It is an entry like the rest, unless neither it nor the line above has a clue.
    Entries,
}

impl Indents {
    pub fn of(text: &str) -> Self {
        let lines = text.lines().filter(|line| !is_blank(line) && !line.starts_with('#')).take(500);
        let lines: Vec<_> = lines.collect();
        let is_indented = |line: &str| line.starts_with([' ', '\t']);
        let (indented, flush): (Vec<_>, Vec<_>) = lines.iter().partition(|line| is_indented(line));
        let length = |lines: &[&str]| {
            lines.iter().map(|line| definition(line.trim()).split(' ').count()).sum::<usize>()
                / lines.len().max(1)
        };
        let are_pairs = |lines: &[&str]| lines.iter().filter(|line| is_pair(line)).count() * 2 > lines.len();
        // The longer they are, the fewer words need have one.
        let least_share = if length(&indented) > 5 { 0.33 } else { 0.66 };
        let are_defined =
            indented.len() as f32 >= least_share * flush.len() as f32 && (1..=2).contains(&length(&flush));
        let openings = || lines.windows(2).filter(|pair| !is_indented(pair[0]) && is_indented(pair[1]));
        let are_several = indented.len() * 2 > openings().count() * 3;
        let translations = openings().filter(|pair| translates(pair[0], pair[1], are_several));
        if translations.count() * 3 > flush.len() * 2 {
            Self::Definitions
        } else if are_several
            && !are_pairs(&flush)
            && indented.iter().filter(|line| is_an_entry(line)).count() * 5 >= indented.len() * 4
        {
            // They stand under their topics.
            Self::Nothing
        } else if length(&indented) >= 3 && are_pairs(&flush) && (are_defined || !are_pairs(&indented)) {
            Self::Remarks
        } else if length(&indented) >= 3 && are_defined {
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
            Self::Remarks => depth(line) > 0 && !(is_pair(line) && is_an_entry(line)),
            Self::Entries => depth(line) > depth(above) && !is_pair(above) && !is_pair(line),
        }
    }
}

/// A rule across the page parts lines as a gap does. One of `=` makes a heading of the line above it.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "-_*─━—".contains(c))
}

/// Whether the line under a word is its meaning in another script. Where each has several under it, those may be the
/// words of a topic, and it takes a part of speech to tell.
fn translates(word: &str, below: &str, are_several: bool) -> bool {
    let below = definition(below).trim_start();
    let after_tag =
        below.split_once('.').filter(|(tag, _)| clean::is_part_of_speech(tag)).map(|(_, rest)| rest);
    let own = after_tag.unwrap_or(below).chars().find_map(script::of_letter);
    (after_tag.is_some() || !are_several)
        && own.is_some()
        && word.chars().all(|c| script::of_letter(c) != own)
}

fn is_an_entry(line: &str) -> bool {
    marks::at_any(definition(line))
        .is_some_and(|(word, _)| word.len() < 30 && label(word).is_none() && !clean::is_part_of_speech(word))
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
