//! Takes the player's calls, has the solver guess, and finds the slip in calls that cannot all be right.

use rand::RngExt;

use crate::engine::{Deal, Failure, Game, Moment, Report, Round, Verdict};
use crate::games::baseball::aside::Aside;
use crate::games::baseball::number::{Call, Number};
use crate::games::baseball::options::{Mode, Options};
use crate::games::baseball::rules::{Innings, Move, Outcome, Pitch};
use crate::games::baseball::solver;
use crate::games::baseball::wording::{self, Refusal};
use crate::text::locale::{Named, baseball as t, tr};
use crate::ui::Ink;
use crate::ui::Notice;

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

pub fn whereabouts(round: &Round<Innings>) -> String {
    format!("{} · {}", Mode::Reverse.name(), round.setup().variant)
}

pub fn opening(round: &Round<Innings>) -> String {
    tr!(t::THINK_OF_ONE, count = round.setup().variant.length())
}

/// All that an event says besides a bare call.
pub fn remark(event: Event) -> Option<Notice> {
    match event {
        Event::Called(_) => None,
        Event::Slip { number, inning, said } => {
            let right = number.call(said.guess);
            Some(Notice::refusal(tr!(
                t::WRONG_ANSWER,
                inning,
                guess = said.guess,
                number,
                right,
                said = said.call
            )))
        }
        Event::AllRight { number, guess } => {
            Some(Notice::new(tr!(t::RIGHT_ANSWERS, number, guess, call = number.call(guess)), Ink::Text))
        }
    }
}

pub fn ending(round: &Round<Innings>) -> Option<Notice> {
    let pitches = &round.state().first.pitches;
    Some(match round.outcome()? {
        Outcome::Won => {
            Notice::new(tr!(t::I_WON, count = pitches.len(), number = pitches.last()?.guess), Ink::Accent)
        }
        Outcome::Lost | Outcome::Drawn => Notice::new(t::I_LOST, Ink::Good),
    })
}

pub fn help() -> String {
    format!("{}\n{}", t::HELP, t::HELP_REVERSE)
}
