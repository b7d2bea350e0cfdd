//! A column of a sample, and what can be seen in it.

use std::collections::HashSet;

use wana_kana::ConvertJapanese;

use crate::text::script::{self, Script, is_han, is_kana};
use crate::words::draft::Entry;
use crate::words::labels::{self, Label, label};
use crate::words::{builtin, bullets, clean, cloze};

/// No more of a cell than this is looked at.
const MOST_BYTES: usize = 400;

pub struct Cell<'a> {
    pub text: &'a str,
    /// What would be played, once its notes are taken off.
    pub word: String,
}

pub struct Column<'a> {
    pub index: usize,
    pub heading: &'a str,
    pub label: Option<Label>,
    /// One for each row, whether it is filled or not.
    pub cells: Vec<Cell<'a>>,
    /// Numbers, ids, links, articles and parts of speech are not text, unless the header says so.
    pub holds_text: bool,
    /// The script that most cells are in, and the share of them that are.
    pub script: Option<Script>,
    pub script_share: f32,
    /// The share of its cells that repeat no other.
    pub distinct: f32,
    /// How many words a cell has, on average.
    pub length: f32,
    /// The share of its words that are English, if it has enough to tell by.
    pub english: Option<f32>,
}

/// The mean of some numbers, or 0 if there are none.
pub fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    if count > 0.0 { sum / count } else { 0.0 }
}

/// The share of some answers that are yes.
pub fn share(answers: impl Iterator<Item = bool>) -> f32 {
    mean(answers.map(f32::from))
}

/// How many words a text has. Chinese and Japanese have no spaces, and about three characters to a word.
pub fn length(text: &str) -> f32 {
    let unspaced = text.chars().filter(|&c| is_han(c) || is_kana(c)).count();
    text.split_whitespace().count() as f32 + unspaced.saturating_sub(4) as f32 / 3.0
}

pub fn ends_a_sentence(text: &str) -> bool {
    text.ends_with(['.', '!', '。', '！', '।'])
}

/// Whether a line is too long for an entry that has no clue, or ends as a sentence does.
pub fn is_prose_line(line: &str) -> bool {
    length(line) > 5.0 || (ends_a_sentence(line) && length(line) > 3.0)
}

/// Whether it has a sign that only phonetic writing uses.
pub fn has_sounds(text: &str) -> bool {
    text.contains(['ˈ', 'ˌ', 'ː', 'ɪ', 'ʊ', 'ʌ', 'ɒ', 'ʃ', 'ʒ', 'ʁ', 'ʎ', 'ɡ'])
}

impl<'a> Cell<'a> {
    pub fn new(text: &'a str) -> Self {
        let text = &text[..text.floor_char_boundary(MOST_BYTES)];
        let answer = cloze::cards(text).into_iter().next().map(|card| card.answer);
        Self { text, word: Entry::new(answer.as_deref().unwrap_or(text), "").word.trim().replace('\n', " ") }
    }
}

impl<'a> Column<'a> {
    pub fn new(index: usize, heading: &'a str, cells: impl Iterator<Item = &'a str>) -> Self {
        let cells: Vec<_> = cells.map(Cell::new).collect();
        let filled = || cells.iter().filter(|cell| !cell.text.is_empty());
        let scripts: Vec<_> = filled().filter_map(|cell| script::of_text(&cell.word)).collect();
        let commonest = script::commonest(scripts.iter().map(|&script| (script, 1)));
        // The dictionary has no word of fewer than four letters.
        let long_words = filled().flat_map(|cell| cell.word.split(' ').take(3)).filter(|word| word.len() > 3);
        let are_english: Vec<_> = long_words.take(60).map(builtin::is_english).collect();
        let distinct: HashSet<_> = filled().map(|cell| cell.text).collect();
        let label = label(heading);
        let holds_text = match label {
            Some(Label::Word | Label::Clue | Label::Language | Label::English) => {
                filled().any(|cell| cell.text.contains(char::is_alphabetic))
            }
            _ => {
                share(filled().map(|cell| is_text(&cell.word))) >= 0.5
                    || are_formulas(filled().map(|cell| cell.text))
            }
        };
        Self {
            index,
            heading,
            label,
            holds_text,
            script: commonest.map(|(script, _)| script),
            script_share: commonest.map_or(1.0, |(_, count)| count as f32 / scripts.len() as f32),
            distinct: distinct.len() as f32 / filled().count().max(1) as f32,
            length: mean(filled().map(|cell| length(&cell.word))),
            english: (are_english.len() >= 3).then(|| share(are_english.into_iter())),
            cells,
        }
    }

    pub fn filled(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().map(|cell| cell.text).filter(|text| !text.is_empty())
    }

    /// Its cells that have anything in them, each with the one in the same row of `other`.
    pub fn beside<'b>(&'b self, other: &'b Column) -> impl Iterator<Item = (&'b Cell<'b>, &'b Cell<'b>)> {
        self.cells.iter().zip(&other.cells).filter(|(cell, _)| !cell.text.is_empty())
    }

    /// The share of its cells that have anything in them.
    pub fn fullness(&self) -> f32 {
        share(self.cells.iter().map(|cell| !cell.text.is_empty()))
    }

    pub fn is_mostly(&self, is_so: impl Fn(&str) -> bool) -> bool {
        share(self.filled().map(is_so)) > 0.5
    }

    pub fn is(&self, kind: Label) -> bool {
        self.label == Some(kind)
    }

    /// As a column of topics or units does.
    pub fn repeats(&self) -> bool {
        self.distinct < 0.67
    }

    /// Whether it holds numbers that mean something, as in `siete,7`. Others count the rows, or are frequencies.
    pub fn holds_values(&self) -> bool {
        let numbers: Vec<f64> =
            self.filled().filter_map(|cell| cell.trim_end_matches('%').parse().ok()).collect();
        let steps = || numbers.windows(2).map(|pair| pair[1] - pair[0]);
        let is_only_an_order =
            share(steps().map(|step| step == 1.0)) > 0.7 || steps().all(|step| step <= 0.0);
        let has_digits =
            self.is_mostly(|cell| cell.contains(char::is_numeric) && !cell.contains(char::is_alphabetic));
        has_digits && (self.is(Label::Clue) || (!self.repeats() && (numbers.len() < 2 || !is_only_an_order)))
    }

    pub fn holds_numerals(&self) -> bool {
        bullets::are_numerals(&self.filled().filter_map(|cell| cell.parse().ok()).collect::<Vec<_>>())
    }

    pub fn holds_sounds(&self) -> bool {
        let is_sounds = |cell: &str| {
            (cell.starts_with(['/', '[']) && cell.ends_with(['/', ']']))
                || has_sounds(cell)
                || cell.contains('ə')
        };
        let words = self.cells.iter().filter(|cell| !cell.word.is_empty());
        self.length < 3.0
            && self.script == Some(Script::Latin)
            && share(words.map(|cell| is_sounds(&cell.word))) > 0.5
    }

    /// Whether it is in the order of the alphabet, as no column of clues is.
    pub fn is_in_order(&self) -> bool {
        let initials: Vec<_> = self.filled().filter_map(|cell| cell.to_lowercase().chars().next()).collect();
        let steps: Vec<_> = initials.windows(2).filter(|pair| pair[0] != pair[1]).collect();
        steps.len() > 5 && share(steps.iter().map(|pair| pair[0] < pair[1])) > 0.85
    }

    /// `go, went, gone`, of which only the first is played if there is a clue.
    pub fn holds_forms(&self) -> bool {
        self.is_mostly(|cell| cell.matches(", ").count() > 1 && !Entry::new(cell, "clue").word.contains(','))
    }

    /// Whether nearly every cell has several words, which are neither all English nor nouns with their articles.
    pub fn may_hold_pairs(&self) -> bool {
        let firsts = || self.filled().map(|cell| Some(cell.split_once(' ')?.0));
        self.cells.len() > 7
            && self.length < 3.5
            && self.english.is_none_or(|english| english < 0.7)
            && share(firsts().map(|first| first.is_some())) > 0.9
            && (share(firsts().flatten().map(labels::is_article)) < 0.3 || self.english > Some(0.3))
    }

    pub fn holds_articles(&self) -> bool {
        self.is_mostly(labels::is_article)
    }

    pub fn holds_kana(&self) -> bool {
        self.is_mostly(|cell| cell.contains(is_kana))
            && share(self.filled().map(|cell| cell.contains(is_han))) < 0.1
    }

    /// Kana or pinyin beside Chinese characters, or romaji beside kana.
    pub fn is_reading_of(&self, word: &Self) -> bool {
        let has_tone = |cell: &str| cell.contains(|c| "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ".contains(c));
        let has_han = word.filled().any(|cell| cell.contains(is_han));
        (has_han
            && (self.is(Label::Reading)
                || self.holds_kana()
                || self.is_mostly(has_tone)
                || self.holds_romaji()))
            || self.is_romaji_of(word)
    }

    /// Whether nearly every cell can be turned into kana.
    fn holds_romaji(&self) -> bool {
        let is_romaji = |cell: &str| {
            cell.is_ascii()
                && !cell.contains(['l', 'x'])
                && !cell.to_hiragana().contains(|c: char| c.is_ascii_alphabetic())
        };
        self.holds_text && self.filled().count() > 9 && share(self.filled().map(is_romaji)) > 0.9
    }

    pub fn is_romaji_of(&self, word: &Self) -> bool {
        let spells = |(cell, word): (&Cell, &Cell)| {
            strsim::normalized_levenshtein(&cell.word.to_lowercase(), &word.word.to_romaji()) > 0.5
        };
        let pairs = self.beside(word).filter(|(_, word)| !word.text.is_empty());
        self.script == Some(Script::Latin) && word.holds_kana() && share(pairs.map(spells)) > 0.7
    }

    /// Whether it is the word inflected, as `sang` is `sing` and `me acuesto` is `acostarse`.
    pub fn is_form_of(&self, word: &Self) -> bool {
        let start = |text: &str| text.rsplit(' ').next()?.chars().next();
        self.length < 3.0
            && self.filled().count() > 4
            && share(self.beside(word).map(|(cell, word)| start(&cell.word) == start(&word.word))) > 0.85
    }

    /// Whether it spells the word nearly the same, as a guide to its sounds does.
    pub fn respells(&self, word: &Self) -> bool {
        self.length < 3.0
            && share(
                self.beside(word)
                    .map(|(cell, word)| strsim::normalized_levenshtein(&cell.word, &word.word) >= 0.6),
            ) > 0.7
    }

    /// Whether it is the word again: its plural, its sounds, or an example that uses it.
    pub fn echoes(&self, word: &Self) -> bool {
        let has_stem = |(cell, word): (&Cell, &Cell)| {
            let stem: String = word.word.rsplit(' ').next().unwrap_or_default().chars().take(4).collect();
            !stem.is_empty() && cell.text.to_lowercase().contains(&stem.to_lowercase())
        };
        share(self.beside(word).map(has_stem)) > 0.5 || self.holds_sounds()
    }
}

/// `H2O` and `MP3` differ from each other in their letters, where ids differ only in their digits.
fn are_formulas<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let cells: Vec<_> = cells.collect();
    let is_formula =
        |cell: &&&str| cell.len() < 12 && cell.starts_with(char::is_uppercase) && !cell.contains(['_', '-']);
    let letters: HashSet<_> = cells
        .iter()
        .filter(is_formula)
        .map(|cell| cell.replace(char::is_numeric, ""))
        .filter(|letters| letters.len() > 1)
        .collect();
    letters.len() > 2
        && letters.len() * 10 > cells.len() * 7
        && !cells.iter().any(|cell| clean::is_part_of_speech(cell) || labels::is_article(cell))
}

fn is_text(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !clean::is_part_of_speech(cell)
        && !labels::is_article(cell)
        && !is_code(cell)
}

/// An id, a link or a file's name.
pub fn is_code(cell: &str) -> bool {
    let is_one_token = !cell.contains(' ') && cell.is_ascii();
    (is_one_token && cell.contains(|c: char| c.is_ascii_digit() || c == '_') && !cell.starts_with('_'))
        || cell.starts_with("http:")
        || cell.starts_with("https:")
        || [".mp3", ".ogg", ".wav", ".jpg", ".png", ".svg"].iter().any(|end| cell.ends_with(end))
}
