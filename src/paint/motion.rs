//! How things move. Each is a function of time, so any instant can be drawn.

use std::cell::Cell;
use std::f32::consts::TAU;
use std::time::Duration;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::pen::{Bounds, Point};
use crate::text::fingerprint;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Animation {
    #[default]
    Full,
    Fast,
    Off,
}

/// The time of a frame. A motion that reads it asks for frames until it ends.
pub struct Clock {
    pub now: Duration,
    animation: Animation,
    wake: Cell<Option<Duration>>,
}

impl Clock {
    pub fn new(now: Duration, animation: Animation) -> Self {
        Self { now, animation, wake: Cell::new(None) }
    }

    /// How far a motion has come: below 0 before it starts, then from 0 to 1. With no `start` it is long over.
    ///
    /// `delay` and `length` are in milliseconds at full animation.
    pub fn progress(&self, start: Option<Duration>, delay: u32, length: u32) -> f32 {
        let (Some(start), false) = (start, self.animation == Animation::Off) else { return 1.0 };
        let start = start + self.paced(delay);
        let length = self.paced(length).max(Duration::from_millis(1));
        if self.now >= start + length {
            return 1.0;
        }
        self.wake_at(start.max(self.now));
        self.now.checked_sub(start).map_or(-1.0, |passed| passed.div_duration_f32(length))
    }

    /// How long something really takes that takes so many milliseconds at full animation.
    pub fn paced(&self, milliseconds: u32) -> Duration {
        match self.animation {
            Animation::Full => Duration::from_millis(milliseconds.into()),
            Animation::Fast => Duration::from_millis((milliseconds / 2).into()),
            Animation::Off => Duration::ZERO,
        }
    }

    pub fn has_passed(&self, start: Option<Duration>, delay: u32) -> bool {
        self.progress(start, delay, 1) >= 1.0
    }

    /// Asks for a frame at `time`, or as soon after it as the frame rate allows.
    pub fn wake_at(&self, time: Duration) {
        self.wake.set(Some(self.wake.get().map_or(time, |earlier| earlier.min(time))));
    }

    /// When the picture next changes by itself. `None` is a screen at rest.
    pub fn next_frame(&self) -> Option<Duration> {
        self.wake.get()
    }
}

/// The side of the window that something comes in from, or leaves by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edge {
    Above,
    Below,
    Left,
    Right,
}

impl Edge {
    /// How far something within `reach` of `home` must go to be wholly outside the window.
    pub fn way_out(self, (x, y): Point, reach: f32, window: Bounds) -> Point {
        match self {
            Self::Above => (0.0, window.y - y - reach),
            Self::Below => (0.0, window.bottom() - y + reach),
            Self::Left => (window.x - x - reach, 0.0),
            Self::Right => (window.right() - x + reach, 0.0),
        }
    }
}

/// Fast at first, then slowing to a stop.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(2)
}

pub fn between(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// From 0 up to 1 and down again, as a thrown thing goes.
pub fn arch(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    4.0 * progress * (1.0 - progress)
}

/// To and fro `times`, dying away to nothing.
pub fn wobble(progress: f32, times: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    (progress * times * TAU).sin() * (1.0 - progress).powi(2)
}

/// From 0 to 1, and always the same for one `thing` and one `matter`: for scattering stars and confetti.
pub fn luck(thing: usize, matter: &str) -> f32 {
    (fingerprint(thing as u64, matter) % 10_000) as f32 / 10_000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_motion_asks_for_frames_until_it_ends() {
        let at = |milliseconds, animation| {
            let clock = Clock::new(Duration::from_millis(milliseconds), animation);
            let progress = clock.progress(Some(Duration::ZERO), 100, 400);
            (progress, clock.next_frame().map(|wake| wake.as_millis()))
        };
        assert_eq!(
            [0, 300, 500].map(|time| at(time, Animation::Full)),
            [(-1.0, Some(100)), (0.5, Some(300)), (1.0, None)]
        );
        assert_eq!([at(150, Animation::Fast), at(0, Animation::Off)], [(0.5, Some(150)), (1.0, None)]);
    }
}
