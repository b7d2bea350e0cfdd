//! The HTML on flashcards.

pub fn is_in(text: &str) -> bool {
    ["<br", "</", "&nbsp;", "[sound:", "<img "].iter().any(|sign| text.contains(sign))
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
                text.extend(["\n", after])
            }
            Some((tag, _)) if tag.starts_with("style") || tag.starts_with("script") || tag == "rp" => {}
            // Furigana, as Anki writes it.
            Some(("rt", after)) => text.extend(["[", after, "]"]),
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
