//! What the two players' places ask of the next stroke. The picture shows it, and a cunning computer plays it.

use super::point::{Phase, Rally};
use super::shot::{Aim, Kind};
use super::stroke::SHORT_BALL;
use crate::games::tennis::rules::score::Side;

/// A player this far from the middle has left the other side open.
const OFF_CENTRE: f32 = 0.7;
/// A player who will be more stretched than this is on the run.
const ON_THE_RUN: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opening {
    /// The ball will hardly be reached, and a corner would be a gamble.
    OnTheRun,
    /// The other player is at the net, or on the way there.
    Rushing,
    /// It can be hit all out, to this corner.
    ShortBall(Aim),
    OpenCourt(Aim),
}

impl Opening {
    /// For the side that has to hit next, as things will stand when it does.
    pub fn of(rally: &Rally, side: Side) -> Option<Self> {
        let Phase::Flight { shot, .. } = rally.phase else { return None };
        rally.due().filter(|due| due.side == side)?;
        let rival = rally.hitter_at_contact(shot);
        let away = if rival.y > 0.0 { Aim::Left } else { Aim::Right };
        if rally.players[side.other()].is_at_net && shot.met.kind != Kind::Smash {
            Some(Self::Rushing)
        } else if rally.stretch_at_contact(shot) > ON_THE_RUN {
            Some(Self::OnTheRun)
        } else if shot.met.spot.depth() < SHORT_BALL && !shot.is_serve() {
            Some(Self::ShortBall(away))
        } else {
            (rival.y.abs() > OFF_CENTRE).then_some(Self::OpenCourt(away))
        }
    }

    pub fn aim(self) -> Aim {
        match self {
            Self::OnTheRun => Aim::Middle,
            Self::Rushing => Aim::Lob,
            Self::ShortBall(corner) | Self::OpenCourt(corner) => corner,
        }
    }
}
