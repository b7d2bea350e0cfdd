//! A match on the court: steps each rally up to the present, plays for the computer, and scores each point.

use std::time::Duration;

use rand::RngExt;

use super::moves::Move;
use super::rally::{Ability, Aim, Bot, Metronome, Phase, Rally, Style, Surface};
use super::score::Side;
use super::state::Match;
use crate::engine::{Dice, Moment, Round};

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
}

impl Court {
    pub fn new(offset: i32) -> Self {
        let rally = Rally::new(Side::One, true, Default::default(), Surface::Hard, 0);
        Self { offset, computer: None, rally, metronome: Metronome::Waiting, near: Side::One, bot: None }
    }

    pub fn has_computer(&self) -> bool {
        self.computer.is_some()
    }

    pub fn is_persons(&self, side: Side) -> bool {
        side == Side::One || !self.has_computer()
    }

    /// Sets out a match that has been dealt or resumed.
    pub fn take_up(&mut self, round: &Round<Match>, computer: Option<Style>, dice: &mut Dice) {
        self.computer = computer;
        self.next_point(round, dice);
    }

    pub fn tick(&mut self, round: &mut Round<Match>, mut moment: Moment) {
        while self.metronome.takes_step(moment.now) {
            self.step(round, &mut moment);
        }
    }

    pub fn act(&mut self, action: Action, now: Duration) {
        match action {
            Action::Stroke(side, aim) => {
                if self.metronome.start(now) {
                    self.rally.press(side, if self.near == Side::One { aim } else { aim.mirrored() });
                }
            }
            Action::Pause => self.metronome.pause(),
            Action::PlayOn => self.metronome.play_on(now),
        }
    }

    fn next_point(&mut self, round: &Round<Match>, dice: &mut Dice) {
        let game = round.state();
        let mut abilities = [Ability { lag: self.offset, ..Ability::default() }; 2];
        if let Some(style) = self.computer.clone() {
            abilities[Side::Two] = style.ability;
            self.bot = Some(Bot::new(Side::Two, style, dice.random()));
        } else {
            self.near = round.setup().first_server.swapped_if(game.ends_swapped);
        }
        let surface = round.details().played.surface;
        self.rally = Rally::new(
            game.score.server(),
            game.score.serves_from_right(),
            abilities,
            surface,
            dice.random(),
        );
        self.metronome = Metronome::Waiting;
    }

    fn step(&mut self, round: &mut Round<Match>, moment: &mut Moment) {
        let was_over = matches!(self.rally.phase, Phase::Over { .. });
        if let Some(bot) = &mut self.bot {
            bot.play(&mut self.rally);
        }
        self.rally.step();
        match self.rally.phase {
            Phase::Ready if self.is_persons(self.rally.server) => self.metronome = Metronome::Waiting,
            Phase::Over { winner, how, .. } if !was_over && round.play(Move::Point(winner)).is_ok() => {
                round.details_mut().time_point(moment.clock);
                round.details_mut().played.count(&self.rally, winner, how);
            }
            Phase::Over { .. } if self.rally.has_been_seen() => self.next_point(round, moment.dice),
            _ => {}
        }
    }
}
