//! A path as it is typed, or as a terminal writes it when a file is dropped: quoted, escaped or as a URL.

use std::path::PathBuf;

use percent_encoding::percent_decode_str;

use crate::text::file::expand;

pub fn path(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let mut readings = vec![typed.trim_matches('"').to_owned()];
    if let Some([unquoted]) = shlex::split(typed).as_deref() {
        readings.push(unquoted.clone());
    }
    if let Some(encoded) = typed.strip_prefix("file://") {
        readings.push(percent_decode_str(encoded).decode_utf8_lossy().into());
    }
    readings.iter().map(|path| expand(path)).find(|path| path.exists()).unwrap_or_else(|| expand(typed))
}

#[cfg(all(test, unix))]
mod tests {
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
        ] {
            assert_eq!(super::path(&typed), file, "{typed}");
        }
    }
}
