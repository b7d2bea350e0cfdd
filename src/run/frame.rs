//! What every run's screen has round its game: the bar, the crossroads and the victory, with their keys.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::cast::Charm;
use super::journey::{Journey, Offer, Pick};
use super::view::{Bar, Cards, Standing, Victory};
use crate::engine::{HighScores, Mode, PageInfo, Response};
use crate::text::locale::{Text, run as t, scores, tr};
use crate::text::thousands;
use crate::ui::{self, Heading, Input, Key, Keys, Target, Themed, Ui};

/// How long the last boss's round stays in view before the victory.
const LAST_LOOK: Duration = Duration::from_millis(1500);

pub struct Frame {
    /// Among the offers.
    cursor: usize,
    /// When the round or the crossroads came.
    opened: Duration,
    /// When the round last changed.
    moved: Duration,
}

#[derive(Clone, Copy)]
enum Press {
    Pick(Pick),
    Move(isize),
}

impl Frame {
    pub fn new<C: Charm>(journey: &Journey<C>, now: Duration) -> Self {
        let highest_level = journey.offers.iter().rposition(|offer| matches!(offer, Offer::Level(_)));
        Self { cursor: highest_level.unwrap_or(0), opened: now, moved: now }
    }

    pub fn on_move(&mut self, now: Duration) {
        self.moved = now;
    }

    /// When the victory begins, if there is one.
    fn victory_at<C: Charm>(&self, journey: &Journey<C>) -> Option<Duration> {
        journey.is_at_victory().then_some(self.moved + LAST_LOOK)
    }

    fn keys<C: Charm>(&self, journey: &Journey<C>) -> Keys<Press> {
        let mut keys = Keys::new();
        if journey.can_go_on() {
            keys.bind(Key::Char('g'), t::GO_ON, Press::Pick(Pick::GoOn));
        } else if !journey.has_ended() {
            let digits = ('1'..).zip(0..journey.offers.len());
            keys.group(
                digits.map(|(digit, place)| (Key::Char(digit), Press::Pick(Pick::Offer(place)))),
                t::TAKE,
            );
            keys.group([(Key::Left, Press::Move(-1)), (Key::Right, Press::Move(1))], t::LOOK)
                .or([Key::Up, Key::Down]);
            keys.bind(Key::Enter, t::TAKE_THIS, Press::Pick(Pick::Offer(self.cursor)));
        }
        keys
    }

    /// `scores` are those that the run would be ranked among.
    pub fn heading(title: Text, detail: String, scores: Option<HighScores>) -> Heading {
        let best = scores.and_then(|scores| Some(scores.best.first()?.points));
        // A run has no use for the streak, which an empty status would give way to.
        let status = best.map_or(" ".into(), |best| tr!(scores::BEST, score = thousands(best as usize)));
        Heading { status, ..Heading::new(title, detail) }
    }

    /// For a crossroads or a victory, which have none of the game's keys. `page` has the heading and the help.
    pub fn info<C: Charm>(&self, journey: &Journey<C>, page: PageInfo, now: Duration) -> PageInfo {
        // An `Enter` that was meant for the last word must not skip the victory.
        if self.victory_at(journey).is_some_and(|at| now < at) {
            return PageInfo { covers_round: true, ..page };
        }
        PageInfo { hints: self.keys(journey).hints(), ..page }
    }

    /// For the same.
    pub fn input<C: Charm, M: Mode<Choice = Pick>>(
        &mut self,
        input: &Input,
        journey: &Journey<C>,
    ) -> Response<M> {
        let press = match *input {
            Input::Click(Target::Item(place)) => Some(Press::Pick(Pick::Offer(place))),
            _ => self.keys(journey).action(input),
        };
        match press {
            Some(Press::Pick(pick)) => return Response::choose(pick),
            Some(Press::Move(by)) => self.cursor = ui::step(self.cursor, by, journey.offers.len()),
            None => {}
        }
        Response::Nothing
    }

    pub fn draw_crossroads<C: Charm>(
        &self,
        standing: &Standing<C>,
        area: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
    ) {
        Themed(&Cards { standing, cursor: self.cursor, since: self.opened }, ui).render(area, buffer);
    }

    /// `round` draws the game in what the bar leaves.
    pub fn draw_round<C: Charm>(
        &self,
        standing: &Standing<C>,
        area: Rect,
        buffer: &mut Buffer,
        ui: &Ui,
        round: impl FnOnce(Rect, &mut Buffer),
    ) {
        match self.victory_at(standing.journey) {
            Some(since) if ui.clock.now >= since => {
                return Themed(&Victory { standing, since }, ui).render(area, buffer);
            }
            Some(at) => ui.clock.wake_at(at),
            None => {}
        }
        let bar = Bar { standing, is_at_crossroads: false, opened: self.opened, moved: self.moved };
        let (top, rest) = bar.split(area);
        round(rest, buffer);
        Themed(&bar, ui).render(top, buffer);
    }
}
