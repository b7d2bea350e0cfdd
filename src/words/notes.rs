//! Takes out of a word what is not for guessing, and moves what is useful of that to its clue.

use super::draft::Entry;
use super::forms::is_other_spelling;
use super::{builtin, bullets, clean, marks};
use crate::text::hangul;
use crate::text::script::{self, is_han, is_kana};

const BRACKETS: [(char, char); 11] = [
    ('「', '」'),
    ('［', '］'),
    ('〔', '〕'),
    ('〈', '〉'),
    ('(', ')'),
    ('[', ']'),
    ('（', '）'),
    ('【', '】'),
    ('{', '}'),
    ('『', '』'),
    ('<', '>'),
];

/// No notes are looked for in more text than this, which could never be a word.
const MOST_BYTES: usize = 2000;

/// Several lines as one, without their bullets.
pub fn one_line(text: &str) -> String {
    let mut joined = String::new();
    for line in text.lines().map(|line| line.trim().trim_start_matches("- ")).filter(|line| !line.is_empty())
    {
        if !joined.is_empty() {
            joined += if joined.ends_with(|c: char| c.is_alphanumeric() || c == ')') { "; " } else { " " };
        }
        joined += line;
    }
    joined
}

/// A clue that is written as a list, `[first, second]`, without its brackets.
fn unbracketed(clue: &str) -> &str {
    let inner = clue.trim().strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    inner.filter(|inner| !inner.contains(['[', ']'])).unwrap_or(clue)
}

impl Entry {
    pub fn new(word: &str, clue: &str) -> Self {
        let mut entry = Self {
            word: word.into(),
            clue: marks::trimmed(&one_line(unbracketed(clue))).into(),
            other_answers: Vec::new(),
        };
        if word.len() > MOST_BYTES || word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return entry;
        }
        entry.take_ornaments();
        entry.take_homograph_number();
        entry.take_later_lines();
        entry.take_furigana();
        entry.take_brackets();
        entry.take_aside();
        entry.take_part_of_speech();
        entry.take_sounds();
        entry.take_ornaments();
        entry.take_objects();
        entry.take_forms();
        entry
    }

    /// For a word that has no notes in it, though it may have a reading or a second spelling.
    pub fn as_written(word: &str, clue: &str) -> Self {
        let mut entry = Self { word: word.into(), clue: clue.into(), other_answers: Vec::new() };
        if word.len() <= MOST_BYTES {
            entry.take_furigana();
            entry.take_other_forms();
        }
        entry
    }

    /// For a flipped list, whose word was a clue. Of several meanings the first is played, and any is right.
    pub fn of_meanings(meanings: &str, clue: &str) -> Self {
        let meanings = &meanings[..meanings.floor_char_boundary(MOST_BYTES)];
        let mut entry = Self { word: one_line(meanings), clue: one_line(clue), other_answers: Vec::new() };
        entry.take_brackets();
        let whole = entry.word.trim();
        // A phrase may have a comma of its own, and then so has its translation.
        let is_short = |meaning: &str| meaning.trim().trim_start_matches("to ").split(' ').count() <= 2;
        let has_list = !clue.contains([',', '，', '、']) && whole.split([',', ';', '/']).all(is_short);
        let mut each =
            whole.split(|c| ";；/".contains(c) || (has_list && ",，、".contains(c))).map(str::trim);
        let is_one_meaning = ["he/she", "his/her", "him/her"].iter().any(|pair| whole.contains(pair))
            || each.clone().any(|meaning| meaning.is_ascii() && meaning.len() < 2);
        let mut first =
            Self::new(if is_one_meaning { whole } else { each.next().unwrap_or_default() }, &entry.clue);
        if !is_one_meaning {
            for meaning in each {
                first.other_answers.push(meaning.into());
                if first.word.starts_with("to ") && !meaning.starts_with("to ") {
                    first.other_answers.push(format!("to {meaning}"));
                }
            }
        }
        // `to go up/down` and `he/she eats`
        if let Some(pair) = whole.split(' ').find(|word| word.contains('/') && word.len() > 1) {
            first.other_answers.extend(pair.split('/').map(|one| whole.replace(pair, one)));
        }
        first.other_answers.push(whole.into());
        first.other_answers.append(&mut entry.other_answers);
        first
    }

    /// Emphasis, a number, a star that marks a word as hard, and what is left of the mark before its clue.
    fn take_ornaments(&mut self) {
        // A tag such as `v.` may be set in code right against its word.
        let word = match self.word.split('`').collect::<Vec<_>>()[..] {
            [word, tag, rest] if clean::is_part_of_speech(tag) => format!("{} {tag}{rest}", word.trim_end()),
            _ => self.word.replace('`', ""),
        };
        let mut word = word.replace("**", "");
        // A joiner after an emoji is part of it. After a letter it is part of the spelling.
        let mut before = ' ';
        word.retain(|c| !bullets::is_ornament(std::mem::replace(&mut before, c)) || c != '\u{200d}');
        let word = clean::without_italics(&word);
        let word = word.trim_matches(|c: char| bullets::is_ornament(c) || "*= ".contains(c));
        let word = bullets::unmarked(word, false).unwrap_or(word).trim_end_matches([':', '：', '，', ' ']);
        let word = [" / -", " -", " –", " ."]
            .iter()
            .find_map(|rest| word.strip_suffix(rest).filter(|word| !word.ends_with('.')))
            .unwrap_or(word);
        // A full stop that ends no abbreviation.
        let word = word
            .strip_suffix('.')
            .filter(|word| {
                word.len() > 5 && builtin::is_english(word) && word.starts_with(char::is_lowercase)
            })
            .unwrap_or(word);
        if word.contains(char::is_alphanumeric) {
            self.word = word.into();
        }
    }

    /// Korean dictionaries number the words that are spelled alike: `가격03`.
    fn take_homograph_number(&mut self) {
        let word = self.word.trim_end_matches(|c: char| c.is_ascii_digit());
        if self.word[word.len()..].starts_with('0') && word.ends_with(hangul::is_syllable) {
            self.word.truncate(word.len());
        }
    }

    /// `ἀκούω + gen.`, `kalt ≠ warm` and `das Atomkraftwerk = AKW`.
    fn take_aside(&mut self) {
        let whole = self.word.clone();
        let at = [" +", " ≠ ", " = ", " <> ", " → ", " -> "].iter().filter_map(|mark| whole.find(mark)).min();
        if let Some((word, aside)) = at.map(|at| whole.split_at(at))
            && !self.clue.is_empty()
            && word.chars().filter(|c| c.is_alphabetic()).count() > 1
        {
            self.add_note(aside);
            self.word = word.into();
        }
    }

    /// Beside a clue, a word's second line is a note. With none it is a phrase that has been wrapped.
    fn take_later_lines(&mut self) {
        if let Some((first, later)) = self.word.clone().trim().split_once('\n')
            && !self.clue.is_empty()
        {
            self.add_note(&one_line(later));
            self.word = first.into();
        }
    }

    /// `食[た]べる` and `食べる（たべる）`: the reading is the word.
    fn take_furigana(&mut self) {
        if !self.word.contains(is_han) {
            return;
        }
        let mut reading = String::new();
        let mut written = String::new();
        let mut rest = self.word.as_str();
        while let Some((before, inside, after)) =
            split_at_bracket(rest).filter(|(before, inside, _)| is_furigana(before, inside))
        {
            written += before.trim();
            if before.ends_with(is_han) {
                // In `お店（おみせ）` the reading is of the whole.
                let kana = before.trim().trim_end_matches(is_han);
                reading += if inside.starts_with(kana) { "" } else { kana };
            }
            reading += inside;
            rest = after;
        }
        let reading = (reading + rest).replace(' ', "");
        if !written.is_empty() && !reading.contains(is_han) {
            let written = (written + rest).replace(' ', "");
            self.add_note(&written);
            self.other_answers.push(written);
            self.word = reading;
        }
    }

    fn take_brackets(&mut self) {
        let mut bare = String::new();
        let mut notes = Vec::new();
        let mut rest = self.word.as_str();
        while let Some((before, inside, after)) = split_at_bracket(rest) {
            // `adepto-(a)`
            bare +=
                before.strip_suffix('-').filter(|_| after.is_empty() && inside.len() < 3).unwrap_or(before);
            // Letters in the middle of a word belong to it, as in `b(ü)cher`, and so do a formula's brackets: `Ca(OH)2`.
            let is_within = before.ends_with(char::is_alphabetic) && inside.chars().count() <= 4;
            // `die (Ehe)frau`
            let is_start_of_compound = inside.starts_with(char::is_uppercase)
                && inside.ends_with(char::is_lowercase)
                && before.ends_with(' ');
            if is_within && after.starts_with(|c: char| c.is_ascii_digit()) {
                bare.extend(["(", inside, ")"]);
            } else if after.starts_with(char::is_lowercase)
                && ((is_within && inside.chars().count() <= 2) || is_start_of_compound)
            {
                bare += inside;
            } else {
                // In `module[ˈmɒdjuːl]n.` the brackets stand for a space.
                if after.strip_suffix('.').is_some_and(clean::is_part_of_speech) {
                    bare.push(' ');
                }
                notes.push(inside);
            }
            rest = after;
        }
        bare += rest;
        if bare.contains(char::is_alphanumeric) {
            // A second spelling would give the word away.
            let spellings: Vec<_> =
                notes.extract_if(.., |note| is_other_spelling(note, bare.trim())).collect();
            self.other_answers
                .extend(spellings.iter().filter_map(|note| note.rsplit(' ').next()).map(String::from));
            // What is in the brackets may be an optional part, as in `ami(e)` and `(to) go`.
            let script = |text: &str| text.chars().find_map(script::of_letter);
            if matches!(notes[..], [note] if note.chars().count() <= 4 && script(note) == script(&bare) && !clean::is_part_of_speech(note))
            {
                self.other_answers.push(
                    self.word.replace(|c| BRACKETS.iter().any(|&(open, close)| c == open || c == close), ""),
                );
            }
            self.add_note(&notes.join(", "));
            self.word = bare.replace(" ,", ",");
        }
    }

    /// `abandon v.`
    fn take_part_of_speech(&mut self) {
        if let Some((word, tag)) = self.word.clone().trim().rsplit_once(' ')
            && tag.ends_with('.')
            && tag.starts_with(char::is_lowercase)
            // `a piece of art.`
            && !(tag == "art." && word.contains(' '))
            && clean::is_part_of_speech(tag)
        {
            self.add_note(tag);
            self.word = word.into();
        }
    }

    /// `apple /ˈæpəl/` and `grow /ɡroʊ/, grew`
    fn take_sounds(&mut self) {
        if let Some((word, rest)) = self.word.clone().split_once(" /")
            && let Some((sounds, after)) = rest.rsplit_once('/').map(|(sounds, after)| (sounds, after.trim()))
            && (after.is_empty() || (after.starts_with(',') && !sounds.starts_with(' ')))
            && word.contains(char::is_alphabetic)
        {
            self.add_note(sounds);
            self.word = [word.trim_end(), after].concat();
        }
    }

    /// `aimer qc/qn` and `etw. suchen`. A German one within a phrase, as in `sich nach etw. sehnen`, has to stay.
    fn take_objects(&mut self) {
        const OBJECTS: [&str; 7] = ["qn", "qc", "qch", "qqn", "qqch", "sb", "sth"];
        const GERMAN: [&str; 7] = ["etw", "jdn", "jdm", "jmd", "jmdn", "jn", "jm"];
        let is_among = |word: &str, known: &[&str]| {
            word.split('/').all(|part| known.contains(&part.trim_end_matches('.')))
        };
        let whole = self.word.clone();
        let words: Vec<_> = whole.split_whitespace().collect();
        let is_at_edge = |word: &&&str| **word == "/" || is_among(word, &GERMAN);
        let start = words.iter().take_while(is_at_edge).count();
        let end = words.len() - words[start..].iter().rev().take_while(is_at_edge).count();
        let (objects, rest): (Vec<&str>, Vec<&str>) =
            words[start..end].iter().partition(|word| is_among(word, &OBJECTS));
        // Without its object, `avoir peur de qc. de` would stutter.
        if !objects.is_empty()
            && rest.windows(2).any(|pair| pair.iter().all(|word| ["de", "à"].contains(word)))
        {
            return;
        }
        let objects = [&words[..start], &objects, &words[end..]].concat().join(" ");
        if objects.contains(char::is_alphabetic) && !rest.is_empty() {
            self.add_note(&objects);
            self.word = rest.join(" ");
        }
    }
}

/// In `貴重(な)`, `高い [い]` and `勉強(する)` the kana are an ending. A reading is no shorter than what it reads.
fn is_furigana(before: &str, inside: &str) -> bool {
    let letters = || before.trim_end().chars().rev();
    let kana = letters().take_while(|&c| is_kana(c)).count();
    let kanji = letters().skip(kana).take_while(|&c| is_han(c)).count();
    inside.chars().all(is_kana) && inside.chars().count() >= kanji + kana && inside != "する"
}

/// What comes before the first pair of brackets, what is in them, and what follows.
fn split_at_bracket(text: &str) -> Option<(&str, &str, &str)> {
    let at = text.find(BRACKETS.map(|(open, _)| open))?;
    let (open, close) = BRACKETS.into_iter().find(|&(open, _)| text[at..].starts_with(open))?;
    // An input method may have been switched between the two.
    let closers = if matches!(open, '(' | '（') { [')', '）'] } else { [close; 2] };
    let (inside, after) = text[at + open.len_utf8()..].split_once(closers)?;
    Some((&text[..at], inside, after))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_move_to_the_clue() {
        for (word, expected) in [
            ("prêter [qch]", "prêter|(qch) clue"),
            ("der Hund, -e", "der Hund|(-e) clue"),
            ("bueno/a", "bueno|(a) clue"),
            ("(to) go", "go|(to) clue"),
            ("食[た]べ 物[もの]", "たべもの|(食べ物) clue"),
            ("食べる（たべる）", "たべる|(食べる) clue"),
            ("rhythm**", "rhythm|clue"),
            ("grey (gray)", "grey|clue"),
            ("river\nnoun", "river|(noun) clue"),
            ("Easy come, easy go", "Easy come, easy go|clue"),
            ("aimer qc/qn", "aimer|(qc/qn) clue"),
            ("désolé / désolée", "désolé|clue"),
            ("abandon v.", "abandon|(v.) clue"),
            ("Henry V.", "Henry V.|clue"),
            ("apple /ˈæpəl/ n.", "apple|(ˈæpəl) (n.) clue"),
            ("Hund, der", "der Hund|clue"),
            ("le, la", "le|clue"),
            ("das Haus, die Häuser", "das Haus|clue"),
            ("お店（おみせ）", "おみせ|(お店) clue"),
            ("maintain`v.`", "maintain|(v.) clue"),
            ("ἀκούω + gen.", "ἀκούω|(+ gen.) clue"),
            ("ab/biegen", "abbiegen|clue"),
            ("sedere; sedeo; sedi", "sedere|clue"),
            ("b(ü)cher", "bücher|clue"),
            ("die (Ehe)frau", "die Ehefrau|clue"),
            ("amo, amare, amavi, amatus sum", "amo|clue"),
            ("to go, went, gone", "to go|clue"),
            ("λόγος, λόγου, ὁ", "λόγος|(ὁ) clue"),
            ("rex, regis, m.", "rex|(m.) clue"),
            ("heureux, heureuse", "heureux|clue"),
            ("Ready, steady, go", "Ready, steady, go|clue"),
            ("rock, paper, scissors", "rock, paper, scissors|clue"),
            ("look sth up", "look up|(sth) clue"),
            ("knock, knock", "knock, knock|clue"),
            ("thanks, Tom", "thanks, Tom|clue"),
            ("jn. / etw. kritisieren", "kritisieren|(jn. / etw.) clue"),
            ("sich nach etw. sehnen", "sich nach etw. sehnen|clue"),
            ("mit / ohne Zucker", "mit / ohne Zucker|clue"),
            ("der / die Vorgesetzte", "der / die Vorgesetzte|clue"),
            ("el tío, la tía", "el tío|clue"),
            ("der Mann, Pl. Männer", "der Mann|clue"),
            ("the more, the merrier", "the more, the merrier|clue"),
            ("ein/ stellen", "einstellen|clue"),
            ("fliegen nach +D", "fliegen nach|(+D) clue"),
            ("bonus/a/um", "bonus|(a/um) clue"),
            ("r Hund, -e", "der Hund|(-e) clue"),
            ("委細(いさい）", "いさい|(委細) clue"),
            ("Portland, Oregon", "Portland, Oregon|clue"),
            ("yes, please", "yes, please|clue"),
            ("militants.", "militants|clue"),
            ("approx.", "approx.|clue"),
            ("貴重(な)", "貴重|(な) clue"),
            ("勉強(する)", "勉強|(する) clue"),
            ("adepto-(a)", "adepto|(a) clue"),
            ("lassen, gestatten, erlauben, dulden", "lassen|clue"),
            ("가격03", "가격|clue"),
            ("코로나19", "코로나19|clue"),
            ("dat, die", "dat|clue"),
            ("mechanic 👩\u{200d}🔧", "mechanic|clue"),
            ("അവന്\u{200d}", "അവന്\u{200d}|clue"),
            ("げんき「な」", "げんき|(な) clue"),
            ("grow /ɡroʊ/ , grew", "grow|(ɡroʊ) clue"),
            ("有難い [い]", "有難い|(い) clue"),
            ("親切 [な]", "親切|(な) clue"),
            ("åka-åker-åkte-åkt", "åka|clue"),
            ("mother-in-law", "mother-in-law|clue"),
            ("module[ˈmɒdjuːl]n.", "module|(n.) (ˈmɒdjuːl) clue"),
            ("a piece of art.", "a piece of art.|clue"),
            ("parler de qc à qn", "parler de qc à qn|clue"),
            ("anglais,e", "anglais|(e) clue"),
            ("P / I / D", "P / I / D|clue"),
            ("C++", "C++|clue"),
            ("der Apfel, Äpfel", "der Apfel|clue"),
            ("Ca(OH)2", "Ca(OH)2|clue"),
            ("M*A*S*H", "M*A*S*H|clue"),
            ("ein/kein", "ein|clue"),
            ("AC/DC", "AC/DC|clue"),
            ("(cat)", "(cat)|clue"),
        ] {
            let entry = Entry::new(word, "clue");
            assert_eq!(format!("{}|{}", entry.word.trim(), entry.clue), expected);
        }
    }
}
