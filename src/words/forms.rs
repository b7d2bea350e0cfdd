//! Finds the one form to play where an entry gives several: a plural, a feminine, a verb's parts or a second spelling.

use unicode_normalization::UnicodeNormalization;

use super::draft::Entry;
use super::entry::MAX_WORD_CHARS;
use super::{builtin, labels};

/// The German prefixes that learners mark off from their verbs.
const SEPARABLE: &str = "ab an auf aus bei dar ein fern fest her hin kennen los mit nach statt teil um vor weg weiter wieder zu zurück zusammen";

/// What a dictionary of Latin or Greek puts after a noun.
const GENDERS: [&str; 13] =
    ["m", "f", "n", "m/f", "ὁ", "ἡ", "τό", "τὸ", "τ\u{1f79}", "οἱ", "αἱ", "τά", "τ\u{1f71}"];

impl Entry {
    pub(super) fn take_forms(&mut self) {
        self.take_after_comma();
        self.take_ending();
        self.spell_out_article();
        self.take_listed_forms();
        self.take_hyphened_forms();
        self.join_separable_verb();
        self.take_alternatives();
        self.take_synonyms();
        self.take_other_forms();
    }

    /// `ac, atque` beside `and`. A phrase such as `yes, please` has as many words in its translation, or as many commas.
    fn take_synonyms(&mut self) {
        let whole = self.word.trim().to_owned();
        if !could_be_synonyms(&whole) {
            return;
        }
        let each: Vec<_> = whole.split([',', '/']).map(str::trim).collect();
        let meanings = Self::new(&self.clue, "").word;
        let meaning = meanings.split([',', ';', '/']).next().unwrap_or_default();
        // Beside `north, south`, `directions` tells of both. The dictionary has no word of fewer than four letters.
        let mut long = each.iter().filter(|one| one.len() > 3).peekable();
        let is_described =
            builtin::is_english(meaning) && long.peek().is_some() && long.all(|one| builtin::is_english(one));
        if !is_described
            && meaning.contains(char::is_lowercase)
            && meaning.split([' ', '-']).count() < each.len()
            && (!whole.contains(',') || meanings.matches(',').count() != each.len() - 1)
        {
            self.word = each[0].into();
            self.other_answers.extend(each[1..].iter().copied().chain([&*whole]).map(String::from));
        }
    }

    /// `amo, amare, amavi` and `λόγος, λόγου, ὁ`, as a dictionary cites a word.
    fn take_listed_forms(&mut self) {
        let whole = self.word.trim().to_owned();
        let forms: Vec<_> = whole.split(',').map(str::trim).collect();
        let [first, others @ ..] = &forms[..] else { return };
        let Some(last) = others.last() else { return };
        let bare = labels::without_article(first).unwrap_or(first);
        if self.clue.is_empty() || bare.contains(' ') || !bare.contains(char::is_alphabetic) {
            return;
        }
        // A saying has its commas in its clue too.
        let may_be_a_saying = self.clue.matches(',').count() == others.len();
        if last.split(' ').next().is_some_and(|tag| GENDERS.contains(&tag.trim_end_matches('.'))) {
            self.add_note(last);
        } else if !forms.iter().all(|form| is_a_noun(form)) && !are_inflections(bare, others, may_be_a_saying)
        {
            return;
        }
        self.word = first.to_string();
        self.other_answers.push(whole.clone());
    }

    /// `åka-åker-åkte`
    fn take_hyphened_forms(&mut self) {
        if let [first, others @ ..] = &self.word.split('-').collect::<Vec<_>>()[..]
            && others.len() > 1
            && others.iter().all(|other| other != first && start(other, 2) == start(first, 2))
            && !self.clue.is_empty()
        {
            self.word.truncate(first.len());
        }
    }

    /// Learners of German write `r Hund` for `der Hund`.
    fn spell_out_article(&mut self) {
        let Some((short, noun)) = self.word.trim().split_once(' ') else { return };
        if let Some(article) = ["der", "die", "das"].iter().find(|article| article[2..] == *short)
            && noun.starts_with(char::is_uppercase)
            && !noun.contains(' ')
        {
            self.word = format!("{article} {noun}");
        }
    }

    /// `Hund, der` is put in order. A whole plural would give its word away, so it is no clue.
    fn take_after_comma(&mut self) {
        // Fewer than `labels::is_article` knows: `listen, to` is no noun with its article.
        const ARTICLES: [&str; 11] =
            ["der", "die", "das", "el", "la", "los", "las", "le", "les", "il", "het"];
        let whole = self.word.trim().to_owned();
        let Some((word, after)) = whole.split_once(", ") else { return };
        if has_plural(&whole) {
            self.word = word.into();
        } else if ARTICLES.contains(&after)
            && !word.contains(' ')
            && !ARTICLES.contains(&word)
            // A German noun has a capital, so the Dutch `dat, die` is none.
            && (word.starts_with(char::is_uppercase) || !after.starts_with('d'))
        {
            self.word = format!("{after} {word}");
        }
    }

    /// `ab/biegen` and `aus|fahren`.
    fn join_separable_verb(&mut self) {
        if let Some((before, verb)) = self.word.split_once(['/', '|'])
            && SEPARABLE.split(' ').any(|prefix| before.rsplit(' ').next() == Some(prefix))
            && let verb = verb.trim_start()
            && verb.split(' ').next().is_some_and(|verb| {
                verb.len() > 4 && ["en", "ern", "eln"].iter().any(|end| verb.ends_with(end))
            })
        {
            self.word = [before, verb].concat();
        }
    }

    /// Of `bored; boring` the first is played, and either is right. A sentence keeps its semicolon.
    fn take_alternatives(&mut self) {
        let whole = self.word.clone();
        let mut each = whole.split([';', '；', '|']).map(str::trim).filter(|one| !one.is_empty());
        if !self.clue.is_empty()
            && each.clone().all(|one| one.split(' ').count() <= 3)
            && let Some(first) = each.next()
        {
            self.word = first.into();
            self.other_answers.extend(each.map(String::from));
        }
    }

    /// `acteur/actrice`: the first form is played. The others would give it away, so they are no clue.
    pub(super) fn take_other_forms(&mut self) {
        if let Some((first, other)) = self
            .word
            .split_once(" or ")
            .or_else(|| self.word.split_once(", ").filter(|_| self.clue.is_empty()))
            && other.matches(' ').count() <= first.matches(' ').count()
            && is_other_spelling(other, first)
        {
            self.other_answers.push(other.into());
            return self.word.truncate(first.len());
        }
        // `el/la guía`
        if let Some((articles, noun)) = self.word.replace(" / ", "/").trim().split_once(' ')
            && articles.contains('/')
            && articles.split('/').all(labels::is_article)
        {
            return self.other_answers.extend(articles.split('/').map(|article| format!("{article} {noun}")));
        }
        let whole = self.word.trim().to_owned();
        // `よん／し` and `der Lehrer/die Lehrerin`
        let forms: Vec<_> = whole.split(['/', '／', '・']).map(str::trim).collect();
        let is_hiragana = |form: &&str| !form.is_empty() && form.chars().all(|c| ('ぁ'..='ゖ').contains(&c));
        if forms.len() > 1
            && (forms.iter().all(is_hiragana)
                || forms.iter().all(|form| labels::without_article(form).is_some()))
        {
            self.other_answers.extend(forms[1..].iter().copied().map(String::from));
            self.word = forms[0].into();
            return;
        }
        let Some((first, others)) = whole.split_once('/') else { return };
        let is_form = |form: &str| form.chars().filter(|c| c.is_lowercase()).count() > 2;
        // In `mit / ohne Zucker` the first is only a part of the phrase.
        let words = |form: &str| form.split_whitespace().count();
        let is_whole = !whole.contains(' ')
            || (first.ends_with(' ')
                && others.split('/').all(|other| words(other) <= words(first) || other.contains(first)));
        let is_meant = !self.clue.is_empty() || is_other_spelling(others.trim(), first.trim());
        if is_whole && is_meant && is_form(first) && others.split('/').all(is_form) {
            self.other_answers.extend(others.split('/').map(String::from));
            self.word = first.into();
        }
    }

    /// `der Hund, -e`, `bueno/a` and `anglais,e`.
    fn take_ending(&mut self) {
        let whole = self.word.trim().to_owned();
        let Some(at) = whole.find([',', '/']) else { return };
        let (word, ending) = (&whole[..at], whole[at + 1..].trim());
        let is_marked =
            ending.starts_with(['-', '–', '¨', '=']) || ending.starts_with("\"-") || ending.starts_with("'-");
        let is_after_slash =
            whole[at..].starts_with('/') && matches!(ending, "a" | "e" | "as" | "in" | "a/um" | "a/os/as");
        let is_gender = word.len() > 3 && (is_after_slash || &whole[at..] == ",e");
        if (is_marked || is_gender) && word.contains(char::is_alphabetic) {
            if let (Some(stem), "a" | "-a") = (word.strip_suffix('o'), ending) {
                self.other_answers.push(format!("{stem}a"));
            }
            self.add_note(ending);
            self.word = word.into();
        }
    }
}

/// Single words with commas or slashes between them, other than `Portland, Oregon`, `knock, knock` and `P / I / D`.
fn could_be_synonyms(text: &str) -> bool {
    let each = || text.split([',', '/']).map(str::trim);
    let has_a_name = text.contains(',') && each().any(|one| one.starts_with(char::is_uppercase));
    (text.contains(", ") || text.contains(" / "))
        && each().all(|one| one.starts_with(char::is_alphabetic) && !one.contains(' '))
        && !has_a_name
        && each().any(|one| one.chars().count() > 1)
        && each().next().zip(each().nth(1)).is_some_and(|(first, second)| !first.eq_ignore_ascii_case(second))
}

/// `der Hund, die Hunde` and `der Apfel, Äpfel`.
fn has_plural(text: &str) -> bool {
    let Some((singular, plural)) = text.split_once(", ") else { return false };
    let ["der" | "die" | "das", noun] = singular.split(' ').collect::<Vec<_>>()[..] else { return false };
    plural.starts_with("die ") || (!plural.contains(' ') && strsim::jaro(noun, plural) > 0.7)
}

/// Either of `el tío, la tía` or of `der Mann, Pl. Männer`, but not of `the more, the merrier`.
fn is_a_noun(form: &str) -> bool {
    form.split_once(' ').is_some_and(|(before, noun)| {
        !noun.contains(' ')
            && !before.eq_ignore_ascii_case("the")
            && (labels::is_article(before) || before.eq_ignore_ascii_case("pl."))
    })
}

fn are_inflections(word: &str, others: &[&str], may_be_a_saying: bool) -> bool {
    let shares = |letters: usize| others.iter().any(|other| start(other, letters) == start(word, letters));
    // `bonus, a, um`
    let is_ending = |form: &str| form.chars().count() < 3;
    match others {
        [other] => {
            shares(if other.starts_with(char::is_uppercase) { 4 } else { 2 })
                && !is_ending(word)
                && !other.contains(' ')
                && !other.eq_ignore_ascii_case(word)
        }
        // So many are no phrase, whether they are forms or synonyms.
        [_, _, _, ..] if !may_be_a_saying => {
            others.iter().filter(|other| other.contains(' ')).count() * 2 < others.len()
        }
        [second, third] if is_ending(second) && is_ending(third) => !is_ending(word),
        _ => {
            shares(if may_be_a_saying { 2 } else { 1 })
                && others.iter().all(|other| other.matches(' ').count() < 2)
        }
    }
}

/// A word's first letters, without their accents or capitals.
fn start(word: &str, letters: usize) -> String {
    word.to_lowercase().nfd().filter(|c| c.is_alphabetic()).take(letters).collect()
}

/// `gray` beside `grey`, and `US: color` beside `colour`.
pub fn is_other_spelling(note: &str, word: &str) -> bool {
    let last = note.rsplit(' ').next().unwrap_or(note);
    last.len() > 3
        && last.chars().next() == word.chars().next()
        && word.len() <= MAX_WORD_CHARS
        && last.len() <= MAX_WORD_CHARS
        && strsim::normalized_damerau_levenshtein(&last.to_lowercase(), &word.to_lowercase()) >= 0.6
}
