//! Deals two friends' matches, in which they take turns to serve first.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::engine::{Deal, Failure, Mode, ModeInfo, Moment, Report, Round, Stage};
use crate::games::tennis::options::CourtOptions;
use crate::games::tennis::rules::court::{Action, Court};
use crate::games::tennis::rules::details::{Details, Played};
use crate::games::tennis::rules::moves::Setup;
use crate::games::tennis::rules::rally::Surface;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::wording;
use crate::text::locale::{games, tennis};

pub struct Versus {
    pub court: Court,
    next_match: Setup,
    surface: Surface,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    teams: Option<[Team; 2]>,
    wins: [u32; 2],
}

impl Tally {
    /// Of the matches between these two.
    pub fn wins(&self, teams: &[Team; 2]) -> [u32; 2] {
        if self.teams.as_ref() == Some(teams) { self.wins } else { [0; 2] }
    }
}

/// The friends go back to 0 : 0.
pub struct NewTally;

impl Mode for Versus {
    const INFO: ModeInfo = ModeInfo {
        options: &["format", "surface", "players"],
        is_ranked: false,
        waits: true,
        give_up_question: Some(games::ASK_GIVE_UP),
        ..ModeInfo::new("versus", tennis::modes::VERSUS, tennis::explanations::VERSUS)
    };

    type Options = CourtOptions;
    type Rules = Match;
    type Series = Tally;
    type Interlude = Infallible;
    type Choice = NewTally;
    type Action = Action;
    type Event = Infallible;
    type Refusal = Infallible;

    fn new(options: &CourtOptions) -> Result<Self, Failure> {
        let next_match =
            options.formats.setup(&options.format, options.players.clone().or(options.friends.clone()))?;
        Ok(Self { court: Court::new(options.offset), next_match, surface: options.surface })
    }

    fn deal(&mut self, tally: &mut Tally, choice: Option<NewTally>, _: Deal) -> Stage<Self> {
        if choice.is_some() {
            *tally = Tally::default();
        }
        let [first, second] = tally.wins(&self.next_match.teams);
        let setup =
            Setup { first_server: Side::One.swapped_if(first % 2 != second % 2), ..self.next_match.clone() };
        let played = Played { surface: self.surface, ..Played::default() };
        Stage::Round(Round::new(setup, Details { played, ..Details::default() }))
    }

    fn on_round_loaded(&mut self, round: &Round<Match>, moment: Moment) {
        self.court.take_up(round, None, moment.dice);
    }

    fn tick(&mut self, round: &mut Round<Match>, moment: Moment) {
        self.court.tick(round, moment);
    }

    fn act(
        &mut self,
        round: &mut Round<Match>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Infallible>, Infallible> {
        self.court.act(round, action, moment.now);
        Ok(Vec::new())
    }

    fn report(round: &Round<Match>) -> Report {
        wording::report(round)
    }

    fn describe_paused(round: Option<&Round<Match>>, _: &Tally) -> String {
        wording::describe_paused(round)
    }

    fn shared_series_name(&self) -> Option<String> {
        Some("tennis.friends".into())
    }

    fn on_round_filed(&self, tally: &mut Tally, round: &Round<Match>) {
        if let Some(winner) = round.state().winner() {
            let teams = &round.setup().teams;
            let mut wins = tally.wins(teams);
            wins[winner] = wins[winner].saturating_add(1);
            *tally = Tally { teams: Some(teams.clone()), wins };
        }
    }
}
