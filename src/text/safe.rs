//! People's text, made safe where it comes in and where it goes out.

use std::borrow::Cow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// The longest typed line, paste or line for `arcade score`.
pub const MAX_LINE_BYTES: usize = 64 * 1024;

/// Whether a character would steer the terminal, reorder the line or hide in it.
pub fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
}

/// Composed (NFC) text on one line, with single spaces and nothing unsafe.
pub fn clean(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let safe: String =
        without_colour_codes(text).chars().filter(|&c| c.is_whitespace() || !is_unsafe(c)).nfc().collect();
    safe.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Drops colour codes whole, so that `ESC[31m` leaves no `[31m` in a word.
pub fn without_colour_codes(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once("\x1b[") else { return text.into() };
    let mut kept = first.to_owned();
    for part in rest.split("\x1b[") {
        let end = part.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ';' | '?'));
        kept += end.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(end);
    }
    kept.into()
}

/// Text as it is about to be printed: its tabs and lines stay, and anything unsafe shows as `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let refused = |c| is_unsafe(c) && !matches!(c, '\t' | '\n');
    if text.contains(refused) { text.replace(refused, "\u{fffd}").into() } else { text.into() }
}

pub fn path(path: &Path) -> String {
    path.to_string_lossy().replace(is_unsafe, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn cleans() {
        assert_eq!(clean("  red\u{a0}\tpanda\r\n"), "red panda");
        assert_eq!(clean("cafe\u{301}"), "café");
        assert_eq!(clean("\x1b[1;31mred\x1b[0m \u{202e}fox\x07"), "red fox");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn clean_text_is_safe(text in "(.|\x1b|\\[|\u{202e}|\n){0,30}") {
            prop_assert!(!clean(&text).contains(is_unsafe));
        }
    }
}
