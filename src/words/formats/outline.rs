//! Tells a document's entries from its headings, and takes off their numbers and bullets.

use super::indents::{Indents, definition, is_blank, is_pair};
use crate::words::bullets::{self, unmarked};
use crate::words::labels::{self, is_numbered_part};
use crate::words::marks::Cut;
use crate::words::table::{Kind, Lead, SAMPLE};

/// An entry in a list that is printed in columns has no more spaces than this.
const MOST_GAPS: usize = 200;

pub struct Item<'a> {
    pub line: usize,
    pub kind: Kind,
    pub lead: Lead,
    pub text: &'a str,
    /// A definition that is indented or quoted under it.
    pub below: String,
    /// Whether it stood among others after a heading on the same line, and so needs no bullet.
    is_run_in: bool,
}

impl<'a> Item<'a> {
    fn new(line: usize, kind: Kind, text: &'a str) -> Self {
        let text = text.trim();
        let lead = bullets::lead(text);
        let in_bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
        let text = in_bold.filter(|inner| !inner.contains('*')).map_or(text, str::trim);
        Self { line, kind, lead, text, below: String::new(), is_run_in: false }
    }
}

#[derive(Clone, Copy)]
pub struct Outline<'a> {
    text: &'a str,
    indents: Indents,
    /// Whether `1 ant` and `-ant` count as marked, as they do where all the lines are so.
    is_loose: bool,
    /// Whether the entries are numbered or bulleted.
    pub is_marked: bool,
    /// Whether their numbers are their clues.
    has_numerals: bool,
    /// What the lines all begin with, and so tells nothing.
    prompt: &'a str,
    /// Whether colons part words from their clues, so that `bonus: premio` is an entry like the rest.
    has_colon_clues: bool,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut outline = Self {
            text,
            indents: Indents::of(text),
            is_loose: false,
            is_marked: false,
            has_numerals: false,
            prompt: prompt(text),
            has_colon_clues: text
                .lines()
                .take(SAMPLE)
                .filter(|line| line.contains(": ") && run_in(line, false).is_none())
                .count()
                > 2,
        };
        let entries = outline.lines().filter(|item| item.kind == Kind::Cells);
        let sample: Vec<_> = entries.take(SAMPLE).map(|item| item.text).collect();
        let numbers: Vec<_> = sample.iter().filter_map(|line| bullets::leading_number(line)).collect();
        outline.has_numerals = bullets::are_numerals(&numbers);
        outline.is_loose = outline.has_numerals || bullets::are_loose(&sample);
        let (marked, others): (Vec<&str>, Vec<&str>) =
            sample.iter().partition(|line| unmarked(line, outline.is_loose).is_some());
        let pairs = |lines: &[&str]| lines.iter().filter(|line| is_pair(line)).count();
        // The entries may be outnumbered by their examples.
        outline.is_marked = marked.len() >= others.len()
            || (pairs(&marked) * 3 >= sample.len() && pairs(&marked) > 5 * pairs(&others));
        outline
    }

    /// The headings, and the other lines with their marks still on.
    fn lines(self) -> impl Iterator<Item = Item<'a>> {
        let unprompted = self.text.lines().map(move |line| line.strip_prefix(self.prompt).unwrap_or(line));
        let mut lines = (1..).zip(unprompted).filter(|(_, whole)| !is_blank(whole)).peekable();
        let mut run_in_words = (0, "".split_terminator(','));
        let mut is_first = true;
        std::iter::from_fn(move || {
            if let Some(word) = run_in_words.1.next() {
                return Some(Item { is_run_in: true, ..Item::new(run_in_words.0, Kind::Cells, word) });
            }
            let (line, whole) = lines.next()?;
            let mut item = Item::new(line, Kind::Heading, whole);
            if let Some((heading, words)) = run_in(item.text, self.has_colon_clues) {
                run_in_words = (line, words.split_terminator(','));
                return Some(Item { text: heading, ..item });
            }
            // A topic, with its entries further in or bulleted, is no word that lacks its clue.
            let is_in_it = |(_, next): &(usize, &str)| {
                is_pair(next) && !is_pair(whole) && next.starts_with([' ', '\t', '-'])
            };
            if let Some(topic) = item.text.strip_suffix(':')
                && !whole.starts_with([' ', '\t'])
                && !matches!(self.indents, Indents::Definitions | Indents::Remarks)
                && lines.peek().is_some_and(is_in_it)
            {
                return Some(Item { text: unmarked(topic, false).unwrap_or(topic), ..item });
            }
            let is_underline = |(_, next): &(usize, &str)| {
                next.len() > 2 && next.trim_end().bytes().all(|byte| byte == b'=')
            };
            let is_underlined = lines.next_if(is_underline).is_some();
            if is_underlined
                || is_heading(item.text)
                || (is_first && lines.peek().is_some() && is_title(item.text))
            {
                return Some(item);
            }
            is_first = false;
            item.kind = if item.text.starts_with("> ")
                || item.text.starts_with("http") && item.text.contains("://")
            {
                Kind::Note
            } else {
                Kind::Cells
            };
            // A line that ends in its dash has its clue in the next, unless that is an entry itself.
            let is_its_clue = |(number, next): &(usize, &str)| {
                *number == line + 1
                    && next.split(' ').count() > 3
                    && !is_pair(next)
                    && unmarked(next, false).is_none()
            };
            if let Some(word) =
                item.text.strip_suffix(['–', '—', '=']).or_else(|| item.text.strip_suffix(" -"))
                && !word.contains(['|', '\t', ';'])
                && let Some((_, next)) = lines.next_if(is_its_clue)
            {
                (item.text, item.below) = (word.trim_end(), format!("{next}\n"));
            }
            // Markdown quotes what it says of a line, or begins a definition with a colon.
            let is_below = |(_, next): &(usize, &str)| {
                [">", ": ", ":\t"].iter().any(|mark| next.starts_with(mark))
                    || self.indents.belongs_to(next, whole)
            };
            while let Some((_, next)) = lines.next_if(is_below) {
                if !["Example", "e.g.", "예문"].iter().any(|label| definition(next).starts_with(label)) {
                    item.below.extend([definition(next), "\n"]);
                }
            }
            Some(item)
        })
    }

    pub fn items(self) -> impl Iterator<Item = Item<'a>> {
        let mut lines = self.lines().peekable();
        let mut was_lone_word = false;
        let mut is_under_heading = false;
        let mut beside: Option<(usize, &str)> = None;
        std::iter::from_fn(move || {
            if let Some((line, rest)) = beside.take() {
                let (text, rest) = side_by_side(rest);
                beside = rest.map(|rest| (line, rest));
                return Some(Item::new(line, Kind::Cells, text));
            }
            let mut item = lines.next()?;
            let is_lone_word = |item: &Item| {
                item.kind == Kind::Cells
                    && unmarked(item.text, self.is_loose).is_none()
                    && !item.text.contains(' ')
            };
            let is_lone = self.is_marked && is_lone_word(&item);
            match unmarked(item.text, self.is_loose).filter(|_| item.kind == Kind::Cells) {
                Some(bare) => {
                    if let Some(number) = bullets::leading_number(item.text).filter(|_| self.has_numerals) {
                        item.below = number.to_string();
                    }
                    let (text, rest) = side_by_side(bare);
                    item.text = text;
                    if text.ends_with(':') && is_heading(text) && item.below.is_empty() {
                        item.kind = Kind::Heading;
                    }
                    beside = rest.map(|rest| (item.line, rest));
                }
                // Among marked lines, one without a mark is a heading or a note. Several single words are more entries.
                None if item.kind != Kind::Cells || !self.is_marked || item.is_run_in => {}
                None if is_lone && (was_lone_word || lines.peek().is_some_and(is_lone_word)) => {}
                // It has only lost its bullet.
                None if has_divider(item.text) && !is_under_heading && item.text.len() < 80 => {}
                None if is_under_heading || item.text.split(' ').count() > 5 => item.kind = Kind::Note,
                None => item.kind = Kind::Heading,
            }
            was_lone_word = is_lone;
            is_under_heading = item.kind != Kind::Cells;
            Some(item)
        })
    }
}

/// `Translate: `, or the mark of a quotation or a heading where that is how the entries are written.
fn prompt(text: &str) -> &str {
    let lines: Vec<_> = text.lines().filter(|line| !is_blank(line)).take(SAMPLE).collect();
    let label = lines.first().and_then(|line| Some(&line[..line.find(": ")? + 2]));
    let is_everywhere = |&(prompt, least_share): &(&str, f32)| {
        let count = lines.iter().filter(|line| line.starts_with(prompt)).count();
        lines.len() > 3 && count as f32 >= least_share * lines.len() as f32
    };
    let prompts = [("> ", 0.7), ("# ", 0.8)].into_iter().chain(label.map(|label| (label, 1.0)));
    prompts.into_iter().find(is_everywhere).map_or("", |(prompt, _)| prompt)
}

/// A heading with its words after it on the same line: `Week 1: cat, dog` or `Bonus: rhythm`.
fn run_in(line: &str, has_colon_clues: bool) -> Cut<'_> {
    line.split_once(": ").filter(|&(heading, words)| {
        let commas = words.matches(',').count();
        let is_a_word_too = (labels::names_extras(heading) && words.len() < 200)
            || (labels::is_weekday(heading) && commas > 1);
        (commas > 0 && (is_numbered_part(heading) || is_title(heading)))
            || (is_a_word_too && !has_colon_clues)
    })
}

/// A few words that name a list, such as `My spelling words`.
pub fn is_title(line: &str) -> bool {
    const SIGNS: [&str; 7] = ["spelling", "vocabulary", "vocab", "wordlist", "단어", "단어장", "받아쓰기"];
    let words: Vec<_> = line.split(' ').take(9).map(str::to_lowercase).collect();
    let names_a_list = words.iter().any(|word| SIGNS.contains(&word.as_str()))
        || matches!(&words[..], [_, last] | [_, _, last] if last == "words" || last == "list");
    names_a_list
        && (2..9).contains(&words.len())
        && !has_divider(line)
        && !line.contains([',', ':'])
        && unmarked(line, false).is_none()
}

fn has_divider(line: &str) -> bool {
    line.contains(['\t', '=']) || line.contains(" - ")
}

pub fn is_heading(line: &str) -> bool {
    (line.starts_with('#') && unmarked(line, false).is_none())
        || line.starts_with("//")
        || is_framed(line)
        || line.strip_suffix(':').is_some_and(|label| {
            !has_divider(label) && !label.contains(':') && unmarked(line, false).is_none()
        })
        || (line.starts_with('[') && line.ends_with(']') && line.matches('[').count() == 1)
        || (line.ends_with("___") && ["Name", "Date", "이름"].iter().any(|blank| line.starts_with(blank)))
        || (line.contains(' ') && labels::names_extras(line))
        || (is_numbered_part(line) && !line.contains(['\t', ',']))
}

/// `=== Colours ===` or `Colours--------`
fn is_framed(line: &str) -> bool {
    let has_both_ends =
        ["==", "--", "***", "~~~"].iter().any(|frame| line.starts_with(frame) && line.ends_with(frame));
    (has_both_ends || line.ends_with("-----")) && line.contains(char::is_alphabetic)
}

/// The first entry on a line of a list that is printed in columns or runs on, and the rest: `knee   11. lamb`.
fn side_by_side(line: &str) -> (&str, Option<&str>) {
    for (at, _) in line.match_indices(['\t', ' ']).take(MOST_GAPS) {
        let (before, after) = (&line[..at], &line[at + 1..]);
        // After one space it may be a sentence that ends in a number, and the next begins with a capital.
        if after.starts_with(|c: char| c.is_ascii_digit())
            && let Some(next) = unmarked(after, false).filter(|next| !next.is_empty())
            && (before.ends_with([' ', '\t']) || !before.contains(' '))
        {
            // In `bank: 1. a shore  2. a lender` the numbers count its meanings.
            let is_a_meaning = bullets::leading_number(after) == Some(1);
            return if is_a_meaning { (line, None) } else { (before.trim_end(), Some(next)) };
        }
    }
    (line, None)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(text: &str) -> Vec<&str> {
        Outline::of(text).items().filter(|item| item.kind == Kind::Cells).map(|item| item.text).collect()
    }

    #[test]
    fn takes_off_markers() {
        assert_eq!(
            items("Spelling\n1. ant\n2)bee\n(3) cow\n- [ ] dog\n•elk\n① fox"),
            ["ant", "bee", "cow", "dog", "elk", "fox"]
        );
        assert_eq!(items("1. ant    3. cow\n2. bee\t4. dog"), ["ant", "cow", "bee", "dog"]);
        for marks in [
            ["1 ", "2 ", "3 "],
            ["1: ", "2: ", "3: "],
            ["1-", "2-", "3-"],
            ["a. ", "b. ", "c. "],
            ["A) ", "B) ", "C) "],
            ["-"; 3],
            ["o\t"; 3],
        ] {
            assert_eq!(
                items(&format!("{}ant\n{}bee\n{}cow", marks[0], marks[1], marks[2])),
                ["ant", "bee", "cow"]
            );
        }
    }

    #[test]
    fn leaves_what_belongs() {
        let titles = [
            "Actions speak louder than words",
            "101 Dalmatians",
            "12 Angry Men",
            "3.14 is pi",
            "-ing",
            "J. Smith",
        ];
        assert_eq!(items(&titles.join("\n")), titles);
    }

    #[test]
    fn finds_headings() {
        assert_eq!(items("Pets\n====\n# one\nWeek 2\nBirds:\nweek\nday off"), ["week", "day off"]);
        assert_eq!(
            items("Spelling List 4\nName: _____\n1. ant\n2. bee\nBonus words:\ncow\ndog"),
            ["ant", "bee", "cow", "dog"]
        );
    }
}
