//! The court, in metres. The net is at `x = 0` with the first side below it, and `y` grows to that side's right.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::games::tennis::rules::score::Side;
use crate::text::locale::Named;
use crate::text::locale::court::surfaces;

pub const BASELINE: f32 = 11.89;
pub const SERVICE_LINE: f32 = 6.4;
pub const SIDELINE: f32 = 4.115;
pub const BALL_RADIUS: f32 = 0.033;

/// The sign of `x` in a side's half.
pub fn half(side: Side) -> f32 {
    if side == Side::One { -1.0 } else { 1.0 }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

impl Spot {
    /// So far from the net in a side's half.
    pub fn of(side: Side, depth: f32, y: f32) -> Self {
        Self { x: half(side) * depth, y }
    }

    pub fn depth(self) -> f32 {
        self.x.abs()
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x).powi(2) + (self.y - other.y).powi(2)).sqrt()
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}

/// Where a ball must land, to the outer edges of the lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CourtLines {
    pub depth: f32,
    pub left: f32,
    pub right: f32,
}

impl CourtLines {
    pub const COURT: Self = Self { depth: BASELINE, left: -SIDELINE, right: SIDELINE };

    /// `sign` is that of `y` in the box.
    pub fn service_box(sign: f32) -> Self {
        Self { depth: SERVICE_LINE, left: SIDELINE * sign.min(0.0), right: SIDELINE * sign.max(0.0) }
    }

    /// How far inside the far line a spot is. Below 0 is beyond it.
    pub fn short_by(self, spot: Spot) -> f32 {
        self.depth - spot.depth()
    }

    /// The same for the nearer line at the side.
    pub fn inside_by(self, spot: Spot) -> f32 {
        (spot.y - self.left).min(self.right - spot.y)
    }

    pub fn nearest_inside(self, spot: Spot) -> Spot {
        Spot { x: spot.x.clamp(-self.depth, self.depth), y: spot.y.clamp(self.left, self.right) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Surface {
    #[default]
    Hard,
    Clay,
    Grass,
}

impl Surface {
    /// How long the ball takes from its bounce to the racket, beside a hard court.
    pub fn slowness(self) -> f32 {
        match self {
            Self::Hard => 1.0,
            Self::Clay => 1.25,
            Self::Grass => 0.8,
        }
    }

    /// How high it has come up by then.
    pub fn bounce(self) -> f32 {
        match self {
            Self::Hard => 1.05,
            Self::Clay => 1.45,
            Self::Grass => 0.65,
        }
    }
}

impl Named for Surface {
    fn name(self) -> &'static str {
        let name = match self {
            Self::Hard => surfaces::HARD,
            Self::Clay => surfaces::CLAY,
            Self::Grass => surfaces::GRASS,
        };
        name.get()
    }
}
