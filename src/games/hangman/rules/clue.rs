//! A clue as it is shown, with nothing in it that gives its answer away.

use std::ops::Range;

use super::alphabet::{self, upper};
use crate::text::hangul;
use crate::text::locale::{hangman as t, tr};
use crate::text::script::{is_han, is_unspaced};
use crate::words::{self, Word, builtin, is_letter};

/// What may follow a Korean word of one syllable, so that it is that word and not the start of another.
const PARTICLES: &str = "이 가 은 는 을 를 의 에 도 와 과 로 만 에서 으로 이다 처럼";

/// The articles and prepositions that Arabic and Hebrew write as part of a word.
const PREFIXES: &str = "ال وال بال لل ה וה";

pub fn shown(word: &Word) -> String {
    // Nobody can type kanji without knowing their reading, so they may stay.
    let others = word.other_answers().iter().map(String::as_str).filter(|other| !other.contains(is_han));
    let answers: Vec<_> = [word.text.as_str()].into_iter().chain(others).collect();
    let clue = answers[1..]
        .iter()
        .fold(word.clue.clone(), |clue, reading| clue.replace(&format!("({reading}) "), ""));

    let folded = fold(&clue);
    let is_sentence = clue.ends_with(['.', '!', '?']) && clue.split(' ').count() > 2;
    let mut shown: Vec<_> = clue.chars().collect();
    for answer in answers.iter().flat_map(|&answer| [Some(answer), words::without_article(answer)]).flatten()
    {
        places(&folded, &fold(answer), is_sentence).into_iter().for_each(|place| shown[place].fill('_'));
    }
    let letters = |text: &str| fold(text).into_iter().filter(|&c| is_letter(c)).collect::<String>();
    let bare = |text: &str| letters(words::without_article(text).unwrap_or(text));
    // A short note such as `(f.)` makes it no other word.
    let untagged: Vec<_> = clue
        .split(' ')
        .filter(|part| !(part.starts_with('(') && part.ends_with(')') && part.len() < 8))
        .collect();
    if answers.iter().any(|answer| bare(answer) == bare(&untagged.join(" "))) {
        let noun = words::without_article(&word.text).unwrap_or(&word.text);
        let first = noun.chars().find(|&c| is_letter(c)).map_or(' ', upper);
        let accents = |text: &str| {
            text.chars()
                .filter(|c| !c.is_ascii() && is_letter(*c))
                .flat_map(char::to_lowercase)
                .collect::<String>()
        };
        let words = if accents(noun) == accents(&clue) { t::SAME_WORD } else { t::SAME_BUT_FOR_ACCENTS };
        return tr!(words, letter = hangul::jamo(first).next().unwrap_or(first));
    }
    // If nothing is left, it is a translation that is only like its word, as `chocolate` is like `chocolat`.
    if shown.iter().any(|c| c.is_alphanumeric()) { shown.into_iter().collect() } else { clue }
}

/// Stress marks and vowel points, which a word may have in one place and lack in another.
fn is_optional_mark(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}')
}

/// A character for each, so that places in it are places in the text.
fn fold(text: &str) -> Vec<char> {
    text.chars().map(|c| alphabet::keys(c, false)[0]).collect()
}

/// Where its words are.
fn words_in(text: &[char]) -> Vec<Range<usize>> {
    let is_in_word = |&c: &char| (c.is_alphanumeric() || is_optional_mark(c)) && !is_unspaced(c);
    let mut start = 0;
    let mut found = Vec::new();
    for run in text.chunk_by(|one, other| is_in_word(one) == is_in_word(other)) {
        if is_in_word(&run[0]) {
            found.push(start..start + run.len());
        }
        start += run.len();
    }
    found
}

/// Where an answer stands in a clue, as a whole word or an inflected one.
fn places(clue: &[char], answer: &[char], is_sentence: bool) -> Vec<Range<usize>> {
    let is_korean = answer.iter().any(|&c| hangul::is_hangul(c));
    if answer.iter().any(|&c| is_unspaced(c)) || (is_korean && answer.len() > 1) {
        // A Korean verb is known by its stem.
        let stem = answer.strip_suffix(&['하', '다']).or(answer.strip_suffix(&['다']));
        let answer = stem.filter(|stem| stem.len() > 1).unwrap_or(answer);
        let starts = clue.windows(answer.len()).enumerate().filter(|(_, part)| *part == answer);
        return starts.map(|(start, _)| start..start + answer.len()).collect();
    }
    let text = |letters: &[char], place: &Range<usize>| -> String {
        letters[place.clone()].iter().filter(|&&c| !is_optional_mark(c)).collect()
    };
    let wanted: Vec<_> = words_in(answer).iter().map(|place| text(answer, place)).collect();
    let in_clue = words_in(clue);
    let is_answer = |run: &&[Range<usize>]| {
        !wanted.is_empty()
            && run.iter().zip(&wanted).all(|(place, word)| {
                let form = text(clue, place);
                is_form_of(&form, word) || (is_sentence && has_stem_of(&form, word))
            })
    };
    let found = in_clue.windows(wanted.len().max(1)).filter(is_answer).flatten();
    found.map(|place| if is_korean { place.start..place.start + 1 } else { place.clone() }).collect()
}

fn is_form_of(form: &str, word: &str) -> bool {
    let has_ending = |stem: Option<&str>, endings: &str| {
        stem.and_then(|stem| form.strip_prefix(stem))
            .is_some_and(|ending| endings.split(' ').any(|known| known == ending))
    };
    if form == word || word.contains(hangul::is_hangul) {
        return form == word || has_ending(Some(word), PARTICLES);
    }
    let doubled = word.chars().last().map(|last| format!("{word}{last}"));
    let is_vowel = |c: char| "aeiou".contains(c);
    // `hop` makes `hopped`, and `hoped` is another word.
    let must_double = word.matches(is_vowel).count() == 1
        && word.strip_suffix(|c| "bdglmnprt".contains(c)).is_some_and(|rest| rest.ends_with(is_vowel));
    let has_prefix =
        form.strip_suffix(word).is_some_and(|prefix| PREFIXES.split(' ').any(|known| known == prefix));
    match word.chars().count() {
        0..=2 => {
            matches!((word, form), ("go", "goes" | "going") | ("do", "does" | "doing") | ("be", "being"))
        }
        // A short word and a letter or two make many another word.
        length => {
            has_ending(Some(word), if must_double { "s" } else { "s es ed ing" })
                || has_ending(word.strip_suffix('y'), "ies ied ier iest ily")
                || has_ending(word.strip_suffix('e').filter(|_| word != "see"), "ed ing")
                || has_ending(word.strip_suffix("ie"), "ying")
                || has_ending(word.strip_suffix('f').or(word.strip_suffix("fe")), "ves")
                || has_ending(doubled.as_deref(), "ed ing")
                || (length > 4 && has_ending(Some(word), "e es en n er est ly r st"))
                || has_prefix
        }
    }
}

/// For an example in another language than English, whose endings are not known here: `parle` for `parler`.
fn has_stem_of(form: &str, word: &str) -> bool {
    let shared = form.chars().zip(word.chars()).take_while(|(one, other)| one == other).count();
    let is_near = shared >= 4 && word.chars().count() <= shared + 2 && form.chars().count() <= shared + 3;
    is_near && !builtin::is_english(word) && !builtin::is_english(form)
}
