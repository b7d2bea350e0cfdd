//! Which script a character or a text is in.

use unicode_normalization::UnicodeNormalization;
pub use unicode_script::Script;
use unicode_script::UnicodeScript;

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '々')
}

pub fn is_kana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー')
}

/// A letter's script. Kana count as Han, since Japanese mixes them within a word.
pub fn of_letter(c: char) -> Option<Script> {
    if c.is_ascii() {
        return c.is_ascii_alphabetic().then_some(Script::Latin);
    }
    match c.script() {
        _ if is_kana(c) => Some(Script::Han),
        Script::Common | Script::Inherited | Script::Unknown => None,
        script => c.is_alphabetic().then_some(script),
    }
}

/// The script that most of a text is in. One character of Chinese or Korean says as much as three letters.
pub fn of_text(text: &str) -> Option<Script> {
    let weight = |script| if matches!(script, Script::Han | Script::Hangul) { 3 } else { 1 };
    Some(commonest(text.chars().filter_map(of_letter).map(|script| (script, weight(script))))?.0)
}

/// The script whose weights come to most, and that sum.
pub fn commonest(weighted: impl Iterator<Item = (Script, usize)>) -> Option<(Script, usize)> {
    let mut totals: Vec<(Script, usize)> = Vec::new();
    for (script, weight) in weighted {
        match totals.iter_mut().find(|(known, _)| *known == script) {
            Some((_, total)) => *total += weight,
            None => totals.push((script, weight)),
        }
    }
    totals.into_iter().max_by_key(|&(_, total)| total)
}

pub fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Whether a letter is of a script that has no spaces between its words.
pub fn is_unspaced(c: char) -> bool {
    matches!(of_letter(c), Some(Script::Han | Script::Thai | Script::Lao | Script::Khmer | Script::Myanmar))
}

/// With ligatures, Arabic's joined forms and full-width letters as the letters that they are, and no kashida to stretch a word.
pub fn with_plain_letters(text: &str) -> String {
    const KASHIDA: char = '\u{640}';
    let is_a_form =
        |c: char| matches!(c, '\u{fb00}'..='\u{fefc}' | '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' | 'ｦ'..='ﾟ');
    if !text.contains(|c| c == KASHIDA || is_a_form(c)) {
        return text.into();
    }
    let plain = text.chars().flat_map(|c| if is_a_form(c) { c.nfkc().collect() } else { vec![c] });
    plain.filter(|&c| c != KASHIDA).nfc().collect()
}
