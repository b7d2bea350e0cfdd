//! A mode says what is dealt and what a move does. The host says what happens to it: saving, resuming and undoing.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::challenge::Challenge;
use super::context::{Dice, Moment};
use super::edition::Edition;
use super::failure::Failure;
use super::job::Job;
use super::mode_info::ModeInfo;
use super::options::Options;
use super::round::{Round, Rules};
use super::saved::{Logged, Saved};
use super::scores::Score;
use crate::store::{CardChange, RoundId, Verdict, Window};
use crate::text::locale::Text;

/// One way to play a game. The value lasts from one round to the next and is never saved: all that it takes to go on
/// is in the round and the series.
pub trait Mode: Sized + 'static {
    const INFO: ModeInfo;

    type Options: Options + Clone + Default;
    type Rules: Rules<Outcome: Into<Verdict>>;
    /// What joins its rounds, such as a run's score or the place in a list. `()` if nothing does.
    type Series: Clone + Default + Serialize + DeserializeOwned;
    /// What comes between rounds, such as a choice of charms. `Infallible` if nothing does.
    type Interlude;
    /// What the player can decide for the next deal.
    type Choice;
    /// What the player can do in a round.
    type Action;
    type Event;
    type Refusal: Display;

    fn new(options: &Self::Options) -> Result<Self, Failure>;

    /// Returns the next round or interlude. `choice` is `None` on opening, on resuming and after `Command::Next`. An
    /// interlude is not saved, so one that is pending must follow from the series again.
    fn deal(&mut self, series: &mut Self::Series, choice: Option<Self::Choice>, deal: Deal) -> Stage<Self>;

    /// It is called only on an unfinished round, except for `Command::Amend`. A refused action changes nothing.
    fn act(
        &mut self,
        round: &mut Round<Self::Rules>,
        action: Self::Action,
        moment: Moment,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    fn report(round: &Round<Self::Rules>) -> Report;

    /// Where a paused game stands, in a few words that give no answer away. In an interlude it has no round.
    fn describe_paused(round: Option<&Round<Self::Rules>>, series: &Self::Series) -> String;

    fn on_menu(_options: &Self::Options, _saved: Saved) -> MenuSummary {
        MenuSummary::of(&Self::INFO)
    }

    /// Starts to read whatever the menu's summary needs, and could make opening the mode slow.
    fn preload(_options: &Self::Options, _saved: Saved) -> Option<Job<()>> {
        None
    }

    /// Takes the options as they are for the next round. If they will not do, the old ones stay.
    fn set_options(&mut self, options: &Self::Options) -> Result<(), Failure> {
        *self = Self::new(options)?;
        Ok(())
    }

    /// The round has been dealt, resumed or wound back. This is for a mode that works something out from it.
    fn on_round_loaded(&mut self, _round: &Round<Self::Rules>, _moment: Moment) {}

    /// Time has passed. This is for a mode that goes on by itself.
    fn tick(&mut self, _round: &mut Round<Self::Rules>, _moment: Moment) {}

    /// Makes the options say what a round is, where the player has changed that within the mode, as by typing names.
    fn copy_to_options(&self, _round: &Round<Self::Rules>, _options: &mut Self::Options) {}

    /// Whether giving up ends the round as lost. If not, the round is left, and filed as unfinished if it has a move.
    fn is_at_stake(_round: &Round<Self::Rules>) -> bool {
        Self::INFO.is_ranked
    }

    /// The name of a series that outlasts its rounds, and that all windows go through together. One without a name
    /// is saved with its round.
    fn shared_series_name(&self) -> Option<String> {
        None
    }

    /// A round has had its first move.
    fn on_first_move(&self, _series: &mut Self::Series, _round: &Round<Self::Rules>) {}

    /// A round has ended, or has been left after a move.
    fn on_round_filed(&self, _series: &mut Self::Series, _round: &Round<Self::Rules>) {}

    /// The flashcard to update when a round is filed, in a mode that teaches.
    fn grade(&self, _round: &Round<Self::Rules>, _saved: Saved) -> Option<Grading> {
        None
    }

    /// Whether a series without a name is saved even between its rounds, so that it can be resumed.
    fn is_series_under_way(_series: &Self::Series) -> bool {
        false
    }

    /// Whether a round that is given up stays in view, because an ending follows it or the answer has to be seen.
    fn stays_in_view(&self, series: &Self::Series, _round: &Round<Self::Rules>) -> bool {
        Self::final_score(series).is_some()
    }

    /// The score of a run that has ended. The host enters it among the high scores, and shows them.
    fn final_score(_series: &Self::Series) -> Option<Score> {
        None
    }

    /// A record of this series for `Saved::log`, such as a past lesson. The host rewrites it when the series changes.
    fn log_entry(_series: &Self::Series) -> Option<Logged<Self::Series>> {
        None
    }
}

/// What a mode is showing.
pub enum Stage<M: Mode> {
    Round(Round<M::Rules>),
    Interlude(M::Interlude),
}

impl<M: Mode> Stage<M> {
    pub fn round(&self) -> Option<&Round<M::Rules>> {
        match self {
            Self::Round(round) => Some(round),
            Self::Interlude(_) => None,
        }
    }

    /// Whether it is a round, and that has ended.
    pub fn is_over(&self) -> bool {
        self.round().is_some_and(Round::is_over)
    }
}

/// What a mode has for dealing.
pub struct Deal<'a> {
    pub dice: &'a mut Dice,
    /// Set if this is a day's puzzle, which must be the same for everyone.
    pub daily: Option<Edition>,
    /// Set if a friend has chosen the secret.
    pub challenge: Option<&'a Challenge>,
    /// This one, for a series that windows share.
    pub window: Window,
    pub saved: Saved<'a>,
    /// The round that has just been left for this one, if it had a move and had not ended.
    pub left: Option<RoundId>,
    pub changes: &'a mut DealChanges,
}

/// What the player's choice changes besides the series. The host saves it.
#[derive(Default)]
pub struct DealChanges {
    pub cards: Vec<CardChange>,
    /// A round that was left and is dealt again, which takes it out of the history.
    pub taken_up: Option<RoundId>,
}

/// What a round does to a flashcard, and what undoes that.
pub struct Grading {
    pub before: CardChange,
    pub after: CardChange,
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

/// How a daily or a challenge went, to tell a friend.
pub struct Ending {
    pub is_solved: bool,
    pub report: Report,
}

/// What the menu says of a mode, under the options that are chosen.
pub struct MenuSummary {
    pub explanation: Text,
    /// How far the player has come. Without it the menu shows their record.
    pub progress: Option<String>,
    pub shows_high_scores: bool,
}

impl MenuSummary {
    pub fn of(mode: &ModeInfo) -> Self {
        Self { explanation: mode.explanation, progress: None, shows_high_scores: false }
    }
}
