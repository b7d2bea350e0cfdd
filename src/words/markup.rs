//! Lists that spell out their own structure: JSON and KHangMan's KVTML. And the HTML on flashcards.

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::Value;

use super::entry::{Raw, Refusal};
use crate::text::file::Unreadable;

/// `None` if the text is neither JSON nor XML.
pub fn entries(text: &str) -> Result<Option<Vec<Raw<'static>>>, Refusal> {
    let start = text.trim_start();
    let head = start[..start.floor_char_boundary(2000)].to_lowercase();
    let holds = |signs: &[&str]| head.starts_with('<') && signs.iter().any(|sign| head.contains(sign));
    if holds(&["<kvtml"]) {
        kvtml(text).map(Some)
    } else if holds(&["<!doctype html", "<html", "<body", "<head"]) {
        Err(Refusal::WebPage)
    } else if holds(&["<?xml"]) {
        Err(Refusal::File(Unreadable::Document))
    } else if let Some(inside) = start.strip_prefix(['[', '{']) {
        // A list copied from a Python program has single quotes.
        match serde_json::from_str(text)
            .or_else(|error| serde_json::from_str(&text.replace('\'', "\"")).or(Err(error)))
        {
            Ok(value) => Ok(Some(json(text, &value))),
            Err(error) if inside.trim_start().starts_with(['"', '{']) => {
                Err(Refusal::Broken(error.to_string()))
            }
            Err(_) => Ok(None),
        }
    } else {
        Ok(None)
    }
}

fn json(text: &str, value: &Value) -> Vec<Raw<'static>> {
    let mut pairs = Vec::new();
    collect(value, &mut pairs);
    // Values carry no positions, so each is looked for in the text just after the one before.
    let mut rest = text;
    let mut line = 1;
    let entries = pairs.into_iter().map(|(word, clue)| {
        if let Some(at) = rest[..rest.floor_char_boundary(1000)].find(&format!("\"{word}\"")) {
            line += rest[..at].matches('\n').count();
            rest = &rest[at + 1..];
        }
        Raw::entry(line, word, clue)
    });
    entries.collect()
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

/// The word and the clue in an item of an array, if it is one entry.
fn pair_in(item: &Value) -> Option<(String, String)> {
    const WORDS: [&str; 7] = ["word", "term", "answer", "front", "phrase", "name", "text"];
    const CLUES: [&str; 7] = ["clue", "hint", "definition", "meaning", "translation", "back", "description"];
    if let Some([word @ Value::String(_), clue]) = item.as_array().map(Vec::as_slice) {
        return Some((text(word), text(clue)));
    }
    let fields = item.as_object()?;
    let field = |names: [&str; 7]| {
        let (_, value) =
            names.iter().find_map(|name| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)))?;
        Some(text(value))
    };
    if let Some(word) = field(WORDS)
        && !fields.get("words").is_some_and(Value::is_array)
    {
        return Some((word, field(CLUES).unwrap_or_default()));
    }
    let mut texts = fields.values().filter_map(Value::as_str);
    Some((texts.next()?.into(), texts.next()?.into()))
}

fn collect(value: &Value, pairs: &mut Vec<(String, String)>) {
    match value {
        Value::Array(items) => {
            for item in items {
                match pair_in(item) {
                    Some(pair) => pairs.push(pair),
                    None => collect(item, pairs),
                }
            }
        }
        Value::Object(fields) if fields.values().all(Value::is_string) => {
            pairs.extend(fields.iter().map(|(word, clue)| (word.clone(), text(clue))));
        }
        Value::Object(fields) => {
            for inner in fields.values().filter(|value| value.is_array() || value.is_object()) {
                collect(inner, pairs);
            }
        }
        single => pairs.push((text(single), String::new())),
    }
}

fn kvtml(text: &str) -> Result<Vec<Raw<'static>>, Refusal> {
    // The parser recurses, and no real list is nested a hundred deep.
    let mut depth = 0u32;
    for tag in text.split('<').filter_map(|rest| rest.split('>').next()) {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if tag.starts_with(char::is_alphabetic) && !tag.ends_with('/') {
            depth += 1;
        }
        if depth > 100 {
            return Err(Refusal::File(Unreadable::Document));
        }
    }
    let start = text.trim_start();
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document =
        Document::parse_with_options(start, options).map_err(|error| Refusal::Broken(error.to_string()))?;
    let mut counted = 0;
    let mut line = 1 + text[..text.len() - start.len()].matches('\n').count();
    let entries = document.descendants().filter_map(|entry| {
        let mut sides = entry.children().filter(|side| side.has_tag_name("translation"));
        let (word, clue) = match entry.tag_name().name() {
            // Version 1 has an original and a translation.
            "e" => (child(entry, "o"), child(entry, "t")),
            "entry" => {
                let first = sides.next()?;
                (child(first, "text"), child(first, "comment").or_else(|| child(sides.next()?, "text")))
            }
            _ => return None,
        };
        line += start.get(counted..entry.range().start).map_or(0, |passed| passed.matches('\n').count());
        counted = entry.range().start;
        Some(Raw::entry(line, word.unwrap_or_default(), clue.unwrap_or_default()))
    });
    Ok(entries.collect())
}

fn child(node: Node, name: &str) -> Option<String> {
    let child = node.children().find(|child| child.has_tag_name(name))?;
    let text: String = child.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
    if text.trim().is_empty() { None } else { Some(text) }
}

/// A flashcard's field without its tags, entities and sounds.
pub fn plain(html: &str) -> String {
    let mut parts = html.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part
            .split_once('>')
            .filter(|(tag, _)| tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/'))
        {
            Some((tag, after))
                if ["br", "div", "p", "li"]
                    .contains(&tag.trim_matches('/').split(' ').next().unwrap_or_default()) =>
            {
                text.extend([" ", after])
            }
            Some((_, after)) => text.push_str(after),
            None => text.extend(["<", part]),
        }
    }
    let mut parts = text.split("[sound:");
    let mut silent = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        silent += part.split_once(']').map_or(part, |(_, after)| after);
    }
    html_escape::decode_html_entities(&silent).into()
}
