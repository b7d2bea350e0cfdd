//! One point, as a pure and seeded simulation with a fixed time step. Lengths are metres, times milliseconds.
//!
//! The net is at `x = 0`, with the first side to its left; `y` grows down the screen.

use rand::SeedableRng;

use super::shot::{self, Aim, BASELINE, Fault, Shot, Spot, Stroke, Timing, WINDOW, half};
use crate::engine::Dice;
use crate::games::tennis::score::Side;

pub const STEP: i32 = 5;
/// From the toss to the top of it, where the serve is best hit.
pub const TOSS: i32 = 700;
/// After a swing. A key during it starts it again, which is why mashing fails.
const RECOVERY: i32 = 520;
const AFTER_FAULT: i32 = 800;
/// In metres a second: to the ball, and back to the middle.
const RUN: f32 = 4.6;
const JOG: f32 = 1.45;
/// A ball this near is hit at ease; from there to `REACH` the player is more and more stretched.
const EASE: f32 = 0.3;
const REACH: f32 = 1.7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub at: Spot,
    pub running: bool,
    pub swung_at: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The server holds the ball.
    Ready,
    Toss {
        since: i32,
    },
    /// With the receiver's swing, if it came before the ball did.
    Flight {
        shot: Shot,
        swing: Option<Swing>,
    },
    /// A first serve has failed.
    Faulted {
        shot: Shot,
        since: i32,
    },
    Over {
        shot: Shot,
        winner: Side,
        how: Ending,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Fault(Fault),
    DoubleFault,
    Ace,
    /// The ball was out of reach.
    Winner,
    /// The ball was in reach, and not hit.
    Missed,
}

/// Who has to swing next, and the best moment for it.
#[derive(Clone, Copy)]
pub struct Due {
    pub side: Side,
    pub best: i32,
}

/// A swing that has come before the ball, and waits for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    aim: Aim,
    /// Below 0 is early.
    error: i32,
}

/// How a swing was timed, and when it was.
#[derive(Clone, Copy)]
pub struct Swung {
    pub timing: Timing,
    pub at: i32,
}

pub struct Rally {
    pub time: i32,
    pub phase: Phase,
    pub players: [Player; 2],
    pub server: Side,
    pub second_serve: bool,
    /// Of this rally, with the serve.
    pub strokes: u32,
    /// Each side's last.
    pub swings: [Option<Swung>; 2],
    /// The half of the court that is served into: 1 for the lower one, -1 for the upper.
    service_box: f32,
    dice: Dice,
}

impl Rally {
    pub fn new(server: Side, from_right: bool, seed: u64) -> Self {
        let service_box = if from_right { half(server) } else { -half(server) };
        let players = Side::BOTH.map(|side| {
            let y = service_box * if side == server { -1.2 } else { 2.0 };
            Player { at: Spot { x: half(side) * (BASELINE + 0.4), y }, running: false, swung_at: None }
        });
        let dice = Dice::seed_from_u64(seed);
        Self {
            time: 0,
            phase: Phase::Ready,
            players,
            server,
            second_serve: false,
            strokes: 0,
            swings: [None; 2],
            service_box,
            dice,
        }
    }

    pub fn winner(&self) -> Option<Side> {
        if let Phase::Over { winner, .. } = self.phase { Some(winner) } else { None }
    }

    pub fn due(&self) -> Option<Due> {
        match self.phase {
            Phase::Toss { since } => Some(Due { side: self.server, best: since + TOSS }),
            Phase::Flight { shot, swing: None } if shot.fault.is_none() => {
                Some(Due { side: shot.by.other(), best: shot.meets_at })
            }
            _ => None,
        }
    }

    /// A key, now. It tosses the ball, or swings.
    pub fn press(&mut self, side: Side, aim: Aim) {
        let due = self.due().filter(|due| due.side == side).map(|due| self.time - due.best);
        match (&mut self.phase, due) {
            (Phase::Ready, _) if side == self.server => self.phase = Phase::Toss { since: self.time },
            (Phase::Toss { .. }, Some(error)) => self.strike(side, aim, error, 0.0),
            (Phase::Flight { swing, .. }, _) => {
                let recovered = self.players[side]
                    .swung_at
                    .replace(self.time)
                    .is_none_or(|last| self.time >= last + RECOVERY);
                match due {
                    Some(error) if recovered && error.abs() <= WINDOW => *swing = Some(Swing { aim, error }),
                    Some(_) => self.swings[side] = Some(Swung { timing: Timing::TooSoon, at: self.time }),
                    None => {}
                }
            }
            _ => {}
        }
    }

    pub fn step(&mut self) {
        self.time += STEP;
        match self.phase {
            // A toss that is let fall is no fault.
            Phase::Toss { since } if self.time > since + TOSS + WINDOW => self.phase = Phase::Ready,
            Phase::Faulted { since, .. } if self.time >= since + AFTER_FAULT => {
                self.phase = Phase::Ready;
                self.second_serve = true;
                self.strokes = 0;
            }
            Phase::Flight { shot, swing } => self.fly(shot, swing),
            _ => {}
        }
    }

    fn fly(&mut self, shot: Shot, swing: Option<Swing>) {
        let receiver = shot.by.other();
        self.run(
            shot.by,
            Spot { x: half(shot.by) * (BASELINE + 0.4), y: 0.0 },
            if shot.is_serve && shot.fault.is_some() { 0.0 } else { JOG },
        );
        let chases = shot.fault.is_none() && (shot.at + shot.reaction()..=shot.meets_at).contains(&self.time);
        self.run(receiver, shot.meets, if chases { RUN } else { 0.0 });

        let gap = self.players[receiver].at.distance(shot.meets);
        match (shot.fault, swing) {
            (Some(_), _) if self.time < shot.fails_at() => {}
            (Some(_), _) if shot.is_serve && !self.second_serve => {
                self.phase = Phase::Faulted { shot, since: self.time }
            }
            (Some(_), _) if shot.is_serve => self.end(shot, receiver, Ending::DoubleFault),
            (Some(fault), _) => self.end(shot, receiver, Ending::Fault(fault)),
            (None, Some(Swing { aim, error })) if self.time >= shot.meets_at && gap <= REACH => {
                self.strike(receiver, aim, error, ((gap - EASE) / (REACH - EASE)).max(0.0));
            }
            (None, _) if self.time <= shot.meets_at + WINDOW => {}
            (None, _) if shot.is_serve => self.end(shot, shot.by, Ending::Ace),
            (None, _) => self.end(shot, shot.by, if gap > REACH { Ending::Winner } else { Ending::Missed }),
        }
    }

    fn run(&mut self, side: Side, to: Spot, speed: f32) {
        let player = &mut self.players[side];
        let distance = player.at.distance(to);
        let stride = speed * STEP as f32 / 1000.0;
        player.running = stride > 0.0 && distance > stride;
        if player.running {
            player.at = player.at.toward(to, stride / distance);
        }
    }

    fn strike(&mut self, by: Side, aim: Aim, error: i32, stretch: f32) {
        let is_serve = self.strokes == 0;
        let from = match self.phase {
            Phase::Flight { shot, .. } => shot.meets,
            _ => self.players[by].at,
        };
        let stroke = Stroke { by, at: self.time, from, aim, error, stretch };
        let shot = if is_serve {
            stroke.serve(self.service_box, self.second_serve, &mut self.dice)
        } else {
            stroke.drive(&mut self.dice)
        };
        self.players[by].swung_at = Some(self.time);
        self.swings[by] = Some(Swung { timing: stroke.timing(), at: self.time });
        self.strokes += 1;
        self.phase = Phase::Flight { shot, swing: None };
    }

    fn end(&mut self, shot: Shot, winner: Side, how: Ending) {
        for player in &mut self.players {
            player.running = false;
        }
        self.phase = Phase::Over { shot, winner, how };
    }

    /// The ball in flight, or after it.
    pub fn shot(&self) -> Option<Shot> {
        match self.phase {
            Phase::Flight { shot, .. } | Phase::Faulted { shot, .. } | Phase::Over { shot, .. } => Some(shot),
            Phase::Ready | Phase::Toss { .. } => None,
        }
    }

    /// Where the ball is at a time in the present phase, and how high.
    pub fn ball(&self, time: i32) -> (Spot, f32) {
        let hand = self.players[self.server].at;
        match (self.shot(), self.phase) {
            (Some(shot), _) => shot.ball(time),
            (None, Phase::Toss { since }) => {
                (hand, shot::SERVE_HEIGHT - 2.4 * (1.0 - (time - since).max(0) as f32 / TOSS as f32).powi(2))
            }
            (None, _) => (hand, 1.0),
        }
    }
}
