//! The words that the computer knows, and sets of letters.

use crate::words::builtin;

/// Words that are not dealt, which a player may still think of.
const RARE: &str = include_str!("../../../../../assets/strategy/spellings.txt");
/// How much less likely than a dictionary word a rare one is taken to be.
const RARE_WEIGHT: f32 = 0.2;

/// A set of the letters a to z.
pub type Letters = u32;

pub fn bit(letter: u8) -> Letters {
    if letter.is_ascii_lowercase() { 1 << (letter - b'a') } else { 0 }
}

/// Each with its weight.
pub fn words() -> impl Iterator<Item = (&'static str, f32)> {
    builtin::dictionary().lines().map(|word| (word, 1.0)).chain(RARE.lines().map(|word| (word, RARE_WEIGHT)))
}

/// For each letter, the share by weight of the words that have it.
pub fn shares(words: impl Iterator<Item = (Letters, f32)>) -> [f32; 26] {
    let mut having = [0.0; 26];
    let mut all = 0.0;
    for (mut letters, weight) in words {
        all += weight;
        while letters != 0 {
            having[letters.trailing_zeros() as usize] += weight;
            letters &= letters - 1;
        }
    }
    having.map(|weight| if all > 0.0 { weight / all } else { 0.0 })
}
