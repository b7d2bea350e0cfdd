//! What the user has said of how a list is to be read. Whatever they have not said is guessed.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reading {
    /// A part or a column is given by its name, or by its number from 1.
    pub part: Option<String>,
    pub word: Option<String>,
    pub clue: Option<String>,
    pub flip: bool,
    pub encoding: Option<String>,
}

impl Reading {
    /// For `clue`.
    pub const NO_CLUE: &str = "none";

    pub fn place_of_part(&self, names: &[String]) -> Option<usize> {
        find(self.part.as_ref()?, names.iter().map(String::as_str))
    }

    /// With what `other` says in place of what this does.
    pub fn overruled_by(self, other: &Self) -> Self {
        Self {
            part: other.part.clone().or(self.part),
            word: other.word.clone().or(self.word),
            clue: other.clue.clone().or(self.clue),
            flip: other.flip || self.flip,
            encoding: other.encoding.clone().or(self.encoding),
        }
    }
}

/// Nothing for a list that is read as it is guessed. It is part of the name that a walk through a list is kept by.
impl fmt::Display for Reading {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (name, value) in
            [("part", &self.part), ("word", &self.word), ("clue", &self.clue), ("encoding", &self.encoding)]
        {
            if let Some(value) = value {
                write!(formatter, " --{name} {}", value.to_lowercase())?;
            }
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
