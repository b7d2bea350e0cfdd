//! What parts a word from its clue, judged from all the lines together.

use crate::text::script::is_east_asian;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Divider {
    Tab,
    Equals,
    Bar,
    Dash,
    Colon,
    Semicolon,
    Comma,
    /// Two spaces or more.
    Gap,
    Slash,
    /// `perro (dog)`
    Bracket,
    /// `apple 사과`
    Script,
    /// `**perro** dog`
    Bold,
    /// Now one mark and now another, as in a list that has grown over a year.
    Mixed,
}

impl Divider {
    const USUAL: [Self; 8] = [
        Self::Tab,
        Self::Equals,
        Self::Bar,
        Self::Dash,
        Self::Colon,
        Self::Semicolon,
        Self::Comma,
        Self::Gap,
    ];
    /// These count only where nothing else does, and nearly every line has them.
    const UNUSUAL: [Self; 4] = [Self::Bold, Self::Slash, Self::Bracket, Self::Script];

    /// The divider that most lines have. One that only a few have is part of their phrases.
    pub fn of(lines: &[&str]) -> Option<Self> {
        let count = |divider: Self| divider.words(lines).count();
        let common: Vec<_> = Self::USUAL.into_iter().filter(|divider| divider.is_common(lines)).collect();
        let Some(most) = common.iter().map(|&divider| count(divider)).max() else {
            let is_everywhere = |&divider: &Self| lines.len() > 1 && count(divider) * 10 >= lines.len() * 9;
            let mixed = Some(Self::Mixed).filter(|mixed| mixed.is_common(lines));
            return Self::UNUSUAL.into_iter().find(is_everywhere).or(mixed);
        };
        // Of those in nearly as many lines, a tab wins; then the one that comes first in them.
        let rivals = common.into_iter().filter(|&divider| count(divider) * 10 >= most * 9);
        rivals.min_by_key(|&divider| match divider {
            Self::Tab => 0,
            Self::Gap => usize::MAX,
            Self::Comma
                if lines
                    .iter()
                    .filter_map(|line| divider.split(line))
                    .any(|(_, rest)| rest.starts_with(' ')) =>
            {
                usize::MAX - 1
            }
            _ => 1 + divider.words(lines).map(str::len).sum::<usize>() * 10 / count(divider),
        })
    }

    fn words<'a>(self, lines: &[&'a str]) -> impl Iterator<Item = &'a str> {
        lines.iter().filter_map(move |line| Some(self.split(line)?.0))
    }

    fn is_common(self, lines: &[&str]) -> bool {
        let count = self.words(lines).count();
        let length: usize = self.words(lines).map(|word| word.split_whitespace().count()).sum();
        // In `run 달리다, 운영하다` the comma is within the clue.
        let in_clue = || self.words(lines).filter(|word| Self::Script.split(word).is_some()).count();
        if matches!(self, Self::Comma | Self::Semicolon) && in_clue() * 2 > count {
            return false;
        }
        let reads_as_prose = match self {
            Self::Comma => {
                length >= count * 2
                    && lines.iter().all(|line| line.matches(',').count() == line.matches(", ").count())
            }
            Self::Colon | Self::Semicolon | Self::Dash | Self::Mixed => length >= count * 3,
            _ => false,
        };
        if reads_as_prose {
            count * 10 > lines.len() * 9
        } else {
            count * 2 + usize::from(self == Self::Tab && count > 0) > lines.len()
        }
    }

    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let first_of = |marks: &[&str]| {
            marks.iter().filter_map(|mark| line.split_once(mark)).min_by_key(|(word, _)| word.len())
        };
        match self {
            Self::Tab => line.split_once('\t'),
            Self::Equals => first_of(&["=>", "=", "→", "->", " ## "]),
            Self::Bar => line.split_once('|'),
            Self::Dash => first_of(&[" - ", " -- ", "- ", " – ", "– ", "—"]).or_else(|| line.split_once('–')),
            Self::Colon => first_of(&["::", ":", "："]),
            Self::Semicolon => line.split_once(';'),
            Self::Comma => first_of(&[",", "，"]),
            Self::Gap => first_of(&["\t", "  "]),
            Self::Mixed => first_of(&["\t", " = ", "→", " - ", " – ", " — ", ": ", "："]),
            // In `ant /ænt/ 개미` the slashes are round its sounds.
            Self::Slash => line.split_once('/').filter(|(word, rest)| {
                !(word.ends_with(' ') && !rest.starts_with(' ') && rest.contains('/'))
            }),
            Self::Bold => line.strip_prefix("**")?.split_once("**"),
            Self::Bracket => {
                let (word, rest) = line.split_at(line.find('(').filter(|&at| at > 0)?);
                Some((word, rest[1..].strip_suffix(')').filter(|inner| !inner.contains(')')).unwrap_or(rest)))
            }
            Self::Script => {
                let starts_eastern = line.starts_with(is_east_asian);
                let other = line.find(|c: char| c.is_alphabetic() && is_east_asian(c) != starts_eastern)?;
                let (word, clue) = line.split_at(line[..other].trim_end_matches(['(', '[', '~']).len());
                let bare = word.trim_end_matches(|c: char| c.is_whitespace() || "-–—~:：=,|".contains(c));
                if bare == word { None } else { Some((bare, clue)) }
            }
        }
    }

    /// In a list that has clues, a line may have another mark than the rest.
    pub fn split_loosely(self, line: &str) -> Option<(&str, &str)> {
        let is_short = |(word, _): &(&str, &str)| word.split_whitespace().count() <= 3;
        self.split(line).or_else(|| Self::Mixed.split(line).filter(is_short))
    }

    /// No word holds a tab or ` = `, so these part a clue off even in a list that has few.
    pub fn split_anywhere(line: &str) -> Option<(&str, &str)> {
        // Nearly every line of a long list has neither, and this is the quick way to see that.
        if !line.contains(['\t', '=']) {
            return None;
        }
        line.split_once('\t').or_else(|| line.split_once(" = "))
    }

    /// The delimiter, for those that spreadsheets write.
    pub fn delimiter(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Bar => Some(b'|'),
            Self::Semicolon => Some(b';'),
            Self::Comma => Some(b','),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_found_from_the_whole() {
        for (lines, expected) in [
            (&["cat", "dog"][..], None),
            (&["cat: small, furry", "dog: loud, loyal"], Some(Divider::Colon)),
            (&["go, went - ir", "see, saw - ver"], Some(Divider::Dash)),
            (&["cat,pet: furry", "dog,pet: loud"], Some(Divider::Comma)),
            (&["ice-cream", "yo-yo"], None),
            (&["Easy come, easy go", "No pain, no gain", "Time flies"], None),
            (&["cat \tpet", "dog    pal", "elk\tdeer"], Some(Divider::Gap)),
            (&["apple 사과", "ice cream-아이스크림"], Some(Divider::Script)),
            (&["moon (Luna)", "sun", "star"], None),
        ] {
            assert_eq!(Divider::of(lines), expected, "{lines:?}");
        }
    }
}
