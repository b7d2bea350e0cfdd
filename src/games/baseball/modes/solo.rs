//! The player finds the computer's number. The daily and challenges are played in it too.

use std::convert::Infallible;

use rand::RngExt;
use rand::seq::IndexedRandom;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::engine::{
    Deal, Failure, Lines, Mode, ModeDescriptor, ModeInfo, Moment, PageInfo, Report, Response, Round, Screen,
    Stage, View,
};
use crate::games::baseball::batting::{self, Action, Event};
use crate::games::baseball::options::Options;
use crate::games::baseball::rules::Innings;
use crate::games::baseball::rules::details::Details;
use crate::games::baseball::rules::wording::Refusal;
use crate::games::baseball::view::batter::Batter;
use crate::games::baseball::view::{commentary, lines};
use crate::text;
use crate::text::locale::baseball as t;
use crate::ui::{Heading, Input, Notice, Ui};

pub const MODE: ModeDescriptor = ModeDescriptor::new::<Solo, SoloScreen, SoloLines>();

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
        let setup = self.options.setup();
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

fn whereabouts(view: &View<Solo>) -> String {
    let variant = view.round().setup().variant;
    view.occasion.map_or_else(|| variant.to_string(), |occasion| format!("{occasion} · {variant}"))
}

pub struct SoloScreen(Batter);

impl Screen<Solo> for SoloScreen {
    fn new(_: &View<Solo>) -> Self {
        Self(Batter::default())
    }

    fn info(&self, view: &View<Solo>) -> PageInfo {
        Batter::info(view.round(), Heading::new(t::TITLE, whereabouts(view)), t::HELP_SOLO)
    }

    fn input(&mut self, input: &Input, view: &View<Solo>) -> Response<Solo> {
        self.0.input(input, view.round())
    }

    fn show(&mut self, events: &[Event], view: &View<Solo>) -> Option<Notice> {
        self.0.show(events, view.round(), view.now)
    }

    fn prompt(&self, view: &View<Solo>) -> Notice {
        Batter::prompt(view.round())
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Solo>, notice: &Notice) {
        self.0.draw(area, buffer, ui, view.round(), None, notice);
    }
}

#[derive(Default)]
pub struct SoloLines;

impl Lines<Solo> for SoloLines {
    fn greet(&self, view: &View<Solo>) -> Vec<String> {
        lines::greet(&whereabouts(view), view.round())
    }

    fn state(&self, view: &View<Solo>) -> Vec<String> {
        lines::state(view.round())
    }

    fn help(&self, _: &View<Solo>) -> String {
        commentary::help(t::HELP_SOLO)
    }

    fn read(&mut self, typed: &str, _: &View<Solo>) -> Response<Solo> {
        Response::act(Action::Number(typed.into()))
    }

    fn command(&mut self, typed: &str, _: &View<Solo>) -> Option<Response<Solo>> {
        lines::hint(typed)
    }

    fn tell(&self, &event: &Event, _: &View<Solo>) -> Vec<String> {
        lines::tell(event)
    }
}
