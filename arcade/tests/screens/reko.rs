//! Reko's tutorial, pausing, and a whole run through the keys and the pointer.

use egui::Key::{A, D, Enter, Escape, P, S, W};
use egui::{Event, Modifiers, PointerButton, pos2};
use reko_rules::{CLASSIC, Phase, Pilot, Player, Run, Setup, Skill, autoplay};
use sim::Game;
use tempfile::tempdir;

use crate::visit::Visit;

fn click() -> [Event; 2] {
    click_at(pos2(300.0, 300.0))
}

fn click_at(pos: egui::Pos2) -> [Event; 2] {
    let button = PointerButton::Primary;
    let modifiers = Modifiers::NONE;
    [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers })
}

#[test]
fn the_tutorial_comes_first_once_and_can_be_seen_again_and_skipped() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko");
    visit.press(&[D]);
    let game = &visit.state()["game"];
    assert!(
        game["player"]["x"].as_f64() > Some(320.0)
            && game["bullets"][0].is_object()
            && game["enemies"][0].is_null()
    );
    for lesson in ["fire automatically", "to pause", "zombie and cyclops"] {
        assert!(visit.has(lesson));
        visit.press(&[Enter]);
    }
    assert!(visit.has("LEVEL 1"));
    drop(visit);

    let mut visit = Visit::new(&data, "");
    for (label, screen) in [
        ("REKO", "menu"),
        ("More modes", "menu"),
        ("Tutorial", "tutorial"),
        ("Skip", "menu"),
        ("New game", "play"),
    ] {
        visit.click(label);
        assert_eq!(visit.state()["screen"], format!("reko-{screen}"));
    }
    assert_eq!(visit.history(), []);
}

#[test]
fn a_click_of_one_frame_on_a_button_of_the_tutorial_is_not_a_pause() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko");
    for (button, outcome) in [("Next", "to pause"), ("Skip", "LEVEL 1")] {
        let place = visit.middle_of(button);
        visit.frame([Event::PointerMoved(place)]);
        visit.wait(1.0);
        visit.frame(click_at(place));
        visit.wait(0.1);
        assert!(visit.has(outcome) && visit.state()["paused"] == false, "{button}");
    }
}

#[test]
fn a_click_p_and_a_lost_focus_pause_but_not_the_click_that_starts_or_focuses() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&seed=1");
    visit.frame(click());
    visit.wait(0.5);
    visit.frame([Event::WindowFocused(true)].into_iter().chain(click()));
    assert_eq!(visit.state()["paused"], false);

    let pausers: [fn(&mut Visit); 3] = [
        |visit| visit.frame(click()),
        |visit| visit.press(&[P]),
        |visit| visit.frame([Event::WindowFocused(false)]),
    ];
    for pause in pausers {
        visit.wait(0.5);
        pause(&mut visit);
        let frozen = visit.state()["game"].take();
        visit.wait(1.0);
        assert!(visit.state()["paused"] == true && visit.has("press P to go on"));
        visit.frame(click());
        visit.wait(0.8);
        assert!(visit.state()["paused"] == false && visit.state()["game"] == frozen);
        visit.wait(0.4);
        assert_ne!(visit.state()["game"], frozen);
    }
}

#[test]
fn an_interrupted_run_resumes_paused_and_a_new_one_leaves_it_waiting() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&seed=1");
    visit.wait(2.5);
    let before = visit.state()["game"].take();
    drop(visit);

    let mut visit = Visit::new(&data, "game=reko&seed=1");
    assert!(visit.state()["paused"] == true && visit.state()["game"] == before);
    visit.press(&[Escape]);
    visit.click("New game");
    visit.click("Skip");
    visit.wait(2.5);
    let mut visit = visit.follow("game=reko&seed=1");
    assert!(visit.history().is_empty() && visit.state()["game"] == before);
}

#[test]
fn a_lost_run_enters_the_high_scores_and_leaves_its_replay() {
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, "game=reko&mode=classic");
    while !visit.has("GAME OVER") {
        // Aiming at one enemy earns a score, and standing still then loses.
        let game = visit.state()["game"].take();
        let at = |axis: &str| game["enemies"][0][axis].as_f64().unwrap_or(0.0) as f32;
        visit.frame((game["score"] == 0).then(|| Event::PointerMoved(on_screen(at("x"), at("y")))));
    }
    visit.wait(0.1);
    assert!(visit.has("A new high score!") && visit.has("Play again"));
    let score = visit.state()["game"]["score"].take();
    let id = visit.history()[0].id.clone();
    visit.click("Menu");
    visit.click("Records");
    visit.click("High scores");
    assert!(visit.has(&format!("1. {score} ")));
    drop(visit);
    let replay = std::fs::read(data.path().join(format!("replays/{id}.json"))).unwrap();
    assert_eq!(arcade::verify_replay(&replay).unwrap()["score"], score);
}

/// At 1280×720 the arena and its bar are drawn 1.44 times their size.
pub(crate) fn on_screen(x: f32, y: f32) -> egui::Pos2 {
    pos2(179.0 + 1.44 * x, 29.0 + 1.44 * y)
}

#[test]
fn the_keys_and_the_pointer_play_to_victory_with_every_sound() {
    let wins = |&seed: &u64| {
        let run = autoplay(Setup::new(&CLASSIC, seed), Skill::EXPERT, |_, _| {});
        run.phase() == Phase::Won && !run.deaths().is_empty()
    };
    let seed = (0..).find(wins).unwrap();
    let data = tempdir().unwrap();
    let mut visit = Visit::new(&data, &format!("game=reko&seed={seed}"));
    let mut twin = Run::new(Setup::new(&CLASSIC, seed));
    let mut pilot = Pilot::new(Skill::EXPERT, seed);
    let already = visit.state()["game"]["tick"].as_u64().unwrap();
    while !twin.is_over() {
        let input = pilot.inputs(&twin)[0];
        let step = input.movement();
        let target =
            twin.arena().players[0].position + Player::pupil(input.aim) + input.aim.direction() * 100.0;
        let keys = [(W, step.y < 0.0), (S, step.y > 0.0), (A, step.x < 0.0), (D, step.x > 0.0)].map(
            |(key, pressed)| Event::Key {
                key,
                physical_key: Some(key),
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            },
        );
        if u64::from(twin.tick()) >= already {
            visit.frame(keys.into_iter().chain([Event::PointerMoved(on_screen(target.x, target.y))]));
        }
        twin.apply(&input.alone(), &mut Vec::new()).unwrap();
    }
    visit.wait(0.1);
    assert_eq!(visit.state()["game"], store::to_json(&twin.observe()));
    assert!(visit.has("VICTORY") && visit.has("Play again"));

    let sounds = &visit.outside.borrow().sounds;
    for name in ["shot", "tell", "volley", "kill", "clank", "death", "extra-life", "cleared", "omen"] {
        assert!(sounds.iter().any(|(heard, _)| *heard == format!("reko.{name}")), "{name}");
    }
    let volleys = sounds.iter().filter(|(name, _)| *name == "reko.volley").map(|(_, playing)| playing.gain);
    assert!(volleys.clone().fold(0.0, f32::max) > 2.0 * volleys.fold(1.0, f32::min));
}
