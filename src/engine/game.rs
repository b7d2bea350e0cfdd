//! A game says what a move does. The host says what happens to a round.

use std::fmt::Display;
use std::time::Duration;

use super::challenge::Challenge;
use super::edition::Edition;
use super::failure::Failure;
use super::kept::Kept;
use super::options::Options;
use super::round::{Round, Rules};
use super::series::Series;
use crate::store::{Card, CardKey, Verdict, Window};
use crate::text::locale::{Text, games as t};

/// ChaCha gives the same numbers for a seed in every release of rand.
pub type Dice = rand::rngs::ChaCha8Rng;

/// What a game has for a move.
pub struct Moment<'a> {
    pub dice: &'a mut Dice,
    /// Since the program started.
    pub now: Duration,
    /// On the wall clock, in Unix seconds.
    pub clock: i64,
}

/// What a game has for dealing.
pub struct Deal<'a> {
    pub dice: &'a mut Dice,
    /// If this is a day's puzzle, which must be the same for everyone.
    pub daily: Option<Edition>,
    /// If a friend has set the secret.
    pub challenge: Option<&'a Challenge>,
    /// This one, for a series that windows share.
    pub window: Window,
    pub kept: Kept<'a>,
}

/// A round in a few words, for the history.
#[derive(Default)]
pub struct Report {
    /// Misses, guesses or points.
    pub count: u32,
    /// The word, the number, or the players and their score.
    pub label: String,
    pub hinted: bool,
    /// For a round that is not ranked: whether it still counts among the most missed.
    pub missed: bool,
    /// For a daily or a challenge: how it went, in signs that give nothing away.
    pub trail: String,
    /// The title of the list that it was dealt from, by which the stats can be narrowed.
    pub list: String,
}

/// A daily or a challenge that has been played, to tell a friend of.
pub struct Ending {
    pub is_solved: bool,
    pub report: Report,
}

/// Deals rounds and answers the player. It lasts from one round to the next, and is never saved: all that a round
/// needs to go on is in the `Round`.
pub trait Game: Sized + 'static {
    type Options: Options + Clone + Default;
    type Rules: Rules;
    type Series: Series<Self::Rules>;
    type Action;
    type Event;
    type Refusal: Display;

    /// What is said of a round that was given up, with its report's `{label}`.
    const GAVE_UP: Text = t::GAVE_UP;

    fn new(options: &Self::Options) -> Result<Self, Failure>;

    fn deal(&mut self, series: &mut Self::Series, deal: Deal) -> Round<Self::Rules>;

    /// The round is not over, unless the action amends it. A refused action changes nothing.
    fn act(
        &mut self,
        round: &mut Round<Self::Rules>,
        action: Self::Action,
        moment: Moment,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    fn report(&self, round: &Round<Self::Rules>) -> Report;

    fn verdict(&self, outcome: <Self::Rules as Rules>::Outcome) -> Verdict;

    /// The series as it is before its first round.
    fn series(&self) -> Self::Series {
        Self::Series::default()
    }

    /// Takes the options as they are for the next round. If they will not do, the old ones stay.
    fn renew(&mut self, options: &Self::Options) -> Result<(), Failure> {
        *self = Self::new(options)?;
        Ok(())
    }

    /// The round has been dealt, resumed or wound back: for a game that works something out from it.
    fn follow(&mut self, _round: &Round<Self::Rules>, _moment: Moment) {}

    /// The card that a round which has ended leaves, in a game that teaches.
    fn grade(&self, _round: &Round<Self::Rules>, _kept: Kept) -> Option<(CardKey, Card)> {
        None
    }

    /// Whether this is a run, a lesson or a match that has begun. It then stays paused while others are played.
    fn waits(&self, _round: &Round<Self::Rules>, _series: &Self::Series) -> bool {
        false
    }

    /// A round has been dealt or amended: makes its options say what it now is.
    fn describe(&self, _round: &Round<Self::Rules>, _options: &mut Self::Options) {}

    /// Time has passed: for a game that goes on by itself.
    fn tick(&mut self, _round: &mut Round<Self::Rules>, _moment: Moment) {}

    /// Whether a move may be taken back. It may not where that would be cheating.
    fn can_undo(&self) -> bool {
        false
    }

    /// Whether its rounds count for wins and streaks. Those between two people, or played by the computer, do not.
    fn is_ranked(&self) -> bool {
        true
    }

    /// Whether giving a round up loses it, as it does a word or a number even before the first guess.
    /// If not, that is only leaving it.
    fn is_at_stake(&self, _round: &Round<Self::Rules>) -> bool {
        self.is_ranked()
    }
}
