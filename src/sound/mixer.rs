//! The samples that are waiting to be played. The speaker adds to them, and the device's thread takes them.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<VecDeque<f32>>>);

impl Mixer {
    fn waiting(&self) -> MutexGuard<'_, VecDeque<f32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// They begin at once, over whatever is still sounding.
    pub fn add(&self, samples: &[f32]) {
        let mut waiting = self.waiting();
        let length = waiting.len().max(samples.len());
        waiting.resize(length, 0.0);
        for (mixed, sample) in waiting.iter_mut().zip(samples) {
            *mixed += sample;
        }
    }

    /// Silence, once nothing is waiting.
    pub fn next_sample(&self) -> f32 {
        self.waiting().pop_front().unwrap_or(0.0).clamp(-1.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_plays_over_the_last_and_never_waits_for_it() {
        let mixer = Mixer::default();
        mixer.add(&[0.25, 0.5, 0.25]);
        assert_eq!(mixer.next_sample(), 0.25);
        mixer.add(&[0.75, 0.25, 0.125]);
        assert_eq!([(); 4].map(|()| mixer.next_sample()), [1.0, 0.5, 0.125, 0.0]);
    }
}
