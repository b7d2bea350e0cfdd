//! Any text: finds out whether it is markup, an export, or lines with tables among them.

use std::borrow::Cow;

use super::{delimited, kvtml, markdown, tree};
use crate::text::file::Unreadable;
use crate::text::without_colour_codes;
use crate::words::document::Section;
use crate::words::entry::Refusal;

pub fn read(text: &str) -> Result<Vec<Section>, Refusal> {
    let text = &*without_colour_codes(text);
    let start = text.trim_start();
    let head = start[..start.floor_char_boundary(2000)].to_lowercase();
    let holds = |signs: &[&str]| head.starts_with('<') && signs.iter().any(|sign| head.contains(sign));
    if holds(&["<kvtml", "<!doctype kvtml"]) {
        Ok(vec![Section::of_table("", kvtml::read(text)?)])
    } else if holds(&["<!doctype html", "<html", "<body", "<head"]) {
        Err(Refusal::WebPage)
    } else if holds(&["<?xml"]) {
        Err(Refusal::File(Unreadable::Document))
    } else if let Some(table) = delimited::declared(text) {
        Ok(vec![Section::of_table("", table)])
    } else if let Some(sections) = tree::json(text) {
        sections
    } else {
        markdown::read(&with_a_line_each(text))
    }
}

/// Words with clues may all stand on one line, as Quizlet can export them: `ant = small; bee = buzzes`.
fn with_a_line_each(text: &str) -> Cow<'_, str> {
    let line = text.trim();
    let has_clue = |entry: &str| entry.contains(['\t', '=', ':']) || entry.contains(" - ");
    let parts_entries = |&mark: &char| {
        let mut entries = line.trim_end_matches(mark).split(mark);
        entries.clone().nth(1).is_some() && entries.all(has_clue)
    };
    match [';', ','].into_iter().filter(|_| !line.contains('\n')).find(parts_entries) {
        Some(mark) => line.replace(mark, "\n").into(),
        None => text.into(),
    }
}
