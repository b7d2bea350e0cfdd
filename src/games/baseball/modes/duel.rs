//! The player and the computer each hide a number, and have the same innings to find the other's.

use std::convert::Infallible;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::{Deal, Failure, Mode, ModeDescriptor, ModeInfo, Moment, Report, Round, Stage, View};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::options::Options;
use crate::games::baseball::rules::details::Details;
use crate::games::baseball::rules::wording::Refusal;
use crate::games::baseball::rules::{Innings, Move, Pitch, Setup};
use crate::games::baseball::solver;
use crate::games::baseball::view::single::{SingleLines, SingleScreen, Titled};
use crate::text::locale::{Named, Text, baseball as t};

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Duel, SingleScreen, SingleLines>();

pub struct Duel {
    options: Options,
}

impl Mode for Duel {
    const INFO: ModeInfo = ModeInfo {
        options: &["level", "digits", "zero", "guesses", "assist"],
        ..ModeInfo::new("duel", t::modes::DUEL, t::explanations::DUEL)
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
        Ok(Self { options: options.clone() })
    }

    fn deal(&mut self, (): &mut (), _: Option<Infallible>, deal: Deal) -> Stage<Self> {
        let setup = Setup { duel: true, ..self.options.setup() };
        let Options { level, assist, .. } = self.options;
        let secret = setup.variant.numbers().choose(deal.dice).copied();
        Stage::Round(Round::new(
            setup,
            Details { secret, level, assist, luck: deal.dice.random(), ..Details::default() },
        ))
    }

    fn act(
        &mut self,
        round: &mut Round<Innings>,
        action: Action,
        moment: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let Some(players) = round.details().players else {
            let Action::Number(typed) = action else { return Err(Refusal::NotNow) };
            let number = batting::number_to_hide(&typed, round, moment.dice)?;
            round.details_mut().players = Some(number);
            return Ok(vec![Event::Hidden(number)]);
        };
        let mut events = batting::act(round, action)?;
        if let Some(board) = round.state().second_to_play() {
            let details = round.details();
            let guess = solver::opponent(board, details.level, &mut details.dice(board.pitches.len()));
            let counter = Pitch { guess, call: players.call(guess) };
            round.play(Move::Pitch(counter))?;
            events.push(Event::Countered(counter));
        }
        Ok(events)
    }

    fn report(round: &Round<Innings>) -> Report {
        batting::report(round)
    }

    fn describe_paused(round: Option<&Round<Innings>>, _: &()) -> String {
        batting::describe_paused(round)
    }

    fn is_at_stake(round: &Round<Innings>) -> bool {
        !batting::awaits_number(round)
    }
}

impl Titled for Duel {
    const HELP: Text = t::HELP_DUEL;

    fn whereabouts(view: &View<Self>) -> String {
        let round = view.round();
        format!("{} ({}) · {}", Self::INFO.name, round.details().level.name(), round.setup().variant)
    }
}
