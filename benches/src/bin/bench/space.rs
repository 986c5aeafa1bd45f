//! Kaiku's physics beside rapier2d, its frames, and its galaxy.

use std::time::Duration;

use benches::table::{Ours, Rapier};
use benches::{medians, print_ratio, time};
use sim::{Random, Vec2};
use space_lab::Scenario;
use space_physics::Surface;
use space_rules::{DEFAULT_SIZE, Form, Galaxy, Material, Race, Rock, Space, presence};
use space_ui::{Launch, SpaceCabinet, Start};

use crate::stage::{Stage, tap};

/// Octagons that drift and spin, about twice as thickly as in a belt.
fn drifting(count: u32) -> Vec<Rock> {
    const SPACING: f32 = 220.0;
    let mut random = Random::new(1);
    let side = count.isqrt() + 1;
    let rock = |at: u32| {
        let place = Vec2::new(
            (at % side) as f32 + random.between(-0.1, 0.1),
            (at / side) as f32 + random.between(-0.1, 0.1),
        );
        Rock::adrift(
            Form::stone(Material::Rock, random.between(16.0, 64.0), &mut random),
            place * SPACING,
            &mut random,
        )
    };
    (0..count).map(rock).collect()
}

pub(crate) fn physics() {
    for count in [1000, 10_000] {
        let rocks = drifting(count);
        let mut ours = Ours::new(&rocks, Surface::USUAL);
        let mut theirs = Rapier::new(&rocks, Surface::USUAL);
        // Twenty seconds, by which they have left their rows and are bumping.
        for _ in 0..1200 {
            ours.tick();
            theirs.world.step();
        }
        let [tick, peer] = medians(61, || {
            [
                time(|| (0..10).for_each(|_| drop(ours.tick()))) / 10,
                time(|| (0..10).for_each(|_| theirs.world.step())) / 10,
            ]
        });
        print_ratio(&format!("a tick of {count} bodies"), tick, "rapier2d", peer);
    }
}

/// The same few rocks in view, in a sector that has no more and in one that has 500.
pub(crate) fn frames() {
    let mut stages = [0, 488].map(|unseen| {
        let seen = (0..12).map(|at| [at % 4 * 300 - 450, at / 4 * 240 - 240]);
        let far = (0..unseen).map(|at| [at % 61 * 125 - 3750, 3000 + at / 61 * 125]);
        let rocks: String =
            seen.chain(far).map(|at| format!("[[rock]]\nsize = 'medium'\nat = {at:?}\n")).collect();
        let scenario =
            Scenario::parse(&space_rules::Content::base(), &format!("title = ''\nseconds = 0\n{rocks}"))
                .expect("the scenario is sound");
        let mut stage = Stage::new(egui::vec2(1280.0, 720.0), space_ui::CATALOG, |shell| {
            let mut cabinet = SpaceCabinet::new(shell);
            cabinet.launch(
                Launch { packs: Vec::new(), start: Start::Given(Box::new(scenario.start().into())) },
                shell,
            );
            cabinet
        });
        stage.settle();
        stage
    });
    let [few, many] = medians(501, || stages.each_mut().map(|stage| time(|| stage.redraw())));
    print_ratio("a frame with 12 rocks in view, of 500", many, "one with 12 of 12", few);
}

/// An hour with no player.
pub(crate) fn galaxy() {
    // Each pair differs tenfold in sectors.
    let mut galaxies =
        [DEFAULT_SIZE, 22, 10, 32].map(|size| Galaxy::settled(&space_rules::Content::base(), 1, size));
    let [usual, tenfold, hundred, largest] =
        medians(3, || galaxies.each_mut().map(|galaxy| time(|| space_lab::simulate(galaxy, 60))));
    print_ratio("real time", Duration::from_secs(3600), "an hour of the default galaxy", usual);
    print_ratio("an hour of 484 sectors", tenfold, "49", usual);
    print_ratio("an hour of 1,024 sectors", largest, "100", hundred);
}

/// What a save comes to as the hours pass, and the frames of a flight in which it is written.
pub(crate) fn saves() {
    for (size, hours) in [(DEFAULT_SIZE, 1), (DEFAULT_SIZE, 30), (32, 1), (32, 10)] {
        let mut space = Space::career(&space_rules::Content::base(), 1, size, Race::Humanoid);
        presence::pass_unwatched(&mut space, hours * 3600);
        let mut bytes = 0;
        let game = space.into();
        let at_once = time(|| bytes = space_ui::write_save(&game, store::Moment::now()).len());
        println!("size {size} after {hours} h: {} kB, written at once in {at_once:.2?}", bytes / 1000);

        let mut stage = Stage::new(egui::vec2(1280.0, 720.0), space_ui::CATALOG, |shell| {
            let mut cabinet = SpaceCabinet::new(shell);
            cabinet.launch(Launch { packs: Vec::new(), start: Start::Loaded(Box::new(game)) }, shell);
            cabinet
        });
        stage.settle();
        stage.frame(tap(egui::Key::P));
        stage.settle();
        assert_eq!(stage.screen(), "play");
        // An autosave falls due in every 90 seconds.
        let slowest = (0..120 * 60).map(|_| time(|| stage.frame(Vec::new()))).max().unwrap_or_default();
        print_ratio(
            "its slowest frame in two minutes",
            slowest,
            "a frame at 60 Hz",
            Duration::from_secs(1) / 60,
        );
    }
}
