//! A result to send to a friend, in coloured squares that give nothing away.

use crate::engine::{Challenge, Ending, Entry, Square};
use crate::text::locale::{challenge, daily as t, games, tr};

pub fn verdict(ending: &Ending) -> String {
    match (ending.is_solved, ending.report.hinted) {
        (true, true) => format!("{} {}", t::SOLVED, games::WITH_HINT),
        (true, false) => t::SOLVED.to_string(),
        (false, _) => t::NOT_SOLVED.to_string(),
    }
}

fn emoji(square: Square) -> char {
    match square {
        Square::Right => '🟩',
        Square::Near => '🟨',
        Square::Wrong => '🟥',
        Square::Blank => '⬜',
        Square::Star => '⭐',
    }
}

pub fn lines(entry: &dyn Entry, ending: &Ending) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", entry.info().title, verdict(ending))];
    for row in entry.squares(&ending.report) {
        lines.push(row.into_iter().map(emoji).collect());
    }
    lines
}

/// The code's beginning says which challenge it was.
pub fn challenge(entry: &dyn Entry, challenge: &Challenge, ending: &Ending) -> Vec<String> {
    let mut said = vec![tr!(challenge::RESULT, code = challenge.code()[..5].to_owned())];
    said.extend(lines(entry, ending));
    said
}
