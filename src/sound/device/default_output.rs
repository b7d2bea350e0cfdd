//! The default output of Windows or macOS.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{OutputCallbackInfo, Stream};

use crate::sound::mixer::Mixer;

/// It plays the mixer's samples until it is dropped.
pub struct Device {
    pub rate: u32,
    _stream: Stream,
}

impl Device {
    pub fn open(mixer: Mixer) -> Option<Self> {
        let output = cpal::default_host().default_output_device()?;
        let config = output.default_output_config().ok()?.config();
        let (rate, channels) = (config.sample_rate, usize::from(config.channels));
        let fill = move |samples: &mut [f32], _: &OutputCallbackInfo| {
            for frame in samples.chunks_mut(channels) {
                frame.fill(mixer.next_sample());
            }
        };
        // A device that fails later, as when headphones are pulled out, is let go at the next rest.
        let stream = output.build_output_stream(config, fill, |_| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { rate, _stream: stream })
    }
}
