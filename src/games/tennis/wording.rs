//! The umpire's words, the same on the board, on the court, in plain mode and in `arcade score`.

use std::fmt;

use super::format::{FinalSet, Format, Tiebreak};
use super::host::Refusal;
use super::rules::{self, Match};
use super::score::{Side, Won};
use super::team::Team;
use crate::text::locale::{games, tennis as t, tr};

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Rules(rules::Refusal::Over) => tr!(t::MATCH_OVER),
            Self::Rules(rules::Refusal::HasServed) => tr!(t::HAS_SERVED),
            Self::Rules(rules::Refusal::ImpossibleSet(number)) => tr!(t::IMPOSSIBLE_SET, number),
            Self::Rules(rules::Refusal::ImpossiblePoints) => tr!(t::IMPOSSIBLE_POINTS),
            Self::Rules(rules::Refusal::AlreadyWon) => tr!(t::ALREADY_WON),
            Self::NothingToUndo => tr!(games::NOTHING_TO_UNDO),
            Self::NothingToRedo => tr!(t::NOTHING_TO_REDO),
            Self::Unreadable => tr!(t::UNREADABLE_SCORE),
        })
    }
}

/// The server's score comes first.
pub fn call(game: &Match, teams: &[Team; 2]) -> String {
    let (score, server) = (game.score, game.score.server());
    let (own, other) = (score.points[server], score.points[server.other()]);
    let word = |points: u32| {
        if score.stage.is_tiebreak() { points.to_string() } else { t::POINTS.nth(points as usize).into() }
    };
    match (game.retired, game.last) {
        (Some(side), _) => tr!(t::RETIRES, loser = teams[side], name = teams[side.other()]),
        (_, Some((side, Won::Game))) => tr!(t::GAME, name = teams[side]),
        (_, Some((side, Won::Match))) if score.format.games == 1 => tr!(t::GAME, name = teams[side]),
        (_, Some((side, Won::Set))) => tr!(t::SET, name = teams[side]),
        (_, Some((side, Won::Match))) => tr!(t::MATCH, name = teams[side]),
        _ if !score.stage.is_tiebreak() && own.min(other) >= 3 => match own == other {
            true => tr!(t::DEUCE),
            false => tr!(t::ADVANTAGE, name = teams[server.swapped_if(other > own)]),
        },
        _ if own == other => tr!(t::ALL, points = word(own)),
        _ => format!("{}-{}", word(own), word(other)),
    }
}

/// The call as a screen shows it. Beside the digits, a tiebreak's bare `2-3` would mislead, so the leader is named.
pub fn announcement(game: &Match, teams: &[Team; 2]) -> String {
    let points = game.score.points;
    let leader = Side::One.swapped_if(points[1] > points[0]);
    if game.score.stage.is_tiebreak() && points[0] != points[1] && game.winner().is_none() {
        format!("{}-{} {}", points[leader], points[leader.other()], teams[leader])
    } else {
        call(game, teams)
    }
}

/// What hangs on the next point, if anything does.
pub fn stakes(game: &Match, teams: &[Team; 2]) -> Option<String> {
    let score = game.winner().is_none().then_some(game.score)?;
    let at_stake = Side::BOTH.map(|side| score.at_stake(side));
    let side = Side::One.swapped_if(at_stake[1] > at_stake[0]);
    let is_break = at_stake[score.server().other()] > Won::Point && !score.stage.is_tiebreak();
    let deciding = at_stake.iter().all(|&won| won > Won::Point).then(|| tr!(t::DECIDING_POINT));
    let whose = if at_stake[0] == at_stake[1] { String::new() } else { teams[side].to_string() };
    let point = match at_stake[side] {
        Won::Match => Some(tr!(t::MATCH_POINT, whose)),
        Won::Set => Some(tr!(t::SET_POINT, whose)),
        _ if is_break => Some(tr!(t::BREAK_POINT)),
        _ => score.stage.is_tiebreak().then(|| tr!(t::TIEBREAK_TO, goal = score.stage.goal().0)),
    };
    deciding
        .into_iter()
        .chain(point)
        .map(|words| words.trim().to_owned())
        .reduce(|first, next| format!("{first} · {next}"))
}

pub fn serving(game: &Match, teams: &[Team; 2]) -> Option<String> {
    let name = game.partner(game.score.server(), teams);
    game.winner()
        .is_none()
        .then(|| tr!(if game.score.serves_from_right() { t::SERVES_RIGHT } else { t::SERVES_LEFT }, name))
}

/// A line for the history.
pub fn result(game: &Match, teams: &[Team; 2]) -> String {
    let retired =
        game.retired.map(|side| format!(" ({})", tr!(t::RETIRED, name = teams[side]))).unwrap_or_default();
    format!("{game} · {} – {}{retired}", teams[0], teams[1])
}

/// A built-in format's name in the player's language; a club's own as they wrote it.
pub fn format_name(name: &str) -> &str {
    let known =
        t::FORMAT_NAMES.get().lines().filter_map(|line| line.split_once(": ")).find(|&(key, _)| key == name);
    known.map_or(name, |(_, shown)| shown)
}

/// What a format comes to, in a line.
pub fn describe(format: Format) -> String {
    let Format { best_of, games, tiebreak_at: at, .. } = format;
    let parts = [
        Some(if games == 1 { tr!(t::OF_GAMES, best_of) } else { tr!(t::OF_SETS, best_of, games) }),
        (games > 1).then(|| match format.tiebreak {
            Tiebreak::Standard => tr!(t::TIEBREAK_AT, at),
            Tiebreak::Short => tr!(t::SHORT_TIEBREAK_AT, at),
            Tiebreak::None => tr!(t::NO_TIEBREAK),
        }),
        format.no_ad.then(|| tr!(t::NO_AD)),
        (format.final_set != FinalSet::Same).then(|| t::FINAL_SETS.nth(format.final_set as usize - 1).into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
