//! Answers that are right without being the card's own words.

use crate::games::hangman::aside::Aside;
use crate::games::hangman::puzzle::Puzzle;
use crate::words::Word;

/// Whether a guess, as `spell` gives it, is one of the forms in `dog, hound` or `el/la estudiante`.
pub fn is_a_form(guess: &str, round: &Aside) -> bool {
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
pub fn is_a_synonym(guess: &str, round: &Aside, words: &[Word]) -> bool {
    let is_meant = |other: &Word| Puzzle::new(&other.text, round.alphabet.strict).is_spelled(guess);
    !round.clue.is_empty()
        && words.iter().any(|other| other.clue == round.clue && other.text != round.word && is_meant(other))
}
