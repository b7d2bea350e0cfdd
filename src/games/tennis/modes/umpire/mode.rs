//! An umpired match: takes each point as it is given, and keeps the match's clock.

use std::convert::Infallible;

use crate::engine::{Deal, Failure, Mode, ModeInfo, Moment, Report, Round, Stage};
use crate::games::tennis::options::{BoardOptions, UMPIRE};
use crate::games::tennis::rules::details::Details;
use crate::games::tennis::rules::moves::{Move, Setup};
use crate::games::tennis::rules::score::{Side, Won};
use crate::games::tennis::rules::state::{Match, Refusal};
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::wording;
use crate::text::locale::{games, tennis as t};

pub enum Action {
    Play(Move),
    /// Swaps left and right, for an umpire on the other side.
    Mirror,
    /// All the moves, as a mend has left them.
    Rewrite(Vec<Move>),
    /// With the court's name, which may be empty.
    Rename([Team; 2], String),
}

pub struct Umpire {
    next_match: Setup,
    court: String,
}

impl Mode for Umpire {
    const INFO: ModeInfo = ModeInfo {
        options: &["format", "players", "court"],
        is_ranked: false,
        can_undo: true,
        waits: true,
        give_up_question: Some(games::ASK_GIVE_UP),
        ..ModeInfo::new(UMPIRE, t::modes::UMPIRE, t::SCOREBOARD_BLURB)
    };

    type Options = BoardOptions;
    type Rules = Match;
    type Series = ();
    type Interlude = Infallible;
    type Choice = Infallible;
    type Action = Action;
    /// What a point has won.
    type Event = Won;
    type Refusal = Refusal;

    fn new(options: &BoardOptions) -> Result<Self, Failure> {
        let setup = options.formats.setup(&options.format, options.players.clone())?;
        Ok(Self {
            next_match: Setup { first_server: options.first_server, ..setup },
            court: options.court.clone().unwrap_or_default(),
        })
    }

    fn deal(&mut self, (): &mut (), _: Option<Infallible>, _: Deal) -> Stage<Self> {
        Stage::Round(Round::new(
            self.next_match.clone(),
            Details { court: self.court.clone(), ..Details::default() },
        ))
    }

    fn act(&mut self, round: &mut Round<Match>, action: Action, moment: Moment) -> Result<Vec<Won>, Refusal> {
        match action {
            Action::Mirror => round.details_mut().mirrored ^= true,
            Action::Rewrite(moves) => round.rewrite(moves)?,
            Action::Rename(teams, court) => {
                round.details_mut().merged.clear();
                round.details_mut().court = court;
                round.relabel(Setup { teams, ..round.setup().clone() });
            }

            Action::Play(next) => {
                if let Some(won) = round.play(next)? {
                    round.details_mut().time_point(moment.clock);
                    return Ok(vec![won]);
                }
            }
        }
        Ok(Vec::new())
    }

    fn copy_to_options(&self, round: &Round<Match>, options: &mut BoardOptions) {
        let setup = round.setup();
        if setup.teams != self.next_match.teams {
            options.players = Some(setup.teams.clone());
        }
        options.format.clone_from(&setup.name);
        options.court = Some(round.details().court.clone()).filter(|name| !name.is_empty());
    }

    fn report(round: &Round<Match>) -> Report {
        wording::report(round)
    }

    fn describe_paused(round: Option<&Round<Match>>, (): &()) -> String {
        wording::describe_paused(round)
    }
}

/// The sides as the umpire sees them, the left one first.
pub fn ends(round: &Round<Match>) -> [Side; 2] {
    Side::BOTH.map(|side| side.swapped_if(round.state().ends_swapped != round.details().mirrored))
}

/// The seconds played by `now`, while the match's clock is running.
pub fn running_time(round: &Round<Match>, now: i64) -> Option<i64> {
    if round.is_over() { None } else { round.details().clock?.running(now) }
}

/// The seconds of rest that the last point has earned: none after a set's first game, or within a tiebreak.
pub fn rest(game: &Match) -> Option<u32> {
    let (at_change, after_set) = game.score.format.rests();
    match game.last.filter(|_| !game.has_ended())?.won {
        Won::Set => Some(after_set),
        Won::Game if game.change_ends && game.score.games[0] + game.score.games[1] > 1 => Some(at_change),
        Won::Point | Won::Game | Won::Match => None,
    }
}
