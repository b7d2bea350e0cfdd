//! Plays sounds on a thread of its own, so that a slow device holds nothing up.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::device::Device;
use super::mixer::Mixer;
use super::synthesiser::Sound;

/// The device is let go after this long with no sound, so that the computer can rest. No shot in a rally takes as long.
const REST: Duration = Duration::from_secs(4);

/// Dropping it ends the thread and closes the device.
pub struct Speaker(Sender<Sound>);

impl Speaker {
    /// `on_missing` is called the first time that there is no device.
    pub fn start(on_missing: impl FnOnce() + Send + 'static) -> Self {
        let (sender, sounds) = mpsc::channel();
        thread::spawn(move || serve(&sounds, on_missing));
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        // The thread outlives the sender.
        let _ = self.0.send(sound);
    }
}

fn serve(sounds: &Receiver<Sound>, on_missing: impl FnOnce()) {
    let mut on_missing = Some(on_missing);
    while let Ok(first) = sounds.recv() {
        let mixer = Mixer::default();
        let Some(device) = Device::open(mixer.clone()) else {
            if let Some(tell) = on_missing.take() {
                tell();
            }
            continue;
        };
        mixer.add(&first.samples(device.rate));
        while let Ok(sound) = sounds.recv_timeout(REST) {
            mixer.add(&sound.samples(device.rate));
        }
    }
}
