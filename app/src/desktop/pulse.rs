//! A kira back end that speaks the PulseAudio protocol, which PipeWire serves too. It needs no C library.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use arcade_ui::sound::SAMPLE_RATE;
use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

const CHANNELS: u8 = 2;
const BYTES_PER_FRAME: usize = CHANNELS as usize * size_of::<f32>();
/// The latency to ask for, since a sound server's default is two seconds.
const LATENCY_MS: u32 = 30;
/// How often the stream is checked, and a server that is missing looked for.
const BETWEEN_CHECKS: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct PulseBackend {
    /// Sound plays for as long as this is kept.
    is_connected: Arc<AtomicBool>,
}

impl PulseBackend {
    pub(super) fn is_connected(&self) -> Arc<AtomicBool> {
        self.is_connected.clone()
    }
}

impl Backend for PulseBackend {
    type Settings = ();
    type Error = std::convert::Infallible;

    fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32), Self::Error> {
        Ok((Self::default(), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Self::Error> {
        let wanted = Arc::downgrade(&self.is_connected);
        std::thread::spawn(move || stay_connected(&Arc::new(Mutex::new(renderer)), &wanted));
        Ok(())
    }
}

/// A server moves a stream to another output by itself. This is for a server that starts late or again, or ends the stream.
fn stay_connected(renderer: &Arc<Mutex<Renderer>>, wanted: &Weak<AtomicBool>) {
    let mut connection: Option<(Client, PlaybackStream)> = None;
    while let Some(is_connected) = wanted.upgrade() {
        connection.take_if(|(_, stream)| pollster::block_on(stream.timing_info()).is_err());
        connection = connection.or_else(|| connect(renderer.clone()));
        is_connected.store(connection.is_some(), Ordering::Relaxed);
        std::thread::sleep(BETWEEN_CHECKS);
    }
}

fn connect(renderer: Arc<Mutex<Renderer>>) -> Option<(Client, PlaybackStream)> {
    let parameters = PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: CHANNELS,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: SAMPLE_RATE * LATENCY_MS / 1000 * BYTES_PER_FRAME as u32,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    let mut samples = Vec::new();
    let fill = move |bytes: &mut [u8]| {
        samples.resize(bytes.len() / BYTES_PER_FRAME * usize::from(CHANNELS), 0.0);
        let mut renderer = renderer.lock().unwrap_or_else(PoisonError::into_inner);
        renderer.on_start_processing();
        renderer.process(&mut samples, CHANNELS.into());
        for (slot, sample) in bytes.as_chunks_mut().0.iter_mut().zip(&samples) {
            *slot = sample.to_le_bytes();
        }
        size_of_val(samples.as_slice())
    };
    let client = Client::from_env(c"Pelihalli").ok()?;
    let stream =
        pollster::block_on(client.create_playback_stream(parameters, fill.as_playback_source())).ok()?;
    Some((client, stream))
}
