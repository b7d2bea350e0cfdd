//! The ways in which a list could be read, as they are put to the user.

use super::misfits::Example;
use super::reading::{HasHeader, Layout, Reading, Split};
pub use super::weighing::Doubt;
use super::weighing::{Candidate, Verdict};
use crate::text;
use crate::text::locale::{Named, tr, words as t};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choices {
    /// The one that was used comes first.
    pub all: Vec<Choice>,
    pub doubt: Option<Doubt>,
    /// In a document of several sections: the one that they are for, and the name of its first part.
    pub section: Option<String>,
    pub part: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// The least that has to be said to get it.
    flags: Reading,
    /// Its first entry, or its first few words if they have no clues.
    pub example: String,
}

/// A column is asked for by its name where it has one of its own, so that the file's columns may be moved.
pub fn asking_for(names: &[String], column: usize) -> String {
    let is_its_own =
        |name: &&String| !name.is_empty() && names.iter().filter(|other| other == name).count() == 1;
    names.get(column).filter(is_its_own).cloned().unwrap_or((column + 1).to_string())
}

/// Everything that could be said of a candidate.
fn all_flags(Candidate { shape, roles, names, .. }: &Candidate) -> Reading {
    Reading {
        layout: Some(shape.layout()),
        split: Some(shape.split),
        header: Some(if shape.header.is_some() { HasHeader::Yes } else { HasHeader::No }),
        word: Some(asking_for(names, roles.word)),
        clue: Some(roles.clue.map_or(Reading::NO_CLUE.into(), |clue| asking_for(names, clue))),
        ..Reading::default()
    }
}

/// The first thing in which a candidate differs from each of its rivals.
fn flags(own: &Candidate, rivals: &[Candidate]) -> Reading {
    let own = all_flags(own);
    let mut flags = Reading::default();
    for rival in rivals.iter().map(all_flags) {
        if rival.clone().overruled_by(&flags) != rival {
            continue;
        } else if own.layout != rival.layout {
            flags.layout = own.layout;
        } else if own.split != rival.split {
            flags.split = own.split;
        } else if own.header != rival.header {
            flags.header = own.header;
        } else if own.word != rival.word {
            flags.word.clone_from(&own.word);
        } else {
            flags.clue.clone_from(&own.clue);
        }
    }
    if flags.has_shape() { flags } else { Reading { layout: own.layout, ..flags } }
}

impl Choices {
    pub fn of(verdict: &Verdict) -> Self {
        let mut all: Vec<Choice> = Vec::new();
        for (place, candidate) in verdict.candidates.iter().enumerate() {
            // The best needs no flag to win, and is told from the next only so as to settle the doubt.
            let rivals =
                if place == 0 { verdict.candidates.get(1..2) } else { verdict.candidates.get(..place) };
            let flags = flags(candidate, rivals.unwrap_or_default());
            if all.iter().all(|earlier| earlier.flags != flags) {
                let example = match candidate.roles.clue {
                    Some(_) if !candidate.first.clue.is_empty() => {
                        format!("{} = {}", candidate.first.text, candidate.first.clue)
                    }
                    _ => candidate
                        .words
                        .iter()
                        .filter(|word| !word.is_empty())
                        .take(3)
                        .cloned()
                        .collect::<Vec<_>>()
                        .join(", "),
                };
                all.push(Choice { flags, example: text::clean(&example) });
            }
        }
        Self { all, doubt: verdict.doubt.clone(), ..Self::default() }
    }

    /// `reading` with nothing said of the section that these are for.
    pub fn unsettled(&self, reading: &Reading) -> Reading {
        let mut reading = reading.without_shape();
        self.section.as_ref().and_then(|section| reading.edits.sections.remove(section));
        reading
    }

    /// `reading` with one of them chosen.
    pub fn settled(&self, reading: &Reading, choice: &Choice) -> Reading {
        let mut reading = self.unsettled(reading);
        match &self.section {
            Some(section) => drop(reading.edits.sections.insert(section.clone(), choice.flags.clone())),
            None => reading = reading.overruled_by(&choice.flags),
        }
        reading
    }

    /// The doubt, and the flags that settle it.
    pub fn warning(&self) -> Option<String> {
        let (used, others) = self.all.split_first()?;
        let mut sentences = vec![match self.doubt.as_ref()? {
            Doubt::Close => tr!(t::doubt::CLOSE),
            Doubt::Reversed => tr!(t::doubt::REVERSED),
            Doubt::Unlike => tr!(t::doubt::UNLIKE),
            Doubt::Poor => tr!(t::doubt::POOR),
            Doubt::Uneven(Example { line, is_played }) => {
                let line = text::fit(&text::clean(line), 40).into_owned();
                if *is_played { tr!(t::doubt::UNEVEN, line) } else { tr!(t::doubt::LEFT_OUT, line) }
            }
        }];
        if let Some(part) = &self.part {
            sentences.insert(0, format!("{part}:"));
        }
        // No other reading of the whole would suit a few odd lines.
        if matches!(self.doubt, Some(Doubt::Uneven(_))) {
            return Some(sentences.join(" "));
        }
        let typed = |choice: &Choice| {
            let flags = Reading { part: self.part.clone(), ..choice.flags.clone() };
            let typed = flags.flags().map(|(name, value)| match shlex::try_quote(&value) {
                Ok(quoted) => format!("--{name} {quoted}"),
                Err(_) => format!("--{name}"),
            });
            typed.collect::<Vec<_>>().join(" ")
        };
        sentences.push(tr!(
            t::doubt::USED,
            way = used.way(),
            example = text::fit(&used.example, 40),
            flags = typed(used)
        ));
        if let Some(other) = others.iter().find(|other| other.example != used.example) {
            sentences.push(tr!(
                t::doubt::OTHER,
                way = other.way(),
                example = text::fit(&other.example, 40),
                flags = typed(other)
            ));
        }
        if self.part.is_some() {
            sentences.push(tr!(t::doubt::ONE_PART));
        }
        Some(sentences.join(" "))
    }
}

impl Choice {
    /// How it reads the list, in a few words.
    pub fn way(&self) -> String {
        let Reading { split, layout, header, word, clue, .. } = &self.flags;
        let ways = [
            // That a layout does not split lines goes without saying.
            split
                .filter(|&split| split != Split::None || layout.is_none_or(|layout| layout == Layout::Rows))
                .map(|split| split.name().to_string()),
            layout
                .filter(|&layout| layout != Layout::Rows || split.is_none())
                .map(|layout| layout.name().to_string()),
            header.map(|header| header.name().to_string()),
            word.as_ref().map(|column| tr!(t::doubt::WORD_FROM, column)),
            clue.as_ref().map(|column| {
                if self.flags.has_no_clue() {
                    tr!(t::doubt::NO_CLUE)
                } else {
                    tr!(t::doubt::CLUE_FROM, column)
                }
            }),
        ];
        ways.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Named for Split {
    fn name(self) -> &'static str {
        let name = match self {
            Self::None => t::split::NONE,
            Self::Tab => t::split::TAB,
            Self::Equals => t::split::EQUALS,
            Self::Bar => t::split::BAR,
            Self::Dash => t::split::DASH,
            Self::Hyphen => t::split::HYPHEN,
            Self::Colon => t::split::COLON,
            Self::Semicolon => t::split::SEMICOLON,
            Self::Comma => t::split::COMMA,
            Self::Gap => t::split::GAP,
            Self::Slash => t::split::SLASH,
            Self::Symbol => t::split::SYMBOL,
            Self::Bracket => t::split::BRACKET,
            Self::Script => t::split::SCRIPT,
            Self::Bold => t::split::BOLD,
            Self::Tag => t::split::TAG,
            Self::Stop => t::split::STOP,
            Self::Mixed => t::split::MIXED,
            Self::Space => t::split::SPACE,
        };
        name.get()
    }
}

impl Named for Layout {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Rows => t::layout::ROWS,
            Self::Columns => t::layout::COLUMNS,
            Self::Grid => t::layout::GRID,
            Self::SideBySide => t::layout::SIDE_BY_SIDE,
            Self::Stacked => t::layout::STACKED,
            Self::Headings => t::layout::HEADINGS,
            Self::Definitions => t::layout::DEFINITIONS,
        };
        name.get()
    }
}

impl Named for HasHeader {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Yes => t::doubt::WITH_HEADER,
            Self::No => t::doubt::WITHOUT_HEADER,
        };
        name.get()
    }
}
