//! The computer's player. It presses the same keys as a person, with its own errors of timing.

use rand::{RngExt, SeedableRng};

use super::point::{Phase, Rally};
use super::shot::{Aim, scatter};
use crate::engine::{Dice, Level};
use crate::games::tennis::score::Side;

/// How long it bounces the ball before it serves.
const READY: i32 = 400;

pub struct Bot {
    side: Side,
    /// The standard deviation of its timing, in milliseconds.
    deviation: f32,
    /// How often it aims at the open court, and not at random.
    cunning: f32,
    plan: Option<Plan>,
    dice: Dice,
}

/// The swing that it is waiting for.
struct Plan {
    best: i32,
    /// The moment that it has chosen; `None` once it has swung.
    chosen: Option<i32>,
}

impl Bot {
    pub fn new(side: Side, deviation: f32, cunning: f32, seed: u64) -> Self {
        Self { side, deviation, cunning, plan: None, dice: Dice::seed_from_u64(seed) }
    }

    pub fn of_level(level: Level, seed: u64) -> Self {
        match level {
            Level::Easy => Self::new(Side::Two, 170.0, 0.0, seed),
            Level::Normal => Self::new(Side::Two, 80.0, 0.5, seed),
            Level::Hard => Self::new(Side::Two, 35.0, 0.5, seed),
        }
    }

    /// Called before each step.
    pub fn play(&mut self, rally: &mut Rally) {
        if rally.phase == Phase::Ready && rally.server == self.side && rally.time >= READY {
            rally.press(self.side, Aim::Middle);
        }
        let Some(due) = rally.due().filter(|due| due.side == self.side) else { return };
        let plan = match &mut self.plan {
            Some(plan) if plan.best == due.best => plan,
            stale => {
                let chosen = due.best + scatter(self.deviation, &mut self.dice) as i32;
                stale.insert(Plan { best: due.best, chosen: Some(chosen) })
            }
        };
        if plan.chosen.is_some_and(|chosen| rally.time >= chosen) {
            plan.chosen = None;
            rally.press(self.side, self.aim(rally));
        }
    }

    fn aim(&mut self, rally: &Rally) -> Aim {
        if self.dice.random::<f32>() < self.cunning {
            return if rally.players[self.side.other()].at.y > 0.0 { Aim::Up } else { Aim::Down };
        }
        [Aim::Up, Aim::Down, Aim::Middle, Aim::Up, Aim::Down, Aim::Middle, Aim::Drop]
            [self.dice.random_range(0..7u32) as usize]
    }
}
