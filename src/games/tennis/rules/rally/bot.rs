//! The computer's player. It presses the same keys as a person, with its own errors of timing.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

use super::habits::Habits;
use super::opening::Opening;
use super::point::{Ability, Phase, Rally};
use super::shot::{Aim, Kind};
use super::stroke::scatter;
use crate::engine::{Dice, Level};
use crate::games::tennis::rules::score::Side;

/// How long it bounces the ball before it serves.
const READY: i32 = 400;
/// Its errors of timing are this share of the usual against a shot that it has waited for.
const WHEN_READY: f32 = 0.4;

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
        let leaning = |leans| Ability { leans, ..Ability::default() };
        match level {
            Level::Easy => Self { timing: 165.0, cunning: 0.0, ..Self::default() },
            Level::Normal => Self { timing: 70.0, ability: leaning(1.0), ..Self::default() },
            Level::Hard => Self {
                timing: 35.0,
                cunning: 0.6,
                ability: Ability { legs: 1.08, pace: 1.05, ..leaning(1.5) },
                ..Self::default()
            },
        }
    }
}

pub struct Bot {
    side: Side,
    style: Style,
    plan: Option<Plan>,
    pub habits: Habits,
    /// The stroke of the rally that it has last taken notice of.
    noticed: u32,
    dice: Dice,
}

/// The swing that it is waiting for.
struct Plan {
    best: i32,
    /// The moment that it has chosen; `None` once it has swung.
    chosen: Option<i32>,
}

impl Bot {
    pub fn new(side: Side, style: Style, habits: Habits, seed: u64) -> Self {
        Self { side, style, plan: None, habits, noticed: 0, dice: Dice::seed_from_u64(seed) }
    }

    /// Called before each step.
    pub fn play(&mut self, rally: &mut Rally) {
        if std::mem::replace(&mut self.noticed, rally.strokes) != rally.strokes {
            self.notice(rally);
        }
        if self.presses_now(rally) {
            rally.press(self.side, self.aim(rally));
        }
    }

    /// After the other side's stroke it adds to their habits, and after its own it waits for what they suggest.
    fn notice(&mut self, rally: &mut Rally) {
        match rally.shot() {
            Some(shot) if shot.by != self.side => self.habits.note(shot.aim),
            Some(_) if self.style.ability.leans > 0.0 => {
                rally.players[self.side].awaits = self.habits.expected()
            }
            _ => {}
        }
    }

    /// Whether the ball that is coming is the one that it was waiting for.
    pub fn has_foreseen(&self, rally: &Rally) -> bool {
        let awaited = rally.players[self.side].awaits;
        rally
            .shot()
            .is_some_and(|shot| shot.by != self.side && shot.fault.is_none() && Some(shot.aim) == awaited)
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
        let is_disliked =
            !shot.is_serve() && !self.has_foreseen(rally) && Some(shot.aim) == self.style.dislikes;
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
            _ if self.has_foreseen(rally) => (style.timing + self.weariness(rally)) * WHEN_READY,
            _ if style.dislikes.is_some() && self.is_rattled(rally) => style.rattled_timing,
            _ => style.timing + self.weariness(rally),
        }
    }

    pub(super) fn aim(&mut self, rally: &Rally) -> Aim {
        let is_cunning = self.dice.random::<f32>() < self.style.cunning || self.has_foreseen(rally);
        let open_court = if rally.players[self.side.other()].at.y > 0.0 { Aim::Left } else { Aim::Right };
        match Opening::of(rally, self.side) {
            _ if rally.is_second_serve && rally.strokes == 0 => Aim::Middle,
            _ if !is_cunning => self.style.shots.choose(&mut self.dice).copied().unwrap_or(Aim::Middle),
            // A lob every time would be too easy to wait for.
            Some(Opening::Rushing) if self.dice.random_bool(0.5) => open_court,
            opening => opening.map_or(open_court, Opening::aim),
        }
    }
}
