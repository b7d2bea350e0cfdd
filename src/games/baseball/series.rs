//! What joins number baseball's rounds: a run, or two friends' tally.

use serde::{Deserialize, Serialize};

use super::rules::{Innings, Outcome};
use super::run::Run;
use crate::engine::{self, Round, Score};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Series {
    #[default]
    Single,
    Run(Run),
    /// Each one's wins.
    Friends([u16; 2]),
}

/// The friends go back to 0 : 0.
pub struct NewTally;

impl Series {
    pub fn run(&self) -> Option<&Run> {
        if let Self::Run(run) = self { Some(run) } else { None }
    }
}

impl engine::Series<Innings> for Series {
    type Choice = NewTally;

    fn take(&mut self, round: &Round<Innings>) {
        match (self, round.outcome()) {
            (Self::Run(run), _) => run.take(round),
            (Self::Friends([first, _]), Some(Outcome::Won)) => *first = first.saturating_add(1),
            (Self::Friends([_, second]), Some(Outcome::Lost)) => *second = second.saturating_add(1),
            _ => {}
        }
    }

    fn choose(&mut self, NewTally: NewTally) {
        if let Self::Friends(wins) = self {
            *wins = [0; 2];
        }
    }

    fn shared_as(&self) -> Option<String> {
        if let Self::Friends(_) = self { Some("baseball.friends".into()) } else { None }
    }

    fn is_under_way(&self) -> bool {
        self.run().is_some_and(Run::is_under_way)
    }

    fn final_score(&self) -> Option<Score> {
        self.run()?.final_score()
    }
}
