//! From a row to its entry: which cells are its word and its clue, and how well they fit the rest of the list.

use std::borrow::Cow;

use super::document::{Content, Section};
use super::draft::Entry;
use super::notes;
use super::reading::OddLines;
use super::table::{Row, Trust};
use super::weighing::{Body, Extra, Fit, Norm, Roles};
use super::{cloze, labels, marks};
use crate::text::script::{Script, is_kana};

/// A longer clue is not searched for further entries, since each would cost as much as the whole.
const MOST_RUN_ON_BYTES: usize = 2000;

/// One section, as it is to be read.
pub struct Field<'a> {
    pub place: usize,
    pub section: &'a Section,
    pub body: Body<'a>,
    pub roles: &'a Roles,
    pub norm: &'a Norm,
    pub flip: bool,
    pub odd: Option<OddLines>,
}

/// The cells of a row that make its entry.
pub struct Sides<'a> {
    word: &'a str,
    clue: Cow<'a, str>,
    /// An article, a reading or a gloss.
    extra: &'a str,
    /// Whether the row had its clue first.
    is_turned: bool,
    /// Whether it stood after another entry's clue.
    is_run_on: bool,
}

impl<'a> Sides<'a> {
    pub fn of(row: Row<'a>, Field { roles, norm, odd, .. }: &Field) -> Self {
        let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let (mut word, mut clue) = (row.cell(roles.word), cell(roles.clue));
        let mut extra = cell(roles.extra.map(Extra::column));
        // The kana are the word only in the rows that have any. In the others that cell is empty, or holds a clue.
        let lacks_kana = word.is_empty()
            || (!word.contains(is_kana) && (norm.script == Some(Script::Han) || clue.is_empty()));
        match roles.extra {
            Some(Extra::Article(_)) if !labels::is_article(extra) => extra = "",
            Some(Extra::Reading(_)) if word.is_empty() => word = std::mem::take(&mut extra),
            Some(Extra::Writing(_)) if lacks_kana && !extra.is_empty() => {
                clue = if clue.is_empty() { word } else { clue };
                word = std::mem::take(&mut extra);
            }
            _ => {}
        }
        let is_turned = *odd != Some(OddLines::Play) && norm.is_backwards(word, clue);
        if is_turned {
            std::mem::swap(&mut word, &mut clue);
        }
        if extra == word || word.strip_prefix(extra).is_some_and(|rest| rest.starts_with(' ')) {
            extra = "";
        }
        let mut clue = Cow::from(clue);
        for more in roles.more_clues.iter().map(|&column| row.cell(column)).filter(|more| !more.is_empty()) {
            clue =
                if clue.is_empty() || clue == more { more.into() } else { format!("{clue}\n{more}").into() };
        }
        Self { word, clue, extra, is_turned, is_run_on: false }
    }

    /// Takes off the entries that have been typed after its clue, on the same line.
    pub fn split_off_next(&mut self, field: &Field) -> Option<Self> {
        let Cow::Borrowed(whole) = self.clue else { return None };
        if field.body.table.trust != Trust::None
            || field.odd == Some(OddLines::Play)
            || !field.norm.is_translated()
            || whole.len() > MOST_RUN_ON_BYTES
            || whole.contains('\n')
        {
            return None;
        }
        let (clue, next) = marks::before_next_entry(whole)?;
        let (word, next_clue) = next.split_at(next.find(|c: char| !c.is_ascii_alphabetic())?);
        self.clue = clue.into();
        Some(Self { word, clue: next_clue.trim_start().into(), extra: "", is_turned: false, is_run_on: true })
    }

    /// `played` is the word that one of its entries has come to.
    pub fn fit(&self, played: &str, field: &Field) -> Fit {
        if field.body.table.trust == Trust::Wholly || field.odd == Some(OddLines::Play) {
            return Fit::Usual;
        } else if self.is_run_on {
            return Fit::Odd;
        } else if self.is_turned {
            return if self.clue.starts_with(char::is_numeric) { Fit::Usual } else { Fit::Odd };
        }
        let unflipped = field.flip.then(|| Entry::new(self.word, &self.clue).word);
        let word = unflipped.as_deref().map_or(played, str::trim);
        let is_listed = matches!(&field.section.content, Content::Table(table) if table.trust == Trust::Rows);
        match field.norm.fit(word, &self.clue) {
            // Where the format says that each row is an entry, none is a title.
            _ if is_listed && self.clue.is_empty() && field.norm.paired > 0.0 => Fit::Usual,
            Fit::Stray if is_listed => Fit::Odd,
            fit => fit,
        }
    }

    /// One entry, or one for each cloze.
    pub fn entries(&self, field: &Field) -> impl Iterator<Item = Entry> {
        let (word, clue) = if field.flip { (&*self.clue, self.word) } else { (self.word, &*self.clue) };
        let of_cloze = |card: cloze::Card| {
            let sentence = Some(notes::one_line(&card.sentence))
                .filter(|sentence| sentence.contains(char::is_alphanumeric));
            let clues: Vec<_> =
                sentence.as_deref().into_iter().chain([clue]).filter(|clue| !clue.is_empty()).collect();
            Entry::new(&card.answer, &clues.join(" · "))
        };
        let clozes: Vec<_> = cloze::cards(word).into_iter().map(of_cloze).collect();
        let mut entry = match field.body.table.trust {
            _ if !clozes.is_empty() || (word.is_empty() && clue.is_empty()) => None,
            _ if field.flip => Some(Entry::of_meanings(word, clue)),
            Trust::Wholly => Some(Entry::as_written(word, clue)),
            _ => Some(Entry::new(word, clue)),
        };
        if let Some(entry) = &mut entry {
            if let Some((word, gloss)) = field.norm.at_gloss(&entry.word.clone()).filter(|_| !field.flip) {
                entry.add_note(gloss);
                entry.word = word.into();
            }
            entry.add_note(self.extra);
            // It is the word again, in other signs.
            if !field.flip && !self.extra.is_empty() && !labels::is_article(self.extra) {
                entry.other_answers.push(self.extra.into());
            }
        }
        entry.into_iter().chain(clozes)
    }
}
