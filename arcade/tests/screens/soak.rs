//! Seeded random input, with double clicks, resting fingers, resizes, reloads and links. `cargo xtask soak` runs the long one.

use std::alloc::System;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use arcade_ui::input::Pad;
use cap::Cap;
use egui::accesskit::Action;
use egui::{Event, Key, Modifiers, PointerButton, TouchPhase, pos2, vec2};
use egui_kittest::kittest::{AccessKitNode, Queryable};
use serde_json::Value;
use sim::Random;
use tempfile::{TempDir, tempdir};

use crate::server::Server;
use crate::visit::Visit;
use crate::{rooms, serious, space, tables, tour};

/// Queries, and Kaiku's scenarios.
const STARTS: [&str; 18] = [
    "",
    "game=mines&preset=beginner&seed=1",
    "game=mines&width=300&height=200&mines=9000&seed=1",
    "game=mines&board=1../...&mines=2",
    "game=mines&board=*./..&start=0,0",
    "game=reko",
    "game=reko&mode=endless&level=20&players=2&seed=1",
    "game=reko&daily=2027-01-03",
    "game=space&seed=1&size=3",
    "melee",
    "news-name-cleared",
    "orbit-tribute",
    "job-dispatch",
    "salvage",
    "game=mines&field=57",
    "game=mines&shape=wrap&rule=fair&seed=1",
    "game=mines&shape=hex&rule=fog&width=90&height=70&mines=900&seed=1",
    "game=mines&weekly=2027-01-06",
];
/// Every screen that the long soak must have met.
const SCREENS: &str = "hall settings together together-tables together-identity room-lobby room-reko room-mines
    mines-menu mines-play mines-waiting mines-question mines-school mines-exercise mines-sprint mines-campaign mines-editor
    mines-habits mines-import mines-statistics mines-figures mines-review mines-dossier mines-analysis
    reko-menu reko-tutorial reko-play reko-waiting reko-question reko-lobby reko-roster reko-scores reko-enemies
    reko-replays reko-theatre space-menu space-skirmish space-load space-packs space-play space-orbit space-boarding
    space-port space-map space-journal space-pause space-death space-ending";
const KEYS: [Key; 14] = {
    use Key::*;
    [Enter, Space, Tab, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, W, A, D, F, M, T, Num1]
};

fn one_of<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

fn is_button(node: &AccessKitNode<'_>) -> bool {
    node.data().supports_action(Action::Click) && node.label().is_some()
}

/// One frame of something, or of nothing.
fn fidget(visit: &mut Visit, random: &mut Random) {
    let size = visit.harness.ctx.content_rect().size();
    let pos = pos2(size.x * random.between(-0.05, 1.05), size.y * random.between(-0.05, 1.05));
    let modifiers = one_of(
        random,
        &[Modifiers::NONE, Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT, Modifiers::CTRL],
    );
    let pressed = random.below(2) == 0;
    let key = if random.below(4) == 0 { one_of(random, Key::ALL) } else { one_of(random, &KEYS) };
    let mut events = Vec::new();
    match random.below(100) {
        0..20 => events.push(Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }),
        20..28 => events.push(Event::PointerMoved(pos)),
        28..34 => {
            let button =
                one_of(random, &[PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle]);
            events.extend([true, pressed].map(|pressed| Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            }));
        }
        34..40 => {
            let phase = one_of(
                random,
                &[TouchPhase::Start, TouchPhase::Move, TouchPhase::End, TouchPhase::End, TouchPhase::Cancel],
            );
            let device_id = egui::TouchDeviceId(0);
            let id = egui::TouchId(random.below(3).into());
            events.push(Event::Touch { device_id, id, phase, pos, force: None });
        }
        40..43 => {
            let buttons: Vec<_> = visit.harness.query_all_by(is_button).collect();
            buttons
                .get(random.below(buttons.len() as u32 + 1) as usize)
                .inspect(|button| button.click_accesskit());
        }
        43..45 => {
            let pad = |id| Pad {
                id,
                axes: [0; 4].map(|_| random.between(-1.0, 1.0).powi(5)),
                buttons: (1u32 << random.below(32)) as u16,
            };
            visit.outside.borrow_mut().pads = (0..u32::from(pressed) * 2).map(pad).collect();
        }
        45 => events.push(Event::Text(one_of(random, &["7", "0", "ä", "-", "\u{202E}", "../"]).to_owned())),
        46 => events.push(Event::Zoom(random.between(0.2, 3.0))),
        47 => events.push(Event::WindowFocused(pressed)),
        48 if pressed => {
            let sizes = [
                vec2(1280.0, 720.0),
                vec2(360.0, 640.0),
                vec2(640.0, 320.0),
                vec2(360.0, 320.0),
                vec2(2560.0, 1080.0),
                vec2(90.0, 50.0),
            ];
            visit.harness.set_size(one_of(random, &sizes));
        }
        49 => {
            let buttons: Vec<_> =
                visit.harness.query_all_by(is_button).map(|button| button.rect().center()).collect();
            let place = buttons.get(random.below(buttons.len() as u32 + 1) as usize).copied().unwrap_or(pos);
            if pressed {
                visit.click_at(place, 2);
            } else {
                visit.touch(9, TouchPhase::Start, pos);
                visit.tap(place);
                visit.touch(9, TouchPhase::End, pos);
            }
        }
        _ => {}
    }
    visit.frame(events);
    let mut outside = visit.outside.borrow_mut();
    (outside.sounds, outside.files) = Default::default();
}

/// By what a player would look for: a button that leaves, or else Esc. The keys may have been rebound.
fn find_the_hall(visit: &mut Visit) {
    visit.connect(&[]);
    visit.harness.set_size(vec2(1280.0, 720.0));
    for _ in 0..40 {
        visit.wait(0.2);
        if visit.state()["screen"] == "hall" {
            return;
        }
        let text = &visit.harness.state_mut().0.shell_mut().text;
        let ways = ["quit", "menu", "back", "space-launch", "space-back-to-flight", "pause"]
            .map(|key| text.get(key));
        let is_named = |way: &String| {
            visit
                .harness
                .query_all_by(|node| is_button(node) && node.label().as_ref() == Some(way))
                .next()
                .map(|button| button.click_accesskit())
        };
        if ways.iter().find_map(is_named).is_none() {
            visit.frame([Event::WindowFocused(false), Event::WindowFocused(true)]);
            visit.press(&[Key::Escape]);
        }
    }
    panic!("{} has no way out", visit.state()["screen"]);
}

/// Returns the screens that were seen.
fn soak(visit: &mut Visit, random: &mut Random, frames: u32) -> BTreeSet<String> {
    let mut screens = BTreeSet::new();
    for _ in 0..frames {
        screens.insert(visit.harness.state().0.screen());
        fidget(visit, random);
    }
    find_the_hall(visit);
    screens
}

fn from_every_start(seed: u64, frames: u32) -> BTreeSet<String> {
    let mut random = Random::new(seed);
    let mut screens = BTreeSet::new();
    for start in STARTS {
        let data = tempdir().unwrap();
        let mut visit = if start.is_empty() || start.contains('=') {
            Visit::new(&data, start)
        } else {
            Visit::in_scenario(&data, start)
        };
        visit.wait(1.5);
        screens.extend(soak(&mut visit, &mut random, frames));
    }
    screens
}

/// Each screen that the tour visits.
fn from_every_way(seed: u64, frames: u32) -> BTreeSet<String> {
    let mut random = Random::new(seed);
    let mut screens = BTreeSet::new();
    for &(query, labels, _) in tour::WAYS {
        let data = tempdir().unwrap();
        let mut visit = Visit::new(&data, query);
        tour::go_by(&mut visit, labels);
        screens.extend(soak(&mut visit, &mut random, frames));
    }
    screens
}

/// The screens that random input seldom finds by itself.
fn from_deep_within(seed: u64, frames: u32) -> BTreeSet<String> {
    let ways: [fn(&TempDir) -> Visit; 7] = [
        serious::in_a_sprint,
        serious::in_an_import,
        space::at_the_ending,
        space::aboard_a_ship,
        serious::at_the_figures,
        |data| {
            let mut visit = Visit::new(data, "");
            visit.bring(
                fs::read("../corpus/0.1.0/data/replays/95b27abe54354a34b225f068b00a1037.json").unwrap(),
            );
            visit
        },
        |data| {
            let mut visit = Visit::new(data, "game=space&seed=1&size=3");
            tour::go_by(&mut visit, &["space-launch", "pause"]);
            visit.click("More");
            visit.click("Self-destruct");
            visit.click("Turn the key");
            visit.wait(2.5);
            visit
        },
    ];
    let mut random = Random::new(seed);
    let mut screens = BTreeSet::new();
    for way in ways {
        let data = tempdir().unwrap();
        screens.extend(soak(&mut way(&data), &mut random, frames));
    }
    screens
}

#[test]
fn random_input_deep_within_each_game_leaves_no_panic_and_always_a_way_out() {
    let screens = from_deep_within(0, 200);
    for screen in
        ["mines-sprint", "mines-import", "mines-figures", "reko-theatre", "space-death", "space-ending"]
    {
        assert!(screens.contains(screen), "{screen} is not in {screens:?}");
    }
}

/// Two careless players in each game of a room, and one at the tables.
fn together(seed: u64, frames: u32) -> BTreeSet<String> {
    let mut random = Random::new(seed);
    let mut screens = BTreeSet::new();
    let server = Server::start();
    let games = [
        ("Classic", "room-reko"),
        ("Endless", "room-reko"),
        ("Mine race", "room-mines"),
        ("Mine team", "room-mines"),
    ];
    for (plan, screen) in games {
        let data = [tempdir().unwrap(), tempdir().unwrap()];
        let mut visits = rooms::pair(&server, &data);
        rooms::choose(&mut visits.each_mut(), plan);
        rooms::start(&mut visits.each_mut(), screen);
        for _ in 0..frames {
            for visit in &mut visits {
                visit.outside.borrow_mut().only_server = Some(server.address.clone());
                visit.outside.borrow_mut().is_offline = random.below(400) == 0;
                screens.insert(visit.harness.state().0.screen());
                fidget(visit, &mut random);
            }
        }
        for visit in &mut visits {
            find_the_hall(visit);
        }
    }
    for stays_at_identity in [true, false] {
        let data = tempdir().unwrap();
        let mut visit = tables::at_the_tables(&server, &data, "Careless");
        visit.outside.borrow_mut().only_server = Some(server.address.clone());
        tables::take_part(&mut visit, "Careless");
        if !stays_at_identity {
            visit.click("Back");
        }
        screens.extend(soak(&mut visit, &mut random, frames));
    }
    screens
}

#[test]
fn random_input_in_rooms_and_at_the_tables_leaves_no_panic_and_always_a_way_out() {
    let screens = together(0, 300);
    assert!(screens.contains("room-reko") && screens.contains("room-mines"), "{screens:?}");
}

#[test]
fn random_input_leaves_no_panic_and_always_a_way_out() {
    assert!(from_every_start(0, 300).len() >= 12);
}

/// The ids of the games that have been played in: those that wait, and those that are recorded.
fn games_in(data: &Path) -> (BTreeSet<String>, Vec<String>) {
    let read = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let id = |document: &Value| document["id"].as_str().unwrap().to_owned();
    let files = ["mines-saves", "reko-saves"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(data.join(folder)).into_iter().flatten());
    let saves = files.map(|file| read(&fs::read_to_string(file.unwrap().path()).unwrap()));
    // Flags before the first cell, a look at the daily field and a run that has not begun to move are no games yet.
    let is_played = |save: &Value| {
        let moves = save["replay"]["moves"].as_array().into_iter().flatten();
        let opened = moves.filter(|made| made[1] == "open").count();
        opened > usize::from(save["daily"].is_string()) || save["replay"]["score"].as_u64() > Some(0)
    };
    let history = fs::read_to_string(data.join(store::HISTORY)).unwrap_or_default();
    (
        saves.filter(is_played).map(|save| id(&save)).collect(),
        history.lines().map(|line| id(&read(line))).collect(),
    )
}

/// On one data folder. Returns how many games were played.
fn come_and_go(seed: u64, visits: u32) -> usize {
    let data = tempdir().unwrap();
    let mut random = Random::new(seed);
    let mut played = BTreeSet::new();
    let mut query = String::new();
    for _ in 0..visits {
        let (waiting, recorded) = games_in(data.path());
        drop(Visit::new(&data, &query));
        let (still_waiting, _) = games_in(data.path());
        assert!(still_waiting.is_superset(&waiting), "{query:?} ended a game of {recorded:?}");

        let mut visit = Visit::new(&data, &query);
        visit.press(&[Key::P; 1][..usize::from(visit.state()["paused"] == true)]);
        visit.wait(2.0);
        visit.press(&[Key::Space]);
        for _ in 0..150 {
            fidget(&mut visit, &mut random);
        }
        let own = visit.outside.borrow().query.clone().unwrap_or(query);
        query = if random.below(2) == 0 { own } else { one_of(&mut random, &STARTS[..9]).to_owned() };
        drop(visit);

        let (waiting, recorded) = games_in(data.path());
        let kept: BTreeSet<String> = waiting.iter().chain(&recorded).cloned().collect();
        assert_eq!(kept.len(), waiting.len() + recorded.len(), "a game is there twice");
        assert!(kept.is_superset(&played), "a game is lost");
        played = kept;
    }
    played.len()
}

#[test]
fn reloads_and_links_lose_no_game_and_record_none_twice() {
    assert!(come_and_go(0, 24) >= 5);
}

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// The heap less Kaiku's saves, which are held in memory, and of which a random player makes hundreds.
fn own_kib(data: &Path) -> u64 {
    let saves = fs::read_dir(data.join("space-saves")).into_iter().flatten();
    let saved: u64 = saves.map(|file| file.unwrap().metadata().unwrap().len()).sum();
    (HEAP.allocated() as u64 - saved) / 1024
}

#[test]
#[ignore = "takes minutes"]
fn for_long() {
    let data = tempdir().unwrap();
    let mut random = Random::new(1);
    let mut visit = Visit::new(&data, "");
    let mut screens = BTreeSet::new();
    let memory = [0; 5].map(|_| {
        let mut readings = [0; 100].map(|_| {
            screens.extend(soak(&mut visit, &mut random, 1000));
            own_kib(data.path())
        });
        // A reading may catch a save being written or a large picture, so it is the median that counts.
        *readings.select_nth_unstable(50).1
    });
    println!("KiB of heap during each 100,000 frames of one visit: {memory:?}");
    for seed in 1..=12 {
        screens.extend(from_every_start(seed, 600));
        screens.extend(from_every_way(seed, 200));
        screens.extend(together(seed, 600));
        screens.extend(from_deep_within(seed, 300));
    }
    println!("{} games came and went", (1..=4).map(|seed| come_and_go(seed, 100)).sum::<usize>());
    println!("{} screens: {screens:?}", screens.len());
    let unmet: Vec<_> = SCREENS.split_whitespace().filter(|&screen| !screens.contains(screen)).collect();
    assert!(unmet.is_empty(), "{unmet:?}");
    assert!(memory[4] < memory[2] * 11 / 10);
}
