//! A result to send to a friend, in coloured squares that give nothing away.

use crate::engine::{Challenge, Ending, GameInfo, Square};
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

pub fn squares(game: &GameInfo, ending: &Ending) -> Vec<Vec<Square>> {
    game.puzzles.as_ref().map(|puzzles| (puzzles.squares)(&ending.report)).unwrap_or_default()
}

pub fn lines(game: &GameInfo, ending: &Ending) -> Vec<String> {
    let mut lines = vec![format!("{}: {}", game.title, verdict(ending))];
    for row in squares(game, ending) {
        lines.push(row.into_iter().map(emoji).collect());
    }
    lines
}

/// The code's beginning says which challenge it was.
pub fn challenge(game: &GameInfo, challenge: &Challenge, ending: &Ending) -> Vec<String> {
    let mut said = vec![tr!(challenge::RESULT, code = challenge.code()[..5].to_owned())];
    said.extend(lines(game, ending));
    said
}
