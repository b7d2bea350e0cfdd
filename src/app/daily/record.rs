//! How each day's puzzles went, from the history.

use crate::app::arcade::{Arcade, GameId};
use crate::app::launch::Launch;
use crate::app::share;
use crate::engine::{Edition, Ending, Report};
use crate::store::{Summary, Verdict};
use crate::text;
use crate::text::locale::{Language, daily as t, tr};

/// What a puzzle that was not solved counts as, which is more than any that was.
const UNSOLVED: u32 = 10;

/// The one try at a game's puzzle, if it has been had.
pub fn result(edition: Edition, game: GameId, arcade: &Arcade) -> Option<&Summary> {
    arcade.context.store.daily(&edition.to_string(), game.info().group)
}

/// The first puzzle that is still to be played.
pub fn next(edition: Edition, arcade: &Arcade) -> Option<Launch> {
    let game = GameId::with_puzzles().into_iter().find(|&game| result(edition, game, arcade).is_none())?;
    Launch::daily(game, edition, arcade)
}

fn has_been_played(arcade: &Arcade) -> bool {
    arcade.context.store.dailies_played() > 0
}

pub fn is_new(arcade: &Arcade) -> bool {
    // Finding out today's date takes a while, and the first frame does without it.
    !has_been_played(arcade) || next(arcade.context.today(), arcade).is_some()
}

/// Days in a row on which every puzzle was solved, in any one language. Today counts once it is done, and breaks
/// the run if it is lost.
pub fn streak(today: Edition, arcade: &Arcade) -> usize {
    let puzzles = GameId::with_puzzles();
    let went = |day, game, verdict| result(day, game, arcade).is_some_and(|round| round.result == verdict);
    let is_solved = |date| {
        let mut editions = Language::all().iter().map(|&language| Edition { date, language });
        editions.any(|day| puzzles.iter().all(|&game| went(day, game, Verdict::Won)))
    };
    let mut days = usize::from(is_solved(today.date));
    if days == 0 && puzzles.iter().any(|&game| went(today, game, Verdict::Lost)) {
        return 0;
    }
    let mut date = today.date;
    while let Ok(yesterday) = date.yesterday()
        && is_solved(yesterday)
    {
        days += 1;
        date = yesterday;
    }
    days
}

/// Nothing before the first daily.
pub fn streak_line(arcade: &Arcade) -> String {
    if has_been_played(arcade) {
        tr!(t::STREAK, count = streak(arcade.context.today(), arcade))
    } else {
        String::new()
    }
}

pub fn ending(edition: Edition, game: GameId, arcade: &Arcade) -> Option<Ending> {
    let round = result(edition, game, arcade)?;
    let trail = text::clean(&round.daily.as_ref()?.trail);
    let report = Report {
        count: round.count,
        label: text::clean(&round.label),
        hinted: round.hinted,
        trail,
        ..Report::default()
    };
    Some(Ending { is_solved: round.result == Verdict::Won, report })
}

/// How far over par a puzzle went. Below 0 is under it.
pub fn over_par(game: GameId, ending: &Ending) -> i64 {
    let Some(puzzles) = &game.info().puzzles else { return 0 };
    let strokes = if ending.is_solved { (puzzles.strokes)(&ending.report) } else { UNSOLVED };
    i64::from(strokes) - i64::from(puzzles.par)
}

pub fn against_par(over: i64) -> String {
    match over {
        ..0 => tr!(t::UNDER_PAR, count = -over),
        0 => tr!(t::LEVEL_PAR),
        1.. => tr!(t::OVER_PAR, count = over),
    }
}

fn endings(edition: Edition, arcade: &Arcade) -> Vec<(GameId, Ending)> {
    GameId::with_puzzles()
        .into_iter()
        .filter_map(|game| Some((game, ending(edition, game, arcade)?)))
        .collect()
}

/// Of the puzzles that have been played.
pub fn total(edition: Edition, arcade: &Arcade) -> String {
    against_par(endings(edition, arcade).iter().map(|(game, ending)| over_par(*game, ending)).sum())
}

/// The day's result in squares: a line for the day, and one for each puzzle that has been played.
pub fn share(edition: Edition, arcade: &Arcade) -> Vec<String> {
    tell(edition, arcade, |game, ending| share::in_emoji(game.info(), ending).join(" "))
}

/// The same in signs, which a screen reader makes more sense of.
pub fn share_in_signs(edition: Edition, arcade: &Arcade) -> Vec<String> {
    tell(edition, arcade, |_, ending| ending.report.trail.clone())
}

fn tell(edition: Edition, arcade: &Arcade, trail: impl Fn(GameId, &Ending) -> String) -> Vec<String> {
    let line = |(game, ending): &(GameId, Ending)| {
        let verdict =
            if ending.is_solved { against_par(over_par(*game, ending)) } else { share::verdict(ending) };
        format!("{}: {}", game.info().title, format!("{} {verdict}", trail(*game, ending)).trim_start())
    };
    let mut lines: Vec<_> = endings(edition, arcade).iter().map(line).collect();
    if !lines.is_empty() {
        let streak = tr!(t::STREAK, count = streak(edition, arcade));
        lines.insert(
            0,
            tr!(t::SHARE_TITLE, number = edition.number(), total = total(edition, arcade), streak),
        );
    }
    lines
}
