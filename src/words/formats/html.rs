//! The markup on flashcards: HTML, and Anki's own tags.

use crate::words::table::{MOST_COLUMNS, Table};

/// What stands from the one to the other is not shown as text.
const UNSHOWN: [(&str, &str); 7] = [
    ("<!--", "-->"),
    ("<style", "</style>"),
    ("<script", "</script>"),
    ("<rp>", "</rp>"),
    ("[sound:", "]"),
    ("[anki:tts", "]"),
    ("[/anki:tts", "]"),
];
/// The formula between them stays.
const LATEX: [&str; 10] = ["[latex]", "[/latex]", "[$]", "[/$]", "[$$]", "[/$$]", "\\(", "\\)", "\\[", "\\]"];

pub fn is_in(text: &str) -> bool {
    ["<br", "<BR", "</", "&nbsp;", "[sound:", "<img "].iter().any(|sign| text.contains(sign))
}

/// A flashcard's field without its tags, entities and sounds.
pub fn plain(html: &str) -> String {
    if !html.contains(['<', '[', '&', '\\']) {
        return html.into();
    }
    let shown = UNSHOWN.iter().fold(html.to_owned(), |text, (open, close)| without(&text, open, close));
    let shown = LATEX.iter().fold(shown, |text, tag| text.replace(tag, ""));
    let mut parts = shown.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_tag = |(tag, _): &(&str, &str)| tag.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        let Some((tag, after)) = part.split_once('>').filter(is_tag) else {
            text.extend(["<", part]);
            continue;
        };
        let name = tag.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
        text += match name.trim_matches('/') {
            "br" | "div" | "p" | "li" | "tr" | "hr" => "\n",
            // Furigana, as Anki writes it.
            "rt" if name == "rt" => "[",
            "rt" => "]",
            _ => "",
        };
        text += after;
    }
    html_escape::decode_html_entities(&text).into()
}

/// The rows of a `<table>`.
pub fn table(markup: &str) -> Table {
    let mut table = Table::default();
    for row in markup.split("<tr").skip(1) {
        let row = row.split("</tr").next().unwrap_or(row).replace("<th", "<td");
        let cells = row.split("<td").skip(1).filter_map(|cell| cell.split_once('>'));
        table.push(0, cells.take(MOST_COLUMNS).map(|(_, text)| plain(text)));
    }
    table
}

/// The marks are found in any case.
fn without(text: &str, open: &str, close: &str) -> String {
    let small = text.to_ascii_lowercase();
    let mut kept = String::new();
    let mut from = 0;
    while let Some(start) = small[from..].find(open).map(|at| from + at)
        && let Some(length) = small[start..].find(close)
    {
        kept += &text[from..start];
        from = start + length + close.len();
    }
    kept + &text[from..]
}
