//! Tennis in a room. Each player is at the near end of their own screen, and a swing is judged by what they saw.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::options::{CourtOptions, GAME};
use super::rules::court::{Action, Court};
use super::rules::details::{Details, Played};
use super::rules::moves::Setup;
use super::rules::rally::{Aim, Phase};
use super::rules::score::Side;
use super::rules::state::Match;
use super::rules::team::Team;
use super::rules::wording;
use super::view::court_view::CourtView;
use super::view::pictures::{Look, Scene, ScoreBug};
use super::view::{calls, strokes};
use crate::engine::{Failure, Moment, PageInfo, Round};
use crate::room::{Contest, ContestInfo, Finished, Mark, Progress};
use crate::text::locale::room::tennis as t;
use crate::text::locale::{court, tennis, tr};
use crate::ui::{Heading, Ink, Input, Keys, Notice, Themed, Ui};

pub static ROOM: ContestInfo = ContestInfo {
    game: GAME,
    mode: "room",
    title: tennis::TITLE,
    about: t::ABOUT,
    players: 2..=2,
    is_live: true,
    open: |options, _| Ok(Box::new(Singles::new(options.typed())?)),
};

struct Singles {
    court: Court,
    round: Round<Match>,
    /// Whoever is being waited for, while the match is paused.
    away: Option<Side>,
    is_stopped: bool,
    is_filed: bool,
}

fn keys() -> Keys<Aim> {
    let mut keys = Keys::new();
    strokes::bind_for_one(&mut keys, |aim| aim);
    keys
}

impl Singles {
    fn new(options: &CourtOptions) -> Result<Self, Failure> {
        let played = Played { surface: options.surface, ..Played::default() };
        let round = Round::new(
            options.formats.setup(&options.format, None)?,
            Details { played, ..Details::default() },
        );
        Ok(Self { court: Court::new(0), round, away: None, is_stopped: false, is_filed: false })
    }
}

impl Contest for Singles {
    fn begin(&mut self, names: &[String], moment: Moment) {
        let last = self.round.setup();
        // They take turns to serve first.
        let first_server = last.first_server.swapped_if(self.round.is_over());
        let setup = Setup { teams: [&names[0], &names[1]].map(Team::single), first_server, ..last.clone() };
        let played = Played { surface: self.round.details().played.surface, ..Played::default() };
        (self.round, self.away, self.is_filed) =
            (Round::new(setup, Details { played, ..Details::default() }), None, false);
        self.is_stopped = false;
        self.court.take_up(&self.round, None, moment.dice);
    }

    fn progress(&self, player: usize) -> Progress {
        let (game, side) = (self.round.state(), Side::BOTH[player]);
        let mark = |winner: Side| if winner == side { Mark::Solved } else { Mark::Failed };
        let (score, marks) = (game.seen_by(side), Vec::from_iter(game.winner().map(mark)));
        Progress {
            rank: [i64::from(game.winner() == Some(side.other())), 0, 0],
            words: score.clone(),
            short: score,
            marks,
            is_done: self.is_over(),
        }
    }

    /// Not before its last point has been seen.
    fn is_over(&self) -> bool {
        self.round.is_over() && !self.court.metronome.is_running()
    }

    fn take_finished(&mut self) -> Vec<Finished> {
        let has_ended = self.round.is_over() || (self.is_stopped && self.round.is_under_way());
        let is_new = has_ended && !std::mem::replace(&mut self.is_filed, true);
        Vec::from_iter(is_new.then(|| Finished::new(&self.round, wording::report)))
    }

    fn stop(&mut self) {
        self.is_stopped = true;
        self.court.metronome.pause();
    }

    fn tick(&mut self, delays: &[Option<i32>], moment: Moment) {
        let away =
            Side::BOTH.into_iter().find(|&side| delays[side as usize].is_none() && !self.round.is_over());
        match (std::mem::replace(&mut self.away, away), away) {
            (None, Some(_)) => self.court.act(&mut self.round, Action::Pause, moment.now),
            (Some(_), None) if self.court.metronome.is_paused() => {
                self.court.act(&mut self.round, Action::PlayOn, moment.now)
            }
            _ => {}
        }
        // A delay holds for a whole point, so that it is never changed under a swing.
        if self.court.rally.phase == Phase::Ready {
            for (player, delay) in self.court.rally.players.iter_mut().zip(delays) {
                player.ability.lag = delay.unwrap_or(0);
            }
        }
        self.court.tick(&mut self.round, moment);
    }

    fn info(&self, _: usize) -> PageInfo {
        let heading = Heading::new(tennis::TITLE, wording::format_name(&self.round.setup().name));
        PageInfo { heading, help: tr!(court::HELP), hints: keys().hints(), ..PageInfo::default() }
    }

    fn input(&mut self, player: usize, input: &Input, moment: Moment) {
        let side = Side::BOTH[player];
        if let Some(aim) = keys().action(input).filter(|_| self.away.is_none() && !self.round.is_over()) {
            // The court takes left and right as they are from its own near end.
            let aim = if side == self.court.near { aim } else { aim.mirrored() };
            self.court.act(&mut self.round, Action::Stroke(side, aim), moment.now);
        }
    }

    fn draw(&self, player: Option<usize>, area: Rect, buffer: &mut Buffer, ui: &Ui) {
        let scene = Scene {
            rally: &self.court.rally,
            metronome: self.court.metronome,
            near: player.map_or(Side::One, |player| Side::BOTH[player]),
            looks: Look::USUAL.map(Some),
            cued: [true; 2],
            mood: None,
        };
        scene.draw_court(area, buffer, ui);
        let teams = &self.round.setup().teams;
        if self.court.rally.phase == Phase::Ready {
            scene.draw_names(&teams.each_ref().map(Team::to_string), area, buffer, ui);
        }
        Themed(&ScoreBug(&self.round), ui).render(area, buffer);
        let view = CourtView { court: &self.court, round: &self.round, now: ui.clock.now };
        let notice = match self.away {
            Some(side) => Notice::new(tr!(t::WAITS_FOR, name = teams[side]), Ink::Gold),
            None if self.is_over() => Notice::new(calls::score(view), Ink::Good),
            None => calls::prompt(view),
        };
        scene.draw_ball_and_words(&notice, area, buffer, ui);
    }
}
