//! From the bytes that a guest's terminal sends to what they mean. Only the few codes that a room has a use for are read,
//! since the general parsers panic on some reports of a mouse, and here anyone may send anything.

use crate::ui::{Input, Key};

/// Asks a terminal how it is. It answers as soon as it has drawn all that came before.
pub const QUESTION: &[u8] = b"\x1b[5n";
const PASTE_BEGINS: &[u8] = b"\x1b[200~";
const PASTE_ENDS: &[u8] = b"\x1b[201~";
/// Of a line, a paste or a code that has not ended.
pub const MOST_BYTES: usize = 1024;

#[derive(Debug, PartialEq)]
pub enum Heard {
    Input(Input),
    Answer,
}

/// Holds the start of something whose end is still to come.
#[derive(Default)]
pub struct KeyReader(Vec<u8>);

impl KeyReader {
    pub fn read(&mut self, bytes: &[u8]) -> Vec<Heard> {
        let mut heard = Vec::new();
        for (place, &byte) in bytes.iter().enumerate() {
            self.0.push(byte);
            // Alone it is the key, and with more behind it the start of a code.
            if self.0 == b"\x1b" && place + 1 < bytes.len() {
                continue;
            }
            if is_whole(&self.0) || self.0.len() >= MOST_BYTES {
                heard.extend(meaning(&std::mem::take(&mut self.0)));
            }
        }
        heard
    }
}

fn is_whole(bytes: &[u8]) -> bool {
    match bytes {
        _ if bytes.starts_with(PASTE_BEGINS) => bytes.ends_with(PASTE_ENDS),
        b"\x1b[" | b"\x1bO" => false,
        [0x1b, b'[', .., last] => !(b' '..=b'?').contains(last),
        // A letter of several bytes may be only begun.
        _ => str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_some()),
    }
}

fn meaning(bytes: &[u8]) -> Option<Heard> {
    if let Some(pasted) = bytes.strip_prefix(PASTE_BEGINS) {
        return Some(Heard::Input(Input::Paste(
            String::from_utf8_lossy(pasted.strip_suffix(PASTE_ENDS)?).into(),
        )));
    }
    let key = match bytes {
        b"\x1b[0n" => return Some(Heard::Answer),
        b"\x1b" => Key::Esc,
        b"\r" | b"\n" => Key::Enter,
        b"\t" => Key::Tab,
        b"\x7f" | b"\x08" => Key::Backspace,
        &[control @ 1..=26] => Key::Ctrl(char::from(b'a' + control - 1)),
        [0x1b, b'[' | b'O', code @ ..] => match code {
            b"A" => Key::Up,
            b"B" => Key::Down,
            b"C" => Key::Right,
            b"D" => Key::Left,
            b"H" | b"1~" | b"7~" => Key::Home,
            b"F" | b"4~" | b"8~" => Key::End,
            b"3~" => Key::Delete,
            b"5~" => Key::PageUp,
            b"6~" => Key::PageDown,
            b"P" | b"11~" => Key::F1,
            _ => return None,
        },
        _ => Key::Char(str::from_utf8(bytes).ok()?.chars().next().filter(|c| !c.is_control())?),
    };
    Some(Heard::Input(Input::Key(key)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn keys_and_answers_are_read_however_they_are_cut() {
        let mut reader = KeyReader::default();
        let pieces: [&[u8]; 4] = [b"a\x1b[", b"D\x1b[0n\xea", b"\xb0\x80\r", b"\x1b"];
        let heard: Vec<_> = pieces.into_iter().flat_map(|piece| reader.read(piece)).collect();
        let key = |key| Heard::Input(Input::Key(key));
        assert_eq!(
            heard,
            [
                key(Key::Char('a')),
                key(Key::Left),
                Heard::Answer,
                key(Key::Char('가')),
                key(Key::Enter),
                key(Key::Esc)
            ]
        );
    }

    proptest! {
            #![proptest_config(crate::testing::seeded(2000))]
            #[test]
            fn no_code_is_fatal(codes in prop::collection::vec("\x1b[\\[O][<?M]?[0-9;:]{0,8}[ -~]{0,3}", 1..4)) {
                let mut reader = KeyReader::default();
                reader.read(codes.concat().as_bytes());
                // Whatever has come, a line's end brings it back to reading keys, unless a paste is open.
    reader.read(b"\r");
    prop_assert!(reader.0.starts_with(PASTE_BEGINS) || reader.read(b"a") == [Heard::Input(Input::Key(Key::Char('a')))]);
            }
        }
}
