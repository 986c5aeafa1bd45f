//! A kira back end that speaks the PulseAudio protocol, which PipeWire serves too. It needs no C library.

use std::sync::mpsc;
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
/// How long to wait for the sound server, so that an unresponsive one does not keep the window from opening.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct PulseBackend {
    /// Sound plays for as long as this is kept.
    connection: Option<(Client, PlaybackStream)>,
}

pub(super) struct NoServer;

impl Backend for PulseBackend {
    type Settings = ();
    type Error = NoServer;

    fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32), NoServer> {
        Ok((Self { connection: None }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), NoServer> {
        let (answer, answered) = mpsc::channel();
        std::thread::spawn(move || answer.send(connect(renderer)).is_ok());
        self.connection = Some(answered.recv_timeout(PATIENCE).ok().flatten().ok_or(NoServer)?);
        Ok(())
    }
}

fn connect(mut renderer: Renderer) -> Option<(Client, PlaybackStream)> {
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
