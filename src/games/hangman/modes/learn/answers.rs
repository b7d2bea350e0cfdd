//! Answers that are right without being the card's own words.

use crate::engine::Round;
use crate::games::hangman::rules::Board;
use crate::games::hangman::rules::details::Details;
use crate::games::hangman::rules::guessing::Guess;
use crate::games::hangman::rules::puzzle::Puzzle;
use crate::text::hangul;
use crate::words::Word;

/// Whether a guess, as `spell` gives it, is one of the forms in `dog, hound` or `el/la estudiante`.
pub fn is_a_form(guess: &str, round: &Details) -> bool {
    let word = round.word.as_str();
    let mut forms: Vec<String> = Vec::new();
    match word.split_once(' ') {
        Some((articles, noun)) if articles.contains('/') => {
            forms.extend(articles.split('/').map(|article| format!("{article} {noun}")));
        }
        // A meaning lists its synonyms, whereas a phrase that is to be learned may have a comma of its own.
        _ if round.study.is_some_and(|study| study.is_flipped) => {
            forms.extend(word.split([',', ';', '/']).map(String::from))
        }
        _ => {}
    }
    forms.iter().any(|form| Puzzle::new(form, round.alphabet.strict).is_spelled(guess))
}

/// Whether it is another word of the list that has the same clue.
pub fn is_a_synonym(guess: &str, round: &Details, words: &[Word]) -> bool {
    let is_meant = |other: &Word| Puzzle::new(&other.text, round.alphabet.strict).is_spelled(guess);
    !round.clue.is_empty()
        && words.iter().any(|other| other.clue == round.clue && other.text != round.word && is_meant(other))
}

/// A learner is asked for the whole word, and in Korean one syllable may be that.
pub fn read(line: &str, round: &Round<Board>) -> Option<Guess> {
    let is_one_syllable = |text: &str| text.parse().is_ok_and(hangul::is_syllable);
    if is_one_syllable(line) && is_one_syllable(&round.details().word) {
        return Some(Guess::Word(line.into()));
    }
    Guess::typed(line, round)
}
