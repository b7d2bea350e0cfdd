//! Which column holds the word and which its clue, by the header and by what the judge makes of each.

use super::column::{Column, has_sounds, share};
use super::judge;
use crate::words::labels::{self, Label};
use crate::words::table::Trust;

/// By their places in the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roles {
    pub word: usize,
    pub clue: Option<usize>,
    pub extra: Option<Extra>,
    pub part: Option<usize>,
    /// Further columns that the clue is spread over.
    pub more_clues: Vec<usize>,
}

impl Roles {
    pub fn uses(&self, column: usize) -> bool {
        [Some(self.word), self.clue, self.extra.map(Extra::column), self.part].contains(&Some(column))
            || self.more_clues.contains(&column)
    }
}

/// A column that makes a short addition to the clue.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Article(usize),
    Reading(usize),
    /// The kanji of a word that is played in kana.
    Writing(usize),
}

impl Extra {
    pub fn column(self) -> usize {
        let (Self::Article(column) | Self::Reading(column) | Self::Writing(column)) = self;
        column
    }
}

/// What the user has said, by the columns' places.
#[derive(Clone, Copy, Default)]
pub struct Asked {
    pub word: Option<usize>,
    pub clue: Option<usize>,
    pub has_no_clue: bool,
}

pub struct Casting {
    pub roles: Roles,
    /// How far its merit is behind the best one's, on the judge's scale.
    pub behind: f32,
}

/// The best roles, and then those with the next best word and the next best clue. Empty if no column is left for the word.
pub fn cast(columns: &[Column], asked: Asked, trust: Trust) -> Vec<Casting> {
    let could_be_word = |column: &&Column| match asked.word {
        Some(word) => column.index == word,
        None => Some(column.index) != asked.clue && column.fullness() > 0.0,
    };
    let words = ranked(columns.iter().filter(could_be_word), |word| word_merit(word, columns, trust));
    let Some(&(word, merit)) = words.first() else { return Vec::new() };
    let word = if asked.word.is_none() { kana_for(word, columns).unwrap_or(word) } else { word };

    let clues = ranked_clues(word, columns);
    let best_clue = |word| ranked_clues(word, columns).first().map(|&(clue, _)| clue);
    let mut castings = vec![Casting { roles: roles(word, best_clue(word), columns, asked), behind: 0.0 }];
    if let Some(&(next, next_merit)) =
        words.get(1).filter(|(next, _)| next.holds_text && next.index != word.index)
    {
        castings.push(Casting {
            roles: roles(next, best_clue(next), columns, asked),
            behind: merit - next_merit,
        });
    }
    if let [(_, merit), (next, next_merit), ..] = clues[..] {
        castings.push(Casting {
            roles: roles(word, Some(next), columns, asked),
            behind: (merit - next_merit) / 3.0,
        });
    }
    castings
}

/// The best first, and of equals the one on the left.
fn ranked<'a>(
    columns: impl Iterator<Item = &'a Column<'a>>,
    merit: impl Fn(&Column) -> f32,
) -> Vec<(&'a Column<'a>, f32)> {
    let mut ranked: Vec<_> = columns.map(|column| (column, merit(column))).collect();
    ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    ranked
}

fn word_merit(word: &Column, columns: &[Column], trust: Trust) -> f32 {
    // Where each "question" is a few words and its "answer" longer, the headings only name a card's two sides.
    let is_terse_clue = |column: &Column| {
        column.is(Label::Clue) && column.length <= 5.0 && !column.is_mostly(|cell| cell.ends_with('?'))
    };
    let are_sides =
        columns.len() == 2 && is_terse_clue(&columns[0]) && columns[1].length > 1.3 * columns[0].length + 1.0;
    let by_label = match word.label {
        _ if are_sides => 0.0,
        Some(Label::Word) => 0.35,
        Some(Label::Language | Label::English) => 0.1,
        Some(Label::Side) | None => 0.0,
        Some(Label::Reading | Label::Form) => -0.1,
        Some(Label::Clue | Label::Part) => -0.35,
        Some(Label::Other) => -0.5,
    };
    // People put the word first, and on a flashcard nearly always.
    let could_be_it = |earlier: &&Column| {
        earlier.index < word.index
            && earlier.holds_text
            && !earlier.repeats()
            && !earlier.holds_sounds()
            && earlier.fullness() > 0.5
            && !matches!(earlier.label, Some(Label::Clue | Label::Part | Label::Other | Label::Reading))
            && (earlier.is(Label::Word) || !word.is(Label::Word))
    };
    let lead = |earlier: &Column| {
        // Only a definition in the same language often stands before its word.
        let is_translation = judge::contrast(earlier, word).is_some_and(|contrast| contrast > 0.5);
        let looks =
            if is_translation { judge::words(earlier) / 0.7 } else { (judge::words(earlier) - 0.8) / 0.15 };
        let by_forms =
            if earlier.index == 0 && earlier.length < 5.0 && earlier.holds_forms() { 0.5 } else { 0.0 };
        by_forms + 0.2 * looks.clamp(0.0, 1.0) + if trust == Trust::None { 0.1 } else { 0.25 }
    };
    let behind: f32 = columns.iter().filter(could_be_it).map(lead).sum();
    judge::words(word) * if word.holds_text { 1.0 } else { 0.2 } + by_label - behind
}

/// Kanji cannot be guessed letter by letter, so beside them the kana are the word.
fn kana_for<'a>(word: &Column, columns: &'a [Column<'a>]) -> Option<&'a Column<'a>> {
    let is_its_kana =
        |column: &&Column| column.holds_kana() && column.is_reading_of(word) && !word.holds_kana();
    columns.iter().filter(is_its_kana).find(|kana| judge::words(kana) > 0.7)
}

/// The column that `word` is the reading of. A later one in the same characters is its meaning in Chinese.
fn writing_of(word: &Column, columns: &[Column]) -> Option<usize> {
    let is_it =
        |column: &&Column| column.index != word.index && !column.repeats() && word.is_reading_of(column);
    columns.iter().find(is_it).map(|column| column.index)
}

fn ranked_clues<'a>(word: &Column, columns: &'a [Column<'a>]) -> Vec<(&'a Column<'a>, f32)> {
    let could_be_clue = |clue: &&Column| match clue.label {
        _ if clue.index == word.index => false,
        _ if gives_numerals(clue, word, columns) => true,
        // A column under the word's own heading holds more words.
        _ if !word.heading.is_empty() && clue.heading == word.heading => false,
        // What is said of nearly every word, such as `noun`, tells none from another.
        _ if clue.distinct < 0.25 && columns.len() > 2 => false,
        Some(Label::Clue) => clue.holds_text || clue.holds_values(),
        Some(Label::Language | Label::English) => clue.holds_text || clue.holds_numerals(),
        Some(Label::Part) => columns.len() == 2 && clue.holds_text && !names_parts(clue),
        Some(Label::Other) if !clue.holds_text => {
            let are_dates =
                columns.len() == 2 && clue.heading.eq_ignore_ascii_case("date") && !clue.repeats();
            clue.index > word.index && (clue.heading.to_lowercase().contains("number") || are_dates)
        }
        // An example will do for want of a meaning, and `id` or `no` may name a language.
        Some(Label::Other) => {
            let may_be_a_language = clue.heading.len() == 2 && !clue.echoes(word);
            clue.holds_text && !clue.repeats() && (clue.length > 2.5 || may_be_a_language)
        }
        _ if clue.holds_text => !(clue.index < word.index && names_parts(clue)),
        _ => {
            (clue.index > word.index && clue.holds_values())
                || clue.holds_numerals()
                || (columns.len() == 2 && clue.distinct == 1.0 && clue.is_mostly(labels::is_dated_part))
        }
    };
    let candidates: Vec<_> = columns.iter().filter(could_be_clue).collect();
    let writing = writing_of(word, columns);
    let is_meaning = |clue: &Column| {
        clue.holds_text
            && !clue.repeats()
            && !clue.echoes(word)
            && !clue.respells(word)
            && !clue.is_form_of(word)
            && !clue.is_reading_of(word)
            && !columns.iter().any(|kana| clue.is_romaji_of(kana))
            && Some(clue.index) != writing
    };
    let meanings: Vec<_> = candidates.iter().filter(|clue| is_meaning(clue)).map(|clue| clue.index).collect();
    let merit = |clue: &Column| {
        let by_label = match clue.label {
            _ if gives_numerals(clue, word, columns) => 1.5,
            Some(Label::Clue) if clue.fullness() < 0.2 => 0.0,
            Some(Label::Clue) => 1.5,
            Some(Label::English) => 1.2,
            Some(Label::Language | Label::Word) => 0.9,
            Some(Label::Side) => 0.6,
            Some(Label::Other | Label::Reading) => -1.0,
            _ => 0.0,
        };
        let earlier = meanings.iter().filter(|&&other| other < clue.index).count();
        // Beside a word in another script, what stands before the English is mostly the word in Latin letters.
        // It may be another translation, so the English leads by so little that it is in doubt.
        let is_english_gloss = word.script != clue.script
            && clue.length < 4.0
            && clue.english > Some(0.6)
            && clue.distinct > 0.9;
        judge::clues(word, clue)
            + 0.8 * f32::from(is_english_gloss && word.heading.is_empty())
            + by_label
            + 1.5 * clue.fullness()
            + f32::from(meanings.contains(&clue.index))
            - 0.75 * earlier as f32
            - share(clue.filled().map(has_sounds))
    };
    ranked(candidates.iter().copied(), merit)
}

/// Where a table has nothing else but words and how they sound, its numbers are what they mean.
fn gives_numerals(numbers: &Column, word: &Column, columns: &[Column]) -> bool {
    let others = || columns.iter().filter(|other| other.index != word.index && other.holds_text);
    (numbers.heading.eq_ignore_ascii_case("number") || numbers.holds_numerals())
        && !numbers.holds_text
        && !word.is(Label::Word)
        && others().count() > 0
        && others().all(|other| other.is(Label::Reading))
}

/// Whether it says the same of many rows, or says it only where a group begins.
fn names_parts(column: &Column) -> bool {
    let is_numbered = column.is_mostly(labels::is_numbered_part);
    column.fullness() > 0.0 && (is_numbered || column.repeats() || column.fullness() <= 0.5)
}

/// Whether a column has clues where `clue` has none, as when nouns and verbs each have their own. Or whether the two
/// are forms of a verb.
fn goes_on_with(column: &Column, word: &Column, clue: &Column) -> bool {
    let fills_gaps =
        column.fullness() < 0.9 && share(column.beside(clue).map(|(_, clue)| clue.text.is_empty())) > 0.25;
    let are_forms = column.index == clue.index + 1 && column.is_form_of(word) && clue.is_form_of(word);
    ![word.index, clue.index].contains(&column.index)
        && column.holds_text
        && column.script == clue.script
        && column.length <= 2.0 * clue.length + 1.0
        && !column.repeats()
        && !column.is_reading_of(word)
        && !matches!(column.label, Some(Label::Other | Label::Part | Label::Reading))
        && (fills_gaps || are_forms)
}

fn roles(word: &Column, clue: Option<&Column>, columns: &[Column], asked: Asked) -> Roles {
    let is_guessed = asked.clue.is_none() && !asked.has_no_clue;
    let more_clues =
        columns.iter().filter(|other| is_guessed && clue.is_some_and(|clue| goes_on_with(other, word, clue)));
    let more_clues: Vec<_> = more_clues.map(|column| column.index).collect();
    let clue = asked.clue.or(clue.map(|clue| clue.index)).filter(|_| !asked.has_no_clue);
    let others = || columns.iter().filter(|column| column.index != word.index && Some(column.index) != clue);
    let may_name_parts = |column: &&Column| {
        let is_leading = column.index < word.index && column.label.is_none() && column.holds_text;
        column.is(Label::Part) || column.is_mostly(labels::is_numbered_part) || is_leading
    };
    // An example's reading is far longer than the word's.
    let readings =
        others().filter(|column| column.is_reading_of(word) && column.length <= 2.0 * word.length + 1.0);
    // One that is named as something else comes last, and kana come before romaji.
    let reading = readings.min_by_key(|column| (column.is(Label::Other), column.is_mostly(str::is_ascii)));
    let writing = writing_of(word, columns).filter(|&index| Some(index) != clue);
    let article = others().find(|column| column.holds_articles());
    let extra = (writing.map(Extra::Writing))
        .or(reading.map(|column| Extra::Reading(column.index)))
        .or(article.map(|column| Extra::Article(column.index)));
    Roles {
        word: word.index,
        clue,
        extra: extra.filter(|_| is_guessed),
        more_clues,
        part: others().filter(may_name_parts).find(|column| names_parts(column)).map(|column| column.index),
    }
}
