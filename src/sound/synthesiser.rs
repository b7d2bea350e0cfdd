//! Turns a sound's notes into samples.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::sync::LazyLock;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;

/// A note takes this many seconds to reach its full strength. With none it would click.
const ATTACK: f32 = 0.002;

static NOTES: LazyLock<HashMap<Sound, Vec<Note>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/sounds.toml")).expect("a test reads the built-in sounds")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(test, derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Sound {
    /// Sound has been turned on.
    Switch,
    Whoosh,
    Landing,
    Letter,
    Mitt,
    Ball,
    Strike,
    Toss,
    Racket,
    Bounce,
    Fault,
    Point,
    Charm,
    Win,
    Loss,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    Triangle,
    Square,
    Noise,
}

/// `assets/sounds.toml` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Note {
    wave: Wave,
    pitch: f32,
    to: Option<f32>,
    #[serde(default)]
    start: u32,
    length: u32,
    gain: f32,
}

impl Note {
    fn add_to(&self, samples: &mut Vec<f32>, rate: u32) {
        let [start, length] = [self.start, self.length].map(|time| (time * rate / 1000) as usize);
        samples.resize(samples.len().max(start + length), 0.0);
        let mut dice = ChaCha8Rng::seed_from_u64(0);
        let mut phase = 0.0;
        let mut noise = 0.0;
        for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
            let progress = index as f32 / length as f32;
            let pitch = self.pitch + (self.to.unwrap_or(self.pitch) - self.pitch) * progress;
            let step = pitch / rate as f32;
            phase = (phase + step) % 1.0;
            let level = match self.wave {
                Wave::Sine => (phase * TAU).sin(),
                Wave::Triangle => 1.0 - 4.0 * (phase - 0.5).abs(),
                Wave::Square => (0.5 - phase).signum(),
                Wave::Noise => {
                    noise += (dice.random_range(-1.0..1.0) - noise) * (step * TAU).min(1.0);
                    noise
                }
            };
            let attack = (index as f32 / rate as f32 / ATTACK).min(1.0);
            *sample += level * self.gain * attack * (1.0 - progress).powi(2);
        }
    }
}

impl Sound {
    /// One channel, from -1 to 1, with `rate` samples a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        let mut samples = Vec::new();
        for note in &NOTES[&self] {
            note.add_to(&mut samples, rate);
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;

    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_short_and_audible_and_neither_clips_nor_clicks() {
        for rate in [44_100, 48_000] {
            for sound in Sound::value_variants() {
                let samples = sound.samples(rate);
                let milliseconds = samples.len() * 1000 / rate as usize;
                assert!((50..1000).contains(&milliseconds), "{sound:?} lasts {milliseconds} ms");
                assert!((0.04..0.9).contains(&peak(&samples)), "{sound:?} peaks at {}", peak(&samples));
                assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{sound:?}");
            }
        }
    }

    #[test]
    fn the_racket_is_loudest_in_its_first_five_milliseconds() {
        let samples = Sound::Racket.samples(48_000);
        assert_eq!(peak(&samples[..240]), peak(&samples));
    }

    #[test]
    fn a_note_has_its_pitch() {
        let note = Note { wave: Wave::Sine, pitch: 440.0, to: None, start: 0, length: 500, gain: 1.0 };
        let mut samples = Vec::new();
        note.add_to(&mut samples, 48_000);
        let falls = samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
        assert_eq!(falls, 220);
    }
}
