//! The judge: how much some cells look like a word list. A list of single words with no clues scores 1.

use super::column::{Cell, Column, has_sounds, is_code, length, mean, share};
use crate::text::script::{self, Script};
use crate::words::entry::MAX_WORD_CHARS;
use crate::words::marks::is_symbol;
use crate::words::{clean, labels};

/// A reading that scores less than this is poor.
pub const POOR: f32 = 0.55;
/// Two readings whose scores differ by less than this are close.
pub const CLOSE: f32 = 0.05;
/// What the best of clues add to a score.
const CLUES_ADD: f32 = 0.2;

/// From 0 to 1: a word is short, is in one script, and has none of the marks that part a word from its clue.
pub fn word(text: &str) -> f32 {
    if !text.contains(char::is_alphanumeric) || text.chars().count() > MAX_WORD_CHARS {
        return 0.0;
    } else if clean::is_bare(text) {
        return 1.0;
    }
    let words = length(text);
    let has_any = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let count = |mark: char| text.matches(mark).count();
    let mut scripts = text.chars().filter_map(script::of_letter);
    let first_script = scripts.next();
    let flaws = [
        (has_any(&["\t", "=", "|", "→", "<", ">", "{", "}", "\\", "**", " // "]), 0.25),
        (has_any(&[" - ", " – ", "—", "  ", ";", "："]), 0.4),
        (count(',') > text.matches(", ").count() + usize::from(text.ends_with(',')), 0.35),
        (has_any(&["，", "、"]), 0.55),
        (text.contains(char::is_whitespace) && first_script == Some(Script::Han), 0.7),
        (has_any(&[":", "\""]) || text.trim_matches(is_symbol).contains(is_symbol), 0.55),
        (has_any(&[", ", "/"]), 0.8),
        (count('(') != count(')') || count('[') != count(']'), 0.4),
        (scripts.any(|script| Some(script) != first_script), 0.4),
        (words > 2.0 && (text.ends_with(['?', '？']) || text.contains("___")), 0.7),
        (words > 2.0 && text.ends_with(['.', '。']), 0.85),
        (text.contains(|c: char| c.is_ascii_digit()), 0.75),
        (first_script.is_none() || is_code(text), 0.5),
        (has_sounds(text), 0.4),
        (labels::is_part(text), 0.25),
    ];
    let brevity = 1.0 / (1.0 + 0.08 * (words - 1.0));
    flaws.iter().filter(|(has_it, _)| *has_it).fold(brevity, |score, (_, factor)| score * factor)
}

/// From 0 to 1: the words are good ones, all in one script, and few are missing or repeated.
pub fn words(column: &Column) -> f32 {
    let each = mean(column.cells.iter().filter(|cell| !cell.text.is_empty()).map(|cell| word(&cell.word)));
    each * (0.3 + 0.7 * column.fullness())
        * (0.4 + 0.6 * column.script_share)
        * (0.35 + column.distinct).min(1.0)
}

/// From 0 to 1: how surely two columns are in different languages. `None` if there is no telling.
pub fn contrast(one: &Column, other: &Column) -> Option<f32> {
    if one.script != other.script {
        return Some(one.script_share.min(other.script_share));
    }
    let (one, other) = (one.english?, other.english?);
    (one.max(other) > 0.6).then(|| (((one - other).abs() - 0.3) / 0.4).clamp(0.0, 1.0))
}

/// From -1 to 1: clues are longer than their words, or in another language.
pub fn clues(word: &Column, clue: &Column) -> f32 {
    if !clue.holds_text {
        return 0.3;
    }
    let ratio = clue.length / word.length.max(1.0);
    let commas = mean(clue.filled().map(|cell| cell.matches([',', '，', '、']).count() as f32));
    let is_a_list_itself =
        (commas >= 6.0 && clue.length < 2.0 * commas) || clue.is_mostly(|cell| cell.contains('\t'));
    let contrast = contrast(word, clue);
    let value = if is_a_list_itself {
        -1.0
    } else if ratio < 1.5 && clue.echoes(word) {
        -0.3
    } else if ratio < 0.5 && contrast.is_none_or(|contrast| contrast < 0.5) {
        -0.5
    } else {
        contrast.unwrap_or(0.3).max((ratio - 1.0) / 1.5).min(1.0)
    };
    value * clue.fullness()
}

/// From 0 to a little over 1: how surely lines belong together as words and clues, where nothing else says that they do.
/// Phrases of two lengths may alternate by chance, so it takes another language, or short words and real definitions.
pub fn pairing(word: &Column, clue: &Column) -> f32 {
    let is_defined = |(word, clue): (&Cell, &Cell)| {
        let (word, clue) = (length(&word.word), length(clue.text));
        word <= 3.0 && clue >= 2.0 * word + 1.0
    };
    let defined = share(word.cells.iter().zip(&clue.cells).map(is_defined));
    let by_length = defined * defined * ((clue.length - 1.0) / 3.0).clamp(0.0, 1.0);
    let by_number = (word.cells.len() as f32 / 6.0).min(1.0).sqrt();
    let by_order = f32::from(word.is_in_order() && !clue.is_in_order());
    by_length.max(by_order).max(1.2 * contrast(word, clue).unwrap_or(0.0))
        * clue.fullness().powi(2)
        * by_number
}

/// From 0 to 1: few rows are left over as notes, and each heading has several entries under it.
pub fn coverage(entries: usize, notes: usize, headings: usize) -> f32 {
    let entries = entries.max(1) as f32;
    // Any list may have a title.
    let crowding = (headings.saturating_sub(1) as f32 / entries).min(1.0);
    entries / (entries + 0.5 * notes as f32) / (1.0 + 0.5 * crowding * crowding)
}

pub fn with_clues(words: f32, clues: f32) -> f32 {
    words * (1.0 + CLUES_ADD * clues)
}
