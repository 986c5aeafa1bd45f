//! What the desktop program really sends to a sound server.

use std::io::Read;
use std::process::Stdio;

use crate::desktop::Desktop;
use crate::player::{Player, Process, eventually};

/// The loudest sample of the next two seconds.
fn peak(desktop: &Desktop) -> f32 {
    let mut recorder = desktop.display().command("parec");
    recorder.args(
        "--device=hall.monitor --format=float32le --channels=1 --rate=44100 --latency-msec=50".split(' '),
    );
    let mut recorder = Process(recorder.stdout(Stdio::piped()).spawn().unwrap());
    let mut bytes = vec![0; 2 * 44_100 * 4];
    recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
    bytes.as_chunks().0.iter().map(|&sample| f32::from_le_bytes(sample).abs()).fold(0.0, f32::max)
}

fn ask(desktop: &Desktop, question: &str) -> Option<String> {
    let answer = desktop.display().command("pactl").args(question.split(' ')).output().unwrap();
    answer.status.success().then(|| String::from_utf8_lossy(&answer.stdout).into_owned())
}

#[test]
fn shots_are_heard_and_muting_silences_them() {
    let mut desktop = Desktop::new();
    // Its socket is in the display's own runtime folder, where the program looks for it.
    let mut server = desktop.display().command("pulseaudio");
    server.args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--load=module-native-protocol-unix"]);
    let _server =
        Process(server.arg("--load=module-null-sink sink_name=hall").stderr(Stdio::null()).spawn().unwrap());
    eventually("the sound server", || {
        ask(&desktop, "list short sinks").filter(|sinks| sinks.contains("hall"))
    });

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
