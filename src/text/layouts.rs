//! Other keyboard layouts, so that a shortcut works by the place of its key.

use super::hangul;

/// The letters on the keys from `a` to `z`. A space stands for a key that types none.
const LAYOUTS: [&str; 3] =
    ["фисвуапршолдьтщзйкыегмцчня", "αβψδεφγηιξκλμνοπ ρστθωςχυζ", "שנבגקכעיןחלךצמםפ רדאוה סטז"];

/// The Latin letter on the key that has typed `c`, in small letters. Anything else is itself.
pub fn latin_key(c: char) -> char {
    let small = c.to_lowercase().next().unwrap_or(c);
    let on_layout =
        |layout: &&str| layout.chars().zip('a'..='z').find(|&(own, _)| own == small && !c.is_ascii());
    let latin = LAYOUTS.iter().find_map(on_layout).map(|(_, latin)| latin);
    latin.or_else(|| hangul::keys(c).next()).unwrap_or(c).to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_key_is_known_by_its_place() {
        assert_eq!("йУεקㅓQ ?ζז".chars().map(super::latin_key).collect::<String>(), "qeeejq ?zz");
    }
}
