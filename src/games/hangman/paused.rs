//! Where a paused game stands, for the menu.

use super::reverse::Blanks;
use super::rules::Board;
use super::series::Series;
use crate::engine::{Paused, Round};
use crate::text::locale::{paused as t, tr};
use crate::text::thousands;

pub fn describe(paused: &Paused) -> Option<String> {
    if paused.slot.mode == "reverse" {
        let (round, _) = paused.read::<Round<Blanks>, ()>()?;
        return Some(tr!(t::GUESSES, count = round.moves().len()));
    }
    let (round, series) = paused.read::<Round<Board>, Series>()?;
    let state = match series {
        Some(Series::Run(run)) => {
            tr!(t::HANGMAN_RUN, number = run.solved.len() + 1, score = thousands(run.score as usize))
        }
        Some(Series::Class(lesson)) => {
            let of = lesson.played.len() + lesson.to_come.len();
            tr!(t::LESSON, teams = lesson.names().join(", "), number = of.min(lesson.played.len() + 1), of)
        }
        Some(Series::Friends(friends)) => format!("{} : {}", friends.score[0], friends.score[1]),
        _ => tr!(t::GUESSES, count = round.moves().len()),
    };
    let list = &round.aside().list.title;
    Some(if list.is_empty() { state } else { format!("{list} · {state}") })
}
