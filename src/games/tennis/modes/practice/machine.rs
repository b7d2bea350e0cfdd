//! The ball machine. It sends one ball after another until the player stops swinging. Nothing is scored or filed.

use std::collections::VecDeque;

use rand::RngExt;

use super::lessons::Lesson;
use crate::engine::{Dice, Moment};
use crate::games::tennis::options::{CourtOptions, OFFSET_STEP, OFFSETS};
use crate::games::tennis::rules::rally::{Ability, Aim, Fault, Metronome, Phase, Rally, Surface};
use crate::games::tennis::rules::score::Side;

/// Good balls that pass a lesson.
pub const GOAL: u32 = 3;
/// The tendency is of the latest swings, and says nothing from too few.
const SWINGS_KEPT: usize = 15;
const FEWEST_SWINGS: usize = 5;
/// A swing further out than this many milliseconds was not meant for the ball.
const STRAY: i32 = 400;

#[derive(Clone, Copy)]
pub enum Action {
    Stroke(Aim),
    Pause,
    PlayOn,
    Skip,
    StartAgain,
}

/// What came of a ball.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Good,
    OtherShot,
    ShortLob,
    Fault(Fault),
    Missed,
}

pub struct Practice {
    surface: Surface,
    pub offset: i32,
    pub lesson: Lesson,
    pub good_balls: u32,
    pub mark: Option<Mark>,
    /// How late each key came, before the offset. The latest is last.
    pub swings: VecDeque<i32>,
    has_swung: bool,
    pub rally: Rally,
    pub metronome: Metronome,
}

impl Practice {
    pub fn new(options: &CourtOptions, dice: &mut Dice) -> Self {
        let mut practice = Self {
            surface: options.surface,
            offset: options.offset,
            lesson: Lesson::Middle,
            good_balls: 0,
            mark: None,
            swings: VecDeque::new(),
            has_swung: false,
            rally: Rally::new(Side::Two, true, Default::default(), options.surface, 0),
            metronome: Metronome::Waiting,
        };
        practice.set_out(dice);
        practice
    }

    /// How late the keys tend to come: their median, as an offset that can be stored.
    pub fn tendency(&self) -> Option<i32> {
        if self.swings.len() < FEWEST_SWINGS {
            return None;
        }
        let mut sorted = Vec::from(self.swings.clone());
        sorted.sort_unstable();
        let steps = (sorted[sorted.len() / 2] as f32 / OFFSET_STEP as f32).round() as i32;
        Some((steps * OFFSET_STEP).clamp(*OFFSETS.start(), *OFFSETS.end()))
    }

    fn begin(&mut self, lesson: Lesson, dice: &mut Dice) {
        self.lesson = lesson;
        self.good_balls = 0;
        self.metronome = Metronome::Waiting;
        self.set_out(dice);
    }

    fn set_out(&mut self, dice: &mut Dice) {
        let player = Ability { lag: self.offset, ..Ability::default() };
        let machine = Ability { legs: 0.0, ..Ability::default() };
        let server = if self.lesson == Lesson::Serve { Side::One } else { Side::Two };
        self.rally = Rally::new(server, dice.random(), [player, machine], self.surface, dice.random());
        self.lesson.set_out(&mut self.rally);
        self.mark = None;
        self.has_swung = false;
    }

    fn swing(&mut self, aim: Aim) {
        // The key itself is timed, so that one which is too late to meet the ball is measured too.
        let best = match self.rally.shot() {
            Some(shot) if shot.by == Side::Two => Some(shot.met.at),
            Some(_) => None,
            None => self.rally.due().map(|due| due.best.at),
        };
        if let Some(error) = best.map(|best| self.rally.time - best)
            && error.abs() <= STRAY
            && !self.has_swung
        {
            self.has_swung = true;
            self.swings.push_back(error);
            if self.swings.len() > SWINGS_KEPT {
                self.swings.pop_front();
            }
        }
        self.rally.press(Side::One, aim);
    }

    fn judge(&self) -> Option<Mark> {
        let shot = self.rally.shot()?;
        match shot.fault {
            _ if shot.by == Side::Two => {
                matches!(self.rally.phase, Phase::Over { .. }).then_some(Mark::Missed)
            }
            _ if self.rally.time < shot.fails_at() => None,
            Some(fault) => Some(Mark::Fault(fault)),
            None if self.lesson.is_met_by(shot) => Some(Mark::Good),
            None if self.lesson.asks_for(shot.aim) => Some(Mark::ShortLob),
            None => Some(Mark::OtherShot),
        }
    }

    fn step(&mut self, dice: &mut Dice) {
        const LOADING: i32 = 400;
        if self.rally.phase == Phase::Ready && self.lesson == Lesson::Serve {
            self.metronome = Metronome::Waiting;
        } else if self.rally.phase == Phase::Ready && self.rally.time >= LOADING {
            self.lesson.feed(&mut self.rally, dice);
        }
        self.rally.step();
        if self.mark.is_none() {
            self.mark = self.judge();
            self.good_balls += u32::from(self.mark == Some(Mark::Good));
        }
        let has_ended =
            self.rally.has_been_seen() || (self.rally.phase == Phase::Ready && self.mark.is_some());
        if has_ended && self.good_balls >= GOAL && self.lesson != Lesson::FreePlay {
            self.begin(self.lesson.next(), dice);
        } else if has_ended {
            if !self.has_swung {
                self.metronome = Metronome::Waiting;
            }
            self.set_out(dice);
        }
    }

    pub fn tick(&mut self, moment: Moment) {
        while self.metronome.takes_step(moment.now) {
            self.step(moment.dice);
        }
    }

    pub fn act(&mut self, action: Action, moment: Moment) {
        match action {
            Action::Stroke(aim) => {
                if self.metronome.start(moment.now) {
                    self.swing(aim);
                }
            }
            Action::Pause => self.metronome.pause(),
            Action::PlayOn => self.metronome.play_on(moment.now),
            Action::Skip => self.begin(self.lesson.next(), moment.dice),
            Action::StartAgain => {
                self.swings.clear();
                self.begin(Lesson::Middle, moment.dice);
            }
        }
    }

    /// The lesson begins again, with the keys taken as so many milliseconds late.
    pub fn use_offset(&mut self, offset: i32, dice: &mut Dice) {
        self.offset = offset;
        self.begin(self.lesson, dice);
    }
}
