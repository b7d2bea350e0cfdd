//! The umpire's words, the same on the board, on the court, in plain mode and in `arcade score`.

use std::fmt;

use super::format::{FinalSet, Format, Tiebreak};
use super::score::{Side, Stage, Won};
use super::state::{LastPoint, Match, Refusal, Stop};
use super::team::Team;
use crate::engine::{Report, Round};
use crate::text::locale::{tennis as t, tr};

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::Over => tr!(t::MATCH_OVER),
            Self::HasServed => tr!(t::HAS_SERVED),
            Self::ImpossibleSet(number) => tr!(t::IMPOSSIBLE_SET, number),
            Self::TooManySets(count) => tr!(t::TOO_MANY_SETS, count),
            Self::ImpossiblePoints => tr!(t::IMPOSSIBLE_POINTS),
            Self::AlreadyWon => tr!(t::ALREADY_WON),
            Self::NotWon => tr!(t::NOT_WON),
            Self::NoMatchTiebreak(number) => tr!(t::NO_MATCH_TIEBREAK, number),
            Self::NoTiebreakPoints => tr!(t::NO_TIEBREAK_POINTS),
        })
    }
}

/// The server's score comes first.
pub fn call(game: &Match, teams: &[Team; 2]) -> String {
    let score = game.score;
    let server = score.server();
    let own = score.points[server];
    let other = score.points[server.other()];
    let word = |points: u32| match points {
        _ if score.stage.is_tiebreak() => points.to_string(),
        0 => tr!(t::points::LOVE),
        1 => tr!(t::points::FIFTEEN),
        2 => tr!(t::points::THIRTY),
        _ => tr!(t::points::FORTY),
    };
    match (game.stop, game.winner()) {
        (Some(Stop::Retired(side)), _) => {
            return tr!(t::RETIRES, loser = teams[side], name = teams[side.other()]);
        }
        (Some(_), Some(side)) => return tr!(t::STOPPED, name = teams[side]),
        (Some(_), None) => return tr!(t::STOPPED_LEVEL),
        (None, _) => {}
    }
    if let Some(LastPoint { side, won }) = game.last {
        let name = &teams[side];
        match won {
            Won::Point => {}
            Won::Game => return tr!(t::GAME, name),
            Won::Set => return tr!(t::SET, name),
            Won::Match => return tr!(if score.format.games == 1 { t::GAME } else { t::MATCH }, name),
        }
    }
    let is_past_forty = !score.stage.is_tiebreak() && own.min(other) >= 3;
    if is_past_forty && own == other {
        tr!(t::DEUCE)
    } else if is_past_forty {
        tr!(t::ADVANTAGE, name = teams[server.swapped_if(other > own)])
    } else if own == other {
        tr!(t::ALL, points = word(own))
    } else {
        format!("{}-{}", word(own), word(other))
    }
}

/// The call as a screen shows it. Beside the digits, a tiebreak's bare `2-3` would mislead, so the leader is named.
pub fn announcement(game: &Match, teams: &[Team; 2]) -> String {
    let points = game.score.points;
    let leader = Side::One.swapped_if(points[1] > points[0]);
    if game.score.stage.is_tiebreak() && points[0] != points[1] && !game.has_ended() {
        format!("{}-{} {}", points[leader], points[leader.other()], teams[leader])
    } else {
        call(game, teams)
    }
}

/// What hangs on the next point, if anything does.
pub fn stakes(game: &Match, teams: &[Team; 2]) -> Option<String> {
    if game.has_ended() {
        return None;
    }
    let score = game.score;
    let at_stake = Side::BOTH.map(|side| score.at_stake(side));
    let side = Side::One.swapped_if(at_stake[1] > at_stake[0]);
    let is_break = at_stake[score.server().other()] > Won::Point && !score.stage.is_tiebreak();

    let whose = if at_stake[0] == at_stake[1] { String::new() } else { teams[side].to_string() };
    let mut parts = Vec::new();
    if game.is_second_serve {
        parts.push(tr!(t::SECOND_SERVE));
    }
    if at_stake.iter().all(|&won| won > Won::Point) {
        parts.push(tr!(t::DECIDING_POINT));
    }
    match at_stake[side] {
        Won::Match => parts.push(tr!(t::MATCH_POINT, whose).trim().into()),
        Won::Set => parts.push(tr!(t::SET_POINT, whose).trim().into()),
        _ if is_break => parts.push(tr!(t::BREAK_POINT)),
        _ if score.stage.is_tiebreak() => parts.push(tr!(t::TIEBREAK_TO, goal = score.stage.goal().points)),
        _ => {}
    }
    if parts.is_empty() { None } else { Some(parts.join(" · ")) }
}

pub fn serving(game: &Match, teams: &[Team; 2]) -> Option<String> {
    if game.has_ended() {
        return None;
    }
    let words = if game.score.stage == Stage::NoAdGame && game.score.points == [3; 2] {
        t::RECEIVER_CHOOSES
    } else if game.score.serves_from_right() {
        t::SERVES_RIGHT
    } else {
        t::SERVES_LEFT
    };
    Some(tr!(words, name = game.partner(game.score.server(), teams)))
}

/// `Lee d. Kim 6-4 7-6(5)`, with the winner's games first.
pub fn result(round: &Round<Match>) -> String {
    let game = round.state();
    let teams = &round.setup().teams;
    match game.winner() {
        Some(winner) => {
            let words = match game.stop {
                Some(Stop::Retired(_)) => t::DEFEATS_RETIRED,
                Some(Stop::Timed) => t::DEFEATS_TIMED,
                Some(Stop::Walkover(_)) => {
                    return tr!(t::DEFEATS_WALKOVER, winner = teams[winner], loser = teams[winner.other()]);
                }
                None => t::DEFEATS,
            };
            tr!(words, winner = teams[winner], loser = teams[winner.other()], score = game.seen_by(winner))
        }
        None if game.has_ended() => tr!(t::DREW, first = teams[0], second = teams[1], score = game),
        None => tr!(t::LEFT_UNFINISHED, first = teams[0], second = teams[1], score = game),
    }
}

/// The whole score, saying whose comes first.
pub fn standing(game: &Match, teams: &[Team; 2]) -> String {
    let mut score = game.to_string();
    if game.score.points != [0; 2] && !game.score.stage.is_match_tiebreak() {
        score += &format!(", {}", game.score.points_shown().join("-"));
    }
    tr!(t::STANDING, first = teams[0], second = teams[1], score)
}

/// `Set 1: Ann 6, Bob 4. Set 2: Ann 2, Bob 1.`
pub fn games_by_name(game: &Match, teams: &[Team; 2]) -> String {
    let mut sets = Vec::new();
    for (number, set) in (1..).zip(game.all_sets()) {
        let score = format!("{} {}, {} {}", teams[0], set.games[0], teams[1], set.games[1]);
        sets.push(tr!(t::SET_BY_NAME, number, score));
    }
    sets.join(" ")
}

/// `Ann 15, Bob 40`, where the call leaves it open whose is which.
pub fn points_by_name(game: &Match, teams: &[Team; 2]) -> Option<String> {
    let [first, second] = game.score.points;
    if first == second || first.max(second) > 3 || game.score.stage.is_tiebreak() {
        return None;
    }
    let [first, second] = game.score.points_shown();
    Some(format!("{} {first}, {} {second}", teams[0], teams[1]))
}

/// Where a paused match stands. The score comes first, since long names would push it out of view.
pub fn describe_paused(round: Option<&Round<Match>>) -> String {
    let Some(round) = round else { return String::new() };
    let (game, [first, second]) = (round.state(), &round.setup().teams);
    format!("{game}, {} · {first} – {second}", game.score.points_shown().join("-"))
}

pub fn report(round: &Round<Match>) -> Report {
    let game = round.state();
    let teams = &round.setup().teams;
    let mut label = format!("{game} · {} – {}", teams[0], teams[1]);
    if let Some(Stop::Retired(side)) = game.stop {
        label += &format!(" ({})", tr!(t::RETIRED, name = teams[side]));
    }
    let points = round.moves().iter().filter(|made| made.winner().is_some()).count();
    Report { count: points as u32, label, ..Report::default() }
}

/// A built-in format's name in the player's language; a club's own as they wrote it.
pub fn format_name(name: &str) -> &str {
    let shown = match name {
        "best-of-3" => t::formats::BEST_OF_3,
        "best-of-5" => t::formats::BEST_OF_5,
        "slam" => t::formats::SLAM,
        "doubles" => t::formats::DOUBLES,
        "fast4" => t::formats::FAST4,
        "set" => t::formats::SET,
        "quick" => t::formats::QUICK,
        "game" => t::formats::GAME,
        own => return own,
    };
    shown.get()
}

/// What a format comes to, in a line.
pub fn describe(format: Format) -> String {
    let Format { best_of, games, tiebreak_at: at, .. } = format;
    let mut parts = Vec::new();
    if games == 1 {
        parts.push(tr!(t::OF_GAMES, best_of));
    } else {
        parts.push(tr!(t::OF_SETS, best_of, games));
        parts.push(match format.tiebreak {
            Tiebreak::Standard => tr!(t::TIEBREAK_AT, at),
            Tiebreak::Short => tr!(t::SHORT_TIEBREAK_AT, at),
            Tiebreak::None => tr!(t::NO_TIEBREAK),
        });
    }
    if format.no_ad {
        parts.push(tr!(t::NO_AD));
    }
    match format.final_set {
        FinalSet::Same => {}
        FinalSet::Advantage => parts.push(tr!(t::final_sets::ADVANTAGE)),
        FinalSet::LongTiebreak => parts.push(tr!(t::final_sets::LONG_TIEBREAK)),
        FinalSet::MatchTiebreak => {
            parts.push(tr!(t::final_sets::MATCH_TIEBREAK, points = format.match_tiebreak_to))
        }
    }
    parts.join(", ")
}
