//! Two-body collisions, against rapier2d. Run with `--nocapture` to see the figures.

use benches::table::{Ours, Rapier};
use sim::{Random, Vec2};
use space_physics::Surface;
use space_rules::{Form, Material, Motion, Rock};

/// The worse body's error in velocity, and in the speed of its rim, as shares of the speed of approach.
fn error(seed: u64, surface: Surface) -> Option<f32> {
    let mut random = Random::new(seed);
    let mut rock = |position| {
        let radius = random.between(16.0, 100.0);
        let motion = Motion {
            angle: random.between(-3.0, 3.0),
            spin: random.between(-40.0, 40.0) / radius,
            ..Motion::at(position)
        };
        Rock::new(Form::stone(Material::Rock, radius, &mut random), motion)
    };
    let mut rocks = [rock(Vec2::ZERO), rock(Vec2::new(300.0, 0.0))];
    let speed = random.between(150.0, 500.0);
    rocks[0].body().motion.velocity = Vec2::X * speed;
    rocks[1].body().motion.position.y = random.between(-0.7, 0.7) * (rocks[0].radius() + rocks[1].radius());

    let mut ours = Ours::new(&rocks, surface);
    let mut theirs = Rapier::new(&rocks, surface);
    // With steps this short, rapier2d finds the moment of the touch about as exactly as we do.
    theirs.world.integration_parameters.dt /= 16.0;
    let impacts: usize = (0..150).map(|_| ours.tick().len()).sum();
    for _ in 0..150 * 16 {
        theirs.world.step();
    }
    let errors = ours.rocks.iter().enumerate().map(|(at, rock)| {
        let (velocity, spin) = theirs.velocity_and_spin(at);
        rock.motion().velocity.distance(velocity).max((rock.motion().spin - spin).abs() * rock.radius())
            / speed
    });
    (impacts > 0).then(|| errors.fold(0.0, f32::max))
}

/// The median error, and the one that nine in ten stay within.
fn errors(surface: Surface) -> [f32; 2] {
    let mut errors: Vec<f32> = (0..300).filter_map(|seed| error(seed, surface)).collect();
    assert!(errors.len() > 280);
    errors.sort_by(f32::total_cmp);
    let figures = [0.5, 0.9].map(|share| errors[(errors.len() as f32 * share) as usize]);
    println!("friction {}: {figures:.3?}", surface.friction);
    figures
}

#[test]
fn without_friction_collisions_agree_closely() {
    let [median, most] = errors(Surface { friction: 0.0, ..Surface::USUAL });
    assert!(median < 0.02 && most < 0.1);
}

#[test]
fn with_friction_they_agree_within_a_fifth() {
    let [median, most] = errors(Surface::USUAL);
    assert!(median < 0.05 && most < 0.2);
}
