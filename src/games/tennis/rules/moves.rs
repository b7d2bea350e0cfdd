//! What can be done to a match: a point, a fault, a score set by hand, a retirement.

use serde::{Deserialize, Serialize};

use super::details::Details;
use super::format::Format;
use super::joining::Position;
use super::score::{Side, Won};
use super::state::{Match, Outcome, Refusal, Stop};
use super::team::Team;
use crate::engine::{Rules, Verdict};
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub format: Format,
    /// The format's name.
    pub name: String,
    pub teams: [Team; 2],
    pub first_server: Side,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// A doubles side's other partner takes its first service turn of the set.
    OtherPartner(Side),
    Join(Position),
    /// The whole score of a match that was played elsewhere.
    Result(Position),
    Retire(Side),
    /// For this side.
    Walkover(Side),
    /// Stops a timed match at the score that it has.
    Time,
    /// On a first serve.
    Fault,
    /// These two name who won the point, since a mend can change who served it.
    Ace(Side),
    DoubleFault(Side),
    #[serde(untagged)]
    Point(Side),
}

impl From<Stop> for Move {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Retired(side) => Self::Retire(side),
            Stop::Walkover(side) => Self::Walkover(side),
            Stop::Timed => Self::Time,
        }
    }
}

impl Move {
    /// If it is a point.
    pub fn winner(&self) -> Option<Side> {
        match *self {
            Self::Point(side) | Self::Ace(side) | Self::DoubleFault(side) => Some(side),
            _ => None,
        }
    }

    /// A fault, which after another is a double fault.
    pub fn fault(game: &Match) -> Self {
        if game.is_second_serve { Self::DoubleFault(game.score.server().other()) } else { Self::Fault }
    }
}

impl Rules for Match {
    type Setup = Setup;
    type Move = Move;
    type Details = Details;
    type Event = Option<Won>;
    type Refusal = Refusal;
    type Outcome = Outcome;

    fn start(setup: &Setup) -> Self {
        Self::new(setup.format, setup.first_server)
    }

    fn play(&mut self, next: &Move) -> Result<Option<Won>, Refusal> {
        if self.has_ended() {
            return Err(Refusal::Over);
        }
        match next {
            Move::Point(side) | Move::Ace(side) | Move::DoubleFault(side) => {
                return Ok(Some(self.point(*side)));
            }
            Move::Fault => self.is_second_serve = true,
            Move::Result(position) => *self = position.finish(self.score.format)?,
            Move::OtherPartner(side) => self.change_order(*side)?,
            Move::Retire(side) => self.stop(Stop::Retired(*side)),
            Move::Walkover(side) => self.stop(Stop::Walkover(*side)),
            Move::Time => self.stop(Stop::Timed),
            Move::Join(position) => self.go_on_from(position.reach(self.score.format)?),
        }
        Ok(None)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.has_ended().then(|| self.winner().map_or(Outcome::Drawn, Outcome::Won))
    }

    fn is_sound(setup: &Setup, details: &Details) -> bool {
        setup.format.is_sound()
            && setup.teams.iter().all(Team::is_sound)
            && !setup.name.contains(text::is_unsafe)
            && !details.court.contains(text::is_unsafe)
    }
}

/// Against the computer, the player is the first side.
impl From<Outcome> for Verdict {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won(Side::One) => Self::Won,
            Outcome::Won(Side::Two) => Self::Lost,
            Outcome::Drawn => Self::Drawn,
        }
    }
}
