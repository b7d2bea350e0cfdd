//! The scripts, and the letters that the keyboard on screen offers for each whatever the word is.

use std::collections::BTreeSet;

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS};
use unicode_normalization::char::is_combining_mark;

use crate::text::hangul;
use crate::text::script::{self, is_han, is_kana};

#[derive(Clone, Copy, PartialEq)]
pub enum Script {
    Digit,
    Latin,
    Cyrillic,
    Greek,
    Hangul,
    Kana,
    Hebrew,
    Arabic,
    Han,
    Other(Option<script::Script>),
}

const PERSIAN: &str = "پچژگ";

impl Script {
    pub const WITH_KEYBOARDS: [Self; 8] = [
        Self::Digit,
        Self::Latin,
        Self::Cyrillic,
        Self::Greek,
        Self::Hangul,
        Self::Kana,
        Self::Hebrew,
        Self::Arabic,
    ];

    pub fn of(c: char) -> Self {
        match c {
            '0'..='9' => Self::Digit,
            ..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => Self::Latin,
            '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            '\u{590}'..='\u{5ff}' => Self::Hebrew,
            '\u{600}'..='\u{6ff}' => Self::Arabic,
            _ if hangul::is_hangul(c) => Self::Hangul,
            _ if is_kana(c) => Self::Kana,
            _ if is_han(c) => Self::Han,
            _ => Self::Other(script::of_letter(c)),
        }
    }

    /// Its letters as they lie on a keyboard, from the left.
    pub fn rows(self) -> &'static [&'static str] {
        match self {
            Self::Digit => &["1234567890"],
            Self::Latin => &["qwertyuiop", "asdfghjkl", "zxcvbnm"],
            Self::Cyrillic => &["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
            Self::Greek => &["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
            Self::Hangul => &["ㅂㅈㄷㄱㅅㅛㅕㅑ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"],
            Self::Kana => &[
                "あいうえおかきくけこさし",
                "すせそたちつてとなにぬね",
                "のはひふへほまみむめもや",
                "ゆよらりるれろわをんー",
            ],
            Self::Hebrew => &["קראטופ", "שדגכעיחל", "זסבהנמצת"],
            Self::Arabic => &["ضصثقفغعهخحج", "شسيبلاتنمك", "ظطذدزرةوء"],
            Self::Han | Self::Other(_) => &[],
        }
    }
}

/// A vowel sign or the like, which is part of a letter and has no key on screen.
pub fn is_mark(c: char) -> bool {
    is_combining_mark(c) || matches!(c, 'ำ' | 'ຳ')
}

/// All the letters of each alphabet that some letters are from.
pub fn whole_alphabets(letters: &BTreeSet<char>) -> Vec<char> {
    let mut scripts = Vec::new();
    let mut all = Vec::new();
    for &letter in letters {
        let own = Script::of(letter);
        if PERSIAN.contains(letter) {
            all.extend(PERSIAN.chars());
        }
        if scripts.contains(&own) {
            continue;
        }
        scripts.push(own);
        all.extend(own.rows().iter().flat_map(|row| row.chars()));
        // Unicode gives most other alphabets 128 codes each. Those of India have their rare letters after the first 64.
        if let Script::Other(Some(_)) = own {
            let first = letter as u32 & !0x7f;
            let count = if ('\u{900}'..='\u{d7f}').contains(&letter) { 0x3a } else { 0x80 };
            let block = match letter {
                'ա'..='և' => 'ա' as u32..'և' as u32 + 1,
                _ => first..first + count,
            };
            let is_usual = |&c: &char| Script::of(c) == own && !c.is_uppercase() && !is_mark(c);
            all.extend(block.filter_map(char::from_u32).filter(is_usual));
        }
    }
    all
}

/// Everyday characters, to stand among those of a list. They are simplified, traditional or Japanese as those are.
pub fn common_signs(of_list: &[char]) -> impl Iterator<Item = char> + use<> {
    const BOTH: &str = "人大中小上下山水火木金土日月年天地学生校先友家店茶米肉果花草雨雪海河路南北西前左右手足口目耳心子女男父母老新高白色文字音名国京室院医食衣走来去起立休作工公朋明星期午早冷多少好美";
    const CHINESE: &str =
        "书车电话语说读写见门问间东风飞马鸟鱼鸡猫狗饭馆场机图画钱买卖爱欢乐习题师们时园桌椅";
    const JAPANESE: &str = "書車電話語読見門問間東風飛馬鳥魚猫犬飯館場機図画円買売愛楽習題師時園駅紙曜週気";
    let sets = [GBK, BIG5, SHIFT_JIS];
    let shared = sets.map(|set| of_list.iter().all(|&sign| is_in(set, sign)).then_some(set));
    let all = BOTH.chars().chain(CHINESE.chars()).chain(JAPANESE.chars());
    all.filter(move |&sign| shared.iter().flatten().all(|set| is_in(set, sign)))
}

/// Whether a character is in one country's character set. Of GBK only the simplified core counts.
fn is_in(set: &'static Encoding, sign: char) -> bool {
    let text = sign.to_string();
    let (bytes, _, is_lacking) = set.encode(&text);
    !is_lacking && (set != GBK || matches!(bytes[..], [0xb0..=0xf7, 0xa1..=0xfe]))
}
