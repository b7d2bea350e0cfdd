//! A round as `arcade history` prints it, for a mark book.

use serde_json::json;

use super::modes::class::turns::Turns;
use super::modes::learn::grade::Grade;
use super::rules::{Board, Move, Outcome};
use crate::engine::{Filed, HistoryRow, Round, Verdict};
use crate::text;
use crate::text::locale::{games, hangman as t, tr};

pub const COLUMNS: &[&str] = &[
    "word",
    "list",
    "misses",
    "hinted",
    "found",
    "wrong_letters",
    "found_by",
    "points",
    "wrong_words",
    "grade",
    "player",
];

pub fn history_row(filed: &Filed) -> HistoryRow {
    let summary = &filed.summary;
    let round: Option<Round<Board>> = filed.round();
    let is_found =
        summary.result == Verdict::Won || round.as_ref().and_then(Round::outcome) == Some(Outcome::Solved);
    let wrong: Vec<_> =
        round.iter().flat_map(|round| round.state().wrong_letters()).map(String::from).collect();
    let wrong = wrong.join(" ");

    let words = if is_found { t::HISTORY_FOUND } else { t::HISTORY_NOT_FOUND };
    let mut sentence = tr!(words, word = summary.label, count = summary.count);
    if !wrong.is_empty() {
        sentence += &format!(": {wrong}");
    }
    let wrong_words: Vec<_> =
        round.iter().flat_map(Round::moves).filter_map(Move::misspelling).map(text::clean).collect();
    if !wrong_words.is_empty() {
        sentence += &format!(" ({})", wrong_words.join(", "));
    }
    // Save format 2 graded by other rules, and did not say how.
    let is_graded =
        |round: &&Round<Board>| round.details().study.as_ref().is_some_and(|study| study.meaning.is_some());
    let grade = round.as_ref().filter(is_graded).and_then(Grade::of);
    if summary.hinted {
        sentence += &format!(" {}", games::WITH_HINT);
    }
    if !summary.list.is_empty() {
        sentence += &format!(" · {}", summary.list);
    }
    let player = round.as_ref().and_then(|round| round.details().player.as_ref());
    if let Some(player) = player {
        sentence += &format!(" · {player}");
    }
    let mut found_by = "";
    let mut points = Vec::new();
    if let Some(round) = &round
        && let turns = Turns::of(round)
        && let Some(turn) = turns.turn
    {
        let teams = &round.details().teams;
        if let Some(name) = teams.get(turn).filter(|_| is_found) {
            found_by = name;
        }
        points.extend(teams.iter().zip(turns.points).map(|(name, points)| format!("{name} {points}")));
    }
    let points = points.join(", ");
    if !points.is_empty() {
        sentence += &format!(" · {points}");
    }
    let fields = vec![
        json!(summary.label),
        json!(summary.list),
        json!(summary.count),
        json!(summary.hinted),
        json!(is_found),
        json!(wrong),
        json!(found_by),
        json!(points),
        json!(wrong_words),
        json!(grade),
        json!(player),
    ];
    HistoryRow { sentence, fields, cells: vec![("wrong_words", json!(wrong_words.join(", ")))] }
}
