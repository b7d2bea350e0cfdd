//! Telling texts apart: the name or item that a typed one means, and a lasting hash.

/// The name that a mistyped one was probably meant to be.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let scored = names.into_iter().map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name));
    scored.filter(|(likeness, _)| *likeness > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, name)| name)
}

/// The item that a typed number stands for, counting from 1.
pub fn numbered<'a, T>(typed: &str, items: &'a [T]) -> Option<&'a T> {
    items.get(typed.parse::<usize>().ok()?.checked_sub(1)?)
}

/// A hash that is the same on every machine and in every release (FNV-1a, then mixed).
pub fn fingerprint(salt: u64, text: &str) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for bytes in [&salt.to_le_bytes(), text.as_bytes()] {
        for &byte in bytes {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    let hash = (hash ^ (hash >> 32)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    hash ^ (hash >> 29)
}

/// Sorts names as people do: without regard to case, and `Week 2` before `Week 10`.
pub fn natural_order(name: &str) -> String {
    let letters: Vec<char> = name.to_lowercase().chars().collect();
    let mut key = String::new();
    for run in letters.chunk_by(|one, other| one.is_ascii_digit() == other.is_ascii_digit()) {
        let text = String::from_iter(run);
        key += &if run[0].is_ascii_digit() { format!("{text:0>12}") } else { text };
    }
    key
}
