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
        Square::Right | Square::Ball => '🟩',
        Square::Hint => '💡',
        Square::Strike => '🟨',
        Square::Wrong => '🟥',
        Square::Blank => '⬜',
        Square::Star => '⭐',
    }
}

pub fn squares(game: &GameInfo, ending: &Ending) -> Vec<Vec<Square>> {
    game.puzzles.as_ref().map(|puzzles| (puzzles.squares)(&ending.report)).unwrap_or_default()
}

/// A row to a string.
pub fn in_emoji(game: &GameInfo, ending: &Ending) -> Vec<String> {
    squares(game, ending).into_iter().map(|row| row.into_iter().map(emoji).collect()).collect()
}

/// The code's beginning says which challenge it was.
pub fn challenge(game: &GameInfo, challenge: &Challenge, ending: &Ending) -> Vec<String> {
    let mut said = vec![tr!(challenge::RESULT, code = challenge.code()[..5].to_owned())];
    said.push(format!("{}: {}", game.title, verdict(ending)));
    said.extend(in_emoji(game, ending));
    said
}
