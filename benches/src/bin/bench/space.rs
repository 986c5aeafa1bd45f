//! Kaiku's physics beside rapier2d, its frames, and its galaxy.

use std::time::Duration;

use benches::table::{Ours, Rapier};
use benches::{medians, print_ratio, time};
use sim::{Random, Vec2};
use space_physics::Surface;
use space_rules::{DEFAULT_SIZE, Form, Galaxy, Material, Race, Rock, Scenario, Space};
use space_ui::{Launch, SpaceCabinet};

use crate::stage::Stage;

/// Octagons that drift and spin, about twice as thickly as in a belt.
fn drifting(count: u32) -> Vec<Rock> {
    const SPACING: f32 = 220.0;
    let (mut random, side) = (Random::new(1), count.isqrt() + 1);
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
        let (mut ours, mut theirs) = (Ours::new(&rocks, Surface::USUAL), Rapier::new(&rocks, Surface::USUAL));
        // Twenty seconds, by which they have left their rows and are bumping.
        (0..1200).for_each(|_| drop((ours.tick(), theirs.world.step())));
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
            Scenario::parse(&format!("title = ''\nseconds = 0\n{rocks}")).expect("the scenario is sound");
        let mut stage = Stage::new(egui::vec2(1280.0, 720.0), space_ui::CATALOG, |shell| {
            let mut cabinet = SpaceCabinet::new(shell);
            cabinet.launch(Launch::Given(Box::new(scenario.start())), shell);
            cabinet
        });
        stage.settle();
        stage
    });
    let [few, many] = medians(501, || stages.each_mut().map(|stage| time(|| stage.redraw())));
    print_ratio("a frame with 12 rocks in view, of 500", many, "one with 12 of 12", few);
}

/// An hour with no player, and what a save comes to as the hours pass.
pub(crate) fn galaxy() {
    // Each pair differs tenfold in sectors.
    let mut galaxies = [DEFAULT_SIZE, 22, 10, 32].map(|size| Galaxy::settled(1, size));
    let [usual, tenfold, hundred, largest] =
        medians(3, || galaxies.each_mut().map(|galaxy| time(|| galaxy.simulate(60))));
    print_ratio("real time", Duration::from_secs(3600), "an hour of the default galaxy", usual);
    print_ratio("an hour of 484 sectors", tenfold, "49", usual);
    print_ratio("an hour of 1,024 sectors", largest, "100", hundred);

    let (mut space, started) = (Space::career(1, DEFAULT_SIZE, Race::Humanoid), store::Moment::now());
    for hours in 1..=30 {
        space.pass_unwatched(3600);
        if [1, 3, 10, 30].contains(&hours) {
            let [writing] = medians(9, || [time(|| space_ui::write_save(&space, started))]);
            let name = format!(
                "a save after {hours} h, of {} kB",
                space_ui::write_save(&space, started).len() / 1000
            );
            print_ratio(&name, writing, "a frame at 60 Hz", Duration::from_secs(1) / 60);
        }
    }
}
