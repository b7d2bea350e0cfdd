//! Hangul as its 24 basic jamo, and the two-set keyboard that types them.

#[rustfmt::skip]
const INITIALS: [&str; 19] = [
    "ㄱ", "ㄱㄱ", "ㄴ", "ㄷ", "ㄷㄷ", "ㄹ", "ㅁ", "ㅂ", "ㅂㅂ", "ㅅ", "ㅅㅅ",
    "ㅇ", "ㅈ", "ㅈㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];
#[rustfmt::skip]
const VOWELS: [&str; 21] = [
    "ㅏ", "ㅏㅣ", "ㅑ", "ㅑㅣ", "ㅓ", "ㅓㅣ", "ㅕ", "ㅕㅣ", "ㅗ", "ㅗㅏ", "ㅗㅏㅣ",
    "ㅗㅣ", "ㅛ", "ㅜ", "ㅜㅓ", "ㅜㅓㅣ", "ㅜㅣ", "ㅠ", "ㅡ", "ㅡㅣ", "ㅣ",
];
#[rustfmt::skip]
const FINALS: [&str; 28] = [
    "", "ㄱ", "ㄱㄱ", "ㄱㅅ", "ㄴ", "ㄴㅈ", "ㄴㅎ", "ㄷ", "ㄹ", "ㄹㄱ", "ㄹㅁ",
    "ㄹㅂ", "ㄹㅅ", "ㄹㅌ", "ㄹㅍ", "ㄹㅎ", "ㅁ", "ㅂ", "ㅂㅅ", "ㅅ", "ㅅㅅ", "ㅇ",
    "ㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];
/// The consonants that a keyboard types, from ㄱ (U+3131) on.
#[rustfmt::skip]
const CONSONANTS: [&str; 30] = [
    "ㄱ", "ㄱㄱ", "ㄱㅅ", "ㄴ", "ㄴㅈ", "ㄴㅎ", "ㄷ", "ㄷㄷ", "ㄹ", "ㄹㄱ", "ㄹㅁ",
    "ㄹㅂ", "ㄹㅅ", "ㄹㅌ", "ㄹㅍ", "ㄹㅎ", "ㅁ", "ㅂ", "ㅂㅂ", "ㅂㅅ", "ㅅ", "ㅅㅅ",
    "ㅇ", "ㅈ", "ㅈㅈ", "ㅊ", "ㅋ", "ㅌ", "ㅍ", "ㅎ",
];
/// The keys that type the same thirty consonants and then the 21 vowels.
#[rustfmt::skip]
const KEYS: [&str; 51] = [
    "r", "R", "rt", "s", "sw", "sg", "e", "E", "f", "fr", "fa",
    "fq", "ft", "fx", "fv", "fg", "a", "q", "Q", "qt", "t", "T",
    "d", "w", "W", "c", "z", "x", "v", "g", "k", "o", "i",
    "O", "j", "p", "u", "P", "h", "hk", "ho", "hl", "y", "n",
    "nj", "np", "nl", "b", "m", "ml", "l",
];

pub fn is_syllable(c: char) -> bool {
    matches!(c, '가'..='힣')
}

pub fn is_hangul(c: char) -> bool {
    is_syllable(c) || matches!(c, 'ㄱ'..='ㅣ')
}

/// A syllable's initial, vowel and final, or a lone jamo and two empty parts.
fn parts(c: char) -> [&'static str; 3] {
    let from = |first: char| c as usize - first as usize;
    match c {
        '가'..='힣' => [INITIALS[from('가') / 588], VOWELS[from('가') / 28 % 21], FINALS[from('가') % 28]],
        'ㄱ'..='ㅎ' => [CONSONANTS[from('ㄱ')], "", ""],
        'ㅏ'..='ㅣ' => [VOWELS[from('ㅏ')], "", ""],
        _ => [""; 3],
    }
}

/// The basic jamo in a syllable or a compound jamo; none for anything else.
pub fn jamo(c: char) -> impl Iterator<Item = char> {
    parts(c).into_iter().flat_map(str::chars)
}

/// Whether a word is said with a consonant at its end, which decides the particle after it. A lone letter or a
/// digit is said by its name.
pub fn ends_in_consonant(word: &str) -> bool {
    match word.chars().rfind(|c| c.is_alphanumeric()) {
        Some(c @ '가'..='힣') => !parts(c)[2].is_empty(),
        Some(c) => matches!(
            c.to_ascii_lowercase(),
            'ㄱ'..='ㅎ' | 'l' | 'm' | 'n' | 'r' | '0' | '1' | '3' | '6' | '7' | '8'
        ),
        None => false,
    }
}

/// As much of a syllable as its first `known` jamo spell: 닭 grows as ㄷ, 다, 달, 닭.
pub fn beginning(syllable: char, known: usize) -> Option<char> {
    if !is_syllable(syllable) {
        return if known >= jamo(syllable).count() { Some(syllable) } else { None };
    }
    let mut left = known;
    let [initial, vowel, last] = parts(syllable).map(|part| {
        let taken = left.min(part.chars().count());
        left -= taken;
        part.chars().take(taken).collect::<String>()
    });
    let place = |table: &[&str], part: &str| table.iter().position(|&known| known == part).map(|n| n as u32);
    match place(&VOWELS, &vowel) {
        Some(vowel) => char::from_u32(
            '가' as u32 + place(&INITIALS, &initial)? * 588 + vowel * 28 + place(&FINALS, &last)?,
        ),
        None => char::from_u32('ㄱ' as u32 + place(&CONSONANTS, &initial)?),
    }
}

/// The Latin keys that were pressed to type `c` with the input method on.
pub fn keys(c: char) -> impl Iterator<Item = char> {
    let typed_by = |part| CONSONANTS.iter().chain(&VOWELS).position(|&known| known == part);
    parts(c).into_iter().filter_map(typed_by).flat_map(|index| KEYS[index].chars())
}

/// The jamo on a Latin key, for play with the input method off.
pub fn on_key(key: char) -> Option<char> {
    let find = |key: char| KEYS.iter().position(|keys| keys.chars().eq([key]));
    let index = find(key).or_else(|| find(key.to_ascii_lowercase()))?;
    char::from_u32('ㄱ' as u32 + index as u32)
}

/// The vowel that most speakers cannot tell from this one.
pub fn sound_alike(vowel: char) -> Option<char> {
    [('ㅐ', 'ㅔ'), ('ㅔ', 'ㅐ'), ('ㅒ', 'ㅖ'), ('ㅖ', 'ㅒ')]
        .into_iter()
        .find(|&(one, _)| one == vowel)
        .map(|(_, twin)| twin)
}

/// What an input method would make of some Latin keys. Whatever is no such key stays as it is.
pub fn typed_by(keys: &str) -> String {
    let is_vowel = |c: &char| matches!(c, 'ㅏ'..='ㅣ');
    let place = |table: &[&str], jamo: &[char]| {
        let basic: String = jamo.iter().flat_map(|&c| self::jamo(c)).collect();
        // Two keys make one letter only where a keyboard types it so: ㄱ twice is no ㄲ.
        let keys: String = jamo.iter().flat_map(|&c| self::keys(c)).collect();
        let is_typed_so = jamo.len() < 2 || KEYS.contains(&keys.as_str());
        table
            .iter()
            .position(|&known| known == basic)
            .filter(|_| is_typed_so && jamo.iter().all(|c| ('ㄱ'..='ㅣ').contains(c)))
    };
    // The longest start of `jamo`, of at most `most`, that is one of `table`, with its length.
    let longest = |table: &[&str], jamo: &[char], most: usize| {
        (0..=most.min(jamo.len())).rev().find_map(|length| Some((place(table, &jamo[..length])?, length)))
    };
    let syllable = |jamo: &[char]| {
        let initial = place(&INITIALS, jamo.get(..1)?)?;
        let (vowel, length) = longest(&VOWELS, &jamo[1..], 2)?;
        let rest = &jamo[1 + length..];
        // A consonant before a vowel begins the next syllable.
        let free = rest.iter().position(is_vowel).map_or(2, |at| at.saturating_sub(1).min(2));
        let (last, taken) = longest(&FINALS, rest, free)?;
        Some((
            char::from_u32(('가' as usize + initial * 588 + vowel * 28 + last) as u32)?,
            1 + length + taken,
        ))
    };
    let jamo: Vec<_> = keys.chars().map(|key| on_key(key).unwrap_or(key)).collect();
    let mut text = String::new();
    let mut rest = &jamo[..];
    while let Some(&first) = rest.first() {
        let (sign, taken) = syllable(rest).unwrap_or((first, 1));
        text.push(sign);
        rest = &rest[taken..];
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_into_basic_jamo() {
        let split = |c| jamo(c).collect::<String>();
        assert_eq!(['닭', '까', '왜', 'ㅢ', 'a'].map(split), ["ㄷㅏㄹㄱ", "ㄱㄱㅏ", "ㅇㅗㅏㅣ", "ㅡㅣ", ""]);
        let all: std::collections::BTreeSet<_> = ('가'..='힣').flat_map(jamo).collect();
        assert_eq!(all.len(), 24);
    }

    #[test]
    fn syllables_grow() {
        let grown = |c| (0..=jamo(c).count()).filter_map(|n| beginning(c, n)).collect::<String>();
        assert_eq!(['닭', '꽤'].map(grown), ["ㄷ다달닭", "ㄱㄲ꼬꽈꽤"]);
        assert!(('가'..='힣').all(|c| beginning(c, jamo(c).count()) == Some(c)));
    }

    #[test]
    fn latin_keys_make_syllables() {
        assert_eq!(typed_by("tkrhk ekfrrkfql dlfrdj Rkcl r 밥!"), "사과 닭갈비 읽어 까치 ㄱ 밥!");
        assert!(('가'..='힣').all(|c| typed_by(&String::from_iter(keys(c))) == c.to_string()));
    }

    #[test]
    fn maps_the_keyboard_both_ways() {
        assert_eq!("닭왜ㅂ".chars().flat_map(keys).collect::<String>(), "ekfrdhoq");
        assert!(('a'..='z').all(|key| on_key(key).is_some_and(|jamo| keys(jamo).eq([key]))));
        assert_eq!(['R', 'K', '1'].map(on_key), [Some('ㄲ'), Some('ㅏ'), None]);
    }
}
