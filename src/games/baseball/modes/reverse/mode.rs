//! Takes the player's calls, has the solver guess, and finds the slip in calls that cannot all be right.

use std::convert::Infallible;

use rand::RngExt;

use crate::engine::{Deal, Failure, Mode, ModeInfo, Moment, Report, Round, Stage};
use crate::games::baseball::options::Options;
use crate::games::baseball::rules::details::Details;
use crate::games::baseball::rules::number::{Call, Number};
use crate::games::baseball::rules::wording::{self, Refusal};
use crate::games::baseball::rules::{Innings, Move, Pitch};
use crate::games::baseball::{batting, solver};
use crate::text::locale::baseball as t;

pub enum Action {
    /// The call for the computer's guess.
    Answer(Call),
    /// The player's number, to check their calls against.
    Tell(String),
}

#[derive(Clone, Copy)]
pub enum Event {
    Called(Pitch),
    /// The first call that does not go with the player's number.
    Slip {
        number: Number,
        inning: usize,
        said: Pitch,
    },
    /// Every call goes with it, and `guess` still waits for its own.
    AllRight {
        number: Number,
        guess: Number,
    },
}

pub struct Reverse {
    options: Options,
    /// The guess that waits for its call.
    pub guess: Option<Number>,
}

impl Mode for Reverse {
    const INFO: ModeInfo = ModeInfo {
        options: &["digits", "zero", "guesses"],
        is_ranked: false,
        can_undo: true,
        ..ModeInfo::new("reverse", t::modes::REVERSE, t::explanations::REVERSE)
    };

    type Options = Options;
    type Rules = Innings;
    type Series = ();
    type Interlude = Infallible;
    type Choice = Infallible;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { options: options.clone(), guess: None })
    }

    fn deal(&mut self, (): &mut (), _: Option<Infallible>, deal: Deal) -> Stage<Self> {
        Stage::Round(Round::new(
            self.options.setup(),
            Details { luck: deal.dice.random(), ..Details::default() },
        ))
    }

    fn on_round_loaded(&mut self, round: &Round<Innings>, _: Moment) {
        let board = &round.state().first;
        self.guess = None;
        if !round.is_over() {
            self.guess = Some(solver::advise(board, &mut round.details().dice(board.pitches.len())).guess);
        }
    }

    fn act(
        &mut self,
        round: &mut Round<Innings>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let guess = self.guess.ok_or(Refusal::NotNow)?;
        let event = match action {
            Action::Answer(call) => {
                let pitch = Pitch { guess, call };
                round.play(Move::Pitch(pitch))?;
                self.on_round_loaded(round, moment);
                Event::Called(pitch)
            }
            Action::Tell(typed) => {
                let number = wording::read(round.setup().variant, &typed)?;
                match (1..).zip(&round.state().first.pitches).find(|(_, pitch)| !pitch.fits(number)) {
                    Some((inning, &said)) => Event::Slip { number, inning, said },
                    None => Event::AllRight { number, guess },
                }
            }
        };
        Ok(vec![event])
    }

    fn report(round: &Round<Innings>) -> Report {
        let pitches = &round.state().first.pitches;
        let label = pitches.last().map(|pitch| pitch.guess.to_string()).unwrap_or_default();
        Report { count: pitches.len() as u32, label, ..Report::default() }
    }

    fn describe_paused(round: Option<&Round<Innings>>, _: &()) -> String {
        batting::describe_paused(round)
    }
}
