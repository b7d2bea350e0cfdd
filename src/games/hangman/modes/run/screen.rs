//! A run's screen: the stage, in the frame that every run has.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::mode::{self, Run};
use crate::engine::{PageInfo, Response, Screen, View};
use crate::games::hangman::rules::guessing::Played;
use crate::games::hangman::view::guesser::{Guesser, Shown};
use crate::games::hangman::view::wording;
use crate::run::Frame;
use crate::text::locale::{hangman, run as t, tr};
use crate::text::thousands;
use crate::ui::{Ink, Input, Notice, Themed, Ui};

pub struct RunScreen {
    frame: Frame,
    /// `None` at a crossroads.
    guesser: Option<Guesser>,
}

impl Screen<Run> for RunScreen {
    fn new(view: &View<Run>) -> Self {
        Self {
            frame: Frame::new(&view.series.journey, view.now),
            guesser: view.stage.round().map(Guesser::new),
        }
    }

    fn preamble(view: &View<Run>) -> Option<Notice> {
        Some(Notice::new(view.mode.deck.warning()?, Ink::Quiet))
    }

    fn info(&self, view: &View<Run>) -> PageInfo {
        let scores = view.mode.is_on_whole_language.then(|| view.saved.high_scores("hangman"));
        let heading = Frame::heading(hangman::TITLE, mode::whereabouts(view), scores);
        let (journey, help) = (&view.series.journey, mode::help(view));
        match self.guesser.as_ref().zip(view.stage.round()) {
            Some((guesser, round)) if !journey.is_at_victory() => guesser.info(round, heading, help),
            _ => self.frame.info(journey, PageInfo { heading, help, ..PageInfo::default() }, view.now),
        }
    }

    fn input(&mut self, input: &Input, view: &View<Run>) -> Response<Run> {
        let journey = &view.series.journey;
        match self.guesser.as_mut().zip(view.stage.round()) {
            Some((guesser, round)) if !journey.is_at_victory() => guesser.input(input, round).into(),
            _ => self.frame.input(input, journey),
        }
    }

    fn show(&mut self, played: &[Played], view: &View<Run>) -> Option<Notice> {
        self.frame.on_move(view.now);
        let (guesser, round) = self.guesser.as_mut().zip(view.stage.round())?;
        let notice = guesser.show(played, round, view.options.look, view.now);
        let Some(reward) = view.series.reward.filter(|_| view.series.journey.is_under_way()) else {
            return notice;
        };
        guesser.timeline.take_back(view.series.misses..round.state().misses, view.now);
        let slips = Notice::new(wording::slips(round).unwrap_or_default(), Ink::Text);
        Some(slips.followed_by(&Notice::new(reward, Ink::Good)))
    }

    fn prompt(&self, view: &View<Run>) -> Notice {
        match self.guesser.as_ref().zip(view.stage.round()) {
            Some((_, round)) if view.series.journey.done.is_empty() && !round.is_over() => {
                Notice::new(t::hangman::OPENING, Ink::Text)
            }
            Some((guesser, round)) => guesser.prompt(round),
            None => Notice::default(),
        }
    }

    fn draw(&self, area: Rect, buffer: &mut Buffer, ui: &Ui, view: &View<Run>, notice: &Notice) {
        let (progress, standing) = (view.series, mode::standing(view));
        let Some((guesser, round)) = self.guesser.as_ref().zip(view.stage.round()) else {
            return self.frame.draw_crossroads(&standing, area, buffer, ui);
        };
        let shown = Shown::of(round);
        let worth =
            tr!(t::hangman::WORTH, points = thousands(progress.worth(&shown.board).points() as usize));
        let relieved = shown.board.relieved(progress.misses);
        let mut scene = guesser.scene(&shown, view.options.look, notice);
        if !round.is_over() {
            scene.stake = &worth;
        }
        if round.is_over() && progress.journey.is_under_way() {
            scene.shown_on_figure = &relieved;
        }
        self.frame.draw_round(&standing, area, buffer, ui, |stage, buffer| {
            Themed(&scene, ui).render(stage, buffer)
        });
    }
}
