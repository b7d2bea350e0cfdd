//! From a file to its text, whatever program saved it.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::{env, fmt};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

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
pub fn read(path: &Path) -> Result<Decoded, Unreadable> {
    Source::open(path)?.decode(None)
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

    pub fn decode(mut self, encoding: Option<&str>) -> Result<Decoded, Unreadable> {
        (&self.file)
            .take(MAX_BYTES)
            .read_to_end(&mut self.bytes)
            .map_err(|error| Unreadable::Failed(error.to_string()))?;
        if self.bytes.len() as u64 > MAX_BYTES {
            refuse_known_formats(&self.bytes)?;
            return Err(Unreadable::TooBig);
        }
        decode(&self.bytes, encoding.map(encoding_named).transpose()?)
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

pub fn decode(bytes: &[u8], given: Option<&'static Encoding>) -> Result<Decoded, Unreadable> {
    refuse_known_formats(bytes)?;
    let encoding = given.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(None, Utf8Detection::Allow)
    });
    // A byte-order mark overrules the encoding that is named here.
    let (text, used, _) = encoding.decode(bytes);
    let guessed = Some(used).filter(|_| given.is_none() && used == encoding && used != UTF_8);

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
        for (encoding, words) in [
            (encoding_rs::WINDOWS_1252, "Käse\nStraße\nTür\n"),
            (encoding_rs::EUC_KR, "바다\n구름\n우산\n"),
            (encoding_rs::WINDOWS_1251, "снег\nдождь\nветер\n"),
        ] {
            assert_eq!(decode(&encoding.encode(words).0).as_deref(), Ok(words));
        }
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = "\u{feff}crème\r\nfig\r".encode_utf16().flat_map(order).collect();
            let decoded = super::decode(&bytes, None).unwrap();
            assert_eq!((decoded.text.as_str(), decoded.guessed), ("crème\nfig\n", None));
        }
    }

    #[test]
    fn names_what_is_not_text() {
        assert_eq!(decode(b"%PDF-1.7"), Err(Unreadable::Document));
        assert_eq!(decode(&Vec::from_iter(0..=255)), Err(Unreadable::Binary));
    }
}
