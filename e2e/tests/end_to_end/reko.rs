//! Runs of Reko, and replays that cross between the desktop and wasm.

use reko_rules::{CLASSIC, Phase, Pilot, Replay, Run, Setup, Skill};
use serde_json::json;
use sim::Game;

use crate::browser::{Browser, Kind};
use crate::everywhere;
use crate::player::Button::Left;
use crate::player::Step::{Down, MoveTo, Up};
use crate::player::{Player, becomes, command_line, eventually};

/// The colour of a cleared level's sign.
const CLEARED: u32 = 0x86DE7C;

fn wait_for_the_end(player: &dyn Player) {
    eventually("the end", || {
        matches!(player.game("reko")["phase"].as_str(), None | Some("won" | "lost")).then_some(())
    });
}

/// Saves the replay from an ending, and checks it on the desktop.
fn saved_replay(player: &dyn Player) -> (serde_json::Value, Run) {
    let saved = || {
        let mut files = std::fs::read_dir(player.downloads()).ok()?.map(|file| file.unwrap().path());
        let numbered = |name: &str| {
            name.trim_start_matches("reko-classic-").trim_end_matches(".json").parse::<u32>().is_ok()
        };
        let path = files.find(|path| numbered(&path.file_name().unwrap().to_string_lossy()))?;
        Some((serde_json::from_slice::<Replay>(&std::fs::read(&path).ok()?).ok()?, path))
    };
    // Fireworks keep the screen from holding still, so these keys are spaced by time.
    std::thread::sleep(std::time::Duration::from_secs(1));
    player.key("Down");
    std::thread::sleep(std::time::Duration::from_secs(1));
    player.key("Return");
    let (replay, path) = eventually("the replay", saved);
    (command_line("replay verify --json", &path), replay.play().unwrap())
}

everywhere!(a_newcomer_learns_pauses_resumes_and_loses);
fn a_newcomer_learns_pauses_resumes_and_loses(player: &mut dyn Player) {
    player.start("reko", &[]);
    eventually("the tutorial to end", || {
        player.key("Return");
        (player.game("reko")["level"] == 1).then_some(())
    });
    let top_left = MoveTo([20, 20]);
    eventually("play", || (player.game("reko")["phase"] != "intro").then_some(()));
    player.mouse(&[top_left, Down(Left), Up(Left)]);
    player.display().still_picture();
    let paused = player.game("reko");

    player.start("reko", &[]);
    player.display().still_picture();
    assert_eq!(player.game("reko"), paused);
    player.mouse(&[MoveTo([30, 30]), top_left]);
    player.key("p");
    player.hold("s", true);
    wait_for_the_end(player);
    player.hold("s", false);

    let (report, run) = saved_replay(player);
    assert_eq!((&report["result"], &report["score"]), (&json!("lost"), &json!(run.score())));
    let hero = &run.arena().players[0];
    assert!(hero.position.y > 240.0 && hero.aim.direction().max_element() < 0.0, "{hero:?}");
}

everywhere!(a_run_saved_on_the_desktop_goes_on_to_victory);
fn a_run_saved_on_the_desktop_goes_on_to_victory(player: &mut dyn Player) {
    let at_the_last_kill = |seed| {
        let mut run = Run::new(Setup::new(&CLASSIC, seed));
        let mut pilot = Pilot::new(Skill::EXPERT, seed);
        while (run.level(), run.phase()) != (10, Phase::Cleared) {
            run.apply(&pilot.inputs(&run), &mut Vec::new()).ok()?;
        }
        Some(run)
    };
    let run = (0..).find_map(at_the_last_kill).unwrap();
    let save = json!({ "version": 1, "id": "a", "started": "2026-01-01T12:00:00Z", "chosen": false, "replay": Replay::of(&run) });
    player.start("mines", &[]);
    player.store("reko-save.json", &save.to_string());

    player.start("reko", &[]);
    player.key("p");
    becomes(|| player.display().shows(CLEARED), true);
    wait_for_the_end(player);
    let (report, _) = saved_replay(player);
    assert_eq!((&report["result"], &report["score"]), (&json!("won"), &json!(run.score())));
}

#[test]
fn desktop_recordings_verify_in_wasm() {
    let folder = tempfile::tempdir().unwrap();
    let classic = Skill::ALL.map(|skill| format!("--seed 7 --skill {}", skill.name));
    let days = (20..=26).map(|day| format!("--daily 2026-12-{day}"));
    let runs = classic
        .into_iter()
        .chain(days)
        .chain([1, 3].map(|players| format!("--ruleset endless-1 --seed 7 --players {players}")))
        .chain(["rush", "truce", "spotlight"].map(|mode| format!("--mode {mode} --seed 7")))
        .chain(
            [
                "--daily 2027-04-01",
                "--seed 7 --tier 0",
                "--seed 7 --tier 10 --level 21 --players 4 --character skater,crab,lighthouse,juggler",
            ]
            .map(str::to_owned),
        );
    let record = |options: String| {
        let file = folder.path().join("run.json");
        command_line(&format!("reko autoplay {options} --json --record"), &file);
        (std::fs::read_to_string(&file).unwrap(), command_line("replay verify --json", &file))
    };
    let recordings: Vec<_> = runs.map(record).collect();
    for kind in [Kind::Chromium, Kind::Firefox] {
        let mut browser = Browser::new(kind);
        browser.start("mines", &[]);
        for (recording, report) in &recordings {
            assert_eq!(browser.call("verify_replay", recording), *report);
        }
    }
}
