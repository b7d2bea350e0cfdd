//! The ways in which people write kana in Latin letters.

use wana_kana::ConvertJapanese;

use crate::text::script::is_kana;

/// Each sound as Hepburn writes it, and as other systems and input methods do.
const VARIANTS: [(&str, &str); 14] = [
    ("shi", "si"),
    ("chi", "ti"),
    ("tsu", "tu"),
    ("fu", "hu"),
    ("ji", "zi"),
    ("ji", "di"),
    ("zu", "du"),
    ("sh", "sy"),
    ("ch", "ty"),
    ("ch", "cy"),
    ("j", "zy"),
    ("j", "jy"),
    ("j", "dy"),
    ("wo", "o"),
];
/// Sounds from other languages, which are written with a small vowel.
const BORROWED: [(&str, &str); 20] = [
    ("ふぁ", "fa"),
    ("ふぃ", "fi"),
    ("ふぇ", "fe"),
    ("ふぉ", "fo"),
    ("てぃ", "ti"),
    ("でぃ", "di"),
    ("とぅ", "tu"),
    ("どぅ", "du"),
    ("うぃ", "wi"),
    ("うぇ", "we"),
    ("うぉ", "wo"),
    ("しぇ", "she"),
    ("ちぇ", "che"),
    ("じぇ", "je"),
    ("でゅ", "dyu"),
    ("いぇ", "ye"),
    ("ゔぁ", "va"),
    ("ゔぃ", "vi"),
    ("ゔぇ", "ve"),
    ("ゔぉ", "vo"),
];

/// For each sound of a word in kana, its spellings. `None` if it has a letter that is no kana.
pub fn spellings(word: &str) -> Option<Vec<Vec<String>>> {
    if !word.contains(is_kana) || word.contains(|c: char| c.is_alphanumeric() && !is_kana(c)) {
        return None;
    }
    let is_katakana = |c: &char| ('ァ'..='ヶ').contains(c);
    let hiragana = word
        .chars()
        .map(|c| Some(c).filter(is_katakana).and_then(|c| char::from_u32(c as u32 - 0x60)).unwrap_or(c));
    let letters: Vec<char> = hiragana.collect();
    let sounds: Vec<String> =
        letters.chunk_by(|_, next| "ぁぃぅぇぉゃゅょ".contains(*next)).map(String::from_iter).collect();
    let of_sound = |(place, sound): (usize, &String)| {
        let next = sounds.get(place + 1).filter(|next| next.starts_with(is_kana));
        // As a particle, は is said `wa` and へ `e`. Without spaces it may be one anywhere in a phrase.
        let may_be_particle = place > 0 && (next.is_none() || sounds.len() > 6);
        let mut spellings = match sound.as_str() {
            "ん" => owned(
                &["n", "nn", "m"][..if next.is_some_and(|next| hepburn(next).starts_with(['b', 'p', 'm'])) {
                    3
                } else {
                    2
                }],
            ),
            "っ" => next
                .into_iter()
                .flat_map(|next| of_plain(next))
                .map(|next| next.chars().take(1).collect())
                .collect(),
            "ー" => {
                let vowel = sounds[..place]
                    .iter()
                    .rev()
                    .find_map(|before| hepburn(before).chars().rfind(char::is_ascii_alphabetic));
                let vowel = vowel.map(String::from).unwrap_or_default();
                vec!["-".into(), vowel.replace('o', "u").replace('e', "i"), vowel]
            }
            _ if !sound.starts_with(is_kana) => vec![String::new()],
            _ => of_plain(sound),
        };
        match sound.as_str() {
            "っ" => spellings.extend(owned(&["xtu", "ltu", "xtsu", "ltsu"])),
            // Some textbooks write a long vowel twice, as in `gakkoo` and `sensee`.
            "う" if place > 0 && hepburn(&sounds[place - 1]).ends_with('o') => spellings.push("o".into()),
            "い" if place > 0 && hepburn(&sounds[place - 1]).ends_with('e') => spellings.push("e".into()),
            "は" if may_be_particle => spellings.push("wa".into()),
            "へ" if may_be_particle => spellings.push("e".into()),
            _ => {}
        }
        spellings
    };
    Some(sounds.iter().enumerate().map(of_sound).collect())
}

fn owned(spellings: &[&str]) -> Vec<String> {
    spellings.iter().copied().map(String::from).collect()
}

fn hepburn(sound: &str) -> String {
    BORROWED
        .iter()
        .find(|(kana, _)| *kana == sound)
        .map_or_else(|| sound.to_romaji(), |(_, latin)| (*latin).into())
}

fn of_plain(sound: &str) -> Vec<String> {
    let usual = hepburn(sound);
    let variants =
        VARIANTS.iter().filter_map(|(start, other)| Some(format!("{other}{}", usual.strip_prefix(start)?)));
    variants.chain([usual.clone()]).collect()
}

/// What was typed, in small letters and without its spaces and apostrophes. A macron stands for a vowel written twice
/// or for `ou` and `ei`, so there are two ways to take it.
pub fn readings(typed: &str) -> [String; 2] {
    [["oo", "ee"], ["ou", "ei"]].map(|[long_o, long_e]| {
        let long = [
            (['ā', 'â'], "aa"),
            (['ī', 'î'], "ii"),
            (['ū', 'û'], "uu"),
            (['ē', 'ê'], long_e),
            (['ō', 'ô'], long_o),
        ];
        let written_out =
            long.iter().fold(typed.to_lowercase(), |text, (marked, doubled)| text.replace(*marked, doubled));
        written_out.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    })
}
