//! A match point by point, by games; and mending a point that was keyed wrongly.

use super::moves::Move;
use super::score::{Side, Won};
use super::state::Match;
use super::wording;
use crate::engine::{Round, Rules};
use crate::text::locale::{club as t, tr};

pub struct LoggedGame {
    /// The match as the first of its points found it.
    pub before: Match,
    pub points: Vec<Point>,
}

pub struct Point {
    /// From 1, through the whole match.
    pub number: usize,
    pub winner: Side,
    /// The points after it, the first side's first. `None` if it won the game.
    pub after: Option<String>,
    pub remark: Option<&'static str>,
}

pub fn games(round: &Round<Match>) -> Vec<LoggedGame> {
    let mut games: Vec<LoggedGame> = Vec::new();
    let mut number = 0;
    let mut begins_game = true;
    round.replay(|before, made| {
        begins_game |= matches!(made, Move::Join(_));
        let Some(winner) = made.winner() else { return };
        if begins_game {
            games.push(LoggedGame { before: before.clone(), points: Vec::new() });
        }
        let mut score = before.score;
        begins_game = score.point(winner) > Won::Point;
        number += 1;
        let server = before.score.server();
        let remark = match *made {
            Move::Ace(side) if side == server => Some(t::ACE.get()),
            Move::DoubleFault(side) if side != server => Some(t::DOUBLE_FAULT.get()),
            _ => None,
        };
        let after = if begins_game { None } else { Some(score.points_shown().join("-")) };
        if let Some(game) = games.last_mut() {
            game.points.push(Point { number, winner, after, remark });
        }
    });
    games
}

/// Each has the number of a point.
#[derive(Clone, Copy, Debug)]
pub enum Mend {
    /// Gives it to the other side.
    Fix(usize),
    Drop(usize),
    /// Puts one before it.
    Add(usize, Side),
}

pub struct Mended {
    pub moves: Vec<Move>,
    pub game: Match,
    /// How many points would come after the match has ended, and so are left out.
    pub cut_off: usize,
    /// Whether a score was set by hand later on, which stands whatever came before it.
    pub is_overruled: bool,
}

impl Mend {
    /// Fails with what to say if there is no such point.
    pub fn tried_on(self, round: &Round<Match>) -> Result<Mended, String> {
        let mut moves = round.moves().to_vec();
        let places: Vec<_> = (0..moves.len()).filter(|&place| moves[place].winner().is_some()).collect();
        let (Self::Fix(number) | Self::Drop(number) | Self::Add(number, _)) = self;
        let place = match number.checked_sub(1).and_then(|index| places.get(index)) {
            Some(&place) => place,
            None if matches!(self, Self::Add(..)) && number == places.len() + 1 && !round.is_over() => {
                moves.len()
            }
            None if places.is_empty() => return Err(tr!(t::NO_POINTS)),
            None => return Err(tr!(t::NO_SUCH_POINT, last = places.len())),
        };
        // A fault belongs to the point that follows it.
        let start = if place > 0 && moves[place - 1] == Move::Fault { place - 1 } else { place };
        let is_overruled = moves[place..].iter().any(|made| matches!(made, Move::Join(_)));
        match self {
            Self::Fix(_) => moves[place] = Move::Point(moves[place].winner().map_or(Side::One, Side::other)),
            Self::Drop(_) => drop(moves.drain(start..=place)),
            Self::Add(_, side) => moves.insert(start, Move::Point(side)),
        }

        let mut mended =
            Mended { moves: Vec::new(), game: Match::start(round.setup()), cut_off: 0, is_overruled };
        for made in moves {
            // Besides what follows the end, the rules may refuse a change of server that now comes too late.
            if mended.game.play(&made).is_ok() {
                mended.moves.push(made);
            } else if made.winner().is_some() {
                mended.cut_off += 1;
            }
        }
        Ok(mended)
    }

    pub fn describe(self, round: &Round<Match>) -> String {
        let teams = &round.setup().teams;
        match self {
            Self::Fix(number) => {
                let winner = round.moves().iter().filter_map(Move::winner).nth(number.saturating_sub(1));
                tr!(t::FIXED, number, name = teams[winner.map_or(Side::One, Side::other)])
            }
            Self::Drop(number) => tr!(t::DROPPED, number),
            Self::Add(number, side) => tr!(t::ADDED, number, name = teams[side]),
        }
    }
}

impl Mended {
    /// What the umpire might not expect of it.
    pub fn warning(&self, round: &Round<Match>) -> Option<String> {
        let teams = &round.setup().teams;
        match (round.state().winner(), self.game.winner()) {
            (_, Some(winner)) if self.cut_off > 0 => {
                Some(tr!(t::ENDS_EARLY, name = teams[winner], count = self.cut_off))
            }
            (before, Some(winner)) if before != Some(winner) => Some(tr!(t::ENDS, name = teams[winner])),
            (Some(_), None) => Some(tr!(t::REOPENS)),
            _ if self.is_overruled => Some(tr!(t::OVERRULED)),
            _ => None,
        }
    }
}

/// A line for each game, for someone who cannot see the screen.
pub fn in_lines(round: &Round<Match>) -> Vec<String> {
    let teams = &round.setup().teams;
    let mut lines = Vec::new();
    for LoggedGame { before, points } in games(round) {
        let mut said = Vec::new();
        for Point { number, winner, remark, .. } in points {
            let remark = remark.map(|remark| format!(" ({remark})")).unwrap_or_default();
            said.push(format!("{number} {}{remark}", teams[winner]));
        }
        let server = before.partner(before.score.server(), teams);
        lines.push(tr!(
            t::LOG_LINE,
            standing = wording::standing(&before, teams),
            server,
            points = said.join(", ")
        ));
    }
    if lines.is_empty() {
        lines.push(tr!(t::NO_POINTS));
    }
    lines
}
