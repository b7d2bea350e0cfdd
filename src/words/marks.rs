//! Where a line can be cut into a word and its clue.

use super::reading::Split;
use super::{builtin, clean};
use crate::text::{hangul, script};

/// The marks that part a word from its clue and from nothing else.
const CLUE_MARKS: [&str; 13] =
    ["\t", " = ", "==", "=>", "->", "→", "⇒", " - ", " -- ", " – ", " — ", ": ", "："];

/// What stands before a mark, and what stands after it.
pub type Cut<'a> = Option<(&'a str, &'a str)>;

impl Split {
    /// A line's first cell, and the rest.
    pub fn once(self, line: &str) -> Cut<'_> {
        match self {
            Self::None => None,
            Self::Tab => line.split_once('\t'),
            Self::Equals => {
                first_of(&["<=>", "<->", "<-->", "=>", "=", "-->", "->", "→", "⇒", "↔", " ## ", " // "], line)
            }
            Self::Bar => line.split_once('|'),
            Self::Dash => at_dash(line),
            Self::Hyphen => at_dash(line).or_else(|| first_of(&["-"], line)).filter(has_two_sides),
            Self::Colon => first_of(&["::", ":", "："], line).filter(|(_, rest)| !rest.starts_with("//")),
            Self::Semicolon => first_sign(&[';', '；'], line),
            // `bright#jasny`, but not `C#`, `~ing` or `**bold**`.
            Self::Symbol if line.matches("**").count() > 1 => None,
            Self::Symbol => line
                .split_once(is_symbol)
                .map(|(word, clue)| (word, clue.trim_start_matches(|c| is_symbol(c) || c == '-')))
                .map(|(word, clue)| (word.trim_end_matches('-'), clue))
                .filter(has_two_sides),
            Self::Comma => first_sign(&[',', '，', '、'], line),
            Self::Gap => {
                let is_gap =
                    |&(at, mark): &(usize, &str)| mark != " " || line[at + 1..].starts_with([' ', '\t']);
                Some(line.split_at(line.match_indices(['\t', ' ', '\u{3000}']).find(is_gap)?.0))
            }
            Self::Space => line.split_once(char::is_whitespace),
            Self::Mixed => first_of(&CLUE_MARKS, line).or_else(|| before_quotation(line)),
            // In `ant /ænt/ 개미` the slashes are round its sounds.
            Self::Slash => {
                first_of(&["//"], line).or_else(|| first_of(&["/"], line)).filter(|(word, rest)| {
                    !(word.ends_with(' ') && !rest.starts_with([' ', '/']) && rest.contains('/'))
                })
            }
            // `Sensor. A device that measures something.`
            Self::Stop => first_of(&[".- ", ". "], line).filter(|(word, clue)| {
                word.len() > 2 && word.split(' ').count() <= 4 && clue.split(' ').count() > 4
            }),
            Self::Bold => at_emphasis(line),
            // `perro (dog)`
            Self::Bracket => {
                let (word, rest) = line.split_at(line.find('(').filter(|&at| at > 0)?);
                Some((word, rest[1..].strip_suffix(')').filter(|inner| !inner.contains(')')).unwrap_or(rest)))
            }
            Self::Script => at_other_script(line),
            // `abate v. to lessen` and `abate [əˈbeɪt] to lessen`
            Self::Tag => {
                line.match_indices(' ').take(3).map(|(at, _)| line.split_at(at)).find(|(_, rest)| {
                    let rest = rest.trim_start();
                    let Some(end) = rest.find([' ', '.']).filter(|end| end + 1 < rest.len()) else {
                        return false;
                    };
                    (rest[end..].starts_with('.') && clean::is_part_of_speech(&rest[..end]))
                        || (end > 2 && rest.starts_with(['[', '/']))
                })
            }
        }
    }
}

/// A sign that a word seldom has, and that home-made lists put between it and its clue.
pub fn is_symbol(c: char) -> bool {
    "_#@~^$%<>\\*+§¦•·…".contains(c) || matches!(c, '←'..='⋿' | '■'..='⟿')
}

/// For a line that lacks its list's own mark: people are seldom so tidy as to keep to one.
pub fn at_any(line: &str) -> Cut<'_> {
    let cuts =
        [Split::Mixed, Split::Equals, Split::Dash, Split::Script, Split::Colon, Split::Gap, Split::Tag];
    cuts.into_iter()
        .find_map(|split| split.once(line).filter(has_two_sides))
        .or_else(|| at_emphasis(line).filter(|_| line.starts_with("**") || line.ends_with("**")))
}

/// For a line in a list that has no clues, where only a mark that no phrase has will do.
pub fn at_sure(line: &str) -> Cut<'_> {
    // A title may have a dash in it too, but has a capital.
    let is_an_entry = |(word, clue): &(&str, &str)| {
        script::of_text(word) != script::of_text(clue)
            || (word.starts_with(char::is_lowercase) && !word.contains(' '))
    };
    first_of(&["\t", " = ", "→"], line)
        .or_else(|| Split::Mixed.once(line).filter(has_two_sides).filter(is_an_entry))
}

/// In `必需的 require 需求`, a Chinese, Japanese or Korean clue has run on into the next entry. Cuts before that entry's word.
pub fn before_next_entry(clue: &str) -> Cut<'_> {
    let is_foreign = |c: char| script::is_han(c) || script::is_kana(c) || hangul::is_syllable(c);
    let begins_an_entry = |&(before, entry): &(&str, &str)| {
        let rest = entry.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let word = &entry[..entry.len() - rest.len()];
        let has_sounds = rest.trim_start_matches([' ', '：']).starts_with('[');
        // `mouse 的复数` and `反义词 lend` only tell of the word before.
        let is_a_remark = rest.trim_start().starts_with(['的', '의', 'の'])
            || before.trim_end().ends_with(['词', '詞', '語']);
        before.trim_end().ends_with(is_foreign)
            && !is_a_remark
            && (has_sounds
                || (before.ends_with(char::is_whitespace) && rest.trim_start().starts_with(is_foreign)))
            && (builtin::is_english(word) || (word.len() > 3 && (has_sounds || before.ends_with("  "))))
            && !clean::is_part_of_speech(word)
    };
    let starts = start(clue).match_indices(|c: char| c.is_ascii_alphabetic());
    starts.map(|(at, _)| clue.split_at(at)).filter(is_outside_brackets).find(begins_an_entry)
}

/// A clue without what is left of the mark before it, or of the one that ends its line.
pub fn trimmed(clue: &str) -> &str {
    let rest = clue.trim_start_matches([':', '：', '=', '|', '→', '–', '—', '-', '/', '>', ' ', '\t']);
    let mark = clue[..clue.len() - rest.len()].trim_start();
    // One of these that touches the clue is part of it: `-ing`, `/ænt/`, `>5`.
    let is_its_own = matches!(mark, "-" | "/" | ">" | "=") && !rest.is_empty();
    if is_its_own { clue } else { rest }.trim_end_matches([';', ',', '|', ' '])
}

fn has_two_sides((word, clue): &(&str, &str)) -> bool {
    word.contains(char::is_alphabetic) && clue.contains(char::is_alphanumeric)
}

/// A line may be very long, and neither a word nor a note in brackets is.
fn start(text: &str) -> &str {
    &text[..text.floor_char_boundary(400)]
}

/// A mark within brackets, as in `clean (e.g.: teeth)`, is part of a note.
fn is_outside_brackets(&(word, clue): &(&str, &str)) -> bool {
    [('(', ')'), ('（', '）'), ('[', ']')]
        .iter()
        .all(|&(open, close)| word.rfind(open) <= word.rfind(close) || !start(clue).contains(close))
}

fn first_cut<'a>(line: &'a str, marks: impl Iterator<Item = (usize, &'a str)>) -> Cut<'a> {
    marks.take(8).map(|(at, mark)| (&line[..at], &line[at + mark.len()..])).find(is_outside_brackets)
}

/// Cuts at the earliest of some marks.
fn first_of<'a>(marks: &[&str], line: &'a str) -> Cut<'a> {
    let at_mark = |mark: &&str| first_cut(line, start(line).match_indices(mark));
    marks.iter().filter_map(at_mark).min_by_key(|(word, _)| word.len())
}

/// The same for a sign that parts any number of cells, however long. A quoted cell keeps the signs in it.
fn first_sign<'a>(signs: &[char], line: &'a str) -> Cut<'a> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
    first_cut(line, line.match_indices(signs).filter(|&(at, _)| at >= quoted))
}

/// The dash may lack a space, but in `der Hund, -e` it is part of an ending, and in `1–10` of a range.
fn at_dash(line: &str) -> Cut<'_> {
    first_of(&[" - ", " -- ", "- ", " – ", "– ", "—"], line).or_else(|| {
        first_of(&["–", " -", "--"], line)
            .filter(|(word, _)| !word.trim_end().ends_with(|c: char| c == ',' || c.is_numeric()))
    })
}

/// `**ant** an insect`, and `la formica **the ant**`.
fn at_emphasis(line: &str) -> Cut<'_> {
    let after_word = |mark| line.strip_prefix(mark)?.split_once(mark).filter(|(word, _)| !word.is_empty());
    let before_clue =
        |mark| line.strip_suffix(mark)?.split_once(mark).filter(|(word, _)| word.ends_with(' '));
    ["**", "`"]
        .into_iter()
        .find_map(after_word)
        .or_else(|| ["**", "*", "`", "_"].into_iter().find_map(before_clue))
}

/// `apple 사과`. A note in brackets stays with its word, unless it is all that there is of the other script.
fn at_other_script(line: &str) -> Cut<'_> {
    let first = line.chars().find_map(script::of_letter)?;
    let other = line.find(|c| script::of_letter(c).is_some_and(|script| script != first))?;
    // The clue may begin with a number or a letter of its own: `decade 10년`.
    let is_its_start =
        |(_, start): &(&str, &str)| start.len() == 1 || start.bytes().all(|byte| byte.is_ascii_digit());
    let before =
        line[..other].rsplit_once(' ').filter(is_its_start).map_or(other, |(word, _)| word.len() + 1);
    let (word, clue) =
        line.split_at(line[..before].trim_end_matches(['(', '（', '[', '【', '「', '~', '～']).len());
    let bare = word.trim_end_matches(|c: char| c.is_whitespace() || "-–—~:：=,，、|".contains(c));
    let is_apart = bare != word || word.ends_with(['.', ')', ']', '?', '!']);
    // `T` is part of `Tシャツ`.
    (is_apart || word.chars().filter(char::is_ascii_lowercase).count() > 2).then_some((bare, clue))
}

/// `amor, m. "love"`. Straight after a comma the quotes are a spreadsheet's.
fn before_quotation(line: &str) -> Cut<'_> {
    let (word, clue) = line.strip_suffix(['"', '”'])?.split_once(['"', '“'])?;
    Some((word.strip_suffix(' ').filter(|word| !word.ends_with([',', ';']))?, clue))
}
