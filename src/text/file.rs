//! From a file to its text, whatever program saved it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::locale::{tr, words as t};

const MAX_BYTES: u64 = 16 * 1024 * 1024;

/// Enough of a file to tell what it is.
const SAMPLE: usize = 16 * 1024;

/// Why a file gives no text.
#[derive(Clone, Debug, PartialEq)]
pub enum Unreadable {
    Missing,
    Folder,
    Failed(String),
    TooBig,
    Binary,
    /// A zip that is no list.
    Archive,
    Document,
    /// A pipe or a device, which could keep a reader waiting for ever.
    Special,
    NoSuchEncoding(String),
}

impl fmt::Display for Unreadable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Missing => tr!(t::MISSING),
            Self::Folder => tr!(t::FOLDER),
            Self::Failed(error) => tr!(t::UNREADABLE, error),
            Self::TooBig => tr!(t::TOO_BIG, limit = MAX_BYTES >> 20),
            Self::Binary => tr!(t::BINARY),
            Self::Archive => tr!(t::ARCHIVE),
            Self::Special => tr!(t::SPECIAL),
            Self::NoSuchEncoding(name) => tr!(t::NO_SUCH_ENCODING, name),
            Self::Document => tr!(t::DOCUMENT),
        })
    }
}

/// A path with a leading `~` made the home folder.
pub fn expand(path: &str) -> PathBuf {
    let path = Path::new(path);
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// Refuses what could keep a reader waiting. What is missing is left for the reader to find.
pub fn check_ordinary(path: &Path) -> Result<(), Unreadable> {
    if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        Err(Unreadable::Special)
    } else {
        Ok(())
    }
}

/// A text file in any of the usual encodings, with `\n` for its line ends.
pub fn read(path: &Path) -> Result<String, Unreadable> {
    Ok(Source::open(path)?.decode(None)?.text)
}

/// A file of which the first bytes have been read, to tell its format by.
pub struct Source {
    file: File,
    bytes: Vec<u8>,
}

impl Source {
    pub fn open(path: &Path) -> Result<Self, Unreadable> {
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| (&file).take(8).read_to_end(&mut bytes).map(|_| file)) {
            Ok(file) => Ok(Self { file, bytes }),
            Err(_) if path.is_dir() => Err(Unreadable::Folder),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Unreadable::Missing),
            Err(error) => Err(Unreadable::Failed(error.to_string())),
        }
    }

    pub fn starts_with(&self, signature: &[u8]) -> bool {
        self.bytes.starts_with(signature)
    }

    /// From its start again.
    pub fn into_file(mut self) -> File {
        // A pipe cannot go back, and its reader then finds it damaged.
        let _ = self.file.rewind();
        self.file
    }

    pub fn decode(&mut self, encoding: Option<&str>) -> Result<Decoded, Unreadable> {
        (&self.file)
            .take(MAX_BYTES)
            .read_to_end(&mut self.bytes)
            .map_err(|error| Unreadable::Failed(error.to_string()))?;
        if self.bytes.len() as u64 > MAX_BYTES {
            refuse_known_formats(&self.bytes)?;
            return Err(Unreadable::TooBig);
        }
        decode(&std::mem::take(&mut self.bytes), encoding.map(encoding_named).transpose()?)
    }
}

pub fn encoding_named(name: &str) -> Result<&'static Encoding, Unreadable> {
    let label = name
        .to_lowercase()
        .replace("cp949", "euc-kr")
        .replace("cp932", "shift_jis")
        .replace("latin-", "latin");
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| Unreadable::NoSuchEncoding(super::clean(name)))
}

pub struct Decoded {
    pub text: String,
    /// The old encoding that it was taken to be in, if nothing said which.
    pub guessed: Option<&'static Encoding>,
}

/// What an XML file says of itself.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let top = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]);
    let (_, name) = top.strip_prefix("<?xml")?.split('>').next()?.split_once("encoding=")?;
    encoding_named(name.get(1..)?.split(['"', '\'']).next()?)
        .ok()
        .filter(|encoding| encoding.is_ascii_compatible())
}

pub fn decode(bytes: &[u8], given: Option<&'static Encoding>) -> Result<Decoded, Unreadable> {
    refuse_known_formats(bytes)?;
    let unmarked = || given.or(unmarked_utf16(bytes)).or(declared(bytes)).unwrap_or(UTF_8);
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(), 0));
    let bytes = &bytes[mark..];
    let mut guessed = None;
    let text = match str::from_utf8(bytes) {
        _ if encoding != UTF_8 => encoding.decode_without_bom_handling(bytes).0,
        Ok(text) => text.into(),
        Err(_) => line_by_line(bytes, &mut guessed).into(),
    };
    let text = text.trim_end_matches(['\0', '\x1a']);
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let controls = sample.matches(|c: char| c.is_control() && !c.is_whitespace() && c != '\x1b').count();
    if controls > 2 && controls * 25 > sample.len() {
        return Err(Unreadable::Binary);
    }
    if text.is_ascii() && !text.contains('\r') {
        return Ok(Decoded { text: text.into(), guessed });
    }
    Ok(Decoded { text: text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n"), guessed })
}

fn refuse_known_formats(bytes: &[u8]) -> Result<(), Unreadable> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Unreadable::Binary),
        _ if bytes.starts_with(b"%PDF-") || bytes.starts_with(b"{\\rtf") => Err(Unreadable::Document),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [0x1f, 0x8b, ..] => Err(Unreadable::Binary),
        _ => Ok(()),
    }
}

/// UTF-16 without a mark shows in its zero bytes, which fall on one side of each pair.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |side| sample.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |side: usize| zeros(side) * 20 > sample.len() && zeros(side) > 4 * zeros(1 - side);
    let whole = bytes.len().is_multiple_of(2) && bytes.len() > 4;
    if whole && mostly(1) {
        Some(UTF_16LE)
    } else if whole && mostly(0) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// A file that two programs have added to may be UTF-8 in some lines only.
fn line_by_line(bytes: &[u8], guessed: &mut Option<&'static Encoding>) -> String {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let older: Vec<u8> =
        lines().filter(|line| str::from_utf8(line).is_err()).flatten().copied().take(SAMPLE).collect();
    let encoding = *guessed.insert(guess(&older));
    let decode = |line| match str::from_utf8(line) {
        // A short CP949 word can be valid UTF-8 by chance, and then never spells Hangul.
        Ok(text) if encoding != EUC_KR || text.contains(super::hangul::is_hangul) => Cow::from(text),
        _ => encoding.decode_without_bom_handling(line).0,
    };
    lines().map(decode).collect()
}

/// Which older encoding some lines are in. Detectors misjudge a few short words, so the two usual ones come first.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let high = |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii()).count();
    // Accents come alone or among a-z; other scripts make whole words.
    let words = bytes.split(|byte| byte.is_ascii() && !byte.is_ascii_alphabetic());
    let foreign: Vec<_> =
        words.filter(|word| high(word) >= 4 || (word.len() > 1 && high(word) == word.len())).collect();
    let pairs = foreign.iter().flat_map(|word| word.split(u8::is_ascii)).flat_map(|run| run.chunks(2));
    let in_hangul = 2 * pairs.filter(|pair| matches!(pair, [0xb0..=0xc8, 0xa1..=0xfe])).count();
    let country = sys_locale::get_locale()
        .and_then(|locale| Some(locale.split(['-', '_', '.']).nth(1)?.to_lowercase()));
    let country = country.filter(|code| code.bytes().all(|byte| byte.is_ascii_lowercase()));
    let is_chinese_or_japanese = matches!(country.as_deref(), Some("cn" | "tw" | "hk" | "jp"));
    if in_hangul * 10 >= high(bytes) * 8 && !is_chinese_or_japanese {
        return EUC_KR;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let is_latin = foreign.iter().map(|word| high(word)).sum::<usize>() * 2 < high(bytes);
    // Windows-1252 has signs where Polish and Czech have letters.
    let has_sign_in_word =
        bytes.windows(2).any(|pair| pair[0] >= b'a' && matches!(pair[1], 0xa3 | 0xb3 | 0xb9 | 0xbf));
    if is_latin && high(bytes) < 40 && !has_sign_in_word {
        return WINDOWS_1252;
    }
    detector.guess(country.as_ref().map(String::as_bytes), Utf8Detection::Deny)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
        Ok(super::decode(bytes, None)?.text)
    }

    #[test]
    fn a_guess_is_owned_up_to_and_can_be_overruled() {
        let polish = encoding_rs::WINDOWS_1250.encode("żółw\nłoś").0;
        assert!(super::decode(&polish, None).unwrap().guessed.is_some());
        let told = super::decode(&polish, encoding_named("CP1250").ok()).unwrap();
        assert_eq!((told.text.as_str(), told.guessed), ("żółw\nłoś", None));
    }

    #[test]
    fn reads_the_usual_encodings() {
        let older = [
            (WINDOWS_1252, "Tür\nçà\n"),
            (WINDOWS_1252, "é"),
            (WINDOWS_1252, "AÇÃO\nCORAÇÃO"),
            (EUC_KR, "짠\n달\n"),
            (EUC_KR, "물"),
        ];
        for (encoding, words) in
            older.into_iter().chain([(encoding_rs::WINDOWS_1251, "снег\nдождь\nветер\n")])
        {
            assert_eq!(decode(&encoding.encode(words).0).as_deref(), Ok(words));
        }
        for mark in ["", "\u{feff}"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = format!("{mark}crème\r\nfig\r").encode_utf16().flat_map(order).collect();
                assert_eq!(decode(&bytes).as_deref(), Ok("crème\nfig\n"));
            }
        }
    }

    #[test]
    fn reads_two_encodings_in_one_file() {
        assert_eq!(decode(b"Br\xfccke\r\nL\xc3\xb6ffel").as_deref(), Ok("Brücke\nLöffel"));
    }

    #[test]
    fn names_what_is_not_text() {
        assert_eq!(decode(b"%PDF-1.7"), Err(Unreadable::Document));
        assert_eq!(decode(&Vec::from_iter(0..=255)), Err(Unreadable::Binary));
    }
}
