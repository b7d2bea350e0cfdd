//! A run's next word: how hard it is, what the charms give away, and what a boss does to it.

use rand::seq::IteratorRandom;

use super::charm::{Charm, Twist};
use super::ladder::Ladder;
use crate::engine::Round;
use crate::games::hangman::lists::deck::Deck;
use crate::games::hangman::rules::alphabet::is_vowel;
use crate::games::hangman::rules::dealing::round_of;
use crate::games::hangman::rules::details::Details;
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::games::hangman::rules::{Board, Clues, Move, Setup, Terms};
use crate::run::{Journey, Path};
use crate::words::Word;

const PARTS: u8 = 8;

pub fn hearts(journey: &Journey<Charm>) -> u8 {
    let for_the_dice = journey.has(Charm::Dice) && !journey.has_paired(Charm::Dice);
    PARTS - journey.level.clamp(1, 3) + 1 - u8::from(for_the_dice)
}

fn is_phrase(word: &Word) -> bool {
    word.text.split(' ').count() >= 3
}

/// Whether a list can serve a boss.
pub fn suits(twist: &Twist, deck: &Deck) -> bool {
    let words = &deck.list.words;
    (!twist.phrase || words.iter().filter(|word| is_phrase(word)).count() >= 10)
        && (!(twist.shows_clue || twist.terms.no_hints) || words.iter().all(|word| !word.clue.is_empty()))
        && (!twist.terms.vowels_cost || deck.alphabet.letters().any(is_vowel))
}

/// How far up the ladder the next word is.
fn height(journey: &Journey<Charm>) -> f32 {
    let climb = 0.04 * journey.done.len() as f32 + 0.15 * f32::from(journey.level);
    match journey.path {
        Path::Easy => climb - 0.25,
        Path::Plain => climb,
        Path::Boss => climb + 0.1,
        Path::Rich(_) => climb + 0.4,
    }
}

fn setup(journey: &Journey<Charm>, twist: Twist, misses: u8) -> Setup {
    let max_misses = hearts(journey);
    let terms = Terms {
        clues: if twist.shows_clue || (journey.has(Charm::Owl) && !twist.terms.no_hints) {
            Clues::Shown
        } else {
            Clues::Asked
        },
        carried: misses.min(max_misses - 1),
        free_letters: 2
            * (u8::from(journey.has(Charm::Shield)) + u8::from(journey.has_paired(Charm::Shield))),
        free_words: if journey.has(Charm::Echo) { 3 } else { 0 },
        ..twist.terms
    };
    Setup { slots: 0, max_misses, wrong_word_costs: 1 + u8::from(journey.has(Charm::Cape)), terms }
}

/// The round, and its word's hardness. `None` if every word has been solved.
pub fn next_round(
    journey: &Journey<Charm>,
    misses: u8,
    deck: &Deck,
    ladder: &Ladder,
) -> Option<(Round<Board>, u8)> {
    let (twist, dice) = (journey.twist().copied().unwrap_or_default(), &mut journey.dice());
    let is_new = |word: &Word| !journey.has_had(&word.text);
    // Sayings are kept for the boss who sets them, while there is anything else.
    let (word, hardness) = ladder
        .word_at(height(journey), deck, |word| is_new(word) && is_phrase(word) == twist.phrase, dice)
        .or_else(|| ladder.word_at(height(journey), deck, is_new, dice))?;
    let puzzle = Puzzle::new(&word.text, deck.alphabet.strict);
    let is_alike = |other: &&Word| {
        other.text.len() == word.text.len()
            && is_new(other)
            && Puzzle::new(&other.text, deck.alphabet.strict).has_shape_of(&puzzle)
    };
    let setup = setup(journey, twist, misses);
    let mut round = if twist.disguises == 0 {
        round_of(word, setup, deck.details())
    } else {
        let others = deck.list.words.iter().filter(is_alike).sample(dice, twist.disguises);
        let disguises = others.into_iter().chain([word]).map(|word| word.text.to_string()).collect();
        // A clue would pin it down.
        round_of(&Word::new(&word.text, ""), setup, Details { disguises, ..deck.details() })
    };
    for letter in gifts(journey, &puzzle, ladder, round.details()) {
        // A gift of a letter that has been given already is refused, and no loss.
        let _ = round.play(Move::Gift { letter, places: puzzle.places(letter) });
    }
    Some((round, hardness))
}

/// The letters that charms show or rule out. They never spell the whole word.
fn gifts(journey: &Journey<Charm>, puzzle: &Puzzle, ladder: &Ladder, details: &Details) -> Vec<char> {
    let mut gifts = Vec::new();
    if journey.has(Charm::Sieve) {
        let count = if journey.has_paired(Charm::Sieve) { 5 } else { 3 };
        let is_absent = |&letter: &char| details.alphabet.has(letter) && puzzle.places(letter).is_empty();
        let letters = ladder.letters.iter().copied().skip(3).chain(details.alphabet.rows().concat());
        for letter in letters.filter(is_absent) {
            if gifts.len() < count && !gifts.contains(&letter) {
                gifts.push(letter);
            }
        }
    }
    if journey.has(Charm::Lantern) {
        let vowel = (0..puzzle.slots()).map(|slot| puzzle.key(slot)).find(|&letter| is_vowel(letter));
        let letter = vowel.unwrap_or(puzzle.key(0));
        if puzzle.places(letter).len() < puzzle.slots() {
            gifts.push(letter);
        }
    }
    gifts
}
