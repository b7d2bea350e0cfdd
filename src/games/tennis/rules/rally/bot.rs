//! The computer's player. It presses the same keys as a person, with its own errors of timing.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::point::{Ability, Phase, Rally};
use super::shot::{Aim, Kind};
use super::stroke::scatter;
use crate::engine::{Dice, Level};
use crate::games::tennis::rules::score::Side;

/// How long it bounces the ball before it serves.
const READY: i32 = 400;

/// A way of playing. `assets/tour.toml` explains each field.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub ability: Ability,
    pub timing: f32,
    pub serve_timing: Option<f32>,
    pub tires: f32,
    pub dislikes: Option<Aim>,
    pub rattled_timing: f32,
    pub cunning: f32,
    pub shots: Vec<Aim>,
}

impl Default for Style {
    fn default() -> Self {
        use Aim::{Drop, Left, Lob, Middle, Right};
        Self {
            ability: Ability::default(),
            timing: 80.0,
            serve_timing: None,
            tires: 0.0,
            dislikes: None,
            rattled_timing: 0.0,
            cunning: 0.5,
            shots: vec![Left, Left, Left, Right, Right, Right, Middle, Middle, Middle, Drop, Lob],
        }
    }
}

impl Style {
    pub fn of_level(level: Level) -> Self {
        match level {
            Level::Easy => Self { timing: 165.0, cunning: 0.0, ..Self::default() },
            Level::Normal => Self::default(),
            Level::Hard => Self { timing: 35.0, ..Self::default() },
        }
    }
}

pub struct Bot {
    side: Side,
    style: Style,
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
    pub fn new(side: Side, style: Style, seed: u64) -> Self {
        Self { side, style, plan: None, dice: Dice::seed_from_u64(seed) }
    }

    /// Called before each step.
    pub fn play(&mut self, rally: &mut Rally) {
        if self.presses_now(rally) {
            rally.press(self.side, self.aim(rally));
        }
    }

    pub(super) fn presses_now(&mut self, rally: &Rally) -> bool {
        if rally.phase == Phase::Ready {
            return rally.server == self.side && rally.time >= READY;
        }
        let Some(due) = rally.due().filter(|due| due.side == self.side) else { return false };
        if self.plan.as_ref().is_none_or(|plan| plan.best != due.best.at) {
            let error = scatter(self.timing(due.best.kind, rally), &mut self.dice) as i32;
            self.plan = Some(Plan { best: due.best.at, chosen: Some(due.best.at + error) });
        }
        self.plan.as_mut().and_then(|plan| plan.chosen.take_if(|chosen| rally.time >= *chosen)).is_some()
    }

    /// Whether the ball that is coming finds its weakness. The picture shows it, so that a player can too.
    pub fn is_rattled(&self, rally: &Rally) -> bool {
        let Some(shot) = rally.shot().filter(|shot| shot.by != self.side && shot.fault.is_none()) else {
            return false;
        };
        let is_disliked = !shot.is_serve() && Some(shot.aim) == self.style.dislikes;
        is_disliked || self.weariness(rally) > self.style.timing
    }

    fn weariness(&self, rally: &Rally) -> f32 {
        self.style.tires * (rally.strokes / 2) as f32
    }

    /// The standard deviation of its next swing.
    fn timing(&self, kind: Kind, rally: &Rally) -> f32 {
        let style = &self.style;
        match style.serve_timing {
            Some(timing) if kind == Kind::Serve => timing,
            _ if style.dislikes.is_some() && self.is_rattled(rally) => style.rattled_timing,
            _ => style.timing + self.weariness(rally),
        }
    }

    pub(super) fn aim(&mut self, rally: &Rally) -> Aim {
        let rival = rally.players[self.side.other()];
        let open_court = if rival.at.y > 0.0 { Aim::Left } else { Aim::Right };
        if self.dice.random::<f32>() >= self.style.cunning {
            self.style.shots.choose(&mut self.dice).copied().unwrap_or(Aim::Middle)
        } else if rival.is_at_net && self.dice.random_bool(0.5) {
            Aim::Lob
        } else {
            open_court
        }
    }
}
