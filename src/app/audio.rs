//! Works out what is to be heard, from what each frame asks for. The front end plays it.

use std::time::Duration;

use crate::engine::Speech;
use crate::sound::{Sound, Utterance};

#[derive(Debug, PartialEq)]
pub enum Audible {
    Sound(Sound),
    Words(Utterance),
}

#[derive(Default)]
pub struct Audio {
    /// What the last frame asked for, and so has been heard.
    sounds: Vec<(Sound, Duration)>,
    speech: Option<Speech>,
    unplayed: Vec<Audible>,
}

impl Audio {
    pub fn follow_frame(&mut self, sounds: Vec<(Sound, Duration)>, speech: Option<Speech>) {
        let fresh = sounds.iter().filter(|sound| !self.sounds.contains(sound));
        self.unplayed.extend(fresh.map(|&(sound, _)| Audible::Sound(sound)));
        self.sounds = sounds;
        if speech != self.speech {
            self.speech = speech;
            if self.speech.as_ref().is_some_and(|speech| speech.is_due) {
                self.say_again();
            }
        }
    }

    pub fn play(&mut self, sound: Sound) {
        self.unplayed.push(Audible::Sound(sound));
    }

    pub fn say_again(&mut self) {
        self.unplayed.extend(self.speech.as_ref().map(|speech| Audible::Words(speech.utterance.clone())));
    }

    pub fn take(&mut self) -> Vec<Audible> {
        std::mem::take(&mut self.unplayed)
    }
}
