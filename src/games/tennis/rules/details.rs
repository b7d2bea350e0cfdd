//! What a match holds besides its points, such as its clock. The rules never see it.

use serde::{Deserialize, Serialize};

use super::rally::{Aim, Ending, Habits, Rally, Surface};
use super::score::Side;
use crate::engine::Level;
use crate::text;

/// A longer gap between points is rain or night, and no part of the match's time.
const LONGEST_GAP: i64 = 3600;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub level: Level,
    /// Whether the umpire sees the ends the other way round.
    pub mirrored: bool,
    /// It starts with the first point.
    pub clock: Option<Clock>,
    #[serde(skip_serializing_if = "Played::is_blank")]
    pub played: Played,
    /// The name of its court, or empty.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub court: String,
    /// The names that merging two spellings of a player has replaced, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub merged: Vec<Merged>,
}

/// What it takes to undo a merge in one match.
#[derive(Clone, Serialize, Deserialize)]
pub struct Merged {
    /// The same in all the matches that it changed. Each merge has a higher one.
    pub number: u32,
    pub side: Side,
    /// 0, or 1 for a side's second partner.
    pub place: usize,
    pub name: String,
}

pub fn court_name(typed: &str) -> String {
    text::fit(&text::clean(typed), 24).into()
}

/// What a match on the court has, and an umpired one does not.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Played {
    /// On the tour.
    pub opponent: Option<String>,
    pub surface: Surface,
    pub sides: [Shots; 2],
    pub longest_rally: u32,
    /// What the computer had noticed when the last point ended.
    pub habits: Habits,
    /// A point that was paused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub point: Option<PointSoFar>,
}

/// All that it takes to play a point again up to a moment.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct PointSoFar {
    pub seed: u64,
    /// People's keys, each with its time in the point.
    pub keys: Vec<(i32, Side, Aim)>,
    pub time: i32,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Shots {
    pub winners: u32,
    pub errors: u32,
    pub aces: u32,
    pub strokes: u32,
    pub perfect: u32,
}

impl Played {
    fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn count(&mut self, rally: &Rally, winner: Side, how: Ending) {
        let count = match how {
            Ending::Ace => &mut self.sides[winner].aces,
            Ending::Winner => &mut self.sides[winner].winners,
            Ending::Fault(_) | Ending::DoubleFault | Ending::Missed => &mut self.sides[winner.other()].errors,
        };
        *count = count.saturating_add(1);
        for (shots, player) in self.sides.iter_mut().zip(rally.players) {
            shots.strokes = shots.strokes.saturating_add(player.strokes.all);
            shots.perfect = shots.perfect.saturating_add(player.strokes.perfect);
        }
        self.longest_rally = self.longest_rally.max(rally.strokes);
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Clock {
    /// Seconds played up to the last point.
    pub played: i64,
    /// When that was, in Unix seconds.
    pub last_point: i64,
}

impl Clock {
    pub fn since_last_point(self, now: i64) -> i64 {
        now.saturating_sub(self.last_point)
    }
    /// The seconds played by `now`; `None` if the clock has stopped since the last point.
    pub fn running(self, now: i64) -> Option<i64> {
        let gap = self.since_last_point(now);
        if (0..LONGEST_GAP).contains(&gap) { Some(self.played.saturating_add(gap)) } else { None }
    }
}

impl Details {
    /// A point has been played at `now`.
    pub fn time_point(&mut self, now: i64) {
        let played = self.clock.map_or(0, |clock| clock.running(now).unwrap_or(clock.played));
        self.clock = Some(Clock { played, last_point: now });
    }
}
