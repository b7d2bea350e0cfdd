//! A path as it is typed, or as a terminal writes it when a file is dropped: quoted, escaped or as a URL.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use crate::text::file::expand;

/// Without the quotes, and the `&` that PowerShell puts before them.
fn bare(typed: &str) -> &str {
    let typed = typed.trim();
    typed.strip_prefix("& ").unwrap_or(typed).trim_matches(['"', '\''])
}

fn starts_with_drive(path: &str) -> bool {
    matches!(path.as_bytes(), [letter, b':', b'\\' | b'/', ..] if letter.is_ascii_alphabetic())
}

/// Whether it is one whole path, on any system.
pub fn looks_like_path(typed: &str) -> bool {
    let path = bare(typed);
    let has_a_root = ["/", "~/", "\\\\", "file://"].iter().any(|root| path.starts_with(root));
    (has_a_root || starts_with_drive(path)) && !path.contains(['\n', '\r'])
}

/// Three lines or more, each with a word.
pub fn looks_like_list(typed: &str) -> bool {
    let mut lines = typed.trim_end().split(['\n', '\r']).filter(|line| !line.is_empty());
    let has_a_word = |line: &str| line.chars().filter(|c| c.is_alphabetic()).count() > 1 || !line.is_ascii();
    lines.clone().count() > 2 && !typed.starts_with('\n') && lines.all(has_a_word)
}

/// Whether keys that came at once are a word or a phrase. Quick guesses have no spaces, no letter twice and few vowels.
pub fn looks_like_words(keys: &str) -> bool {
    let letters: Vec<_> = keys.to_lowercase().chars().collect();
    let has_a_repeat = letters.iter().enumerate().any(|(place, letter)| letters[..place].contains(letter));
    let vowels = letters.iter().filter(|letter| "aeiouy".contains(**letter)).count();
    let is_unlike_guesses =
        has_a_repeat || !letters.iter().all(char::is_ascii_alphanumeric) || vowels * 7 >= letters.len();
    is_unlike_guesses && !keys.starts_with(['\n', '\t'])
}

fn from_url(typed: &str) -> Option<String> {
    let after_scheme = typed.strip_prefix("file://")?;
    let after_host = &after_scheme[after_scheme.find('/')?..];
    let path = percent_decode_str(after_host).decode_utf8_lossy();
    Some(if starts_with_drive(&path[1..]) { path[1..].into() } else { path.into() })
}

pub fn path(typed: &str) -> PathBuf {
    let likeliest = from_url(bare(typed)).unwrap_or_else(|| bare(typed).into());
    let mut readings = vec![likeliest.clone(), typed.trim().into()];
    if let Some([unquoted]) = shlex::split(typed.trim()).as_deref() {
        readings.push(unquoted.clone());
    }
    readings.iter().map(|path| expand(path)).find(|path| path.exists()).unwrap_or_else(|| expand(&likeliest))
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_the_paths_of_windows() {
        for typed in [r"C:\My words\a.txt", r#""C:\My words\a.txt""#, r"& 'C:\My words\a.txt'"] {
            assert!(super::looks_like_path(typed), "{typed}");
            assert_eq!(super::path(typed).to_str(), Some(r"C:\My words\a.txt"));
        }
        assert_eq!(super::path("file:///C:/My%20words/a.txt").to_str(), Some("C:/My words/a.txt"));
        assert!(!super::looks_like_path("a: b") && !super::looks_like_path("/ʃ/ ship\n/tʃ/ chip"));
    }

    #[test]
    fn tells_a_pasted_word_from_quick_guesses() {
        let pasted = ["planet", "rhythm", "ice cream", "zxcv\n", "さくらんぼ"].map(super::looks_like_words);
        assert_eq!(
            (pasted, ["zabcdfgh", "\nplanet\n"].map(super::looks_like_words)),
            ([true; 5], [false; 2])
        );
    }

    #[cfg(unix)]
    #[test]
    fn reads_a_dropped_path_in_every_dress() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("week 3.txt");
        std::fs::write(&file, "cat").unwrap();
        let plain = file.to_str().unwrap();
        for typed in [
            plain.into(),
            format!("'{plain}' "),
            plain.replace(' ', "\\ "),
            format!("file://{}", plain.replace(' ', "%20")),
            format!("file://localhost{plain}"),
        ] {
            assert_eq!(super::path(&typed), file, "{typed}");
        }
    }
}
