//! Which column holds the word and which its meaning: told by a header, or else by what is in them.

use std::collections::HashSet;

use super::labels::{self, Label, label};
use super::{clean, notes};
use crate::text::script::{is_han, is_kana};

pub struct Column<'a> {
    pub index: usize,
    pub heading: &'a str,
    /// Some of them, from the top.
    pub cells: Vec<&'a str>,
}

impl Column<'_> {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    fn is_mostly(&self, is_so: impl Fn(&str) -> bool) -> bool {
        self.filled().filter(|cell| is_so(cell)).count() * 2 > self.filled().count()
    }

    fn is(&self, kind: Label) -> bool {
        label(self.heading) == Some(kind)
    }

    /// As a column of topics or units does.
    pub fn repeats(&self) -> bool {
        self.filled().collect::<HashSet<_>>().len() * 3 <= self.filled().count() * 2
    }

    /// No list has its words so many times over.
    fn has_few_values(&self) -> bool {
        self.filled().collect::<HashSet<_>>().len() * 8 <= self.filled().count()
    }

    pub fn count_words(&self) -> usize {
        self.filled().map(|cell| cell.split_whitespace().count()).sum()
    }

    /// Numbers, ids, links and parts of speech do not, unless the header says so.
    pub fn holds_words(&self) -> bool {
        if self.is(Label::Word) || self.is(Label::Clue) {
            return self.filled().any(|cell| cell.contains(char::is_alphabetic));
        }
        let is_code = |cell: &str| {
            !cell.contains(' ') && cell.is_ascii() && cell.contains(|c: char| c.is_ascii_digit() || c == '_')
        };
        let is_link = |cell: &str| {
            cell.starts_with("http") || [".mp3", ".jpg", ".png"].iter().any(|end| cell.ends_with(end))
        };
        self.is_mostly(|cell| {
            cell.contains(char::is_alphabetic)
                && !clean::is_part_of_speech(cell)
                && !is_code(cell)
                && !is_link(cell)
        })
    }

    fn holds_articles(&self) -> bool {
        self.is_mostly(labels::is_article)
    }

    /// Kana or pinyin, beside Chinese characters.
    fn is_reading_of(&self, word: &Self) -> bool {
        let has_tone = |cell: &str| cell.contains(|c| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ".contains(c));
        let is_sound = |cell: &str| has_tone(cell) || (cell.contains(is_kana) && !cell.contains(is_han));
        word.filled().any(|cell| cell.contains(is_han))
            && (self.is(Label::Reading) || self.is_mostly(is_sound))
    }

    /// Whether it is the word again: its plural, its sounds, or an example that uses it.
    fn echoes(&self, word: &Self) -> bool {
        let has_stem = |(cell, word): &(&&str, &&str)| {
            let stem: String = word.rsplit(' ').next().unwrap_or_default().chars().take(4).collect();
            !stem.is_empty() && cell.to_lowercase().contains(&stem.to_lowercase())
        };
        let is_sounds = |cell: &str| cell.starts_with(['/', '[']) || cell.contains(['ˈ', 'ə', 'ɪ', 'ː']);
        self.cells.iter().zip(&word.cells).filter(has_stem).count() * 2 >= self.filled().count()
            || self.is_mostly(is_sounds)
    }

    fn asks_questions(&self) -> bool {
        self.is_mostly(|cell| cell.ends_with(['?', '？']) || cell.contains("___"))
    }

    /// Whether this is the clue and `other` the word, though they stand the other way round.
    fn describes(&self, other: &Self, is_order_known: bool) -> bool {
        let [long, short] = [self, other].map(Column::count_words);
        let rows = self.cells.len();
        let is_prose = !is_order_known && rows > 1 && short >= rows && long >= 4 * rows && long >= 3 * short;
        let is_long_for_its_notes = self.is_mostly(notes::has_cloze) || self.is_mostly(notes::has_plural);
        !is_long_for_its_notes && (is_prose || (self.asks_questions() && !other.asks_questions()))
    }
}

/// By their places in the table.
#[derive(Clone, Default)]
pub struct Roles {
    pub word: usize,
    pub clue: Option<usize>,
    /// Short additions to the clue: an article, or a reading.
    pub extras: Vec<usize>,
    pub part: Option<usize>,
}

/// `word` and `clue` are what the user has asked for, if anything.
pub fn roles(all: &[Column], word: Option<usize>, clue: Option<usize>, is_order_known: bool) -> Roles {
    let most_filled = all
        .iter()
        .filter(|column| column.holds_words())
        .map(|column| column.filled().count())
        .max()
        .unwrap_or(0);
    let mut columns: Vec<_> =
        all.iter().filter(|column| column.holds_words() && !column.is(Label::Other)).collect();
    columns.retain(|column| !column.holds_articles());
    let has_room = columns.len() > 2;
    let is_leading = |column: &Column| {
        (!is_order_known || column.has_few_values())
            && columns.first().is_some_and(|first| first.index == column.index)
    };
    let part = all.iter().find(|column| {
        let is_sparse = column.filled().count() * 2 <= most_filled;
        let is_labelled = column.is(Label::Part);
        let is_numbered = column.is_mostly(labels::is_numbered_part);
        let may_be_group =
            is_labelled || is_numbered || (has_room && is_leading(column) && label(column.heading).is_none());
        let looks_like_groups = (is_labelled && is_numbered) || column.repeats() || is_sparse;
        may_be_group && looks_like_groups && column.filled().next().is_some()
    });
    let part = part.map(|column| column.index).filter(|&part| Some(part) != word && Some(part) != clue);
    columns.retain(|column| Some(column.index) != part && !(has_room && column.is(Label::Part)));

    let at = |index| all.iter().find(|column| column.index == index);
    let could_be_word =
        |column: &&&Column| Some(column.index) != clue && column.filled().count() * 2 >= most_filled;
    let candidates = || columns.iter().filter(could_be_word).copied();
    let guessed = candidates()
        .find(|column| column.is(Label::Word))
        .or_else(|| candidates().find(|column| !column.is(Label::Clue)))
        .or_else(|| candidates().next());
    let Some(chosen) = word.map_or(guessed, at) else {
        let word = word.or_else(|| {
            all.iter().map(|column| column.index).find(|&index| Some(index) != part && Some(index) != clue)
        });
        return Roles { word: word.unwrap_or(0), clue, ..Roles::default() };
    };
    if clue.is_some() {
        return Roles { word: chosen.index, clue, extras: Vec::new(), part };
    }
    // A column under the word's own heading holds more words.
    let is_headed_alike = |column: &Column| !chosen.heading.is_empty() && column.heading == chosen.heading;
    columns.retain(|column| column.index != chosen.index && !is_headed_alike(column));
    let Some(meaning) = meaning(&columns, chosen) else {
        return Roles { word: chosen.index, part, ..Roles::default() };
    };
    if word.is_none() && chosen.describes(meaning, is_order_known || !chosen.heading.is_empty()) {
        return Roles { word: meaning.index, clue: Some(chosen.index), extras: Vec::new(), part };
    }
    let is_extra = |column: &&Column| column.holds_articles() || column.is_reading_of(chosen);
    let mut extras: Vec<_> = all.iter().filter(is_extra).collect();
    // Kana before romaji.
    extras.sort_by_key(|column| column.is_mostly(str::is_ascii));
    let extras = extras
        .iter()
        .map(|column| column.index)
        .filter(|&index| index != chosen.index && index != meaning.index)
        .take(1)
        .collect();
    Roles { word: chosen.index, clue: Some(meaning.index), extras, part }
}

fn meaning<'a>(columns: &[&'a Column], word: &Column) -> Option<&'a Column<'a>> {
    let named = |kind| columns.iter().find(|column| column.is(kind));
    let is_likely = |column: &&&Column| {
        let is_full = column.filled().count() * 2 >= word.filled().count();
        is_full && !column.is_reading_of(word) && !column.echoes(word) && !column.repeats()
    };
    let labelled = named(Label::Clue).or(named(Label::English)).or(named(Label::Language));
    labelled.or(columns.iter().find(is_likely)).or(columns.first()).copied()
}
