//! The wording, in the player's language. `build.rs` makes a module of each file in `assets/locales/`.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt::{self, Display, Write};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::hangul;

include!(concat!(env!("OUT_DIR"), "/wording.rs"));

/// Each is named as its folder in `assets/locales/` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Ko,
}

thread_local! {
    // Only the main thread speaks, to each guest in turn, and tests in different languages can run side by side.
    static CURRENT: Cell<Language> = const { Cell::new(Language::En) };
}

impl Language {
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn speak(self) {
        CURRENT.set(self);
    }

    /// Does something in this language, and goes back to the one before.
    pub fn speaking<T>(self, act: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let done = act();
        before.speak();
        done
    }

    pub fn of_system() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale =
            ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).or_else(sys_locale::get_locale);
        locale.as_deref().and_then(Self::of_locale).unwrap_or(Self::En)
    }

    /// From `ko_KR.UTF-8`, or from the code alone.
    pub fn of_locale(locale: &str) -> Option<Self> {
        Self::from_str(locale.split(['_', '-', '.']).next()?, true).ok()
    }

    /// As it is written in flags and saved files.
    pub fn code(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn all() -> &'static [Self] {
        Self::value_variants()
    }

    /// The one that the menu's key changes to.
    pub fn next(self) -> Self {
        Self::all()[(self as usize + 1) % Self::all().len()]
    }
}

/// Something that a data file says in each language, by its code. Where it lacks one, it is said in English.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Wording(BTreeMap<String, String>);

impl Wording {
    pub fn get(&self) -> &str {
        let said = |language: Language| self.0.get(&language.code());
        said(Language::current()).or(said(Language::En)).map_or("", String::as_str)
    }

    #[cfg(test)]
    pub fn is_in_every_language(&self) -> bool {
        Language::all().iter().all(|language| self.0.contains_key(&language.code()))
    }

    pub fn fill(&self, values: &[(&str, &dyn Display)]) -> String {
        fill(self.get(), values)
    }
}

impl Display for Wording {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.get())
    }
}

/// A variant that is shown to the player. Each is matched to its wording, so the build finds one without any.
pub trait Named: Copy {
    fn name(self) -> &'static str;
}

impl Named for Language {
    fn name(self) -> &'static str {
        app::OWN_NAME.in_language(self)
    }
}

/// One piece of wording in every language.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Text([&'static str; LANGUAGES]);

impl Text {
    pub fn get(self) -> &'static str {
        self.in_language(Language::current())
    }

    pub fn in_language(self, language: Language) -> &'static str {
        self.0[place_of(language)]
    }

    /// A text that reads as in `language`, whichever is being spoken.
    pub fn always_in(self, language: Language) -> Self {
        Self([self.in_language(language); LANGUAGES])
    }

    /// For a text that lists what may be typed: whether a word is among it, in any language.
    pub fn includes(self, word: &str) -> bool {
        self.0.iter().any(|words| words.split(' ').any(|known| known == word))
    }

    pub fn fill(self, values: &[(&str, &dyn Display)]) -> String {
        fill(self.get(), values)
    }
}

/// Fills in `{name}`, and `{name|one|many}` by whether the value is 1. `{name|이|가}` is the Korean particle
/// that the value takes, the one after a consonant first. Use it through `tr!`.
fn fill(text: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('{') {
        let Some((blank, after)) = after.split_once('}') else { break };
        filled.push_str(before);
        let (name, forms) = blank.split_once('|').unwrap_or((blank, ""));
        let value = values.iter().find(|(given, _)| *given == name).map(|(_, value)| value);
        debug_assert!(value.is_some() || name.starts_with(' '), "no {name} for {text}");
        let _ = match (value, forms.split_once('|')) {
            (Some(value), Some((first, _))) if takes_first_form(&value.to_string(), first) => {
                filled.write_str(first)
            }
            (Some(_), Some((_, many))) => filled.write_str(many),
            // Korean says "first" with a word of its own.
            (Some(value), None) if after.starts_with("번째") && value.to_string() == "1" => {
                filled.write_str("첫 ")
            }
            (Some(value), None) => write!(filled, "{value}"),
            (None, _) => write!(filled, "{{{blank}}}"),
        };
        rest = after;
    }
    filled + rest
}

fn takes_first_form(value: &str, form: &str) -> bool {
    if form.starts_with(hangul::is_hangul) { hangul::ends_in_consonant(value) } else { value == "1" }
}

impl Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.get())
    }
}

/// A text with its blanks filled in: `tr!(t::LEFT, count = 3)`, or `tr!(t::LEFT, count)` for a variable.
macro_rules! tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($text:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $text.fill(&[$((stringify!($name), &tr!(@value $name $($value)?))),*])
    };
}
pub(crate) use tr;

#[cfg(test)]
mod tests {
    use super::*;

    const LEFT: Text = Text(["{count} {count|miss|misses} left"; LANGUAGES]);

    #[test]
    fn fills_blanks_and_plurals() {
        assert_eq!(tr!(LEFT, count = 1), "1 miss left");
        assert_eq!(tr!(LEFT, count = 0), "0 misses left");
        Language::Ko.speak();
        assert_eq!(tr!(baseball::BALLS, count = 2), "2볼");
        assert_eq!([1, 11].map(|line| tr!(words::LINE, line)), ["첫 번째 줄:", "11번째 줄:"]);
    }

    #[test]
    fn a_korean_particle_follows_the_sound_of_its_word() {
        let subject = Text(["{word}{word|이|가}"; LANGUAGES]);
        let words = ["ㅇ", "ㅏ", "닭", "나무", "L", "E", "427", "425"];
        assert_eq!(
            words.map(|word| tr!(subject, word)),
            ["ㅇ이", "ㅏ가", "닭이", "나무가", "L이", "E가", "427이", "425가"]
        );
    }

    #[test]
    fn a_value_is_never_read_as_a_blank() {
        assert_eq!(tr!(LEFT, count = "{count}"), "{count} misses left");
    }
}
