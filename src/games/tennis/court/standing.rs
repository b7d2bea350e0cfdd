//! What lasts from one match to the next: the place on the tour, or two friends' tally.

use serde::{Deserialize, Serialize};

use crate::engine::{Round, Series};
use crate::games::tennis::rules::Move;
use crate::games::tennis::score::Side;
use crate::games::tennis::state::Match;
use crate::games::tennis::team::Team;
use crate::games::tennis::tour::Tour;

#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Standing {
    /// Whether the player has ever won a point from the computer, after which the keys need no teaching.
    Taught(bool),
    Tour(Tour),
    Friends(Tally),
}

impl Default for Standing {
    fn default() -> Self {
        Self::Taught(false)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    teams: Option<[Team; 2]>,
    wins: [u32; 2],
}

/// The friends go back to 0 : 0.
pub struct StartAgain;

impl Standing {
    pub fn tour(&self) -> Tour {
        if let Self::Tour(tour) = self { *tour } else { Tour::default() }
    }

    /// Of the matches between these two.
    pub fn wins(&self, teams: &[Team; 2]) -> [u32; 2] {
        match self {
            Self::Friends(tally) if tally.teams.as_ref() == Some(teams) => tally.wins,
            _ => [0; 2],
        }
    }
}

impl Series<Match> for Standing {
    type Choice = StartAgain;

    fn take(&mut self, round: &Round<Match>) {
        let teams = &round.setup().teams;
        let mut wins = self.wins(teams);
        match self {
            Self::Taught(is_taught) => *is_taught |= round.moves().contains(&Move::Point(Side::One)),
            Self::Tour(tour) => {
                if let Some(opponent) = &round.aside().played.opponent
                    && round.is_over()
                {
                    tour.finish(opponent, round.outcome() == Some(Side::One));
                }
            }
            Self::Friends(tally) => {
                if let Some(winner) = round.outcome() {
                    wins[winner] = wins[winner].saturating_add(1);
                    *tally = Tally { teams: Some(teams.clone()), wins };
                }
            }
        }
    }

    fn choose(&mut self, StartAgain: StartAgain) {
        if let Self::Friends(tally) = self {
            *tally = Tally::default();
        }
    }

    fn shared_as(&self) -> Option<String> {
        let name = match self {
            Self::Taught(_) => "tennis.taught",
            Self::Tour(_) => Tour::NAME,
            Self::Friends(_) => "tennis.friends",
        };
        Some(name.into())
    }
}
