//! Which script a character is of, where Unicode's own properties are more than is needed.

use super::hangul::is_hangul;

pub fn is_han(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '々')
}

pub fn is_kana(c: char) -> bool {
    matches!(c, 'ぁ'..='ゖ' | 'ァ'..='ヺ' | 'ー')
}

pub fn is_east_asian(c: char) -> bool {
    is_hangul(c) || is_han(c) || is_kana(c)
}
