//! Judges a guess at the whole word, as a good teacher would. Every mode asks here.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::alphabet::{self, Alphabet};
use super::comparison::compare;
use super::details::Details;
use super::puzzle::{Glyph, Puzzle};
use super::romaji;
use crate::text::script::with_plain_letters;
use crate::text::{self, hangul};
use crate::words::{self, MAX_WORD_CHARS, Word, is_letter};

#[derive(Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// The word was known and not quite written. The places are those in `comparison::compare` that differ.
    Slip(Vec<usize>),
    /// It costs nothing.
    NoAttempt(Reason),
    Wrong,
}

#[derive(Debug, PartialEq)]
pub enum Reason {
    NotALetter(char),
    NoLetters,
    Length {
        typed: usize,
        wanted: usize,
    },
    /// It is right but for its missing article.
    WantsArticle,
    /// An article alone, typed in answer to that.
    OnlyArticle,
    /// It is another word of the list, with the same clue.
    Synonym,
}

/// What the guess is for.
#[derive(Clone, Copy)]
pub enum Marking<'a> {
    /// Finding a word whose blanks show its length.
    Game,
    /// Spelling it.
    Class,
    /// Recalling it, from among these.
    Learn(&'a [Word]),
}

/// A guess as it was meant: with romaji as kana, and Latin keys as Hangul, where the round has no Latin letters.
pub fn as_meant(typed: &str, alphabet: &Alphabet) -> String {
    let typed = with_plain_letters(&text::clean(typed));
    if alphabet.is_korean() { hangul::typed_by(&typed) } else { alphabet.convert(&typed) }
}

/// A guess as bare keys, like `Puzzle::spelling`. `Err` is a letter of some other script.
pub fn spell(meant: &str, alphabet: &Alphabet) -> Result<String, char> {
    let mut spelled = String::new();
    for letter in meant.graphemes(true).filter_map(|glyph| glyph.chars().next()).filter(|&c| is_letter(c)) {
        match &alphabet.read(letter)[..] {
            [] if alphabet.has_script_of(letter) => spelled.push(alphabet::keys(letter, alphabet.strict)[0]),
            [] => return Err(letter),
            keys => spelled.extend(keys),
        }
    }
    Ok(spelled)
}

pub fn judge(typed: &str, details: &Details, marking: Marking) -> Judgement {
    let Details { word, other_answers, alphabet, .. } = details;
    let wanted = details.puzzle().slots();
    let count = typed.chars().count();
    if count > 4 * MAX_WORD_CHARS {
        return Judgement::NoAttempt(Reason::Length { typed: count, wanted });
    }
    let answers = || [word].into_iter().chain(other_answers);
    let likenesses: Vec<_> = answers().filter_map(|answer| likeness(typed, answer, alphabet)).collect();
    if likenesses.contains(&Judgement::Right) {
        return Judgement::Right;
    }
    let meant = as_meant(typed, alphabet);
    if let Some(slip) = likenesses.into_iter().next() {
        // Whoever has `schon` to learn beside `schön` has to tell them apart.
        let is_another = |other: &Word| other.text == meant && other.text != *word;
        return if matches!(marking, Marking::Learn(list) if list.iter().any(is_another)) {
            Judgement::Wrong
        } else {
            slip
        };
    }

    let is_written_otherwise =
        answers().any(|answer| Alphabet::used_in([answer.as_str()], false).has_all_scripts_of(typed));
    let spelled = match spell(&meant, alphabet) {
        Ok(spelled) if spelled.is_empty() => return Judgement::NoAttempt(Reason::NoLetters),
        Ok(spelled) => spelled,
        // It is a try at the word's reading, or at its kanji.
        Err(_) if is_written_otherwise => return Judgement::Wrong,
        Err(letter) => return Judgement::NoAttempt(Reason::NotALetter(letter)),
    };
    let is_typed = |answer: &str| likeness(typed, answer, alphabet).is_some();
    if answers().filter_map(|answer| words::without_article(answer)).any(is_typed) {
        return Judgement::NoAttempt(Reason::WantsArticle);
    } else if words::without_article(word).is_some() && words::is_article(&spelled) {
        return Judgement::NoAttempt(Reason::OnlyArticle);
    }
    let count = spelled.chars().count();
    match marking {
        Marking::Game if count != wanted => Judgement::NoAttempt(Reason::Length { typed: count, wanted }),
        Marking::Game | Marking::Class => Judgement::Wrong,
        Marking::Learn(list) => {
            let own_clue = list
                .iter()
                .find(|own| own.text == *word)
                .map(|own| &own.clue)
                .filter(|clue| !clue.is_empty());
            let is_near = |other: &&Word| other.text.len().abs_diff(meant.len()) <= 8 && other.text != *word;
            let mut others = list
                .iter()
                .filter(is_near)
                .filter(|other| Puzzle::new(&other.text, alphabet.strict).spelling() == spelled)
                .peekable();
            if others.peek().is_some() {
                let is_synonym = others.any(|other| Some(&other.clue) == own_clue);
                return if is_synonym { Judgement::NoAttempt(Reason::Synonym) } else { Judgement::Wrong };
            }
            match answers().find(|answer| is_one_letter_off(&spelled, answer, alphabet.strict)) {
                Some(answer) if !has_wrong_article(&spelled, details) => {
                    Judgement::Slip(differences(answer, &meant))
                }
                _ => Judgement::Wrong,
            }
        }
    }
}

/// Whether a guess, as `spell` gives it, is the word with another article.
pub fn has_wrong_article(spelled: &str, details: &Details) -> bool {
    let Some(bare) = words::without_article(&details.word) else { return false };
    spelled
        .strip_suffix(&Puzzle::new(bare, details.alphabet.strict).spelling())
        .is_some_and(words::is_article)
}

/// `Right` or a slip, if a guess is this answer in some way of writing it.
fn likeness(typed: &str, answer: &str, alphabet: &Alphabet) -> Option<Judgement> {
    let own = Alphabet::used_in([], alphabet.strict).for_word(answer);
    if let Some(sounds) = romaji::spellings(answer)
        && romaji::readings(&with_plain_letters(typed)).iter().any(|reading| is_written(reading, &sounds))
    {
        return Some(Judgement::Right);
    } else if let Some(has_right_tones) = numbered_tones(typed, answer) {
        return if has_right_tones {
            Some(Judgement::Right)
        } else {
            (!alphabet.strict).then(|| Judgement::Slip(differences(answer, typed)))
        };
    }
    let meant = as_meant(typed, &own);
    let spelled = spell(&meant, &own).ok()?;
    if spelled != Puzzle::new(answer, own.strict).spelling()
        && !is_written(&spelled, &written_out(answer, own.strict))
    {
        return None;
    }
    // With a Korean input method on, a Latin word comes as Hangul, and a Korean one may come jamo by jamo.
    let places = if meant.contains(hangul::is_hangul) { Vec::new() } else { differences(answer, &meant) };
    Some(if places.is_empty() { Judgement::Right } else { Judgement::Slip(places) })
}

fn differences(answer: &str, meant: &str) -> Vec<usize> {
    compare(answer, meant)
        .iter()
        .enumerate()
        .filter(|(_, pair)| pair.differs)
        .map(|(place, _)| place)
        .collect()
}

/// Whether a text is one spelling of each part, one after the other.
fn is_written(text: &str, parts: &[Vec<String>]) -> bool {
    let mut rests = vec![text];
    for spellings in parts {
        rests = rests
            .iter()
            .flat_map(|rest| spellings.iter().filter_map(|spelling| rest.strip_prefix(spelling)))
            .collect();
        rests.sort_unstable();
        rests.dedup();
    }
    rests.contains(&"")
}

/// For each letter, its key and what people write for it on a keyboard that lacks it.
fn written_out(answer: &str, strict: bool) -> Vec<Vec<String>> {
    let puzzle = Puzzle::new(answer, strict);
    let of_glyph = |glyph: Glyph| {
        let long = match alphabet::keys(glyph.first(), true)[0] {
            _ if strict => None,
            'ä' | 'æ' => Some("ae"),
            'ö' | 'ø' | 'œ' => Some("oe"),
            'ü' => Some("ue"),
            'å' => Some("aa"),
            'ß' => Some("ss"),
            'þ' => Some("th"),
            'ĳ' => Some("ij"),
            _ => None,
        };
        long.map(String::from)
            .into_iter()
            .chain([glyph.slots.map(|slot| puzzle.key(slot)).collect()])
            .collect()
    };
    puzzle.glyphs().map(of_glyph).collect()
}

/// If a guess is an answer's pinyin with numbers for the tones, as `ni3hao3` is, or with `v` for `ü`: whether its
/// tones and umlauts are right.
fn numbered_tones(typed: &str, answer: &str) -> Option<bool> {
    const TONE_MARKS: [char; 4] = ['\u{304}', '\u{301}', '\u{30c}', '\u{300}'];
    const UMLAUT: char = '\u{308}';
    let letters = |text: &str| -> String {
        let text = text.to_lowercase().replace("u:", "ü").replace('v', "ü");
        text.nfd().filter(|&c| c.is_ascii_alphabetic() || c == UMLAUT).collect()
    };
    let marked = answer
        .nfd()
        .filter_map(|c| TONE_MARKS.iter().position(|&mark| mark == c))
        .map(|place| place as u32 + 1);
    let wanted: Vec<_> = marked.collect();
    // The neutral tone has no mark, and is written 5, 0 or not at all.
    let given: Vec<_> =
        typed.chars().filter_map(|c| c.to_digit(10)).filter(|tone| (1..=4).contains(tone)).collect();
    let has_v_for_umlaut = typed.contains('v') && answer.nfd().any(|c| c == UMLAUT);
    let is_pinyin = !wanted.is_empty()
        && (!given.is_empty() || has_v_for_umlaut)
        && !answer.contains(|c: char| c.is_ascii_digit());
    let (typed, answer) = (letters(typed), letters(answer));
    (is_pinyin && typed.replace(UMLAUT, "") == answer.replace(UMLAUT, ""))
        .then_some(given == wanted && typed == answer)
}

/// One letter wrong, missing, extra or swapped, in a word of five letters or more, or of three Korean syllables.
fn is_one_letter_off(spelled: &str, answer: &str, strict: bool) -> bool {
    let bare = words::without_article(answer).unwrap_or(answer);
    let least = if answer.contains(hangul::is_hangul) { 3 } else { 5 };
    bare.graphemes(true).filter(|glyph| glyph.starts_with(is_letter)).count() >= least
        && strsim::osa_distance(spelled, &Puzzle::new(answer, strict).spelling()) == 1
}
