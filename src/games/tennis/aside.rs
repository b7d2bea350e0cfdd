//! What is kept beside the moves.

use serde::{Deserialize, Serialize};

use crate::engine::Level;

/// A longer gap between points is rain or night, and no part of the match's time.
const LONGEST_GAP: i64 = 3600;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Aside {
    pub level: Level,
    /// Whether the umpire sees the ends the other way round.
    pub mirrored: bool,
    /// It starts with the first point.
    pub clock: Option<Clock>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Clock {
    /// Seconds played up to the last point.
    pub played: i64,
    /// When that was, in Unix seconds.
    last_point: i64,
}

impl Clock {
    /// The seconds played by `now`; `None` if the clock has stopped since the last point.
    pub fn running(self, now: i64) -> Option<i64> {
        let gap = now.saturating_sub(self.last_point);
        if (0..LONGEST_GAP).contains(&gap) { Some(self.played.saturating_add(gap)) } else { None }
    }
}

impl Aside {
    /// A point has been played at `now`.
    pub fn time_point(&mut self, now: i64) {
        let played = self.clock.map_or(0, |clock| clock.running(now).unwrap_or(clock.played));
        self.clock = Some(Clock { played, last_point: now });
    }
}
