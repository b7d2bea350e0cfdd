//! A guess beside the word, letter by letter.

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices};
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet;
use super::script::Script;
use crate::text::script::is_right_to_left;
use crate::words::is_letter;

/// One place in both. A side is empty where the other has a letter too many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair<'a> {
    pub wanted: &'a str,
    pub typed: &'a str,
    pub differs: bool,
}

/// The vowel marks of Hebrew and Arabic, and the stress marks of Russian, which may be left out.
fn optional_marks(glyph: &str) -> &str {
    let mut letters = glyph.chars();
    let may_have = letters.next().is_some_and(|c| is_right_to_left(c) || Script::of(c) == Script::Cyrillic);
    if may_have { letters.as_str() } else { "" }
}

/// What a teacher would look at in a letter: not its case, nor those marks, nor the shape of an apostrophe.
fn essence(glyph: &str) -> String {
    let letter = &glyph[..glyph.len() - optional_marks(glyph).len()];
    letter.chars().map(|c| if c == '’' { '\'' } else { alphabet::keys(c, true)[0] }).collect()
}

/// Spaces and punctuation are lined up too. Of them only an apostrophe within a word counts as a difference.
pub fn compare<'a>(word: &'a str, typed: &'a str) -> Vec<Pair<'a>> {
    let has_quotes = word.split(' ').any(|part| part.starts_with(['\'', '’', '‘']));
    let counts = |glyph: &str| glyph.starts_with(is_letter) || (essence(glyph) == "'" && !has_quotes);
    let [wanted, typed] = [word, typed].map(|text| text.graphemes(true).collect::<Vec<_>>());
    let essences = |glyphs: &[&str]| glyphs.iter().map(|glyph| essence(glyph)).collect::<Vec<_>>();
    let (left, right) = (essences(&wanted), essences(&typed));
    let mut steps: Vec<_> =
        capture_diff_slices(Algorithm::Myers, &left, &right).iter().map(DiffOp::as_tag_tuple).collect();
    // Two letters that have changed places read best one under the other, and so does another word altogether.
    let longer = left.len().max(right.len());
    let is_same = |at: usize| left.get(at) == right.get(at);
    let shared: usize =
        steps.iter().filter(|(tag, ..)| *tag == DiffTag::Equal).map(|(_, run, _)| run.len()).sum();
    if 2 * shared < longer
        || (left.len() == right.len() && (0..longer).filter(|&at| !is_same(at)).count() <= 2)
    {
        let place = |at: usize, letters: &[String]| at.min(letters.len())..(at + 1).min(letters.len());
        let tag = |at| if is_same(at) { DiffTag::Equal } else { DiffTag::Replace };
        steps = (0..longer).map(|at| (tag(at), place(at, &left), place(at, &right))).collect();
    }
    let mut pairs = Vec::new();
    for (tag, in_wanted, in_typed) in steps {
        let (wanted, typed) = (&wanted[in_wanted], &typed[in_typed]);
        for place in 0..wanted.len().max(typed.len()) {
            let [wanted, typed] =
                [wanted, typed].map(|glyphs| glyphs.get(place).copied().unwrap_or_default());
            let (right_marks, marks) = (optional_marks(wanted), optional_marks(typed));
            let has_wrong_mark =
                !right_marks.is_empty() && marks.chars().any(|mark| !right_marks.contains(mark));
            let differs = has_wrong_mark || (tag != DiffTag::Equal && (counts(wanted) || counts(typed)));
            pairs.push(Pair { wanted, typed, differs });
        }
    }
    pairs
}

/// Whichever of the right answers a guess is most like.
pub fn nearest<'a>(typed: &str, word: &'a str, others: &'a [String]) -> &'a str {
    let differences = |answer: &&str| compare(answer, typed).iter().filter(|pair| pair.differs).count();
    [word].into_iter().chain(others.iter().map(String::as_str)).min_by_key(differences).unwrap_or(word)
}
