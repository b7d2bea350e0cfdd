//! The player finds the computer's number. The daily and challenges are played in it too.

use std::convert::Infallible;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::{Deal, Failure, Mode, ModeDescriptor, ModeInfo, Moment, Report, Round, Stage, View};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::options::Options;
use crate::games::baseball::rules::details::Details;
use crate::games::baseball::rules::wording::Refusal;
use crate::games::baseball::rules::{Innings, Setup};
use crate::games::baseball::view::single::{SingleLines, SingleScreen, Titled};
use crate::text;
use crate::text::locale::{Text, baseball as t};

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Solo, SingleScreen, SingleLines>();

pub struct Solo {
    options: Options,
}

impl Mode for Solo {
    const INFO: ModeInfo = ModeInfo {
        options: &["digits", "zero", "guesses", "assist"],
        ..ModeInfo::new("solo", t::modes::SOLO, t::explanations::SOLO)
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
        let setup = Setup { coach_is_paid: deal.daily.is_some(), ..self.options.setup() };
        let numbers = setup.variant.numbers();
        let secret = if let Some(edition) = deal.daily {
            numbers.get((text::fingerprint(0, &edition.to_string()) % numbers.len() as u64) as usize).copied()
        } else if let Some(challenge) = deal.challenge {
            setup.variant.read(&challenge.secret).ok()
        } else {
            numbers.choose(deal.dice).copied()
        };
        let details =
            Details { secret, assist: self.options.assist, luck: deal.dice.random(), ..Details::default() };
        Stage::Round(Round::new(setup, details))
    }

    fn act(&mut self, round: &mut Round<Innings>, action: Action, _: Moment) -> Result<Vec<Event>, Refusal> {
        batting::act(round, action)
    }

    fn report(round: &Round<Innings>) -> Report {
        batting::report(round)
    }

    fn describe_paused(round: Option<&Round<Innings>>, _: &()) -> String {
        batting::describe_paused(round)
    }
}

impl Titled for Solo {
    const HELP: Text = t::HELP_SOLO;

    fn whereabouts(view: &View<Self>) -> String {
        let variant = view.round().setup().variant;
        view.occasion.map_or_else(|| variant.to_string(), |occasion| format!("{occasion} · {variant}"))
    }
}
