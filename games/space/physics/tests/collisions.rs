//! What holds in every collision, and a few that can be worked out by hand.
#![expect(clippy::unwrap_used, reason = "a failed step of a test is a failed test")]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sim::{Quadtree, Random, Vec2};
use space_physics::{Body, Impact, Motion, Shape, Surface, TICK_SECONDS, reach, step};

struct Table(Vec<(Motion, Shape, f32)>);

impl Table {
    fn bodies(&mut self) -> Vec<Body<'_>> {
        self.0.iter_mut().map(|(motion, shape, mass)| Body { motion, shape, mass: *mass }).collect()
    }

    fn tick(&mut self) -> Vec<Impact> {
        let mut tree = Quadtree::default();
        tree.fill(&self.0.iter().map(|(motion, shape, _)| reach(motion, shape)).collect::<Vec<_>>());
        step(&mut self.bodies(), &tree, Surface::USUAL)
    }

    fn play(&mut self, ticks: u32) -> Vec<Impact> {
        (0..ticks).flat_map(|_| self.tick()).collect()
    }

    /// Momentum, angular momentum about the origin, and energy.
    fn totals(&mut self) -> (Vec2, f32, f32) {
        self.bodies().iter().fold((Vec2::ZERO, 0.0, 0.0), |(momentum, angular, energy), body| {
            let Motion { position, velocity, spin, .. } = *body.motion;
            (
                momentum + velocity * body.mass,
                angular + position.perp_dot(velocity) * body.mass + spin * body.inertia(),
                energy + (velocity.length_squared() * body.mass + spin * spin * body.inertia()) / 2.0,
            )
        })
    }

    fn deepest_overlap(&self) -> f32 {
        let pairs = self
            .0
            .iter()
            .enumerate()
            .flat_map(|(at, one)| self.0[..at].iter().map(move |other| (one, other)));
        pairs.map(|(one, other)| one.1.overlap(&one.0, &other.1, &other.0)).fold(0.0, f32::max)
    }
}

fn square(half: f32, mass: f32, [x, y, vx, spin]: [f32; 4]) -> (Motion, Shape, f32) {
    let corners =
        [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|corner| Vec2::from(corner) * half);
    ([x, y, vx, 0.0, 0.0, spin].into(), Shape::around(&corners).unwrap(), mass)
}

/// Pebbles and boulders in a ring, all falling toward its middle at up to `speed`.
fn pile_up(seed: u64, count: u32, speed: f32) -> Table {
    let mut random = Random::new(seed);
    let body = |place: u32| {
        let radius = [12.0, 20.0, 40.0, 130.0][random.below(4) as usize];
        let corners: Vec<Vec2> =
            (0..8).map(|at| Vec2::from_angle(at as f32 * 0.785 + random.between(-0.3, 0.3))).collect();
        let out = Vec2::from_angle(place as f32 / count as f32 * std::f32::consts::TAU);
        let velocity =
            -out.rotate(Vec2::from_angle(random.between(-0.1, 0.1))) * speed * random.between(0.7, 1.0);
        let spin = random.between(-60.0, 60.0) / radius;
        let motion =
            Motion { position: out * (100.0 + 50.0 * count as f32), velocity, angle: random.unit(), spin };
        (motion, Shape::of_area(&corners, 3.0 * radius * radius).unwrap(), radius * radius * 0.04)
    };
    Table((0..count).map(body).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn momentum_is_kept_energy_never_grows_and_nothing_sinks_in(seed: u64, count in 2..12u32, speed in 100.0..1500.0f32) {
        let mut table = pile_up(seed, count, speed);
        let scale: f32 = table.0.iter().map(|(motion, _, mass)| motion.velocity.length() * mass).sum();
        let (momentum, angular, mut energy) = table.totals();
        for _ in 0..(1200.0 / speed / TICK_SECONDS) as u32 {
            table.tick();
            let now = table.totals();
            prop_assert!(now.0.distance(momentum) < 1e-4 * scale);
            prop_assert!((now.1 - angular).abs() < scale, "{} became {}", angular, now.1);
            prop_assert!(now.2 <= energy * 1.00001, "{} became {}", energy, now.2);
            prop_assert!(table.deepest_overlap() < 1.0, "{}", table.deepest_overlap());
            energy = now.2;
        }
    }

    #[test]
    fn nothing_tunnels(speed in 100.0..20_000.0f32, gap in 30.0..400.0f32, offset in -8.0..8.0f32) {
        let mut table = Table(vec![square(5.0, 1.0, [-gap, offset, speed, 0.0]), square(5.0, 1.0, [0.0; 4])]);
        prop_assert!(!table.play(300).is_empty());
        prop_assert!(table.0[1].0.velocity.x > 0.3 * speed);
    }
}

#[test]
fn a_square_blow_follows_newtons_rule_and_starts_no_spin() {
    let mut table = Table(vec![square(10.0, 5.0, [-100.0, 0.0, 300.0, 0.0]), square(10.0, 5.0, [0.0; 4])]);
    let impacts = table.play(30);
    assert_eq!(impacts.len(), 1);
    assert!((impacts[0].energy - 2.5 * 300.0 * 300.0 / 2.0).abs() < 1.0 && impacts[0].squareness > 0.999);
    for (body, share) in
        table.0.iter().zip([1.0 - Surface::USUAL.restitution, 1.0 + Surface::USUAL.restitution])
    {
        assert!(body.0.velocity.abs_diff_eq(Vec2::X * 150.0 * share, 0.01) && body.0.spin.abs() < 1e-3);
    }
}

#[test]
fn a_pebble_barely_moves_a_boulder_and_its_spin_turns_its_bounce() {
    let bounce = |spin| {
        let mut table =
            Table(vec![square(10.0, 5.0, [-200.0, 0.0, 300.0, spin]), square(130.0, 800.0, [0.0; 4])]);
        table.play(30);
        assert!(table.0[0].0.velocity.x < -50.0 && table.0[1].0.velocity.length() < 4.0);
        table.0[0].0.velocity.y
    };
    assert!(bounce(0.0).abs() < 0.01 && bounce(9.0) * bounce(-9.0) < -25.0);
}

#[test]
fn a_blow_passes_down_a_row_within_one_tick() {
    let row =
        (0..4).map(|at| square(10.0, 5.0, [at as f32 * 21.0, 0.0, if at == 0 { 900.0 } else { 0.0 }, 0.0]));
    let mut table = Table(row.collect());
    table.tick();
    assert!(table.0[3].0.velocity.x > 300.0 && table.deepest_overlap() < 0.2);
}

#[test]
fn a_body_that_leans_on_another_does_not_jitter() {
    let mut table = Table(vec![square(10.0, 20.0, [-111.0, 0.0, 0.0, 0.0]), square(100.0, 600.0, [0.0; 4])]);
    for tick in 0..600 {
        table.0[0].0.velocity.x += 330.0 * TICK_SECONDS;
        table.tick();
        let gap = table.0[1].0.position.x - table.0[0].0.position.x - 110.0;
        assert!(tick < 60 || (-0.1..0.25).contains(&gap), "{gap} at tick {tick}");
    }
}
