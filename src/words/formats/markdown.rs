//! Plain text, with whatever Markdown has among it: tables, code fences, comments and front matter.

use std::borrow::Cow;
use std::iter::Peekable;

use super::blocks::Blocks;
use super::{html, tree};
use crate::words::bullets;
use crate::words::document::Section;
use crate::words::entry::Refusal;
use crate::words::table::{MOST_COLUMNS, Table};

pub fn read(text: &str) -> Result<Vec<Section>, Refusal> {
    let text = without_comments(text);
    let text = without_entities(&text);
    let front_matter = front_matter_lines(&text);
    let mut blocks = Blocks::default();
    let mut lines = (1..).zip(text.lines()).peekable();
    let mut is_in_fence = false;
    // One fence or two hold the list. Many short ones only set their entries in another typeface.
    let fences = text.lines().filter_map(fence).count();
    let has_many_fences = fences > 4 && text.lines().count() < 10 * fences;
    while let Some((number, line)) = lines.next() {
        if number <= front_matter || is_for_finding_the_way(line) {
            blocks.line("");
        } else if let Some(language) = fence(line) {
            let inside = lines.clone().map(|(_, line)| line).take_while(|line| fence(line).is_none());
            if !is_in_fence && let Some(sections) = fenced_data(language, inside) {
                let end = lines.find(|(_, line)| fence(line).is_some());
                blocks.sections(sections?, end.map_or(number, |(end, _)| end))?;
            } else if has_many_fences {
                is_in_fence = !is_in_fence;
                blocks.line("");
            } else {
                is_in_fence = !is_in_fence;
                blocks.fence(is_in_fence, number)?;
            }
        } else if line.trim_start().starts_with("<table") {
            let mut markup = line.to_owned();
            let mut last = number;
            let mut is_closed = line.contains("</table>");
            while !is_closed
                && let Some((number, line)) =
                    lines.next_if(|(_, next)| !next.trim_start().starts_with("<table"))
            {
                markup.extend([" ", line.trim()]);
                (last, is_closed) = (number, line.contains("</table>"));
            }
            blocks.sections(vec![Section::of_table("", html::table(&markup))], last)?;
        } else if let has_header = (line.contains('|') && lines.next_if(|(_, next)| is_rule(next)).is_some())
            && (has_header || (line.starts_with('|') && line.trim_end().ends_with('|')))
        {
            let mut table = Table::default();
            table.push(number, cells(line));
            table.has_header_row = has_header && !table.is_empty();
            let mut last = number + usize::from(has_header);
            while let Some((number, line)) = next_row(&mut lines) {
                table.push(number, cells(line));
                last = number;
            }
            blocks.sections(vec![Section::of_table("", table)], last)?;
        } else if line.trim_start().starts_with('<')
            && (line.trim_end().ends_with('>') || line.contains("</"))
        {
            blocks.line(&html::plain(line).replace('\n', " "));
        } else {
            blocks.line(&without_links(&without_wiki_links(line)));
        }
    }
    Ok(blocks.finish())
}

/// A table's next row. People leave blank lines in a table, and it goes on unless another header follows them.
fn next_row<'a>(
    lines: &mut Peekable<impl Iterator<Item = (usize, &'a str)> + Clone>,
) -> Option<(usize, &'a str)> {
    let mut ahead = lines.clone().enumerate().skip_while(|(_, (_, line))| line.trim().is_empty());
    let (blanks, (_, line)) = ahead.next()?;
    let goes_on = line.starts_with('|') && !ahead.next().is_some_and(|(_, (_, next))| is_rule(next));
    if line.contains('|') && (blanks == 0 || goes_on) { lines.nth(blanks) } else { None }
}

/// The language that a code fence names, if the line is one.
fn fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let language =
        line.strip_prefix("```").or_else(|| line.strip_prefix("~~~"))?.trim_start_matches(['`', '~']);
    // With a second run of backticks it is code within a line.
    (!language.contains('`')).then(|| language.trim())
}

/// A line of a table of contents, a link back to the top, a picture in a notebook, or the definition of a link.
fn is_for_finding_the_way(line: &str) -> bool {
    let line = line.trim().trim_end_matches(['.', ';']);
    let line = bullets::unmarked(line, false).unwrap_or(line);
    let is_a_link =
        line.split_once("](").is_some_and(|(_, address)| address.find(')') == address.len().checked_sub(1));
    line.starts_with("![[")
        || line.starts_with('[')
            && ((is_a_link && (line.contains("](#") || line.contains(".md)"))) || line.contains("]: http"))
}

/// What a fence holds, if that is JSON or YAML. A program's code holds nothing.
fn fenced_data<'a>(
    language: &str,
    lines: impl Iterator<Item = &'a str>,
) -> Option<Result<Vec<Section>, Refusal>> {
    let text = lines.collect::<Vec<_>>().join("\n");
    match &*language.to_lowercase() {
        "yaml" | "yml" => tree::yaml(&text),
        "" | "json" | "jsonc" | "text" | "txt" | "plain" | "plaintext" | "csv" | "tsv" | "md"
        | "markdown" => tree::json(&text),
        _ => Some(Ok(Vec::new())),
    }
}

/// The line under a table's header.
fn is_rule(line: &str) -> bool {
    line.contains('|')
        && line.contains('-')
        && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' ' | '\t'))
}

fn cells(line: &str) -> impl Iterator<Item = String> {
    let line = line.trim();
    let mut before = ' ';
    let is_divider = move |c| std::mem::replace(&mut before, c) != '\\' && c == '|';
    let cells = line.strip_prefix('|').unwrap_or(line).split(is_divider).take(MOST_COLUMNS);
    let unescaped = |cell: String| {
        ["-", "+", "*", "_", "!", ".", "=", "|"]
            .iter()
            .fold(cell, |cell, sign| cell.replace(&format!("\\{sign}"), sign))
    };
    cells.map(move |cell| unescaped(html::plain(&without_links(cell)).replace("**", "")))
}

/// A link becomes its text, and a picture goes. In `[漢字](かんじ)` the brackets hold no address.
fn without_links(line: &str) -> Cow<'_, str> {
    let mut kept = String::new();
    let mut rest = line;
    while let Some((before, after)) = rest.split_once("](")
        && let Some((before, text)) = before.rsplit_once('[')
        && let Some((address, after)) = after.split_once(')')
        && (before.ends_with('!')
            || address.contains("://")
            || address.starts_with(['#', '.', '/'])
            || address.contains(".md"))
    {
        kept.extend(before.strip_suffix('!').map_or([before, text], |before| [before, ""]));
        // An address may end in brackets of its own.
        rest = after.strip_prefix(')').filter(|_| address.contains('(')).unwrap_or(after);
        // A picture's size may follow in braces.
        rest = rest.strip_prefix('{').and_then(|size| size.split_once('}')).map_or(rest, |(_, after)| after);
    }
    if rest.len() == line.len() { line.into() } else { (kept + rest).into() }
}

/// `[[page]]` and `[[page|text]]`, as a notebook writes them, become their text.
fn without_wiki_links(line: &str) -> Cow<'_, str> {
    replace_spans(line, "[[", "]]", |link| link.rsplit('|').next().unwrap_or(link).into())
}

/// They are left among tags, until those have been taken off, and where they stand for signs that quote or part cells.
fn without_entities(text: &str) -> Cow<'_, str> {
    let signs = |text: &str| text.matches(['"', ',', '|', '\t', '\n']).count();
    match html_escape::decode_html_entities(text) {
        Cow::Owned(plain) if !html::is_in(text) && signs(&plain) == signs(text) => plain.into(),
        _ => text.into(),
    }
}

/// Their line breaks stay, so that the other lines keep their numbers.
fn without_comments(text: &str) -> Cow<'_, str> {
    replace_spans(text, "<!--", "-->", |comment| comment.matches('\n').collect())
}

/// Replaces each span from `open` to `close` with what `shown` makes of its inside.
fn replace_spans<'a>(text: &'a str, open: &str, close: &str, shown: fn(&str) -> String) -> Cow<'a, str> {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        kept.extend([before, &shown(inside)]);
        rest = after;
    }
    if rest.len() == text.len() { text.into() } else { (kept + rest).into() }
}

/// How many lines are the settings that a blog or a notebook puts at the top.
fn front_matter_lines(text: &str) -> usize {
    let ended = |rest| {
        ["\n---", "\n...\n"]
            .into_iter()
            .filter_map(|end| str::split_once(rest, end))
            .min_by_key(|(settings, _)| settings.len())
    };
    let Some((settings, _)) = text.strip_prefix("---\n").and_then(ended) else {
        return 0;
    };
    let is_known = |line: &str| {
        ["title:", "tags:", "date:", "layout:", "aliases:", "id:", "description:", "author:"]
            .iter()
            .any(|key| line.starts_with(key))
    };
    if settings.lines().any(is_known) { settings.lines().count() + 2 } else { 0 }
}
