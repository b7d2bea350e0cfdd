//! The scoring engine: points, games and sets in any format, and whose serve it is.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::format::{FinalSet, Format, Tiebreak};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Side {
    One,
    Two,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        self.swapped_if(true)
    }

    pub fn swapped_if(self, swap: bool) -> Self {
        Self::BOTH[self as usize ^ usize::from(swap)]
    }
}

impl From<Side> for u8 {
    fn from(side: Side) -> u8 {
        side as u8 + 1
    }
}

impl TryFrom<u8> for Side {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::BOTH.into_iter().find(|&side| u8::from(side) == number).ok_or("a side is 1 or 2")
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// What the points are being played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Game,
    NoAdGame,
    ShortTiebreak,
    Tiebreak,
    LongTiebreak,
    /// To so many points.
    MatchTiebreak(u8),
}

/// The points that win a game or tiebreak, and the lead that is needed.
pub struct Goal {
    pub points: u32,
    pub lead: u32,
}

impl Stage {
    pub fn is_tiebreak(self) -> bool {
        !matches!(self, Self::Game | Self::NoAdGame)
    }

    pub fn is_match_tiebreak(self) -> bool {
        matches!(self, Self::MatchTiebreak(_))
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::Game => Goal { points: 4, lead: 2 },
            Self::NoAdGame => Goal { points: 4, lead: 1 },
            Self::ShortTiebreak => Goal { points: 5, lead: 1 },
            Self::Tiebreak => Goal { points: 7, lead: 2 },
            Self::LongTiebreak => Goal { points: 10, lead: 2 },
            Self::MatchTiebreak(points) => Goal { points: points.into(), lead: 2 },
        }
    }

    pub fn is_won(self, points: [u32; 2], side: Side) -> bool {
        let goal = self.goal();
        points[side] >= goal.points && points[side] >= points[side.other()] + goal.lead
    }

    /// Who serves after `played` points, if `first` served the first.
    pub fn server(self, first: Side, played: u32) -> Side {
        first.swapped_if(match self {
            Self::Game | Self::NoAdGame => false,
            Self::ShortTiebreak => played / 2 % 2 == 1 || played == 8,
            _ => played.div_ceil(2) % 2 == 1,
        })
    }
}

/// The most that a point has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Won {
    Point,
    Game,
    Set,
    Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Score {
    pub format: Format,
    pub sets: [u32; 2],
    pub games: [u32; 2],
    pub points: [u32; 2],
    pub stage: Stage,
    /// Who serves the first point of this game or tiebreak.
    pub opener: Side,
    pub winner: Option<Side>,
}

impl Score {
    pub fn new(format: Format, opener: Side) -> Self {
        let start = Self {
            format,
            sets: [0; 2],
            games: [0; 2],
            points: [0; 2],
            stage: Stage::Game,
            opener,
            winner: None,
        };
        Self { stage: start.next_stage(), ..start }
    }

    pub fn server(&self) -> Side {
        self.stage.server(self.opener, self.points[0] + self.points[1])
    }

    pub fn serves_from_right(&self) -> bool {
        (self.points[0] + self.points[1]).is_multiple_of(2)
    }

    fn final_set(&self) -> FinalSet {
        if self.sets[0] + self.sets[1] + 1 == u32::from(self.format.best_of) {
            self.format.final_set
        } else {
            FinalSet::Same
        }
    }

    /// Whether this set goes on until a lead of two games.
    pub fn is_advantage_set(&self) -> bool {
        self.format.games > 1
            && (self.format.tiebreak == Tiebreak::None || self.final_set() == FinalSet::Advantage)
    }

    fn next_stage(&self) -> Stage {
        let level = self.format.games > 1
            && !self.is_advantage_set()
            && self.games == [u32::from(self.format.tiebreak_at); 2];
        match (self.final_set(), self.format.tiebreak) {
            (FinalSet::MatchTiebreak, _) => Stage::MatchTiebreak(self.format.match_tiebreak_to),
            (FinalSet::LongTiebreak, _) if level => Stage::LongTiebreak,
            (_, Tiebreak::Short) if level => Stage::ShortTiebreak,
            _ if level => Stage::Tiebreak,
            _ if self.format.no_ad => Stage::NoAdGame,
            _ => Stage::Game,
        }
    }

    /// The match must still be open.
    pub fn point(&mut self, side: Side) -> Won {
        self.points[side] += 1;
        if self.stage.is_won(self.points, side) { self.game(side) } else { Won::Point }
    }

    /// Gives `side` the game or tiebreak in play.
    pub fn game(&mut self, side: Side) -> Won {
        self.games[side] += 1;
        self.points = [0; 2];
        self.opener = self.opener.other();
        let games = self.games[side];
        let goal = self.format.games.into();
        let mut won = Won::Game;
        if self.stage.is_tiebreak() || goal == 1 || (games >= goal && games >= self.games[side.other()] + 2) {
            self.sets[side] += 1;
            self.games = [0; 2];
            won = Won::Set;
            if self.sets[side] * 2 > self.format.best_of.into() {
                self.winner = Some(side);
                won = Won::Match;
            }
        }
        self.stage = self.next_stage();
        won
    }

    /// What the next point would win for `side`.
    pub fn at_stake(mut self, side: Side) -> Won {
        self.point(side)
    }

    /// As the board shows them: `40` and `AD`, or a tiebreak's count.
    pub fn points_shown(&self) -> [String; 2] {
        Side::BOTH.map(|side| match self.points[side] {
            count if self.stage.is_tiebreak() => count.to_string(),
            count if count > 3 && count > self.points[side.other()] => "AD".into(),
            count => ["0", "15", "30", "40"][count.min(3) as usize].into(),
        })
    }
}
