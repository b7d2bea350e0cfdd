//! Anki's clozes: `{{c1::answer::hint}}`. Each number is a card, may stand in several places, and may hold others.

/// Clozes within clozes are read this deep, and a note has no more cards than this.
const MOST_DEPTH: usize = 8;
const MOST_CARDS: usize = 50;
/// A longer text is no flashcard.
const MOST_BYTES: usize = 20_000;

pub struct Card {
    pub answer: String,
    /// The whole text, with a blank in place of the answer.
    pub sentence: String,
}

enum Piece<'a> {
    Text(&'a str),
    Cloze { number: u32, inside: Vec<Piece<'a>>, hint: &'a str },
}

/// A text's cards in the order of their numbers, or none if it has no cloze.
pub fn cards(text: &str) -> Vec<Card> {
    if text.len() > MOST_BYTES || !text.contains("{{c") {
        return Vec::new();
    }
    let pieces = pieces(&mut { text }, 0);
    let mut numbers = Vec::new();
    collect_numbers(&pieces, &mut numbers);
    numbers.sort_unstable();
    numbers.dedup();
    let card = |number| {
        let mut answers = Vec::new();
        let sentence = show(&pieces, Some(number), &mut answers);
        answers.dedup_by(|one, other| one.to_lowercase() == other.to_lowercase());
        Card { answer: answers.join(" "), sentence }
    };
    numbers.into_iter().take(MOST_CARDS).map(card).collect()
}

/// The text with no clozes but those of one number, or nothing if it has none of those.
pub fn only(text: &str, number: u32) -> String {
    fn written(pieces: &[Piece], kept: u32) -> String {
        let write = |piece: &Piece| match piece {
            Piece::Text(plain) => (*plain).to_owned(),
            Piece::Cloze { number, inside, hint } if *number == kept => {
                format!("{{{{c{number}::{}::{hint}}}}}", written(inside, 0))
            }
            Piece::Cloze { inside, .. } => written(inside, kept),
        };
        pieces.iter().map(write).collect()
    }
    Some(written(&pieces(&mut { text }, 0), number)).filter(|text| text.contains("{{c")).unwrap_or_default()
}

/// The number of the cloze that a text begins with, and what follows its `::`.
fn opening(text: &str) -> Option<(u32, &str)> {
    let rest = text.strip_prefix("{{c")?;
    let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((rest[..rest.len() - after.len()].parse().ok()?, after.strip_prefix("::")?))
}

/// Takes pieces off `rest`, up to the end of the cloze that they are in.
fn pieces<'a>(rest: &mut &'a str, depth: usize) -> Vec<Piece<'a>> {
    let mut found = Vec::new();
    loop {
        let is_mark = |&(at, _): &(usize, &str)| {
            (depth < MOST_DEPTH && opening(&rest[at..]).is_some())
                || (depth > 0 && rest[at..].starts_with("}}"))
        };
        let at = rest.match_indices(['{', '}']).find(is_mark).map_or(rest.len(), |(at, _)| at);
        let (text, marked) = rest.split_at(at);
        found.push(Piece::Text(text));
        let Some((number, after)) = opening(marked) else {
            *rest = marked.strip_prefix("}}").unwrap_or(marked);
            return found;
        };
        *rest = after;
        let mut inside = pieces(rest, depth + 1);
        let mut hint = "";
        if let Some(Piece::Text(last)) = inside.last_mut() {
            (*last, hint) = last.split_once("::").unwrap_or((last, ""));
        }
        found.push(Piece::Cloze { number, inside, hint });
    }
}

fn collect_numbers(pieces: &[Piece], numbers: &mut Vec<u32>) {
    for piece in pieces {
        if let Piece::Cloze { number, inside, .. } = piece {
            numbers.push(*number);
            collect_numbers(inside, numbers);
        }
    }
}

/// The text with the clozes of one number blanked. What they hid is added to `answers`.
fn show(pieces: &[Piece], hidden: Option<u32>, answers: &mut Vec<String>) -> String {
    let mut text = String::new();
    for piece in pieces {
        match piece {
            Piece::Text(plain) => text += plain,
            Piece::Cloze { number, inside, hint } if Some(*number) == hidden => {
                answers.push(show(inside, None, &mut Vec::new()));
                text += &if hint.is_empty() { "___".into() } else { format!("___ ({hint})") };
            }
            Piece::Cloze { inside, .. } => text += &show(inside, hidden, answers),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_number_is_a_card() {
        for (text, expected) in [
            ("Yo {{c2::tengo::have}} {{c1::hambre}}", "hambre=Yo tengo ___|tengo=Yo ___ (have) hambre"),
            ("{{c1::Ne}} parle {{c1::pas}}", "Ne pas=___ parle ___"),
            ("{{c1::Time}} after {{c1::time}}", "Time=___ after ___"),
            ("{{c1::New {{c2::York}}::city}}!", "New York=___ (city)!|York=New ___!"),
            ("{{cat}} }}", ""),
        ] {
            let cards: Vec<_> =
                super::cards(text).iter().map(|card| format!("{}={}", card.answer, card.sentence)).collect();
            assert_eq!(cards.join("|"), expected);
        }
    }
}
