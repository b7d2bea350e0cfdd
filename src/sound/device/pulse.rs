//! Linux's sound server, PulseAudio or PipeWire. Speaking its protocol needs no C library, to build or to run.

use futures_executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use crate::sound::mixer::Mixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// How far ahead of the speaker the server may be. Its own choice is two seconds.
const LATENCY_MS: u32 = 20;

/// It plays the mixer's samples until it is dropped.
pub struct Device {
    pub rate: u32,
    _stream: PlaybackStream,
    _client: Client,
}

impl Device {
    pub fn open(mixer: Mixer) -> Option<Self> {
        // The largest number leaves a choice to the server.
        let buffer_attr = BufferAttr {
            target_length: RATE * LATENCY_MS / 1000 * SAMPLE_BYTES as u32,
            max_length: u32::MAX,
            pre_buffering: u32::MAX,
            minimum_request_length: u32::MAX,
            fragment_size: u32::MAX,
        };
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            buffer_attr,
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let fill = move |bytes: &mut [u8]| {
            for sample in bytes.as_chunks_mut::<SAMPLE_BYTES>().0 {
                *sample = mixer.next_sample().to_le_bytes();
            }
            bytes.len()
        };
        let client = Client::from_env(c"arcade").ok()?;
        let stream = block_on(client.create_playback_stream(params, fill.as_playback_source())).ok()?;
        Some(Self { rate: RATE, _stream: stream, _client: client })
    }
}
