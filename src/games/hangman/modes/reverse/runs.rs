//! For a word that the solver does not know: what English runs of up to four letters make likely.

use std::sync::LazyLock;

use super::vocabulary::{self, Letters, bit};

/// The letters, and 0 for the edge of a word.
const SIGNS: usize = 27;
/// How many likely spellings are followed.
const BEAM: usize = 250;
/// How many sightings of a context it takes to trust it as much as a shorter one.
const TRUST: f32 = 8.0;

/// For contexts of 0 to 3 signs: how often each sign followed, and then how often any did.
static COUNTS: LazyLock<[Vec<[u32; SIGNS + 1]>; 4]> = LazyLock::new(|| {
    let mut counts = [0, 1, 2, 3].map(|length| vec![[0; SIGNS + 1]; SIGNS.pow(length)]);
    for (word, _) in vocabulary::words() {
        let mut context = 0;
        for next in word.bytes().map(sign).chain([0]) {
            counts[3][context][next] += 1;
            counts[3][context][SIGNS] += 1;
            context = follow(context, next);
        }
    }
    for length in (0..3).rev() {
        let (shorter, longer) = counts.split_at_mut(length + 1);
        for (context, seen) in longer[0].iter().enumerate().filter(|(_, seen)| seen[SIGNS] > 0) {
            let sums = &mut shorter[length][context % SIGNS.pow(length as u32)];
            for (sum, seen) in sums.iter_mut().zip(seen) {
                *sum += seen;
            }
        }
    }
    counts
});

fn sign(letter: u8) -> usize {
    if letter.is_ascii_lowercase() { usize::from(letter - b'a') + 1 } else { 0 }
}

fn follow(context: usize, next: usize) -> usize {
    (context * SIGNS + next) % SIGNS.pow(3)
}

/// The chance of each sign after a context, leaning on shorter contexts where it is seldom seen.
fn next_signs(context: usize) -> [f32; SIGNS] {
    let mut chances = [1.0 / SIGNS as f32; SIGNS];
    for table in COUNTS.iter() {
        let seen = &table[context % table.len()];
        let all = seen[SIGNS] as f32 + TRUST;
        for (chance, &seen) in chances.iter_mut().zip(seen) {
            *chance = (seen as f32 + TRUST * *chance) / all;
        }
    }
    chances
}

#[derive(Clone, Copy)]
struct Spelling {
    context: usize,
    letters: Letters,
    chance: f32,
}

/// For each letter, its share of the likeliest ways to fill in the blanks.
pub fn chances(pattern: &[u8], tried: Letters) -> [f32; 26] {
    let untried: Vec<u8> = (b'a'..=b'z').filter(|&letter| tried & bit(letter) == 0).collect();
    // A long word gets a narrower beam, so that every guess takes about as long.
    let width = BEAM * 10 / pattern.len().max(10);
    let mut beam = vec![Spelling { context: 0, letters: 0, chance: 1.0 }];
    for shown in pattern.iter().chain(b" ") {
        let choices = if *shown == b'_' { &untried } else { std::slice::from_ref(shown) };
        let total: f32 = beam.iter().map(|spelling| spelling.chance).sum();
        let mut grown = Vec::with_capacity(beam.len() * choices.len());
        for from in &beam {
            let signs = next_signs(from.context);
            for &letter in choices {
                grown.push(Spelling {
                    context: follow(from.context, sign(letter)),
                    letters: from.letters | bit(letter),
                    chance: from.chance / total * signs[sign(letter)],
                });
            }
        }
        beam = grown;
        if beam.len() > width {
            beam.select_nth_unstable_by(width, |a, b| b.chance.total_cmp(&a.chance));
            beam.truncate(width);
        }
    }
    vocabulary::shares(beam.iter().map(|spelling| (spelling.letters, spelling.chance)))
}
