//! One match against the computer.

use std::convert::Infallible;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::engine::{
    Deal, Failure, Level, Mode, ModeDescriptor, ModeInfo, Moment, PageInfo, Report, Response, Round, Screen,
    Stage, View,
};
use crate::games::tennis::options::CourtOptions;
use crate::games::tennis::rules::court::{Action, Court};
use crate::games::tennis::rules::details::{Details, Played};
use crate::games::tennis::rules::moves::{Move, Setup};
use crate::games::tennis::rules::rally::{Style, Surface};
use crate::games::tennis::rules::score::Side;
use crate::games::tennis::rules::state::Match;
use crate::games::tennis::rules::team::Team;
use crate::games::tennis::rules::wording;
use crate::games::tennis::view::court_screen::{CourtScreen, Extras};
use crate::games::tennis::view::court_view::CourtView;
use crate::games::tennis::view::how_to_play::HowToPlay;
use crate::games::tennis::view::pictures::Look;
use crate::text::locale::{Named, court as t, games, tennis};
use crate::ui::{Input, Notice, Themed, Ui};

pub const MODE: ModeDescriptor = ModeDescriptor::screen_only::<Play, PlayScreen>();

pub struct Play {
    court: Court,
    next_match: Setup,
    level: Level,
    surface: Surface,
}

/// Whether the player has ever won a point from the computer, after which the keys need no teaching.
type IsTaught = bool;

impl Mode for Play {
    const INFO: ModeInfo = ModeInfo {
        options: &["level", "format", "surface", "players"],
        waits: true,
        give_up_question: Some(games::ASK_GIVE_UP),
        gave_up: t::GAVE_UP,
        ..ModeInfo::new("play", tennis::modes::PLAY, tennis::explanations::PLAY)
    };

    type Options = CourtOptions;
    type Rules = Match;
    type Series = IsTaught;
    type Interlude = Infallible;
    type Choice = Infallible;
    type Action = Action;
    type Event = Infallible;
    type Refusal = Infallible;

    fn new(options: &CourtOptions) -> Result<Self, Failure> {
        let teams = options.players.clone().unwrap_or_else(|| [t::YOU, t::COMPUTER].map(Team::single));
        let next_match = options.formats.setup(&options.format, Some(teams))?;
        Ok(Self {
            court: Court::new(options.offset),
            next_match,
            level: options.level,
            surface: options.surface,
        })
    }

    fn deal(&mut self, _: &mut IsTaught, _: Option<Infallible>, _: Deal) -> Stage<Self> {
        let played = Played { surface: self.surface, ..Played::default() };
        Stage::Round(Round::new(
            self.next_match.clone(),
            Details { level: self.level, played, ..Details::default() },
        ))
    }

    fn on_round_loaded(&mut self, round: &Round<Match>, moment: Moment) {
        self.court.take_up(round, Some(Style::of_level(round.details().level)), moment.dice);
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

    fn describe_paused(round: Option<&Round<Match>>, _: &IsTaught) -> String {
        wording::describe_paused(round)
    }

    fn is_at_stake(round: &Round<Match>) -> bool {
        !round.moves().is_empty()
    }

    fn shared_series_name(&self) -> Option<String> {
        Some("tennis.taught".into())
    }

    fn on_round_filed(&self, is_taught: &mut IsTaught, round: &Round<Match>) {
        *is_taught |= round.moves().contains(&Move::Point(Side::One));
    }
}

pub struct PlayScreen(CourtScreen);

fn on_court<'a>(view: &View<'a, Play>) -> CourtView<'a> {
    CourtView::of(&view.mode.court, view)
}

impl Screen<Play> for PlayScreen {
    fn new(view: &View<Play>) -> Self {
        let needs_teaching =
            !view.series && view.round().moves().is_empty() && !view.mode.court.is_in_a_point();
        Self(if needs_teaching { CourtScreen::Introduction } else { CourtScreen::Playing })
    }

    fn reset(&mut self, _: &View<Play>) {
        self.0 = CourtScreen::Playing;
    }

    fn info(&self, view: &View<Play>) -> PageInfo {
        let round = view.round();
        let detail =
            format!("{} · {}", round.details().level.name(), wording::format_name(&round.setup().name));
        self.0.info(detail, t::REMATCH, on_court(view))
    }

    fn input(&mut self, input: &Input, view: &View<Play>) -> Response<Play> {
        self.0.input(input, on_court(view))
    }

    fn prompt(&self, view: &View<Play>) -> Notice {
        self.0.prompt(on_court(view))
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Play>, notice: &Notice) {
        let extras = Extras {
            rival: Look::USUAL[Side::Two],
            next: t::ENTER_REMATCH.get(),
            introduction: &|buffer| Themed(&HowToPlay { keys: t::lesson::FOR_ONE }, ui).render(area, buffer),
        };
        self.0.draw(area, buffer, ui, on_court(view), extras, notice);
    }
}
