//! What a class's screen and plain mode both say.

use super::lesson::{Lesson, Mark, PlayedWord};
use super::turns::Turns;
use crate::calendar::local_date;
use crate::engine::Round;
use crate::games::hangman::rules::alphabet::Letters;
use crate::games::hangman::rules::{Board, Outcome};
use crate::text;
use crate::text::locale::{class as t, tr};

/// The name of the team whose turn it is.
pub fn turn(lesson: &Lesson, round: &Round<Board>) -> String {
    let Some(team) = Turns::of(round).turn else { return tr!(t::EVERYONE) };
    lesson.names().into_iter().nth(team).unwrap_or_default()
}

/// Calls on that team.
pub fn call(lesson: &Lesson, round: &Round<Board>) -> String {
    if Turns::of(round).turn.is_none() {
        tr!(t::WARM_UP_ADVICE)
    } else {
        tr!(t::TURN, name = turn(lesson, round))
    }
}

/// What the last move has earned, or else whose turn it is.
pub fn after_move(lesson: &Lesson, round: &Round<Board>) -> String {
    let name = turn(lesson, round);
    match Turns::of(round).latest {
        0 if round.is_over() || Turns::of(round).turn.is_none() => String::new(),
        0 => tr!(t::TURN, name),
        points if round.outcome() == Some(Outcome::Solved) => tr!(t::COMPLETES, name, points),
        points => tr!(t::SCORES, name, points),
    }
}

/// The places of the teams with the best score.
pub fn winners(lesson: &Lesson) -> Vec<usize> {
    let scores = lesson.scores(None);
    let best = scores.iter().max().filter(|&&best| best > 0);
    (0..scores.len()).filter(|&place| Some(&scores[place]) == best).collect()
}

pub fn result(lesson: &Lesson) -> String {
    let names = lesson.names();
    match winners(lesson)[..] {
        [place] => tr!(t::WINS, name = names[place]),
        ref all if all.is_empty() || all.len() == names.len() => tr!(t::DRAW),
        ref some => {
            tr!(t::SHARE, names = some.iter().map(|&place| &*names[place]).collect::<Vec<_>>().join(" & "))
        }
    }
}

pub fn found(lesson: &Lesson) -> String {
    let count = |mark| lesson.played.iter().filter(|played| played.result == mark).count();
    let found = count(Mark::Found);
    let of = found + count(Mark::Missed);
    if of == 0 { tr!(t::NONE_FINISHED) } else { tr!(t::FOUND, found, of) }
}

pub fn skipped(lesson: &Lesson) -> Option<String> {
    let skipped = lesson.played.iter().filter(|played| played.result == Mark::Skipped);
    let words: Vec<_> = skipped.map(|played| text::clean(&played.word.text)).collect();
    (!words.is_empty()).then(|| tr!(t::SKIPPED, words = words.join(", ")))
}

pub fn mark(played: &PlayedWord) -> &'static str {
    let mark = match played.result {
        Mark::Missed => t::MISSED,
        Mark::Found if played.was_close => t::NEARLY,
        Mark::Found => t::MISSPELT,
        Mark::Skipped | Mark::Left => t::UNFINISHED,
    };
    mark.get()
}

pub fn wrong_letters(played: &PlayedWord, letters: Letters) -> String {
    let wrong: Vec<_> = played.wrong_letters.iter().map(|&letter| letters.of(letter).to_string()).collect();
    text::clean(&wrong.join(" "))
}

pub fn wrong_words(played: &PlayedWord) -> String {
    text::clean(&played.wrong_words.join(", "))
}

/// `3 words of term.xlsx, Week 3 (2026-09-01, Red, Blue)`
pub fn leftovers(earlier: &Lesson) -> String {
    let date = local_date(earlier.at);
    let list = text::clean(&earlier.list.title).replace(" · ", ", ");
    tr!(t::LEFTOVERS, count = earlier.troubles().len(), date, list, teams = earlier.names().join(", "))
}
