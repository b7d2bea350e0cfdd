//! A match: the score, with the sets behind it, the ends, and the doubles rotation.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::format::Format;
use super::score::{Score, Side, Stage, Won};
use super::team::Team;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Over,
    HasServed,
    /// The set, counted from 1, that cannot stand so.
    ImpossibleSet(usize),
    /// The match is over after so many.
    TooManySets(usize),
    ImpossiblePoints,
    AlreadyWon,
    NotWon,
    /// The set is written as a match tiebreak, which the format does not have there.
    NoMatchTiebreak(usize),
    /// A match tiebreak is written `1-0`, with no points.
    NoTiebreakPoints,
}

/// How a match has ended without being played out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Retired(Side),
    /// For this side.
    Walkover(Side),
    /// Its time was up.
    Timed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won(Side),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    /// For a match tiebreak, its points.
    pub games: [u32; 2],
    /// The loser's points in its tiebreak.
    pub tiebreak: Option<u32>,
    pub is_match_tiebreak: bool,
}

impl Set {
    pub fn winner(self) -> Side {
        Side::One.swapped_if(self.games[1] > self.games[0])
    }
}

impl fmt::Display for Set {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.games;
        match self.tiebreak {
            _ if self.is_match_tiebreak => write!(formatter, "[{first}-{second}]"),
            Some(points) => write!(formatter, "{first}-{second}({points})"),
            None => write!(formatter, "{first}-{second}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastPoint {
    pub side: Side,
    pub won: Won,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub score: Score,
    /// The finished ones.
    pub sets: Vec<Set>,
    pub last: Option<LastPoint>,
    pub is_second_serve: bool,
    /// Whether the players change ends now.
    pub change_ends: bool,
    /// Whether they have changed an odd number of times.
    pub ends_swapped: bool,
    pub stop: Option<Stop>,
    /// For each side, whether its second partner would have the next service turn, in the order first given.
    second_partner: [bool; 2],
    /// Whether a side has changed its order an odd number of times.
    reordered: [bool; 2],
    served_this_set: [bool; 2],
}

impl Match {
    pub fn new(format: Format, first_server: Side) -> Self {
        Self {
            score: Score::new(format, first_server),
            sets: Vec::new(),
            last: None,
            is_second_serve: false,
            change_ends: false,
            ends_swapped: false,
            stop: None,
            second_partner: [false; 2],
            reordered: [false; 2],
            served_this_set: [false; 2],
        }
    }

    /// A timed match goes to whoever leads in sets, or else in the set that was in play.
    pub fn winner(&self) -> Option<Side> {
        let Score { sets, games, points, stage, winner, .. } = self.score;
        match self.stop {
            None => winner,
            Some(Stop::Retired(side)) => Some(side.other()),
            Some(Stop::Walkover(side)) => Some(side),
            Some(Stop::Timed) => {
                let in_play = if stage.is_match_tiebreak() { points } else { games };
                let lead = |side: Side| (sets[side], in_play[side]);
                Side::BOTH.into_iter().find(|&side| lead(side) > lead(side.other()))
            }
        }
    }

    pub fn has_ended(&self) -> bool {
        self.score.winner.is_some() || self.stop.is_some()
    }

    /// The match must still be open.
    pub fn point(&mut self, side: Side) -> Won {
        let Score { mut games, mut points, stage, .. } = self.score;
        let server = self.score.server();
        let won = self.score.point(side);
        points[side] += 1;
        games[side] += 1;
        self.change_ends = match (won, stage) {
            (Won::Match, _) | (Won::Point, Stage::Game | Stage::NoAdGame) => false,
            (Won::Point, Stage::ShortTiebreak) => points[0] + points[1] == 4,
            (Won::Point, _) => (points[0] + points[1]).is_multiple_of(6),
            (Won::Game | Won::Set, _) => (games[0] + games[1]) % 2 == 1,
        };
        self.ends_swapped ^= self.change_ends;
        self.second_partner[server] ^= won != Won::Point || self.score.server() != server;
        self.served_this_set[server] = true;
        if won >= Won::Set {
            let is_match_tiebreak = stage.is_match_tiebreak();
            let tiebreak = if stage.is_tiebreak() { Some(points[side.other()]) } else { None };
            self.sets.push(Set {
                games: if is_match_tiebreak { points } else { games },
                tiebreak,
                is_match_tiebreak,
            });
            self.served_this_set = [false; 2];
        }
        self.is_second_serve = false;
        self.last = Some(LastPoint { side, won });
        won
    }

    /// The one who serves next, or would for the side that receives.
    pub fn partner<'a>(&self, side: Side, teams: &'a [Team; 2]) -> &'a str {
        let names = &teams[side].names;
        names
            .get(usize::from(self.second_partner[side] != self.reordered[side]))
            .or(names.first())
            .map_or("", String::as_str)
    }

    pub fn may_change_order(&self, side: Side) -> bool {
        !self.served_this_set[side]
    }

    pub fn change_order(&mut self, side: Side) -> Result<(), Refusal> {
        if !self.may_change_order(side) {
            return Err(Refusal::HasServed);
        }
        self.reordered[side] = !self.reordered[side];
        Ok(())
    }

    pub fn stop(&mut self, how: Stop) {
        self.stop = Some(how);
        self.change_ends = false;
    }

    /// Takes a score that was set by hand. Who served before it is not known, so either partner may be next.
    pub fn go_on_from(&mut self, reached: Self) {
        *self = Self { served_this_set: [false; 2], reordered: self.reordered, last: None, ..reached };
    }

    /// The finished sets and, until the match is won, the one in play. A walkover has none.
    pub fn all_sets(&self) -> Vec<Set> {
        let Score { games, points, stage, winner, .. } = self.score;
        let mut sets = self.sets.clone();
        let is_match_tiebreak = stage.is_match_tiebreak();
        let in_play =
            Set { games: if is_match_tiebreak { points } else { games }, tiebreak: None, is_match_tiebreak };
        let has_set_in_play = match self.stop {
            Some(Stop::Walkover(_)) => false,
            Some(Stop::Timed) => sets.is_empty() || in_play.games != [0; 2],
            Some(Stop::Retired(_)) | None => winner.is_none(),
        };
        if has_set_in_play {
            sets.push(in_play);
        }
        sets
    }

    /// The side that a result begins with: the winner, once there is one.
    pub fn named_first(&self) -> Side {
        self.winner().unwrap_or(Side::One)
    }

    /// The score with one side's games first.
    pub fn seen_by(&self, side: Side) -> String {
        if let Some(Stop::Walkover(_)) = self.stop {
            return "w/o".into();
        }
        let turned = |set: Set| Set { games: [set.games[side], set.games[side.other()]], ..set }.to_string();
        self.all_sets().into_iter().map(turned).collect::<Vec<_>>().join(" ")
    }
}

/// As in `6-4 6-7(5) 2-1`.
impl fmt::Display for Match {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.seen_by(Side::One))
    }
}
