//! Takes the player's calls, has the solver guess, and finds the slip in calls that cannot all be right.

use rand::RngExt;

use crate::engine::{Deal, Failure, Game, Moment, Report, Round, Verdict};
use crate::games::baseball::aside::Aside;
use crate::games::baseball::number::{Call, Number};
use crate::games::baseball::options::Options;
use crate::games::baseball::rules::{Innings, Move, Outcome, Pitch};
use crate::games::baseball::solver;
use crate::games::baseball::wording::{self, Refusal};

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

impl Game for Reverse {
    type Options = Options;
    type Rules = Innings;
    type Series = ();
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn can_undo(&self) -> bool {
        true
    }

    fn new(options: &Options) -> Result<Self, Failure> {
        Ok(Self { options: options.clone(), guess: None })
    }

    fn deal(&mut self, (): &mut (), deal: Deal) -> Round<Innings> {
        Round::new(self.options.setup(), Aside { luck: deal.dice.random(), ..Aside::default() })
    }

    fn follow(&mut self, round: &Round<Innings>, _: Moment) {
        let board = &round.state().first;
        self.guess = None;
        if !round.is_over() {
            self.guess = Some(solver::advise(board, &mut round.aside().dice(board.pitches.len())).guess);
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
                self.follow(round, moment);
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

    fn report(&self, round: &Round<Innings>) -> Report {
        let pitches = &round.state().first.pitches;
        let label = pitches.last().map(|pitch| pitch.guess.to_string()).unwrap_or_default();
        Report { count: pitches.len() as u32, label, ..Report::default() }
    }

    fn verdict(&self, _: Outcome) -> Verdict {
        Verdict::Unranked
    }

    fn is_ranked(&self) -> bool {
        false
    }
}
