//! A guess beside the word, letter by letter.

use similar::{Algorithm, DiffTag, capture_diff_slices};
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet;
use crate::text::script::is_right_to_left;
use crate::words::is_letter;

/// One place in both. A side is empty where the other has a letter too many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair<'a> {
    pub wanted: &'a str,
    pub typed: &'a str,
    pub differs: bool,
}

/// What a teacher would look at in a letter: not its case, nor the vowel marks that Hebrew and Arabic may leave out.
fn essence(glyph: &str) -> String {
    let letters = glyph.chars().take(if glyph.starts_with(is_right_to_left) { 1 } else { usize::MAX });
    letters.map(|c| alphabet::keys(c, true)[0]).collect()
}

/// Spaces and punctuation are lined up too, but never count as a difference.
pub fn compare<'a>(word: &'a str, typed: &'a str) -> Vec<Pair<'a>> {
    let [wanted, typed] = [word, typed].map(|text| text.graphemes(true).collect::<Vec<_>>());
    let essences = |glyphs: &[&str]| glyphs.iter().map(|glyph| essence(glyph)).collect::<Vec<_>>();
    let mut pairs = Vec::new();
    for step in capture_diff_slices(Algorithm::Myers, &essences(&wanted), &essences(&typed)) {
        let (tag, in_wanted, in_typed) = step.as_tag_tuple();
        let (wanted, typed) = (&wanted[in_wanted], &typed[in_typed]);
        for place in 0..wanted.len().max(typed.len()) {
            let [wanted, typed] =
                [wanted, typed].map(|glyphs| glyphs.get(place).copied().unwrap_or_default());
            let differs =
                tag != DiffTag::Equal && (wanted.starts_with(is_letter) || typed.starts_with(is_letter));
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
