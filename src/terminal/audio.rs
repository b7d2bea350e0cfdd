//! Hands what the app wants heard to the speaker and the voice.

use super::message::{Message, Sender};
use crate::app::{Audible, Event};
use crate::sound::{Speaker, Voice};

/// It lasts for as long as sound is on.
pub struct AudioOutput {
    speaker: Speaker,
    voice: Voice,
}

impl AudioOutput {
    /// What fails comes back to the loop as an event.
    pub fn start(sender: Sender) -> Self {
        let for_voice = sender.clone();
        Self {
            speaker: Speaker::start(move || sender.send(Message::Event(Event::NoSoundDevice))),
            voice: Voice::start(move |words| for_voice.send(Message::Event(Event::Unspoken(words)))),
        }
    }

    pub fn play(&self, audible: Audible) {
        match audible {
            Audible::Sound(sound) => self.speaker.play(sound),
            Audible::Words(utterance) => self.voice.say(utterance),
        }
    }
}
