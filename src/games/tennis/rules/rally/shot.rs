//! A ball's flight, all known from the moment that it is hit.

use serde::{Deserialize, Serialize};

use super::ground::{BALL_RADIUS, CourtLines, Spot};
use crate::games::tennis::rules::score::Side;

/// A ball that lands this near to a line is shown again.
const CLOSE: f32 = 0.15;

/// What a key asks for. Left and right are the first side's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    Left,
    Right,
    Middle,
    Lob,
    Drop,
}

impl Aim {
    /// As it is seen from the other end.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            straight => straight,
        }
    }

    /// The sign of `y` where it goes.
    pub fn across(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
            Self::Middle | Self::Lob | Self::Drop => 0.0,
        }
    }
}

/// How a ball is met. That follows from where the player is, and never from the key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Serve,
    Ground,
    Volley,
    Smash,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Net,
    Out,
}

/// Where, when and how a racket meets the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub kind: Kind,
    pub spot: Spot,
    pub height: f32,
    pub at: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub by: Side,
    pub aim: Aim,
    pub hit: Contact,
    /// How far its arc rises over the straight way down to the bounce.
    pub lift: f32,
    pub bounce: Spot,
    pub bounces_at: i32,
    /// Where it has come to the top of its bounce, if nobody has taken it out of the air.
    pub rebound: Contact,
    /// Where it is best hit back.
    pub met: Contact,
    pub lines: CourtLines,
    pub fault: Option<Fault>,
}

impl Shot {
    pub fn is_serve(self) -> bool {
        self.hit.kind == Kind::Serve
    }

    /// How far inside the nearest line the ball lands. Below 0 it has missed that line by so much.
    pub fn margin(self) -> f32 {
        self.lines.short_by(self.bounce).min(self.lines.inside_by(self.bounce)) + BALL_RADIUS
    }

    pub fn is_close(self) -> bool {
        self.fault != Some(Fault::Net) && self.margin().abs() < CLOSE
    }

    /// The share of its flight that it has flown at a depth in the far half.
    pub fn share_at(self, depth: f32) -> f32 {
        (self.hit.spot.depth() + depth) / (self.hit.spot.depth() + self.bounce.depth())
    }

    pub fn time_at(self, share: f32) -> i32 {
        self.hit.at + ((self.bounces_at - self.hit.at) as f32 * share) as i32
    }

    /// Where it is before its bounce, and how high.
    pub fn in_the_air(self, share: f32) -> (Spot, f32) {
        let height = self.hit.height * (1.0 - share) + 4.0 * self.lift * share * (1.0 - share);
        (self.hit.spot.toward(self.bounce, share), height)
    }

    /// When a faulty ball hits the net or the ground.
    pub fn fails_at(self) -> i32 {
        if self.fault == Some(Fault::Net) { self.time_at(self.share_at(0.0)) } else { self.bounces_at }
    }

    /// Where the ball is, and how high.
    pub fn ball(self, time: i32) -> (Spot, f32) {
        let share = |from: i32, to: i32| (time - from).max(0) as f32 / (to - from).max(1) as f32;
        let flown = share(self.hit.at, self.bounces_at);
        if self.fault == Some(Fault::Net) {
            const HITS_NET_AT: f32 = 0.55;
            let to_net = share(self.hit.at, self.fails_at()).min(1.0);
            let fallen = share(self.fails_at(), self.fails_at() + 300).min(1.0);
            let height = self.hit.height + (HITS_NET_AT - self.hit.height) * to_net.powi(2);
            return (self.in_the_air(self.share_at(-0.3) * to_net).0, height * (1.0 - fallen.powi(2)));
        } else if flown < 1.0 {
            return self.in_the_air(flown);
        }
        // It slows to the top of its bounce, which is what makes that moment easy to see.
        let run = share(self.bounces_at, self.rebound.at);
        let along = if run < 1.0 { run * (1.6 - 0.6 * run) } else { 1.0 + 0.4 * (run - 1.0) };
        let rise = if run < 1.0 { run * (2.0 - run) } else { 1.0 - (run - 1.0).powi(2) / 4.0 };
        (self.bounce.toward(self.rebound.spot, along), self.rebound.height * rise.max(0.0))
    }
}
