//! What the desktop program really sends to a sound server, and what the page's mixer gives.

use std::io::Read;
use std::process::Stdio;

use crate::browser::{Browser, Kind};
use crate::desktop::Desktop;
use crate::player::{Player, Process, eventually};
use crate::scenes;

const RATE: usize = 44_100;

/// The next seconds of sound, with the left and the right sample of each frame.
fn record(desktop: &Desktop, seconds: usize) -> Vec<[f32; 2]> {
    let mut recorder = desktop.display().command("parec");
    recorder.args(
        "--device=hall.monitor --format=float32le --channels=2 --rate=44100 --latency-msec=50".split(' '),
    );
    let mut recorder = Process(recorder.stdout(Stdio::piped()).spawn().unwrap());
    let mut bytes = vec![0; seconds * RATE * 8];
    recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
    let samples: Vec<f32> = bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample)).collect();
    samples.as_chunks().0.to_vec()
}

fn peak_of(frames: &[[f32; 2]]) -> f32 {
    frames.iter().flatten().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The loudest sample of the next two seconds.
fn peak(desktop: &Desktop) -> f32 {
    peak_of(&record(desktop, 2))
}

/// The level of what is above `hz`, in decibels of full scale, by a filter that falls 12 dB to the octave.
fn level_above(frames: &[[f32; 2]], hz: f32) -> f32 {
    let smoothing = 1.0 - (-std::f32::consts::TAU * hz / RATE as f32).exp();
    let mut below = [0.0; 2];
    let mut energy = 0.0;
    for [left, right] in frames {
        let mut sample = (left + right) / 2.0;
        for stage in &mut below {
            *stage += (sample - *stage) * smoothing;
            sample -= *stage;
        }
        energy += f64::from(sample * sample);
    }
    10.0 * (energy / frames.len() as f64).log10() as f32
}

fn start_server(desktop: &Desktop) -> Process {
    // Its socket is in the display's own runtime folder, where the program looks for it.
    let mut server = desktop.display().command("pulseaudio");
    server.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--load=module-native-protocol-unix"]);
    server.arg("--load=module-null-sink sink_name=hall format=float32le");
    let server = Process(server.stderr(Stdio::null()).spawn().unwrap());
    eventually("the sound server", || {
        ask(desktop, "list short sinks").filter(|sinks| sinks.contains("hall"))
    });
    server
}

fn ask(desktop: &Desktop, question: &str) -> Option<String> {
    let answer = desktop.display().command("pactl").args(question.split(' ')).output().unwrap();
    answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).into_owned())
}

#[test]
fn shots_are_heard_and_muting_silences_them() {
    let mut desktop = Desktop::new();
    let _server = start_server(&desktop);

    // The tutorial has no music and no enemies, so shots are all that there is to hear.
    desktop.start("reko", &[]);
    eventually("a shot", || (peak(&desktop) > 0.01).then_some(()));

    desktop.store("settings.json", r#"{"version":1,"volumes":{"master":0}}"#);
    desktop.start("reko", &[]);
    eventually("the program's stream", || {
        ask(&desktop, "list short sink-inputs").filter(|streams| streams.lines().count() == 1)
    });
    let before = desktop.display().picture();
    assert_eq!([peak(&desktop), peak(&desktop)], [0.0; 2]);
    eventually("the game to be running", || (desktop.display().picture() != before).then_some(()));
}

#[test]
fn recordings_at_full_volume_are_loud_enough_full_in_range_and_never_clip() {
    let mut desktop = Desktop::new();
    let _server = start_server(&desktop);
    desktop.start("mines", &[]);
    desktop.store("settings.json", r#"{"version":1,"volumes":{"master":100,"music":100}}"#);
    let check = |scene: &str, desktop: &Desktop| {
        let frames = record(desktop, 6);
        let [whole, middle, treble] = [5.0, 300.0, 3000.0].map(|hz| level_above(&frames, hz));
        let peak = peak_of(&frames);
        println!("{scene}: peak {peak:.2}, {whole:.1} dB, {middle:.1} above 300 Hz, {treble:.1} above 3 kHz");
        assert!(peak < 0.91 && (-30.0..-9.0).contains(&whole), "{scene}");
        // A laptop's speakers play only the middle, and too much treble tires the ear.
        assert!(middle > whole - 15.0 && treble < whole - 12.0, "{scene}");
        assert!(frames.iter().any(|[left, right]| (left - right).abs() > 0.01), "{scene} is not in stereo");
    };
    desktop.start("space", &[("seed", "1")]);
    check("Kaiku at peace", &desktop);
    scenes::kaiku(&mut desktop);
    check("Kaiku's melee", &desktop);
    scenes::reko(&mut desktop, 12);
    check("Reko", &desktop);
}

#[test]
fn in_a_browser_one_sound_keeps_its_level_and_side_and_twenty_do_not_clip() {
    for kind in [Kind::Chromium, Kind::Firefox] {
        let mut browser = Browser::new(kind);
        browser.start("mines", &[]);
        let peaks = |count: u32, pan: f32, room: u8| -> [f32; 2] {
            let script = format!(
                "import('{site}speaker.js').then(async ({{ Mixer }}) => {{
                    const context = new OfflineAudioContext(2, 88200, 44100);
                    const buffer = context.createBuffer(1, 44100, 44100);
                    buffer.getChannelData(0).forEach((_, at, all) => all[at] = 0.6 * Math.sin(at / 20) * Math.min(at / 130, 1));
                    const mixer = new Mixer(context, 1100);
                    for (let number = 0; number < {count}; number++) {{
                        mixer.play(buffer, {{ gain: 0.8, rate: 1, pan: {pan}, delay: 0.5, seconds: 0.5, release: 0.25, room: {room} }});
                    }}
                    const mix = await context.startRendering();
                    return [0, 1].map(side => mix.getChannelData(side).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
                }})",
                site = browser.site.address()
            );
            serde_json::from_value(browser.run(&script)).unwrap()
        };
        let one = peaks(1, 0.0, 0);
        let [left, right] = peaks(1, -0.8, 0);
        assert!((one[0] - 0.48).abs() < 0.05 && left > 2.0 * right, "{one:?} {left} {right}");
        for room in 0..3 {
            let twenty = peaks(20, 0.0, room);
            assert!(twenty.iter().all(|&peak| peak > one[0] && peak < 1.0), "{twenty:?}");
        }
    }
}

#[test]
fn sound_comes_when_the_server_starts_late_starts_again_or_changes_its_output() {
    let mut desktop = Desktop::new();
    desktop.start("reko", &[]);
    let hears_a_shot = || eventually("a shot", || (peak(&desktop) > 0.01).then_some(()));
    let server = start_server(&desktop);
    hears_a_shot();
    drop(server);
    let _server = start_server(&desktop);
    hears_a_shot();
    ask(&desktop, "unload-module module-null-sink").unwrap();
    ask(&desktop, "load-module module-null-sink sink_name=hall format=float32le").unwrap();
    hears_a_shot();
}
