//! The computer's next letter: from the words that it knows, and from runs of letters when none fits.

use std::sync::LazyLock;

use super::runs;
use super::vocabulary::{self, Letters, bit, shares};

/// The weight of all the words that it does not know together, which count once few known ones are left.
const UNKNOWN_WEIGHT: f32 = 0.05;
const FEW_WORDS: usize = 10;
/// With this few words left, the likeliest letters are each played out to the end.
const LOOK_AHEAD_WORDS: usize = 2500;
const LOOK_AHEAD_LETTERS: usize = 8;

#[derive(Clone, Copy)]
struct Known {
    word: &'static [u8],
    letters: Letters,
    weight: f32,
}

impl Known {
    fn places(self, letter: u8) -> u32 {
        self.word.iter().fold(0, |places, &other| places << 1 | u32::from(other == letter))
    }
}

static BY_LENGTH: LazyLock<Vec<Vec<Known>>> = LazyLock::new(|| {
    let mut by_length = vec![Vec::new(); 32];
    for (word, weight) in vocabulary::words().filter(|(word, _)| word.len() < 32) {
        let letters = word.bytes().fold(0, |letters, letter| letters | bit(letter));
        by_length[word.len()].push(Known { word: word.as_bytes(), letters, weight });
    }
    by_length
});

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub letter: char,
    /// How many known words fit the least certain word of the pattern.
    pub words: usize,
}

/// `pattern` is in small letters, with `_` for the blanks. `None` once every letter has been tried.
pub fn guess(pattern: &str, tried: impl Iterator<Item = char>, misses_left: u8) -> Option<Guess> {
    let tried = tried.fold(0, |tried, letter| tried | u8::try_from(letter).map_or(0, bit));
    let open: Vec<_> =
        pattern.split([' ', '-', '\'']).filter(|word| word.contains('_')).map(str::as_bytes).collect();
    let mut fitting: Vec<_> = open.iter().map(|word| fitting(word, tried)).collect();

    // The chance that a letter is in none of the words.
    let mut absent = [1.0; 26];
    for (word, known) in open.iter().zip(&fitting) {
        let mut chances = chances(known);
        if known.len() <= FEW_WORDS {
            let unknown = UNKNOWN_WEIGHT / (UNKNOWN_WEIGHT + weight(known));
            for (chance, by_runs) in chances.iter_mut().zip(runs::chances(word, tried)) {
                *chance += (by_runs - *chance) * unknown;
            }
        }
        for (absent, chance) in absent.iter_mut().zip(chances) {
            *absent *= 1.0 - chance;
        }
    }
    let mut letters: Vec<u8> = (b'a'..=b'z').filter(|&letter| tried & bit(letter) == 0).collect();
    letters.sort_by(|&a, &b| f32::total_cmp(&absent[usize::from(a - b'a')], &absent[usize::from(b - b'a')]));

    let mut letter = *letters.first()?;
    let words = fitting.iter().map(Vec::len).max().unwrap_or(0);
    if let [known] = &mut fitting[..]
        && (2..=LOOK_AHEAD_WORDS).contains(&known.len())
    {
        let mut best = 0.0;
        for &other in letters.iter().take(LOOK_AHEAD_LETTERS) {
            let found = found_after(known, other, tried, misses_left);
            // Rounding must not unseat a likelier letter.
            if found > best + 0.01 {
                best = found;
                letter = other;
            }
        }
    }
    Some(Guess { letter: letter.into(), words })
}

fn fitting(pattern: &[u8], tried: Letters) -> Vec<Known> {
    let fits =
        |known: &&Known| {
            known.word.iter().zip(pattern).all(|(&letter, &shown)| {
                if shown == b'_' { tried & bit(letter) == 0 } else { letter == shown }
            })
        };
    BY_LENGTH.get(pattern.len()).into_iter().flatten().filter(fits).copied().collect()
}

fn weight(known: &[Known]) -> f32 {
    known.iter().map(|known| known.weight).sum()
}

/// For each letter, the share of the words that have it.
fn chances(known: &[Known]) -> [f32; 26] {
    shares(known.iter().map(|known| (known.letters, known.weight)))
}

/// The weight of the words that are found by guessing `letter`, and then always the likeliest letter.
fn found_after(known: &mut [Known], letter: u8, tried: Letters, misses_left: u8) -> f32 {
    let tried = tried | bit(letter);
    known.sort_by_cached_key(|known| known.places(letter));
    let mut found = 0.0;
    for group in known.chunk_by_mut(|a, b| a.places(letter) == b.places(letter)) {
        let is_miss = group[0].letters & bit(letter) == 0;
        let left = misses_left.saturating_sub(u8::from(is_miss));
        if group.len() <= left.into() {
            // Each miss rules out a word, so there are too few to lose on.
            found += weight(group);
        } else if left > 0 {
            let chances = chances(group);
            let chance = |letter: &u8| chances[usize::from(letter - b'a')];
            let untried = (b'a'..=b'z').filter(|&next| tried & bit(next) == 0);
            if let Some(next) = untried.max_by(|a, b| chance(a).total_cmp(&chance(b))) {
                found += found_after(group, next, tried, left);
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::builtin;

    fn misses(word: &str) -> u8 {
        let mut tried = String::new();
        let mut misses = 0;
        loop {
            let pattern: String =
                word.chars().map(|c| if tried.contains(c) || c == ' ' { c } else { '_' }).collect();
            if pattern == word {
                return misses;
            }
            let letter = guess(&pattern, tried.chars(), 6u8.saturating_sub(misses).max(1)).unwrap().letter;
            assert!(!tried.contains(letter));
            misses += u8::from(!word.contains(letter));
            tried.push(letter);
        }
    }

    #[test]
    fn finds_nine_dictionary_words_in_ten() {
        let words: Vec<_> =
            builtin::dictionary().lines().filter(|word| word.len() >= 4).step_by(150).collect();
        let found = words.iter().filter(|word| misses(word) < 6).count();
        assert!(found * 100 >= words.len() * 91, "{found} of {}", words.len());
    }

    #[test]
    fn never_gives_up_on_what_it_does_not_know() {
        assert!(misses("unbreadable") < 6);
        assert!(misses("better late than never") < 6);
        assert!(misses("zzqxj") <= 22);
    }
}
