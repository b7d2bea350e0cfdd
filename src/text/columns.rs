//! Text measured and cut in terminal columns.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Wider than any window, and narrow enough that a few can be added up.
const WIDEST: usize = 9999;

pub fn width(text: &str) -> u16 {
    let columns = if text.is_ascii() { text.len() } else { text.width() };
    columns.min(WIDEST) as u16
}

/// As much as fits in `columns`, ending in `…` if that is not all.
pub fn fit(text: &str, columns: u16) -> Cow<'_, str> {
    if width(text) <= columns {
        return text.into();
    }
    let mut kept = String::new();
    let mut used = width("…");
    for glyph in text.graphemes(true) {
        used += width(glyph);
        if used > columns {
            break;
        }
        kept += glyph;
    }
    if columns > 0 {
        kept.push('…');
    }
    kept.into()
}

pub fn wrap(text: &str, columns: u16) -> Vec<Cow<'_, str>> {
    textwrap::wrap(text, usize::from(columns.max(2)))
}

/// `12345` as `12,345`.
pub fn thousands(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
}
