//! Text that runs from the right, put in the order in which it is drawn.

use std::borrow::Cow;

use ar_reshaper::config::LigaturesFlags;
use ar_reshaper::{ArabicReshaper, Language, ReshaperConfig};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::script::is_right_to_left;

/// The glyphs of one line from left to right. Arabic letters have their joined forms.
pub fn from_the_left(glyphs: &[&str]) -> Vec<String> {
    let bare: String = glyphs.iter().map(|glyph| glyph.chars().next().unwrap_or(' ')).collect();
    // With no ligatures, there is a form for each letter.
    let config = ReshaperConfig {
        use_unshaped_instead_of_isolated: true,
        support_zwj: false,
        delete_harakat: false,
        ..ReshaperConfig::new(Language::Arabic, LigaturesFlags::none())
    };
    let joined: Vec<_> = ArabicReshaper::new(config).reshape(&bare).chars().collect();
    let joined = if joined.len() == glyphs.len() { joined } else { bare.chars().collect() };
    let levels = ParagraphBidiInfo::new(&bare, None).reordered_levels_per_char(0..bare.len());
    let shown = |place: usize| {
        let first = if levels[place].is_rtl() { mirrored(joined[place]) } else { joined[place] };
        [first].into_iter().chain(glyphs[place].chars().skip(1)).collect()
    };
    ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(shown).collect()
}

fn mirrored(sign: char) -> char {
    let pairs = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>'], ['«', '»'], ['‹', '›']];
    pairs.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|&one| one == sign)?])).unwrap_or(sign)
}

/// A line as it is painted in large letters, which have no vowel marks.
pub fn painted(line: &str) -> Cow<'_, str> {
    if !line.contains(is_right_to_left) {
        return line.into();
    }
    let glyphs = from_the_left(&line.trim().graphemes(true).collect::<Vec<_>>());
    glyphs.iter().flat_map(|glyph| glyph.chars()).filter(|&c| !is_combining_mark(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::painted;

    #[test]
    fn a_line_is_turned_round_and_joined() {
        assert!(painted("The word is אבג.").chars().eq("The word is ".chars().chain(['ג', 'ב', 'א', '.'])));
        assert!(painted("א (ב) 12").chars().eq(['1', '2', ' ', '(', 'ב', ')', ' ', 'א']));
        assert_eq!(painted("بَيت"), "\u{fe96}\u{fef4}\u{fe91}");
    }
}
