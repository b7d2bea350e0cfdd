//! The times of a pitch: wind-up, ball, mitt, and then the lamps one by one.

use std::time::Duration;

use crate::games::baseball::rules::number::Call;
use crate::paint::Clock;
use crate::sound::Sound;
use crate::ui::Ui;

pub const WIND_UP_MS: u32 = 240;
pub const FLIGHT_MS: u32 = 260;
pub const CAUGHT_MS: u32 = WIND_UP_MS + FLIGHT_MS;
const LAMP_MS: u32 = 140;
/// When three strikes have been called.
pub const CALLED_MS: u32 = CAUGHT_MS + 4 * LAMP_MS;
/// How long the field goes on showing a pitch.
pub const SHOWN_MS: u32 = 1500;
/// When the computer's answering pitch begins, in a duel.
pub const COUNTER_MS: u32 = 500;

/// The lamps that have lit so far, once the ball is in the mitt.
pub fn lit(call: Call, thrown: Option<Duration>, delay: u32, clock: &Clock) -> Option<Call> {
    let lamps = 0..=call.balls + call.strikes;
    let count = lamps
        .take_while(|&lamp| clock.has_passed(thrown, delay + CAUGHT_MS + u32::from(lamp) * LAMP_MS))
        .last()?;
    // Until the first lamp lights there is no call, unless that is the call.
    if count == 0 && call != Call::default() {
        return None;
    }
    Some(Call { balls: count.min(call.balls), strikes: count.saturating_sub(call.balls) })
}

/// The mitt, and then the umpire's note for each lamp.
pub fn sound(call: Call, thrown: Option<Duration>, ui: &Ui) {
    ui.sound(Sound::Mitt, thrown, CAUGHT_MS);
    for lamp in 1..=call.balls + call.strikes {
        let sound = if lamp <= call.balls { Sound::Ball } else { Sound::Strike };
        ui.sound(sound, thrown, CAUGHT_MS + u32::from(lamp) * LAMP_MS);
    }
}
