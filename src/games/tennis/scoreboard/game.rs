//! An umpired match: takes each point as it is given, and keeps the match's clock.

use crate::engine::{Deal, Failure, Game, Moment, Report, Round, Verdict};
use crate::games::tennis::aside::Aside;
use crate::games::tennis::options::BoardOptions;
use crate::games::tennis::rules::{Move, Setup};
use crate::games::tennis::score::{Side, Won};
use crate::games::tennis::state::{Match, Refusal};
use crate::games::tennis::team::Team;
use crate::games::tennis::wording;

pub enum Action {
    Play(Move),
    /// Swaps left and right, for an umpire on the other side.
    Mirror,
    /// All the moves, as a mend has left them.
    Rewrite(Vec<Move>),
    Rename([Team; 2]),
}

pub struct Umpire {
    next_match: Setup,
}

impl Game for Umpire {
    type Options = BoardOptions;
    type Rules = Match;
    type Series = ();
    type Action = Action;
    /// What a point has won.
    type Event = Won;
    type Refusal = Refusal;

    fn can_undo(&self) -> bool {
        true
    }

    fn new(options: &BoardOptions) -> Result<Self, Failure> {
        let setup = options.formats.setup(&options.format, options.players.clone())?;
        Ok(Self { next_match: Setup { first_server: options.first_server, ..setup } })
    }

    fn deal(&mut self, (): &mut (), _: Deal) -> Round<Match> {
        Round::new(self.next_match.clone(), Aside::default())
    }

    fn act(&mut self, round: &mut Round<Match>, action: Action, moment: Moment) -> Result<Vec<Won>, Refusal> {
        match action {
            Action::Mirror => round.aside_mut().mirrored ^= true,
            Action::Rewrite(moves) => round.rewrite(moves)?,
            Action::Rename(teams) => round.relabel(Setup { teams, ..round.setup().clone() }),
            Action::Play(next) => {
                if let Some(won) = round.play(next)? {
                    round.aside_mut().time_point(moment.clock);
                    return Ok(vec![won]);
                }
            }
        }
        Ok(Vec::new())
    }

    fn describe(&self, round: &Round<Match>, options: &mut BoardOptions) {
        let setup = round.setup();
        if setup.teams != self.next_match.teams {
            options.players = Some(setup.teams.clone());
            options.format.clone_from(&setup.name);
        }
    }

    fn waits(&self, round: &Round<Match>, (): &()) -> bool {
        !round.is_over() && !round.moves().is_empty()
    }

    fn report(&self, round: &Round<Match>) -> Report {
        wording::report(round)
    }

    fn verdict(&self, _: Side) -> Verdict {
        Verdict::Unranked
    }

    fn is_ranked(&self) -> bool {
        false
    }
}

/// The sides as the umpire sees them, the left one first.
pub fn ends(round: &Round<Match>) -> [Side; 2] {
    Side::BOTH.map(|side| side.swapped_if(round.state().ends_swapped != round.aside().mirrored))
}

/// The seconds played by `now`, while the match's clock is running.
pub fn running_time(round: &Round<Match>, now: i64) -> Option<i64> {
    if round.is_over() { None } else { round.aside().clock?.running(now) }
}

/// The seconds of rest that the last point has earned: none after a set's first game, or within a tiebreak.
pub fn rest(game: &Match) -> Option<u32> {
    match game.last?.won {
        Won::Set => Some(120),
        Won::Game if game.change_ends && game.score.games[0] + game.score.games[1] > 1 => Some(90),
        Won::Point | Won::Game | Won::Match => None,
    }
}
