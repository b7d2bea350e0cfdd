//! A match on the court: steps each rally up to the present, plays for the computer, and scores each point.

use std::time::Duration;

use rand::RngExt;

use super::details::PointSoFar;
use super::moves::Move;
use super::rally::{Ability, Aim, Bot, Metronome, Phase, Rally, Style, Surface};
use super::score::Side;
use super::state::Match;
use crate::engine::{Dice, Moment, Round};

/// No point is played again for longer than this, in milliseconds.
const LONGEST_POINT: i32 = 600_000;

#[derive(Clone, Copy)]
pub enum Action {
    /// Left and right are the screen's.
    Stroke(Side, Aim),
    Pause,
    PlayOn,
}

pub struct Court {
    /// How many milliseconds late the player's keys come.
    offset: i32,
    /// How the computer plays. `None` between two people.
    computer: Option<Style>,
    pub rally: Rally,
    pub metronome: Metronome,
    /// Who is at the bottom of the picture. That changes between points, and never within one.
    pub near: Side,
    pub bot: Option<Bot>,
    point: PointSoFar,
}

impl Court {
    pub fn new(offset: i32) -> Self {
        let rally = Rally::new(Side::One, true, Default::default(), Surface::Hard, 0);
        Self {
            offset,
            computer: None,
            rally,
            metronome: Metronome::Waiting,
            near: Side::One,
            bot: None,
            point: PointSoFar::default(),
        }
    }

    pub fn has_computer(&self) -> bool {
        self.computer.is_some()
    }

    pub fn is_persons(&self, side: Side) -> bool {
        side == Side::One || !self.has_computer()
    }

    /// Sets out a match that has been dealt or resumed. A point that was paused goes on from where it was.
    pub fn take_up(&mut self, round: &Round<Match>, computer: Option<Style>, dice: &mut Dice) {
        self.computer = computer;
        let Some(point) = round.details().played.point.clone() else {
            return self.next_point(round, dice.random());
        };
        self.next_point(round, point.seed);
        loop {
            let now = self.rally.time;
            for &(_, side, aim) in point.keys.iter().filter(|key| key.0 == now) {
                self.rally.press(side, aim);
            }
            if now >= point.time.min(LONGEST_POINT) {
                break;
            }
            self.advance();
        }
        (self.point, self.metronome) = (point, Metronome::Paused);
    }

    /// Whether a point has begun and has not been decided.
    pub fn is_in_a_point(&self) -> bool {
        !self.point.keys.is_empty() && !matches!(self.rally.phase, Phase::Over { .. })
    }

    pub fn tick(&mut self, round: &mut Round<Match>, mut moment: Moment) {
        while self.metronome.takes_step(moment.now) {
            self.step(round, &mut moment);
        }
    }

    pub fn act(&mut self, round: &mut Round<Match>, action: Action, now: Duration) {
        match action {
            Action::Stroke(side, aim) => {
                if self.metronome.start(now) {
                    let aim = if self.near == Side::One { aim } else { aim.mirrored() };
                    self.point.keys.push((self.rally.time, side, aim));
                    self.rally.press(side, aim);
                }
            }
            Action::Pause => {
                self.metronome.pause();
                if self.is_in_a_point() {
                    round.details_mut().played.point =
                        Some(PointSoFar { time: self.rally.time, ..self.point.clone() });
                }
            }
            Action::PlayOn => self.metronome.play_on(now),
        }
    }

    fn next_point(&mut self, round: &Round<Match>, seed: u64) {
        self.point = PointSoFar { seed, ..PointSoFar::default() };
        let game = round.state();
        let mut abilities = [Ability { lag: self.offset, ..Ability::default() }; 2];
        if let Some(style) = self.computer.clone() {
            abilities[Side::Two] = style.ability;
            self.bot = Some(Bot::new(Side::Two, style, round.details().played.habits.clone(), !seed));
        } else {
            self.near = round.setup().first_server.swapped_if(game.ends_swapped);
        }
        let surface = round.details().played.surface;
        self.rally =
            Rally::new(game.score.server(), game.score.serves_from_right(), abilities, surface, seed);
        self.metronome = Metronome::Waiting;
    }

    fn advance(&mut self) {
        if let Some(bot) = &mut self.bot {
            bot.play(&mut self.rally);
        }
        self.rally.step();
    }

    fn step(&mut self, round: &mut Round<Match>, moment: &mut Moment) {
        let was_over = matches!(self.rally.phase, Phase::Over { .. });
        self.advance();
        match self.rally.phase {
            Phase::Ready if self.is_persons(self.rally.server) => self.metronome = Metronome::Waiting,
            Phase::Over { winner, how, .. } if !was_over && round.play(Move::Point(winner)).is_ok() => {
                round.details_mut().time_point(moment.clock);
                let played = &mut round.details_mut().played;
                played.count(&self.rally, winner, how);
                played.point = None;
                played.habits = self.bot.as_ref().map(|bot| bot.habits.clone()).unwrap_or_default();
            }
            Phase::Over { .. } if self.rally.has_been_seen() => self.next_point(round, moment.dice.random()),
            _ => {}
        }
    }
}
