//! What a rally sounds like. Each sound is timed by the rally's own clock, which a pause stops.

use std::time::Duration;

use super::close_call;
use crate::games::tennis::rules::rally::{Fault, Phase, Rally};
use crate::sound::Sound;
use crate::ui::Ui;

/// `is_persons` says which sides a person plays.
pub fn ask_for(rally: &Rally, is_persons: [bool; 2], ui: &Ui) {
    let duration = |milliseconds: i32| Duration::from_millis(milliseconds.max(0).unsigned_abs().into());
    let at = |sound, time| ui.sound_at(sound, duration(time), duration(rally.time));
    if let Some(shot) = rally.shot() {
        at(Sound::Racket, shot.hit.at);
        if shot.fault != Some(Fault::Net) {
            at(Sound::Bounce, shot.bounces_at);
        }
    }
    // A close call must not be given away before its replay has shown it.
    let suspense = if rally.close_call().is_some() { close_call::LANDS } else { 0 };
    match rally.phase {
        Phase::Toss { since } => at(Sound::Toss, since),
        Phase::Over { since, winner, .. } if is_persons[winner] => at(Sound::Point, since + suspense),
        Phase::Over { since, .. } | Phase::Faulted { since, .. } => at(Sound::Fault, since + suspense),
        Phase::Ready | Phase::Flight { .. } => {}
    }
}
