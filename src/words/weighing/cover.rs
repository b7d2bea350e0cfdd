//! Tells a cover or a sheet of instructions from the lists that it stands beside.

use super::candidate::Candidate;
use super::judge;
use crate::words::labels::{self, Label, label};

/// `others` are the best readings of the document's other sections.
pub fn is_cover(name: &str, own: &Candidate, others: &[&Candidate]) -> bool {
    let has_header = |candidate: &Candidate| {
        candidate
            .names
            .iter()
            .any(|name| matches!(label(name), Some(Label::Word | Label::Language | Label::English)))
    };
    if has_header(own) || !others.iter().any(|other| other.score > 0.85) {
        return false;
    }
    let is_a_form =
        own.words.iter().filter(|word| labels::is_form_field(word)).count() * 3 >= own.words.len();
    let strong_signs = [labels::names_a_cover(name), is_a_form, own.score < judge::POOR];
    let weak_signs = [
        own.score < 0.75
            || own.notes_per_entry > 0.2
            || own.shape.stacking.is_some()
            || own.words.iter().any(|word| judge::word(word) < 0.7),
        others.iter().all(|other| has_header(other)) && !labels::is_part(name),
    ];
    strong_signs.contains(&true)
        && strong_signs.iter().chain(&weak_signs).filter(|&&is_there| is_there).count() >= 2
}
