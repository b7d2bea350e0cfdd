//! Deals the match against the next opponent, and keeps the player's place.

use std::convert::Infallible;

use super::opponents::{self, Opponent, Standing};
use crate::engine::{Deal, Failure, Level, MenuSummary, Mode, ModeInfo, Moment, Report, Round, Saved, Stage};
use crate::games::tennis::options::CourtOptions;
use crate::games::tennis::rules::court::{Action, Court};
use crate::games::tennis::rules::details::{Details, Played};
use crate::games::tennis::rules::formats::Formats;
use crate::games::tennis::rules::moves::Setup;
use crate::games::tennis::rules::rally::Style;
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::wording;
use crate::text::locale::{court as t, games, tennis};

const SHARED_AS: &str = "tennis.tour";

pub struct Tour {
    pub court: Court,
    next_match: Setup,
}

/// Whom a match is against. `None` if it was saved with someone who has since left the tour.
pub fn opponent(round: &Round<Match>) -> Option<&'static Opponent> {
    Some(&opponents::all()[opponents::place_of(round.details().played.opponent.as_ref()?)?])
}

impl Mode for Tour {
    const INFO: ModeInfo = ModeInfo {
        waits: true,
        give_up_question: Some(games::ASK_GIVE_UP),
        gave_up: t::GAVE_UP,
        ..ModeInfo::new("tour", tennis::modes::TOUR, tennis::explanations::TOUR)
    };

    type Options = CourtOptions;
    type Rules = Match;
    type Series = Standing;
    type Interlude = Infallible;
    type Choice = Infallible;
    type Action = Action;
    type Event = Infallible;
    type Refusal = Infallible;

    fn new(options: &CourtOptions) -> Result<Self, Failure> {
        // Whatever a club has made of the name, the tour's matches are short.
        let next_match = Formats::default().setup("quick", Some([t::YOU, t::COMPUTER].map(Team::single)))?;
        Ok(Self { court: Court::new(options.offset), next_match })
    }

    fn deal(&mut self, standing: &mut Standing, _: Option<Infallible>, _: Deal) -> Stage<Self> {
        let opponent = standing.next();
        let mut setup = self.next_match.clone();
        setup.teams[Side::Two] = Team::single(opponent.name.get());
        let played =
            Played { opponent: Some(opponent.id.clone()), surface: opponent.surface, ..Played::default() };
        Stage::Round(Round::new(setup, Details { played, ..Details::default() }))
    }

    fn on_round_loaded(&mut self, round: &Round<Match>, moment: Moment) {
        self.court.take_up(
            round,
            Some(
                opponent(round)
                    .map_or_else(|| Style::of_level(Level::Normal), |opponent| opponent.style.clone()),
            ),
            moment.dice,
        );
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

    fn describe_paused(round: Option<&Round<Match>>, _: &Standing) -> String {
        wording::describe_paused(round)
    }

    fn on_menu(_: &CourtOptions, saved: Saved) -> MenuSummary {
        MenuSummary {
            progress: Some(saved.series::<Standing>(SHARED_AS).to_string()),
            ..MenuSummary::of(&Self::INFO)
        }
    }

    fn is_at_stake(round: &Round<Match>) -> bool {
        !round.moves().is_empty()
    }

    fn shared_series_name(&self) -> Option<String> {
        Some(SHARED_AS.into())
    }

    fn on_round_filed(&self, standing: &mut Standing, round: &Round<Match>) {
        if let Some(opponent) = opponent(round).filter(|_| round.is_over()) {
            standing.finish(&opponent.id, round.state().winner() == Some(Side::One));
        }
    }
}
