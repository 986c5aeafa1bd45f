//! The frames of each game's heaviest scene, and a very long history.

use std::time::Duration;

use arcade_ui::Cabinet;
use benches::{medians, print_ratio, time};
use egui::{Event, Key, vec2};
use mines_rules::{Command, FirstClick, Mines, Move, Preset, Size};
use reko_rules::{ENDLESS_2, Pilot, Reel, Replay, Run, Skill};
use sim::Game;

use crate::stage::{Stage, tap};

const WINDOW: egui::Vec2 = vec2(1280.0, 720.0);
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// Ten seconds, with the game's own ticks in them.
fn report(name: &str, mut stage: Stage<impl Cabinet>, events: impl Fn() -> Vec<Event>) {
    let mut times: Vec<Duration> = (0..600).map(|_| time(|| stage.frame(events()))).collect();
    times.sort_unstable();
    print_ratio(&format!("{name}, the median"), times[300], "a frame at 60 Hz", FRAME);
    print_ratio(&format!("{name}, the 99th percentile"), times[594], "a frame at 60 Hz", FRAME);
}

pub(crate) fn frames() {
    let mut stage = crate::mines::opened(Size::new(4096, 4096, 200_000).expect("the size is allowed"));
    for _ in 0..4 {
        stage.frame(tap(Key::Q));
    }
    report("Miinantallaaja, panning over the smallest tiles", stage, || tap(Key::ArrowRight));

    let mut run =
        Run::new(reko_rules::Setup { players: 4, first_level: 28, ..reko_rules::Setup::new(&ENDLESS_2, 3) });
    Pilot::new(Skill::EXPERT, 3).play_until(&mut run, |run| run.level() > 28);
    let mut reel = Reel::new(Replay::of(&run)).expect("it was just recorded");
    reel.seek(reel.level_starts()[0].1);
    let stage = Stage::new(WINDOW, reko_ui::CATALOG, |shell| {
        let mut cabinet = reko_ui::RekoCabinet::new(shell);
        cabinet.present(reel);
        cabinet
    });
    report("Reko, four players in wave 28", stage, Vec::new);

    let melee = space_lab::Scenario::parse(
        &space_rules::Content::base(),
        include_str!("../../../../games/space/scenarios/melee.toml"),
    );
    let stage = Stage::new(WINDOW, space_ui::CATALOG, |shell| {
        let mut cabinet = space_ui::SpaceCabinet::new(shell);
        cabinet.launch(
            space_ui::Launch {
                packs: Vec::new(),
                start: space_ui::Start::Given(Box::new(melee.expect("a test plays it").start().into())),
            },
            shell,
        );
        cabinet
    });
    report("Kaiku, a melee of twenty ships", stage, Vec::new);
}

/// The statistics, scrolled a page in each frame.
pub(crate) fn history() {
    let size = Preset::Beginner.size();
    let mut game = Mines::new(mines_rules::Setup::Random { size, first_click: FirstClick::Opening, seed: 1 });
    game.apply(&Command { at_ms: 0, action: Move::Open(size.middle()) }, &mut Vec::new())
        .expect("it is legal");
    let line = |number: u64| {
        let mut record = mines_ui::record_of(
            &game,
            store::Moment::now(),
            5000 + number * 7919 % 60_000,
            Default::default(),
        );
        record.result = [store::Outcome::Won, store::Outcome::Lost][number as usize % 2];
        record.ranked = true;
        store::encode(&record)
    };
    let open = |history: &[u8]| {
        let mut stage = Stage::with_history(history, WINDOW, mines_ui::CATALOG, mines_ui::MinesCabinet::new);
        stage.frame(Vec::new());
        for key in [Key::ArrowDown, Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft, Key::Enter] {
            stage.frame(tap(key));
            stage.frame(Vec::new());
        }
        assert_eq!(stage.screen(), "statistics");
        stage
    };
    let histories = [100_000, 1000].map(|games| (0..games).flat_map(line).collect::<Vec<u8>>());
    let [long, short] = medians(3, || histories.each_ref().map(|history| time(|| open(history))));
    print_ratio("from the start to the statistics of 100,000 games", long, "1,000", short);
    let wheel = || {
        let unit = egui::MouseWheelUnit::Page;
        let delta = vec2(0.0, -1.0);
        let phase = egui::TouchPhase::Move;
        vec![
            Event::PointerMoved(egui::pos2(900.0, 400.0)),
            Event::MouseWheel {
                unit,
                delta,
                phase,
                source: egui::MouseWheelSource::Wheel,
                modifiers: egui::Modifiers::NONE,
            },
        ]
    };
    report("scrolling 100,000 games", open(&histories[0]), wheel);
}
