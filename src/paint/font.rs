//! The pixel fonts, read where they lie. `scripts/fonts.py` packs them, and describes the format.

use unicode_normalization::UnicodeNormalization;

const INDEX_ENTRY: usize = 5;

#[derive(Clone, Copy)]
pub struct Font {
    bytes: &'static [u8],
    /// The height of its capitals.
    pub capitals: i32,
}

pub const SMALL: Font = Font { bytes: include_bytes!("../../assets/fonts/small.bin"), capitals: 7 };
pub const MEDIUM: Font = Font { bytes: include_bytes!("../../assets/fonts/medium.bin"), capitals: 9 };
pub const BOLD: Font = Font { bytes: include_bytes!("../../assets/fonts/bold.bin"), capitals: 11 };
/// For Hebrew and Arabic, which the others lack.
pub const FIXED: Font = Font { bytes: include_bytes!("../../assets/fonts/fixed.bin"), capitals: 10 };

#[derive(Clone, Copy)]
pub struct Glyph {
    pub advance: i32,
    pub width: i32,
    pub height: i32,
    pub left: i32,
    /// Above the baseline.
    pub bottom: i32,
    bits: &'static [u8],
}

impl Font {
    pub fn glyph(self, letter: char) -> Option<Glyph> {
        // Galmuri has no accented Greek capitals, and Greek in capitals goes without its accents anyway.
        let is_greek_capital = ('Ά'..='Ώ').contains(&letter);
        let letter = if is_greek_capital { letter.nfd().next()? } else { letter };
        // Fixed lacks the Persian yeh, which alone looks like this Arabic letter.
        let letter = if letter == 'ی' { 'ى' } else { letter };
        let code = u16::try_from(letter).ok()?.to_be_bytes();
        let (&count, rest) = self.bytes.split_first_chunk()?;
        let (index, glyphs) = rest.split_at(usize::from(u16::from_be_bytes(count)) * INDEX_ENTRY);
        let (entries, _) = index.as_chunks::<INDEX_ENTRY>();
        let found = match letter {
            // Every font begins with these, in order.
            ' '..='~' => letter as usize - ' ' as usize,
            _ => entries.binary_search_by_key(&code, |entry| [entry[0], entry[1]]).ok()?,
        };
        let [_, _, high, middle, low] = entries[found];
        let (head, bits) =
            glyphs[u32::from_be_bytes([0, high, middle, low]) as usize..].split_first_chunk()?;
        let [advance, width, height, left, bottom] = head.map(|byte: u8| i32::from(byte.cast_signed()));
        Some(Glyph { advance, width, height, left, bottom, bits })
    }
}

impl Glyph {
    /// From its top left corner.
    pub fn is_inked(self, x: i32, y: i32) -> bool {
        let place = (y * self.width + x) as usize;
        self.bits[place / 8] & (0x80 >> (place % 8)) != 0
    }

    pub fn top(self) -> i32 {
        self.bottom + self.height
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_font_begins_with_all_of_ascii() {
        for font in [SMALL, MEDIUM, BOLD, FIXED] {
            for (entry, letter) in font.bytes[2..].chunks(INDEX_ENTRY).zip(b' '..=b'~') {
                assert_eq!(entry[..2], [0, letter]);
            }
        }
    }
}
