//! Tells a document's entries from its headings, and takes off their numbers and bullets.

use super::entry::Raw;

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub line: usize,
    pub text: &'a str,
    /// A definition that is indented under it.
    pub below: &'a str,
}

#[derive(Default)]
pub struct Outline<'a> {
    pub items: Vec<Item<'a>>,
    pub headings: Vec<Raw<'a>>,
    /// Whether the entries are numbered or bulleted.
    pub marked: bool,
}

pub fn read(text: &str) -> Outline<'_> {
    let mut outline = Outline::default();
    let has_definitions = has_definitions(text);
    let mut lines = (1..).zip(text.lines()).filter(|(_, whole)| !whole.trim().is_empty()).peekable();
    while let Some((line, whole)) = lines.next() {
        let mut text = whole.trim();
        if let Some((label, rest)) = text
            .split_once(": ")
            .filter(|&(label, rest)| rest.contains(',') && (is_part(label) || is_title(label)))
        {
            outline.headings.push(Raw::heading(line, label));
            text = rest;
        }
        let next = lines.peek().map(|(_, next)| next.trim());
        let underlined = next.is_some_and(|next| next.len() > 2 && next.bytes().all(|byte| byte == b'='));
        let is_first = outline.items.is_empty() && next.is_some();
        match outline.items.last_mut().filter(|_| has_definitions && whole.starts_with([' ', '\t'])) {
            Some(item) if item.below.is_empty() => item.below = definition(text),
            Some(_) => outline.headings.push(Raw::heading(line, text)),
            None if underlined || is_heading(text) || (is_first && is_title(text)) => {
                outline.headings.push(Raw::heading(line, text))
            }
            None => outline.items.push(Item { line, text, below: "" }),
        }
    }
    outline.unmark();
    outline
}

impl Outline<'_> {
    fn unmark(&mut self) {
        let items = std::mem::take(&mut self.items);
        let loosely = count_up(&items)
            || (items.len() > 1 && items.iter().all(|item| item.text.starts_with(['-', '*'])));
        let bare: Vec<_> = items.iter().map(|item| unmarked(item.text, loosely)).collect();
        self.marked = bare.iter().flatten().count() * 2 >= items.len();
        let is_stray_word = |index: usize| bare.get(index) == Some(&None) && !items[index].text.contains(' ');
        for (index, &item) in items.iter().enumerate() {
            // Among marked lines, one without a mark is a heading; several single words in a row are more entries.
            let is_entry =
                || is_stray_word(index) && (is_stray_word(index + 1) || is_stray_word(index.wrapping_sub(1)));
            match bare[index] {
                Some(text) => self.items.extend(side_by_side(text).map(|text| Item { text, ..item })),
                None if self.marked && !is_entry() => self.headings.push(Raw::heading(item.line, item.text)),
                None => self.items.push(item),
            }
        }
    }
}

/// Whether the indented lines are sentences about the short lines above them.
fn has_definitions(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(500);
    let (indented, flush): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with([' ', '\t']));
    let length = |lines: &[&str]| {
        lines.iter().map(|line| definition(line.trim()).split(' ').count()).sum::<usize>()
            / lines.len().max(1)
    };
    indented.len() * 3 >= flush.len() * 2 && length(&indented) >= 3 && (1..=2).contains(&length(&flush))
}

fn definition(line: &str) -> &str {
    let line = unmarked(line, false).unwrap_or(line);
    ["Definition:", "Meaning:", "뜻:", ":"].iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line)
}

/// `Week 3`, and whatever follows that.
pub fn is_part(line: &str) -> bool {
    const PARTS: [&str; 10] =
        ["week", "unit", "list", "lesson", "chapter", "level", "grade", "year", "day", "part"];
    line.split_once(' ').is_some_and(|(name, rest)| {
        let number = rest.split([':', ' ']).next().unwrap_or_default();
        PARTS.iter().any(|part| part.eq_ignore_ascii_case(name)) && number.parse::<u16>().is_ok()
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
    line.starts_with('#')
        || line.starts_with("//")
        || line.strip_suffix(':').is_some_and(|label| {
            !has_divider(label) && !label.contains(':') && unmarked(line, false).is_none()
        })
        || (line.starts_with('[') && line.ends_with(']'))
        || (line.ends_with("___") && ["Name", "Date", "이름"].iter().any(|blank| line.starts_with(blank)))
        || (is_part(line) && !line.contains(['\t', ',']))
}

/// Whether the lines begin 1, 2, 3 or a, b, c. If not, `101 Dalmatians` and `J. Smith` keep what is theirs.
fn count_up(items: &[Item]) -> bool {
    let ordinal = |item: &Item| match item.text.split_once([' ', '.', ')', ':', '-'])?.0.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() && item.text[1..].starts_with(['.', ')']) => {
            Some(u32::from(letter))
        }
        digits => str::from_utf8(digits).ok()?.parse().ok(),
    };
    let ordinals: Vec<u32> = items.iter().take(1000).filter_map(ordinal).collect();
    ordinals.windows(2).filter(|pair| pair[1].wrapping_sub(pair[0]) == 1).count() * 2 > ordinals.len()
}

/// A line after its bullet or number, if it has one. `loosely` also takes what is a mark only in such company.
fn unmarked(line: &str, loosely: bool) -> Option<&str> {
    let after_bullet = line
        .strip_prefix(['•', '◦', '‣', '▪', '●', '○', '■', '□', '·', '☐', '\u{f0b7}'])
        .or_else(|| line.strip_prefix("o\t"));
    let after_dash = || {
        line.strip_prefix(['-', '*', '+', '–', '—']).filter(|rest| {
            rest.starts_with(char::is_whitespace) || (loosely && !rest.starts_with(['-', '*']))
        })
    };
    let after_circle = || line.strip_prefix(|c| ('①'..='⑳').contains(&c));
    let after_number = || {
        let number = line.trim_start_matches('(');
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = if rest.len() < number.len() {
            rest
        } else {
            number
                .strip_prefix(|c: char| loosely && c.is_ascii_alphabetic())
                .filter(|rest| rest.starts_with(['.', ')']))?
        };
        let marks: &[char] = if loosely { &['.', ')', ':', '-', ' '] } else { &['.', ')'] };
        rest.strip_prefix(marks)
            .filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || matches!(c, ',' | ';')))
    };
    let rest = after_bullet.or_else(after_dash).or_else(after_circle).or_else(after_number)?.trim_start();
    Some(["[ ] ", "[x] ", "- "].iter().find_map(|more| rest.strip_prefix(more)).unwrap_or(rest))
}

/// The entries on a line of a list that is printed in columns or runs on: `knee   11. lamb`.
fn side_by_side(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        let afters = line.match_indices(['\t', ' ']).map(|(at, _)| (&line[..at], &line[at + 1..]));
        let mut numbered = afters.filter(|(_, after)| after.starts_with(|c: char| c.is_ascii_digit()));
        // After one space it may be a sentence that ends in a number, and the next begins with a capital.
        let is_next = |before: &str, next: &str| {
            !next.is_empty() && (before.ends_with([' ', '\t']) || !before.contains(' '))
        };
        match numbered.find_map(|(before, after)| {
            Some((before, unmarked(after, false).filter(|next| is_next(before, next))?))
        }) {
            Some((before, next)) => {
                rest = Some(next);
                Some(before.trim_end())
            }
            None => Some(line),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(text: &str) -> Vec<&str> {
        read(text).items.iter().map(|item| item.text).collect()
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
        assert_eq!(items("Pets\n====\n# one\nWeek 2\nBirds:\nweek\nday off"), ["====", "week", "day off"]);
        assert_eq!(
            items("Spelling List 4\nName: _____\n1. ant\n2. bee\nBonus words:\ncow\ndog"),
            ["ant", "bee", "cow", "dog"]
        );
    }
}
