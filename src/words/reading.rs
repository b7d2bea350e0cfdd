//! What the user has said of how a list is to be read. Whatever they have not said is guessed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

/// What parts a line of text into cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Split {
    None,
    Tab,
    Equals,
    Bar,
    Dash,
    Hyphen,
    Colon,
    Semicolon,
    Comma,
    Gap,
    Slash,
    Symbol,
    Bracket,
    Script,
    Bold,
    Tag,
    Stop,
    Mixed,
    Space,
}

/// How the entries lie among the cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    Rows,
    Columns,
    Grid,
    SideBySide,
    Stacked,
    Headings,
    Definitions,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum HasHeader {
    Yes,
    No,
}

/// What becomes of the lines that are unlike the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum OddLines {
    Skip,
    Play,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reading {
    /// A part or a column is given by its name, or by its number from 1.
    pub part: Option<String>,
    pub word: Option<String>,
    pub clue: Option<String>,
    pub flip: bool,
    pub encoding: Option<String>,
    pub split: Option<Split>,
    pub layout: Option<Layout>,
    pub header: Option<HasHeader>,
    pub odd: Option<OddLines>,
    pub edits: Edits,
}

/// What can be said in the preview alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Edits {
    pub words_left_out: BTreeSet<String>,
    /// Whether a part is played with the rest, by its name.
    pub parts_played: BTreeMap<String, bool>,
    /// How single sections of a document are read, so that settling one sheet spoils no other.
    pub sections: BTreeMap<String, Reading>,
}

impl Reading {
    /// For `clue`.
    pub const NO_CLUE: &str = "none";

    pub fn place_of_part(&self, names: &[String]) -> Option<usize> {
        find(self.part.as_ref()?, names.iter().map(String::as_str))
    }

    pub fn has_no_clue(&self) -> bool {
        self.clue.as_ref().is_some_and(|clue| clue.eq_ignore_ascii_case(Self::NO_CLUE))
    }

    /// Whether it says anything of where the words and clues are.
    pub fn has_shape(&self) -> bool {
        self.split.is_some()
            || self.layout.is_some()
            || self.header.is_some()
            || self.word.is_some()
            || self.clue.is_some()
    }

    /// With all of that left to be guessed.
    pub fn without_shape(&self) -> Self {
        Self { split: None, layout: None, header: None, word: None, clue: None, ..self.clone() }
    }

    /// With what the flags in `other` say in place of what this does.
    pub fn overruled_by(self, other: &Self) -> Self {
        Self {
            part: other.part.clone().or(self.part),
            word: other.word.clone().or(self.word),
            clue: other.clue.clone().or(self.clue),
            flip: other.flip || self.flip,
            encoding: other.encoding.clone().or(self.encoding),
            split: other.split.or(self.split),
            layout: other.layout.or(self.layout),
            header: other.header.or(self.header),
            odd: other.odd.or(self.odd),
            edits: self.edits,
        }
    }

    /// The flags that say it, each with its value. `--flip` has none, and is not among them.
    pub fn flags(&self) -> impl Iterator<Item = (&'static str, String)> {
        let flags = [
            ("part", self.part.clone()),
            ("word", self.word.clone()),
            ("clue", self.clue.clone()),
            ("encoding", self.encoding.clone()),
            ("split", self.split.and_then(as_typed)),
            ("layout", self.layout.and_then(as_typed)),
            ("header", self.header.and_then(as_typed)),
            ("odd", self.odd.and_then(as_typed)),
        ];
        flags.into_iter().filter_map(|(name, value)| Some((name, value?)))
    }
}

fn as_typed(value: impl ValueEnum) -> Option<String> {
    Some(value.to_possible_value()?.get_name().into())
}

/// Nothing for a list that is read as it is guessed. It is part of the name that a walk through a list is kept by.
impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (name, value) in self.flags() {
            write!(formatter, " --{name} {}", value.to_lowercase())?;
        }
        formatter.write_str(if self.flip { " --flip" } else { "" })
    }
}

/// The place of what is `asked` for among some names. A name comes before a number.
pub fn find<'a>(asked: &str, names: impl ExactSizeIterator<Item = &'a str>) -> Option<usize> {
    let count = names.len();
    let folded = |name: &str| crate::text::clean(name).to_lowercase();
    let wanted = folded(asked);
    let numbered = || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < count);
    names.map(folded).position(|name| name == wanted).or_else(numbered)
}
