//! Which key reveals which letter, and which keys a round has.

use std::collections::BTreeSet;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use wana_kana::ConvertJapanese;

use super::script::{self, Script};
use crate::text::script::is_kana;
use crate::text::{self, hangul};
use crate::words::is_letter;

/// How many Chinese characters the keyboard has.
const SIGNS_SHOWN: usize = 30;

/// How letters are shown.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Letters {
    Capitals,
    /// For young spellers, who know the small letters best.
    AsWritten,
}

impl Letters {
    pub fn of(self, letter: char) -> char {
        if self == Self::Capitals { upper(letter) } else { letter }
    }
}

pub fn is_vowel(letter: char) -> bool {
    "aeiouαεηιουωаеиоуыэюяㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ".contains(letter)
}

/// Case is changed one letter at a time, and never into two.
pub fn upper(c: char) -> char {
    let mut upper = c.to_uppercase();
    upper.next().filter(|_| upper.next().is_none()).unwrap_or(c)
}

/// The keys that reveal a letter. Both are the same, except for the joined letters such as `æ`.
pub fn keys(letter: char, strict: bool) -> [char; 2] {
    if letter.is_ascii() {
        return [letter.to_ascii_lowercase(); 2];
    }
    let key = match letter.to_lowercase().next().unwrap_or(letter) {
        'ς' => 'σ',
        // Hebrew's final forms, and katakana, are the same letters written otherwise.
        final_form @ ('ך' | 'ם' | 'ן' | 'ף' | 'ץ') => {
            char::from_u32(final_form as u32 + 1).unwrap_or(final_form)
        }
        // Persian keyboards and Arabic ones type these two letters with different codes.
        'ک' => 'ك',
        'ی' => 'ي',
        katakana @ 'ァ'..='ヶ' => {
            return keys(char::from_u32(katakana as u32 - 0x60).unwrap_or(katakana), strict);
        }
        lower if strict => lower,
        'أ' | 'إ' | 'آ' | 'ٱ' => 'ا',
        'ى' | 'ئ' => 'ي',
        'ؤ' => 'و',
        // Each small kana stands just before its large one.
        small @ ('ぁ' | 'ぃ' | 'ぅ' | 'ぇ' | 'ぉ' | 'っ' | 'ゃ' | 'ゅ' | 'ょ' | 'ゎ') => {
            char::from_u32(small as u32 + 1).unwrap_or(small)
        }
        'æ' => return ['a', 'e'],
        'œ' => return ['o', 'e'],
        'ĳ' => return ['i', 'j'],
        'ß' | 'ſ' => 's',
        'ø' | 'ɔ' => 'o',
        'ł' | 'ŀ' => 'l',
        'đ' | 'ð' | 'ɗ' | 'ɖ' => 'd',
        'þ' | 'ŧ' => 't',
        'ı' | 'ɨ' => 'i',
        'ħ' => 'h',
        'ŋ' | 'ɲ' => 'n',
        'ə' | 'ɛ' | 'ǝ' => 'e',
        'ɓ' => 'b',
        'ƙ' | 'ĸ' => 'k',
        'ƴ' => 'y',
        'ё' => 'е',
        lower if matches!(Script::of(lower), Script::Latin | Script::Greek | Script::Kana) => {
            match [lower].into_iter().nfd().next() {
                Some(base) if base != lower => return keys(base, strict),
                _ => lower,
            }
        }
        lower => lower,
    };
    [key; 2]
}

/// The letters that can be guessed in a round.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Alphabet {
    letters: BTreeSet<char>,
    /// Whether an accented letter is a guess of its own.
    pub strict: bool,
}

impl Alphabet {
    /// Exactly the letters in some words.
    pub fn used_in<'a>(words: impl IntoIterator<Item = &'a str>, strict: bool) -> Self {
        let mut letters = BTreeSet::new();
        // A bit for each ASCII character keeps this quick for a million words.
        let mut ascii = 0u128;
        for c in words.into_iter().flat_map(str::chars) {
            if c.is_ascii() {
                ascii |= 1 << c as u32;
            } else if hangul::is_hangul(c) {
                letters.extend(hangul::jamo(c));
            } else if is_letter(c) {
                letters.extend(keys(c, strict));
            }
        }
        let ascii = (0..128u8).filter(|bit| ascii >> bit & 1 == 1).map(char::from);
        letters.extend(ascii.filter(|&c| is_letter(c)).map(|c| c.to_ascii_lowercase()));
        Self { letters, strict }
    }

    /// The keys for one word of this list: the whole of its scripts, and the list's digits and extra letters.
    pub fn for_word(&self, word: &str) -> Self {
        let own = Self::used_in([word], self.strict).letters;
        let digit = self.letters.iter().copied().find(char::is_ascii_digit);
        let scripts: Vec<_> = own.iter().copied().chain(digit).map(Script::of).collect();
        let of_list = || self.letters.iter().copied().filter(|&c| scripts.contains(&Script::of(c)));
        let mut letters: BTreeSet<_> =
            of_list().filter(|&c| Script::of(c) != Script::Han).take(90).chain(own).collect();
        letters.extend(script::whole_alphabets(&letters));
        // Chinese characters are too many to show, so the word's own hide among some from the list and common ones.
        if scripts.contains(&Script::Han) {
            let mut decoys: Vec<_> = of_list().filter(|&c| Script::of(c) == Script::Han).collect();
            if decoys.len() < 2 * SIGNS_SHOWN {
                decoys.extend(script::common_signs(&decoys));
            }
            decoys.sort_by_cached_key(|&c| text::fingerprint(c.into(), word));
            let own = letters.iter().filter(|&&c| Script::of(c) == Script::Han).count();
            let count = letters.len() - own + SIGNS_SHOWN.max(2 * own);
            for decoy in decoys {
                if letters.len() < count {
                    letters.insert(decoy);
                }
            }
        }
        Self { letters, strict: self.strict }
    }

    pub fn has_script_of(&self, letter: char) -> bool {
        self.letters.iter().any(|&own| Script::of(own) == Script::of(letter))
    }

    /// Romaji count as kana.
    pub fn has_all_scripts_of(&self, typed: &str) -> bool {
        self.convert(typed).chars().filter(|&c| is_letter(c)).all(|c| self.has_script_of(c))
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.letters.iter().copied()
    }

    pub fn has(&self, letter: char) -> bool {
        self.letters.contains(&letter)
    }

    pub fn is_korean(&self) -> bool {
        self.letters.contains(&'ㄱ') && !self.letters.contains(&'a')
    }

    /// Whether Latin letters are taken for romaji.
    pub fn takes_romaji(&self) -> bool {
        self.letters.iter().any(|&letter| is_kana(letter)) && !self.letters.contains(&'a')
    }

    /// What was typed, with its romaji as kana if this alphabet takes those.
    pub fn convert(&self, typed: &str) -> String {
        if !self.takes_romaji() {
            return typed.into();
        }
        // Input methods take `nn` for one ん, and no word has two together.
        typed.to_lowercase().to_kana().replace("んん", "ん")
    }

    /// The guesses that a typed character stands for, with the input method on or off; none if it is no letter here.
    pub fn read(&self, typed: char) -> Vec<char> {
        let mut guesses: Vec<char> = match hangul::on_key(typed).filter(|_| self.is_korean()).unwrap_or(typed)
        {
            c if hangul::is_hangul(c) && self.letters.contains(&'ㄱ') => hangul::jamo(c).collect(),
            c if hangul::is_hangul(c) => hangul::keys(c).map(|key| key.to_ascii_lowercase()).collect(),
            c => vec![keys(c, self.strict)[0]],
        };
        // A saved round's letters may have been folded less than they are now.
        let is_known = |guess: &char| {
            self.has(*guess) || self.letters.iter().any(|&letter| keys(letter, self.strict)[0] == *guess)
        };
        guesses.retain(is_known);
        guesses
    }

    /// The on-screen keyboard.
    pub fn rows(&self) -> Vec<Vec<char>> {
        let scripts = Script::WITH_KEYBOARDS;
        let in_use =
            scripts.into_iter().filter(|&script| self.letters.iter().any(|&c| Script::of(c) == script));
        let usual = in_use.flat_map(Script::rows);
        let mut rows: Vec<Vec<char>> =
            usual.map(|row| row.chars().filter(|c| self.letters.contains(c)).collect()).collect();
        let extra: Vec<char> = self
            .letters
            .iter()
            .copied()
            .filter(|&c| !rows.iter().any(|row| row.contains(&c)) && !script::is_mark(c))
            .collect();
        rows.extend(extra.chunks(10).map(Vec::from));
        rows.retain(|row| !row.is_empty());
        rows
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(word: &str, typed: char) -> String {
        Alphabet::used_in([word], false).for_word(word).read(typed).into_iter().collect()
    }

    #[test]
    fn every_european_latin_letter_is_on_an_a_to_z_keyboard() {
        for letter in
            ('À'..='ž').chain('Ạ'..='ỹ').chain(['ș', 'ơ', 'ẞ']).filter(|&c| is_letter(c) && c != 'ŉ')
        {
            assert!(keys(letter, false).iter().all(char::is_ascii_lowercase), "{letter}");
        }
    }

    #[test]
    fn folds_what_readers_fold() {
        let folded = |word: &str, strict| word.chars().map(|c| keys(c, strict)[0]).collect::<String>();
        assert_eq!(folded("ΛόγοςЙİé", false), "λογοσйie");
        assert_eq!(folded("Éςß", true), "éσß");
        assert_eq!(['ß', 'é', 'ı'].map(upper), ['ß', 'É', 'I']);
    }

    #[test]
    fn reads_keys_with_the_input_method_on_or_off() {
        assert_eq!([read("닭", 'e'), read("닭", '왜'), read("닭", 'o')], ["ㄷ", "ㅇㅗㅏㅣ", "ㅏㅣ"]);
        assert_eq!([read("cat", 'ㅊ'), read("cat", '가'), read("cat", 'É')], ["c", "rk", "e"]);
        assert_eq!([read("cat", 'ж'), read("cat", '7'), read("R2", '7')], ["", "", "7"]);
    }
}
