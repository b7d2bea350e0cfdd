//! Keeps a rally in step with the wall clock: it waits, runs, pauses, and counts down after a pause.

use std::time::Duration;

use super::point::STEP;

/// Of the three, two, one.
const COUNT: Duration = Duration::from_millis(700);

#[derive(Clone, Copy, Default)]
pub enum Metronome {
    /// For the key that starts a point.
    #[default]
    Waiting,
    /// The moment that the rally has been stepped up to. During a countdown that is still to come.
    Running(Duration),
    Paused,
}

impl Metronome {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub fn is_paused(self) -> bool {
        matches!(self, Self::Paused)
    }

    /// Starts it if it waits. Says whether a key counts now.
    pub fn start(&mut self, now: Duration) -> bool {
        if matches!(self, Self::Waiting) {
            *self = Self::Running(now);
        }
        self.is_running() && self.countdown(now).is_none()
    }

    pub fn pause(&mut self) {
        if self.is_running() {
            *self = Self::Paused;
        }
    }

    pub fn play_on(&mut self, now: Duration) {
        *self = Self::Running(now + 3 * COUNT);
    }

    pub fn countdown(self, now: Duration) -> Option<u32> {
        let Self::Running(from) = self else { return None };
        let left = from.checked_sub(now).filter(|left| !left.is_zero())?;
        Some(left.div_duration_f32(COUNT).ceil() as u32)
    }

    /// Whether another step is due. They are fixed, so a slow terminal drops frames and never changes the game.
    pub fn takes_step(&mut self, now: Duration) -> bool {
        let Self::Running(stepped) = self else { return false };
        let next = *stepped + Duration::from_millis(STEP as u64);
        if next <= now {
            *stepped = next;
        }
        next <= now
    }
}
