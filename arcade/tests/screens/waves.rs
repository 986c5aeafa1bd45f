//! Reko beyond Classic: upgrades, the daily run, co-op, practice and the theatre.

use arcade_ui::input::{Pad, PadButton};
use egui::Key::{self, ArrowDown, Comma, Enter, Escape, Num2, P, Period};
use egui::{Event, Modifiers};
use reko_rules::{ENDLESS, Pilot, Replay, Run, Setup, Skill};
use reko_ui::ReplayFile;
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::visit::Visit;

fn game(visit: &Visit) -> Value {
    visit.state()["game"].take()
}

/// Stands still, and takes the first upgrade on offer.
fn lose(visit: &mut Visit) {
    while !visit.has("GAME OVER") {
        if game(visit)["phase"] == "choosing" {
            visit.press(&[Key::Num1]);
        }
        visit.wait(0.5);
    }
}

fn hold(key: Key) -> Event {
    Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

fn friends_run() -> (Run, String) {
    let mut run = Run::new(Setup::new(&ENDLESS, 3));
    Pilot::new(Skill::NOVICE, 3)
        .play_until(&mut run, |run| run.deaths().len() == 2 && run.phase_ticks() > 50);
    let mut replay = Replay::of(&run);
    replay.ranked = true;
    let file = String::from_utf8(store::encode(&ReplayFile(replay))).unwrap();
    (run, file)
}

#[test]
fn upgrades_wait_for_a_choice_by_number_arrows_or_gamepad() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&ruleset=endless-1&level=4&seed=1");
    visit.wait(40.0);
    assert!(game(&visit)["tick"] == 0 && visit.has("3 LEFT") && visit.has("WAVE 4: RESCUE"));
    let pickers: [fn(&mut Visit); 3] = [
        |visit| visit.press(&[Num2]),
        |visit| visit.press(&[ArrowDown, Enter]),
        |visit| visit.push(&[PadButton::Down, PadButton::A]),
    ];
    for (taken, pick) in pickers.into_iter().enumerate() {
        let second = game(&visit)["offer"][1].take();
        pick(&mut visit);
        assert_eq!(game(&visit)["upgrades"][taken], second);
    }
    assert_eq!(game(&visit)["phase"], "intro");
}

#[test]
fn the_music_gains_voices_as_a_wave_goes_on() {
    let data = tempdir().unwrap();
    let mut run = Run::new(Setup::new(&ENDLESS, 1));
    let mut voices = |share: f32| {
        Pilot::new(Skill::EXPERT, 1).play_until(&mut run, |run| {
            run.level() == 3
                && run.phase() == reko_rules::Phase::Playing
                && run.wave().unwrap().progress() >= share
        });
        let save = json!({ "version": 1, "id": format!("a{share}"), "started": "2026-01-01T12:00:00Z", "chosen": true, "replay": Replay::of(&run) });
        std::fs::write(data.path().join("reko-save.json"), save.to_string()).unwrap();
        let mut visit = Visit::new(&data, "game=reko");
        visit.press(&[P]);
        visit.wait(2.4);
        let names: std::collections::HashSet<_> =
            visit.outside.borrow().sounds.iter().map(|&(name, _)| name).collect();
        names.iter().filter(|name| name.starts_with("reko.music")).count()
    };
    let at_first = voices(0.0);
    let at_last = voices(1.0);
    assert!(at_first > 0 && at_last >= at_first + 2, "{at_first} voices, and then {at_last}");
}

#[test]
fn a_daily_run_starts_a_streak_and_its_shared_result_leads_back_to_it() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&mode=daily");
    let opening = game(&visit);
    lose(&mut visit);
    assert!(visit.has("One day in a row"));
    visit.click("Copy result");
    let result = &visit.outside.borrow_mut().clipboard.remove(0);
    assert!(
        result.contains('🟥') && result.contains("https://arcade.example/?game=reko&daily=20"),
        "{result}"
    );

    let elsewhere = tempdir().unwrap();
    let mut friend = Visit::new(&elsewhere, "");
    friend.frame([Event::Paste(result.clone())]);
    assert_eq!(game(&friend), opening);
}

#[test]
fn four_play_on_a_keyboard_and_gamepads_and_a_lost_one_pauses() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&players=4&seed=1");
    visit.press(&[P]);
    assert!(visit.state()["paused"] == true && visit.has("Player 3 needs a gamepad"));
    let pad = |id, y| Pad { id, axes: [0.1, y, 0.0, 0.0], buttons: 0 };
    visit.connect(&[pad(5, 0.0), pad(6, 0.0)]);
    visit.press(&[P]);
    visit.wait(3.0);
    visit.frame([hold(Key::W), hold(ArrowDown)]);
    visit.connect(&[pad(5, -0.9), pad(6, 0.2)]);
    let moves =
        [0, 1, 2, 3].map(|seat| game(&visit)["players"][seat]["y"].as_f64().unwrap().total_cmp(&240.0) as i8);
    assert_eq!(moves, [-1, 1, -1, 0]);

    visit.connect(&[pad(6, 0.0)]);
    assert!(visit.state()["paused"] == true && visit.has("Player 3 needs a gamepad"));
}

#[test]
fn practice_offers_the_levels_reached_and_assists_mark_the_run() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&level=3");
    lose(&mut visit);
    visit.click("Menu");
    visit.click("More modes");
    visit.click("Practice");
    visit.click("Level: more");
    assert!(visit.has("Level: 3 / 3"));
    for label in ["Level: less", "Level: less", "Extra lives: more", "Aim help Off"] {
        visit.click(label);
    }
    for _ in 0..6 {
        visit.click("Game speed: less");
    }
    visit.click("Start");
    let before = game(&visit)["tick"].as_u64().unwrap();
    visit.wait(2.0);
    assert_eq!((game(&visit)["tick"].as_u64().unwrap() - before, &game(&visit)["lives"]), (50, &json!(4)));
    lose(&mut visit);
    let record = visit.history().pop().unwrap();
    assert!(visit.has("Assisted: not ranked") && !record.ranked && record.to_json()["assisted"] == true);
}

#[test]
fn an_imported_run_counts_once_verified_and_can_be_wound_saved_and_raced() {
    let data = tempdir().unwrap();
    let (run, file) = friends_run();
    let mut visit = Visit::new(&data, "");
    visit.bring(file.replace("\"score\":", "\"score\":1"));
    assert!(visit.has("`score` does not follow") && visit.history().is_empty());
    visit.bring(file.clone());
    visit.bring(file.clone());
    assert!(matches!(&visit.history()[..], [record] if record.guest && record.ranked));

    let tick = |visit: &Visit| game(visit)["tick"].as_u64().unwrap();
    for (label, death) in
        ["Show my last death", "The death before"].into_iter().zip(run.deaths().iter().rev())
    {
        visit.click(label);
        visit.wait(8.0);
        assert!(game(&visit)["phase"] == "hit" && tick(&visit) == u64::from(death.tick) + 35);
    }
    let stopped = tick(&visit);
    visit.press(&[Comma, Comma, Period]);
    assert_eq!(tick(&visit), stopped - 1);
    visit.click("Save replay");
    assert_eq!(visit.outside.borrow().files[0].1, file);

    visit.click("Race its ghost");
    assert!(game(&visit)["level"] == 1 && visit.has("LEVEL WITH THE GHOST"));
    visit.wait(6.0);
    assert!(visit.has("BEHIND BY"));
    visit.press(&[Escape]);
    visit.click("Records");
    visit.click("Replays");
    assert!(visit.has("Guest"));
}
