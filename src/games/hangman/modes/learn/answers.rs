//! What a learner's line means.

use crate::engine::Round;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::guessing::Guess;
use crate::text::hangul;

/// A learner is asked for the whole word, and in Korean one syllable may be that.
pub fn read(line: &str, round: &Round<Board>) -> Option<Guess> {
    let is_one_syllable = |text: &str| text.parse().is_ok_and(hangul::is_syllable);
    if is_one_syllable(line) && is_one_syllable(&round.details().word) {
        return Some(Guess::Word(line.into()));
    }
    Guess::typed(line, round)
}
