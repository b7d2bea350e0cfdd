//! Linux's sound server, PulseAudio or PipeWire. Speaking its protocol needs no C library, to build or to run.

use std::fs;
use std::os::unix::net::UnixStream;

use futures_executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use crate::sound::mixer::Mixer;

const COOKIE_BYTES: usize = 256;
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

/// A server knows its own user without a cookie, and PipeWire makes none. But it drops a client that sends an empty
/// one, as `Client::from_env` would.
fn connect() -> Option<Client> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    // This has the kernel say who we are from the first message on.
    rustix::net::sockopt::set_socket_passcred(&socket, true).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
    Client::new_unix(c"arcade", socket, Some(cookie.unwrap_or(vec![0; COOKIE_BYTES]))).ok()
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
        let client = connect()?;
        let stream = block_on(client.create_playback_stream(params, fill.as_playback_source())).ok()?;
        Some(Self { rate: RATE, _stream: stream, _client: client })
    }
}
