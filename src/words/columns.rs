//! What a table's columns hold: told by its header, or else by what is in them.

use std::collections::HashSet;

use super::entry::{Raw, Reason};
use super::{clean, outline};

const WORD_LABELS: &str = "word words term terms vocab vocabulary front phrase answer headword spelling expression \
    wort begriff mot terme palabra término parola palavra woord слово λέξη 단어 낱말 어휘 영단어 정답";
const CLUE_LABELS: &str = "clue clues hint hints definition definitions meaning meanings translation back description \
    question gloss bedeutung übersetzung définition traduction indice definición significado traducción pista \
    definizione значение перевод 뜻 의미 힌트 설명 뜻풀이 문제";
/// Columns that are neither, and so are passed over.
const OTHER_LABELS: &str = "no # id nr number index rank pos type category topic level unit week day lesson chapter tags example sentence \
    pronunciation romanization notes frequency 번호 품사 예문";
const LANGUAGES: &str = "english spanish french german italian portuguese dutch russian greek korean japanese chinese \
    latin polish turkish swedish español inglés français anglais deutsch englisch italiano português русский \
    한국어 영어 en es fr de ko";

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Word,
    Clue,
    Other,
    Language,
}

/// What a header's cell names. `Key term` and `Part of speech` count, a sentence does not.
fn label(cell: &str) -> Option<Label> {
    let cell = cell[..cell.floor_char_boundary(60)].to_lowercase();
    let parts: Vec<_> =
        cell.split(|c: char| !c.is_alphanumeric() && c != '#').filter(|part| !part.is_empty()).collect();
    let kinds = [
        (OTHER_LABELS, Label::Other),
        (CLUE_LABELS, Label::Clue),
        (WORD_LABELS, Label::Word),
        (LANGUAGES, Label::Language),
    ];
    // Beside another word, `de` or `no` is just a word.
    let names = |name: &str| parts.contains(&name) && (parts.len() == 1 || name.len() > 2);
    for (labels, kind) in kinds {
        if parts.len() <= 3 && labels.split(' ').any(names) {
            return Some(kind);
        }
    }
    if parts == ["part", "of", "speech"] { Some(Label::Other) } else { None }
}

pub fn is_header(cells: &[&str]) -> bool {
    let labels: Vec<_> = cells.iter().filter_map(|cell| label(cell)).collect();
    let plainly =
        |cell: &&str| ["word", "words", "term", "단어"].contains(&cell.trim().to_lowercase().as_str());
    let all_other = labels.iter().all(|&kind| kind == Label::Other);
    (labels.len() >= 2 && !all_other)
        || cells.iter().any(plainly)
        || cells.iter().all(|cell| outline::is_part(cell))
}

fn count_words<'a>(cells: impl IntoIterator<Item = &'a str>) -> usize {
    cells.into_iter().map(|cell| cell.split_whitespace().count()).sum()
}

/// Whether the first of two columns is sentences and the second single words.
fn clue_comes_first(first: &[&str], second: &[&str]) -> bool {
    let long = count_words(first.iter().copied());
    let short = count_words(second.iter().copied());
    short >= second.len() && long >= 4 * first.len() && long >= 3 * short
}

/// For lines that have been split in two: marks a header, and puts the word first.
pub fn sorted_out(mut rows: Vec<Raw>) -> Vec<Raw> {
    if let [first, _, _, ..] = &mut rows[..]
        && is_header(&[&first.word, &first.clue])
    {
        first.left_out = Some(Reason::Heading);
    }
    let (first, second): (Vec<_>, Vec<_>) = rows.iter().take(500).map(|row| (&*row.word, &*row.clue)).unzip();
    if rows.len() > 1 && clue_comes_first(&first, &second) {
        for row in &mut rows {
            std::mem::swap(&mut row.word, &mut row.clue);
        }
    }
    rows
}

pub struct Column<'a> {
    pub index: usize,
    pub heading: &'a str,
    /// Some of them, from the top.
    pub cells: Vec<&'a str>,
}

impl Column<'_> {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// As a column of topics or units does.
    fn repeats(&self) -> bool {
        self.filled().collect::<HashSet<_>>().len() * 3 <= self.filled().count() * 2
    }
}

pub enum Layout {
    /// Every cell is a word.
    Grid,
    Pairs {
        word: usize,
        clue: Option<usize>,
        unused: Vec<usize>,
    },
}

/// `declared` is for an export that has said which columns are not its own, so their order can be trusted.
pub fn layout(mut columns: Vec<Column>, declared: bool) -> Layout {
    columns.retain(|column| {
        column.filled().any(|cell| cell.contains(char::is_alphabetic) && !clean::is_part_of_speech(cell))
    });
    if !declared && is_grid(&columns) {
        return Layout::Grid;
    }
    let all: Vec<_> = columns.iter().map(|column| column.index).collect();
    columns.retain(|column| label(column.heading) != Some(Label::Other));
    while !declared && columns.len() > 2 && columns[0].repeats() && label(columns[0].heading).is_none() {
        columns.remove(0);
    }
    let named = |kind| columns.iter().find(|column| label(column.heading) == Some(kind));
    let first_but = |taken: Option<&Column>| {
        columns.iter().find(|column| taken.is_none_or(|taken| taken.index != column.index))
    };
    let word = named(Label::Word).or_else(|| first_but(named(Label::Clue)));
    let (word, clue) = match (word, named(Label::Clue).or_else(|| first_but(word))) {
        (Some(word), Some(clue))
            if !declared && word.heading.is_empty() && clue_comes_first(&word.cells, &clue.cells) =>
        {
            (clue.index, Some(word.index))
        }
        (Some(word), clue) => (word.index, clue.map(|clue| clue.index)),
        (None, _) => (0, None),
    };
    Layout::Pairs {
        word,
        clue,
        unused: all.into_iter().filter(|&index| index != word && Some(index) != clue).collect(),
    }
}

/// A column for each week, or four columns and more of nothing but different words in one script.
fn is_grid(columns: &[Column]) -> bool {
    let cells = || columns.iter().flat_map(Column::filled);
    let by_week = columns.len() > 1 && columns.iter().all(|column| outline::is_part(column.heading));
    let korean = cells().filter(|cell| cell.contains(crate::text::hangul::is_hangul)).count();
    let alike =
        count_words(cells()) * 10 <= cells().count() * 11 && (korean == 0 || korean == cells().count());
    by_week
        || (columns.len() >= 4
            && alike
            && columns.iter().all(|column| column.heading.is_empty() && !column.repeats()))
}
