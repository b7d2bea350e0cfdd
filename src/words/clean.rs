//! Makes one entry fit to play, or says why it is not.

use unicode_segmentation::UnicodeSegmentation;

use super::entry::{MAX_WORD_CHARS, Reason, Word};
use crate::text::{self, script};

const PARTS_OF_SPEECH: &str =
    "n v a vt vi ad adj adv art num prep conj pron interj phr m f nm nf pl noun verb adjective adverb";

/// Whether a character is guessed. Signs such as `²` and the ʻokina, which no keyboard has, are shown.
pub fn is_letter(c: char) -> bool {
    c.is_ascii_digit() || (c.is_alphabetic() && !matches!(c, 'ª' | 'º' | 'µ' | '\u{2b0}'..='\u{36f}'))
}

pub fn is_part_of_speech(tag: &str) -> bool {
    let is_one = |tag: &str| {
        let tag = tag.trim_matches(['(', ')', '.']);
        PARTS_OF_SPEECH.split(' ').any(|part| part.eq_ignore_ascii_case(tag))
    };
    tag.len() < 16 && tag.split('/').all(is_one)
}

pub fn entry(word: &str, clue: &str) -> Result<Word, Reason> {
    if clue.is_empty() && is_bare(word) && word.len() <= MAX_WORD_CHARS {
        return Ok(Word::new(word, ""));
    }
    let mut word = without_emphasis(script::with_plain_letters(&text::clean(word)));
    let mut clue = without_emphasis(text::clean(clue));
    // A part of speech helps the guesser, and is not for spelling.
    if let Some((bare, tag)) = word.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("))
        && is_part_of_speech(tag)
    {
        clue = format!("({tag}) {clue}").trim_end().into();
        word.truncate(bare.len());
    }
    word.truncate(word.trim_end_matches([',', ';', ' ']).len());
    check_playable(&word)?;
    Ok(Word::new(&word, &clue))
}

/// Whether a text can be a round's word just as it stands.
pub fn check_playable(text: &str) -> Result<(), Reason> {
    if text.contains(char::REPLACEMENT_CHARACTER) {
        Err(Reason::Garbled)
    } else if !text.graphemes(true).any(|glyph| glyph.starts_with(is_letter)) {
        Err(Reason::NoLetters)
    } else if text.chars().count() > MAX_WORD_CHARS {
        Err(Reason::TooLong)
    } else {
        Ok(())
    }
}

/// Nothing but the English letters, as most of any huge list is. There is nothing in it to look for.
pub fn is_bare(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// Takes off Markdown's `**bold**`, `_italics_` and `` `code` ``.
fn without_emphasis(text: String) -> String {
    if !text.contains(['*', '_', '`']) {
        return text;
    }
    let mut text = text.replace("**", "");
    if text.matches('`').count() > 1 {
        text = text.replace('`', "");
    }
    without_italics(&text).trim().into()
}

/// A pair of `*` or `_` that hug some text. A blank such as `___`, and the marks in `M*A*S*H`, are no such pair.
pub fn without_italics(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(at) = rest.find(['*', '_']) {
        let (before, mark, after) = (&rest[..at], &rest[at..=at], &rest[at + 1..]);
        kept += before;
        let opens = !kept.ends_with(|c: char| c == '_' || c.is_alphanumeric());
        let hugs =
            |(inner, _): &(&str, &str)| inner.contains(char::is_alphanumeric) && inner.trim() == *inner;
        let (shown, next) =
            after.split_once(mark).filter(|pair| opens && hugs(pair)).unwrap_or((mark, after));
        kept += shown;
        rest = next;
    }
    kept + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cleans_an_entry() {
        let cleaned = |word, clue| entry(word, clue).map(|word| format!("{}|{}", word.text, word.clue));
        assert_eq!(cleaned(" **lamb**, ", "_young_").unwrap(), "lamb|young");
        assert_eq!(cleaned("abate (v.)", "lessen").unwrap(), "abate|(v.) lessen");
        assert_eq!(cleaned("moon (Luna)", "The ___ is up").unwrap(), "moon (Luna)|The ___ is up");
        assert_eq!(cleaned("?!", ""), Err(Reason::NoLetters));
        assert_eq!(cleaned("caf\u{fffd}", ""), Err(Reason::Garbled));
        assert!(entry(&"닭".repeat(60), "").is_ok());
        assert_eq!(entry(&"a".repeat(61), ""), Err(Reason::TooLong));
    }
}
