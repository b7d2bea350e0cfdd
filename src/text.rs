//! People's text: made safe where it comes in, and measured in terminal columns.

use std::borrow::Cow;
use std::path::Path;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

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
        without_sequences(text).chars().filter(|&c| c.is_whitespace() || !is_unsafe(c)).nfc().collect();
    safe.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Drops colour codes whole, so that `ESC[31m` leaves no `[31m` in a word.
fn without_sequences(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once("\x1b[") else { return text.into() };
    let tails = rest.split("\x1b[").map(|part| {
        let end = part.trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, ';' | '?'));
        end.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(end)
    });
    std::iter::once(first).chain(tails).collect::<String>().into()
}

/// Text as it is about to be printed: its tabs and lines stay, and anything unsafe shows as `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let refused = |c| is_unsafe(c) && !matches!(c, '\t' | '\n');
    if text.contains(refused) { text.replace(refused, "\u{fffd}").into() } else { text.into() }
}

pub fn path(path: &Path) -> String {
    path.to_string_lossy().replace(is_unsafe, "\u{fffd}")
}

pub fn width(text: &str) -> i32 {
    (if text.is_ascii() { text.len() } else { text.width() }) as i32
}

/// As much as fits in `columns`, ending in `…` if that is not all.
pub fn fit(text: &str, columns: i32) -> Cow<'_, str> {
    if width(text) <= columns {
        return text.into();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|glyph| {
        used += width(glyph);
        used <= columns
    });
    kept.chain((columns > 0).then_some("…")).collect::<String>().into()
}

pub fn wrap(text: &str, columns: i32) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, columns.max(2) as usize)
}

/// `12345` as `12,345`.
pub fn thousands(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// The name that a mistyped one was probably meant to be.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored.filter(|(likeness, _)| *likeness > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// A hash that is the same on every machine and in every release (FNV-1a, then mixed).
pub fn fingerprint(salt: u64, text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = salt.to_le_bytes().into_iter().chain(text.bytes()).fold(0xcbf2_9ce4_8422_2325, step);
    let hash = (hash ^ (hash >> 32)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash ^ (hash >> 29)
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

    #[test]
    fn fits_wide_text() {
        assert_eq!(fit("숫자 야구", 9), "숫자 야구");
        assert_eq!(fit("숫자 야구", 4), "숫…");
        assert_eq!(fit("abc", 0), "");
    }

    #[test]
    fn groups_thousands() {
        assert_eq!([7, 5040, 1_000_000].map(thousands), ["7", "5,040", "1,000,000"]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]
        #[test]
        fn clean_text_is_safe(text in "(.|\x1b|\\[|\u{202e}|\n){0,30}") {
            prop_assert!(!clean(&text).contains(is_unsafe));
        }
    }
}
