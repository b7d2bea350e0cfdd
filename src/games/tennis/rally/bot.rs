//! The computer's player. It presses the same keys as a person, with its own errors of timing.

use rand::{RngExt, SeedableRng};

use super::shot::scatter;
use super::{Aim, Phase, Rally};
use crate::games::tennis::score::Side;
use crate::games::{Dice, Level};

/// How long it bounces the ball before it serves.
const READY: i32 = 400;

pub struct Bot {
    side: Side,
    /// The standard deviation of its timing, in milliseconds.
    deviation: f32,
    /// How often it aims at the open court, and not at random.
    cunning: f32,
    /// The best moment for the swing that it is waiting for, and the moment that it has chosen.
    plan: Option<(i32, i32)>,
    dice: Dice,
}

impl Bot {
    pub fn new(side: Side, deviation: f32, cunning: f32, seed: u64) -> Self {
        Self { side, deviation, cunning, plan: None, dice: Dice::seed_from_u64(seed) }
    }

    pub fn of_level(level: Level, seed: u64) -> Self {
        let (deviation, cunning) = match level {
            Level::Easy => (170.0, 0.0),
            Level::Normal => (80.0, 0.5),
            Level::Hard => (35.0, 0.5),
        };
        Self::new(Side::Two, deviation, cunning, seed)
    }

    /// Called before each step.
    pub fn play(&mut self, rally: &mut Rally) {
        if rally.phase == Phase::Ready && rally.server == self.side && rally.time >= READY {
            rally.press(self.side, Aim::Middle);
        }
        let Some((_, best)) = rally.due().filter(|&(side, _)| side == self.side) else { return };
        let chosen = match self.plan {
            Some((planned, chosen)) if planned == best => chosen,
            _ => best + scatter(self.deviation, &mut self.dice) as i32,
        };
        self.plan = Some((best, if rally.time >= chosen { i32::MAX } else { chosen }));
        if rally.time >= chosen {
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
