//! A list: a document's words as the judge or the user says to read them, with all that was left out or is in doubt.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use encoding_rs::Encoding;

use super::choices::{self, Choices};
use super::document::{Content, Document, Section};
use super::entry::{Reason, Refusal, Skipped, Word};
use super::harvest::{Harvest, Heap, Names, Repeats};
use super::misfits::Misfits;
use super::reading::{self, Layout, Reading};
use super::sides::Field;
use super::weighing::{self, Candidate, Doubt, Fit, Verdict};
use super::{formats, labels};
use crate::text;
use crate::text::locale::{tr, words as t};

/// No more parts than this are asked about at once.
const MOST_DOUBTS: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct List {
    pub words: Vec<Word>,
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
    /// All that the document has, and the one that the words are from.
    pub parts: Vec<Part>,
    pub part: Option<usize>,
    /// How the chosen part was read, or else the largest.
    pub columns: Columns,
    /// How else that part could be read, and the same for each part that is in doubt.
    pub choices: Choices,
    pub in_doubt: Vec<Choices>,
    /// The words that are unlike the rest, though they are played.
    pub odd_words: BTreeSet<String>,
    pub guessed_encoding: Option<&'static Encoding>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub name: String,
    pub count: usize,
    /// Whether it was taken for a cover or for instructions. Such parts come last.
    pub is_cover: bool,
    /// Whether it is played when no one part is chosen.
    pub is_played: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    /// Empty where a column has no name.
    pub names: Vec<String>,
    /// `None` for a grid of words.
    pub word: Option<usize>,
    pub clue: Option<usize>,
}

impl Columns {
    pub fn asking_for(&self, column: usize) -> String {
        choices::asking_for(&self.names, column)
    }
}

/// A section that can be read.
struct Weighed<'a> {
    section: &'a Section,
    /// What the preview remembers it by.
    key: String,
    verdict: Verdict,
    is_cover: bool,
}

impl Weighed<'_> {
    /// Whether the user has said how it is to be read.
    fn is_settled(&self, reading: &Reading) -> bool {
        reading.has_shape() || reading.edits.sections.contains_key(&self.key)
    }
}

impl List {
    pub fn of_words(words: Vec<Word>) -> Self {
        Self { words, ..Self::default() }
    }

    pub fn open(path: &Path, reading: &Reading) -> Result<Self, Refusal> {
        Self::gather(&formats::open(path, reading.encoding.as_deref())?, reading)
    }

    pub fn gather(document: &Document, reading: &Reading) -> Result<Self, Refusal> {
        let mut weighed = weigh_sections(document, reading)?;
        let mut harvest = Harvest::default();
        for (place, Weighed { section, verdict, .. }) in weighed.iter().enumerate() {
            let Candidate { shape, roles, norm, .. } = verdict.best();
            let body = shape.apply(&section.content);
            harvest.take(&Field {
                place,
                section,
                body,
                roles,
                norm,
                flip: reading.flip,
                odd: reading.odd,
            })?;
        }
        doubt_covers_among_lists(&mut weighed, &harvest);
        doubt_misfits(&mut weighed, &harvest, reading);
        let mut list = Self::of_harvest(harvest.finish(), &weighed, reading)?;
        for name in document.unread.iter().filter(|_| list.part.is_none()) {
            list.skipped.push(Skipped { line: 0, text: name.clone(), reason: Reason::Unread });
            list.skipped_count += 1;
        }
        Ok(Self { guessed_encoding: document.guessed_encoding, ..list })
    }

    /// Whatever may have been misread, each with the flag that settles it.
    pub fn doubts(&self) -> impl Iterator<Item = String> {
        let encoding = self.guessed_encoding.map(|encoding| tr!(t::doubt::ENCODING, name = encoding.name()));
        self.in_doubt.iter().filter_map(Choices::warning).chain(encoding)
    }

    pub fn has_skipped_notes(&self) -> bool {
        self.skipped.iter().any(|skipped| matches!(skipped.reason, Reason::Note | Reason::Odd))
    }

    fn of_harvest(mut harvest: Harvest, weighed: &[Weighed], reading: &Reading) -> Result<Self, Refusal> {
        let heaps = std::mem::take(&mut harvest.heaps);
        let is_cover = |heap: &Heap| heap.sections.iter().all(|&section| weighed[section].is_cover);
        // Each part's place among the heaps.
        let mut filled: Vec<_> = (0..heaps.len()).filter(|&heap| heaps[heap].count > 0).collect();
        filled.sort_by_key(|&heap| is_cover(&heaps[heap]));
        if filled.is_empty() {
            return Err(harvest
                .skipped
                .into_iter()
                .next()
                .map_or(Refusal::Empty, |(_, first)| Refusal::AllSkipped(first)));
        }
        let mut parts = Vec::new();
        for (name, &heap) in part_names(&heaps, &filled).into_iter().zip(&filled) {
            let is_cover = is_cover(&heaps[heap]);
            let is_played = reading.edits.parts_played.get(&name).copied().unwrap_or(!is_cover);
            parts.push(Part { name, count: heaps[heap].count, is_cover, is_played });
        }
        if !parts.iter().any(|part| part.is_played) {
            parts.iter_mut().for_each(|part| part.is_played = true);
        }
        let part = reading.part.as_deref().map(|asked| find_part(asked, &parts)).transpose()?;
        let chosen: Vec<_> = (0..parts.len())
            .filter(|&place| part.map_or(parts[place].is_played, |part| part == place))
            .collect();
        let mut is_chosen: Vec<_> =
            heaps.iter().map(|heap| part.is_none() && heap.count == 0 && !is_cover(heap)).collect();
        chosen.iter().for_each(|&place| is_chosen[filled[place]] = true);

        let covers = parts.iter().filter(|cover| cover.is_cover && !cover.is_played && part.is_none());
        let mut skipped: Vec<_> = covers
            .map(|cover| Skipped { line: 0, text: cover.name.clone(), reason: Reason::Cover })
            .collect();
        let skipped_count = skipped.len()
            + (0..heaps.len()).filter(|&heap| is_chosen[heap]).map(|heap| heaps[heap].skipped).sum::<usize>();
        skipped.extend(
            harvest.skipped.drain(..).filter(|(heap, _)| is_chosen[*heap]).map(|(_, skipped)| skipped),
        );

        let sections_of = |place: usize| {
            heaps[filled[place]].sections.iter().map(move |&section| (place, &weighed[section]))
        };
        let largest = chosen.iter().rev().copied().max_by_key(|&place| parts[place].count).unwrap_or(0);
        let main = (largest, &weighed[heaps[filled[largest]].sections[0]]);
        let choices_for = |(place, one): (usize, &Weighed)| Choices {
            section: (weighed.len() > 1).then(|| one.key.clone()),
            part: (weighed.len() > 1 && parts.len() > 1).then(|| parts[place].name.clone()),
            ..Choices::of(&one.verdict)
        };
        let mut met = HashSet::new();
        let sections =
            chosen.iter().flat_map(|&place| sections_of(place)).filter(|(_, one)| met.insert(&one.key));
        let in_doubt: Vec<_> = sections
            .filter(|(_, one)| one.verdict.doubt.is_some())
            .take(MOST_DOUBTS)
            .map(choices_for)
            .collect();
        let choices = choices_for(main);

        let is_deck = weighed.iter().all(|one| one.section.is_note_type);
        let mut odd_words = std::mem::take(&mut harvest.odd_words);
        let words = chosen_words(harvest, &is_chosen, is_deck, reading);
        let odd_words = words.iter().filter_map(|word| odd_words.take(word.text.as_str())).collect();
        let columns = columns(&main.1.verdict);
        Ok(Self {
            words,
            skipped,
            skipped_count,
            parts,
            part,
            columns,
            choices,
            in_doubt,
            odd_words,
            guessed_encoding: None,
        })
    }
}

/// What shares its heading with a list cannot be set aside as a part of its own.
fn doubt_covers_among_lists(weighed: &mut [Weighed], harvest: &Harvest) {
    for Heap { sections, .. } in &harvest.heaps {
        if sections.iter().any(|&section| !weighed[section].is_cover) {
            for &section in sections {
                if std::mem::take(&mut weighed[section].is_cover) {
                    weighed[section].verdict.doubt = Some(Doubt::Unlike);
                }
            }
        }
    }
}

fn doubt_misfits(weighed: &mut [Weighed], harvest: &Harvest, reading: &Reading) {
    let played = weighed.iter().zip(&harvest.misfits).filter(|(one, _)| !one.is_cover);
    if reading.odd.is_some() || !Misfits::are_many(played.map(|(_, misfits)| misfits), harvest.words.len()) {
        return;
    }
    for (one, misfits) in weighed.iter_mut().zip(&harvest.misfits) {
        if let Some(example) = misfits.example().filter(|_| !one.is_settled(reading)) {
            one.verdict.doubt.get_or_insert(Doubt::Uneven(example));
        }
    }
}

fn find_part(asked: &str, parts: &[Part]) -> Result<usize, Refusal> {
    let names = || parts.iter().map(|part| part.name.as_str());
    reading::find(asked, names())
        .ok_or_else(|| Refusal::NoSuchPart(text::clean(asked), names().map(String::from).collect()))
}

fn columns(verdict: &Verdict) -> Columns {
    let best = verdict.best();
    let is_grid = matches!(best.shape.layout(), Layout::Grid | Layout::Columns);
    Columns { names: best.names.clone(), word: (!is_grid).then_some(best.roles.word), clue: best.roles.clue }
}

/// A section that lacks a column that is asked for is left out. It fails only if they all are.
fn weigh_sections<'a>(document: &'a Document, reading: &Reading) -> Result<Vec<Weighed<'a>>, Refusal> {
    let mut weighed = Vec::new();
    let mut first_refusal = None;
    let mut met: HashMap<&str, usize> = HashMap::new();
    let mut has_asked_columns = false;
    let reading = &by_field_names(document, reading);
    for section in document.sections.iter().filter(|section| !section.is_empty()) {
        let count = met.entry(&section.name).or_default();
        *count += 1;
        let key = format!("{} {count}", section.name);
        let own = reading.edits.sections.get(&key).cloned().unwrap_or_default().overruled_by(reading);
        let mut verdict = weighing::weigh(&section.content, &own);
        has_asked_columns |= verdict.is_ok();
        // A deck's other types of note have fields of their own.
        if section.is_note_type
            && let Err(lack @ Refusal::NoSuchColumn(..)) = verdict
        {
            first_refusal.get_or_insert(lack);
            verdict = weighing::weigh(&section.content, &own.without_shape());
        }
        match verdict {
            Ok(verdict) => weighed.push(Weighed { section, key, verdict, is_cover: false }),
            Err(refusal) => drop(first_refusal.get_or_insert(refusal)),
        }
    }
    if !has_asked_columns {
        return Err(first_refusal.unwrap_or(Refusal::Empty));
    }
    // A cover stands first or last.
    for place in
        [0, 1, weighed.len() - 1].into_iter().filter(|&place| place < weighed.len()).collect::<Vec<_>>()
    {
        let others = weighed.iter().enumerate().filter(|(other, one)| *other != place && !one.is_cover);
        let others: Vec<_> = others.map(|(_, other)| other.verdict.best()).collect();
        let Weighed { section, verdict, .. } = &weighed[place];
        weighed[place].is_cover =
            !section.is_note_type && weighing::is_cover(&section.name, verdict.best(), &others);
    }
    compare_sections(&mut weighed, reading);
    Ok(weighed)
}

/// Holds each section up to the largest. One may be read the other way round: under the same header, or none, that
/// is a slip, and is put right, and otherwise it may be meant. One may also be no list at all, as a sheet of scores is.
fn compare_sections(weighed: &mut [Weighed], reading: &Reading) {
    let largest = weighed.iter().rev().filter(|one| !one.is_cover).max_by_key(|one| one.section.bytes());
    let Some(usual) = largest.map(|one| one.verdict.best().clone()) else { return };
    for one in weighed {
        let best = one.verdict.best();
        if one.is_settled(reading) {
            continue;
        } else if best.norm.is_reverse_of(&usual.norm) {
            let has_same_header = match usual.names.get(usual.roles.word) {
                Some(name) if !name.is_empty() => best.names.contains(name),
                _ => best.names == usual.names,
            };
            let column = |place| choices::asking_for(&usual.names, place);
            let clue = usual.roles.clue.filter(|_| best.names == usual.names).map(column);
            let as_usual = Reading { word: Some(column(usual.roles.word)), clue, ..reading.clone() };
            match has_same_header.then(|| weighing::weigh(&one.section.content, &as_usual)) {
                Some(Ok(verdict)) if best.roles.word != verdict.best().roles.word => one.verdict = verdict,
                _ => one.verdict.doubt = Some(Doubt::Reversed),
            }
        // A folder's files and a deck's types of note are each meant as they are.
        } else if !one.section.is_one_part && !one.section.is_note_type {
            match usual.norm.fit_of_section(&best.norm, &best.words) {
                Fit::Stray if !labels::is_part(&one.section.name) => one.is_cover = true,
                Fit::Usual => {}
                _ => _ = one.verdict.doubt.get_or_insert(Doubt::Unlike),
            }
        }
    }
}

/// In a deck, a field's number is that in its commonest type of note. Other types are asked for the field by its name.
fn by_field_names(document: &Document, reading: &Reading) -> Reading {
    let commonest =
        document.sections.iter().filter(|section| section.is_note_type).max_by_key(|section| section.bytes());
    let Some(Section { content: Content::Table(table), .. }) = commonest else { return reading.clone() };
    let named = |asked: &String| match reading::find(asked, table.header.iter().map(String::as_str)) {
        Some(place) => choices::asking_for(&table.header, place),
        None => asked.clone(),
    };
    Reading {
        word: reading.word.as_ref().map(named),
        clue: reading.clue.as_ref().map(named),
        ..reading.clone()
    }
}

/// A part is named by its section or by its heading, and by both only where neither would do.
fn part_names(heaps: &[Heap], filled: &[usize]) -> Vec<String> {
    let mut in_section: HashMap<&str, usize> = HashMap::new();
    for &heap in filled {
        *in_section.entry(&heaps[heap].names.section).or_default() += 1;
    }
    let name = |(number, &heap): (usize, &usize)| {
        let Names { section, heading } = &heaps[heap].names;
        match (section.as_str(), heading.as_str()) {
            ("", "") => number.to_string(),
            ("", name) | (name, "") => name.into(),
            _ if in_section[section.as_str()] == 1 => section.clone(),
            _ if in_section.len() == 1 => heading.clone(),
            _ => format!("{section} / {heading}"),
        }
    };
    (1..).zip(filled).map(name).collect()
}

fn chosen_words(harvest: Harvest, is_chosen: &[bool], is_deck: bool, reading: &Reading) -> Vec<Word> {
    let Harvest { mut words, mut homes, .. } = harvest;
    if is_deck {
        let mut notes: Vec<_> = homes.into_iter().zip(words).collect();
        notes.sort_by_key(|(home, _)| (home.heap, home.line));
        (homes, words) = notes.into_iter().unzip();
    }
    if is_chosen.len() > 1 {
        // A word that two weeks both have is played once, and is no mistake. The rest are moved up where they lie.
        let mut repeats = Repeats::default();
        let mut kept = 0;
        for place in (0..words.len()).filter(|&place| is_chosen[homes[place].heap as usize]) {
            let word = std::mem::take(&mut words[place]);
            match repeats.find_or_note(0, &word, &words[..kept]) {
                Some(earlier) => _ = words[earlier].add_meaning_of(&word),
                None => {
                    words[kept] = word;
                    kept += 1;
                }
            }
        }
        words.truncate(kept);
    }
    // If the file has changed so that nothing else is left, they are played after all.
    let is_left_out = |word: &Word| reading.edits.words_left_out.contains(word.text.as_str());
    if !words.iter().all(is_left_out) {
        words.retain(|word| !is_left_out(word));
    }
    words
}
