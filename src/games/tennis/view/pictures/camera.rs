//! From metres on the court to the window, as seen from high behind one baseline.

use crate::games::tennis::rules::rally::{BASELINE, Spot, half};
use crate::games::tennis::rules::score::Side;
use crate::paint::{Bounds, Pen, Point};

/// From the net, in metres. It makes the far baseline seven tenths as wide as the near one.
const DISTANCE: f32 = 68.0;
/// Where the baselines are, as shares of the way down.
const FAR: f32 = 0.29;
const NEAR: f32 = 0.87;
const HEADS: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Camera {
    pub bounds: Bounds,
    pub behind: Side,
}

impl Camera {
    pub fn new(bounds: Bounds, behind: Side) -> Self {
        Self { bounds, behind }
    }

    /// How large things are at a spot: 1 on the near baseline.
    fn nearness(self, spot: Spot) -> f32 {
        (DISTANCE - BASELINE) / (DISTANCE - spot.x * half(self.behind)).max(1.0)
    }

    /// A metre upright at a spot, in the window's units.
    pub fn metre(self, spot: Spot) -> f32 {
        (self.bounds.height / 7.6).min(self.bounds.width / 11.0) * self.nearness(spot)
    }

    pub fn project(self, spot: Spot, height: f32) -> Point {
        let nearness = self.nearness(spot);
        let farthest = (DISTANCE - BASELINE) / (DISTANCE + BASELINE);
        let down = FAR + (NEAR - FAR) * (nearness - farthest) / (1.0 - farthest);
        let across = (self.bounds.width / 14.2).min(self.bounds.height / 4.0) * nearness;
        let (middle, ground) = self.bounds.at(0.5, down);
        // Above the players' heads a metre counts for less, which keeps a lob in the window.
        let height = if height > HEADS { HEADS + (height - HEADS) * 0.35 } else { height };
        (middle - spot.y * half(self.behind) * across, ground - height * self.metre(spot))
    }

    pub fn ball_radius(self, spot: Spot) -> f32 {
        (self.metre(spot) * 0.2).max(1.1)
    }

    /// A pen that draws in metres, standing on a spot. A player is larger than life, and shrinks less with distance
    /// than the court does, so that the far one is still a person in a small window.
    pub fn at(self, pen: Pen, spot: Spot) -> Pen {
        pen.at(self.project(spot, 0.0)).scaled(1.1 * self.metre(spot) / self.nearness(spot).powf(0.6))
    }
}
