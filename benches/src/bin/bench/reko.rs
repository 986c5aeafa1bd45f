//! A tick in a crowd, with the grid and with all pairs.

use std::f32::consts::TAU;

use benches::{medians, print_ratio, time};
use reko_rules::{ARENA, Aim, Arena, Bullet, CLASSIC, Event, Input, Search};
use sim::{Random, Vec2};

/// Level 10, repeated in an arena that has grown to match, with as many bullets as enemies.
fn crowded(count: usize) -> Arena {
    let (mut random, level) = (Random::new(1), CLASSIC.enemies(10));
    let size = ARENA * (count as f32 / level.len() as f32).sqrt();
    let kinds: Vec<_> = level.into_iter().cycle().take(count).collect();
    let mut arena = Arena::new(&CLASSIC, size, &kinds, Aim::default(), &mut random);
    arena.bullets.extend((0..count).map(|index| Bullet {
        position: size * Vec2::new(random.unit(), random.unit()),
        velocity: Vec2::from_angle(TAU * random.unit()) * 6.0,
        hostile: index % 2 == 0,
    }));
    arena
}

fn tick(arena: &mut Arena) -> Vec<Event> {
    let mut events = Vec::new();
    arena.step(Input::new(1, 1, Aim::default()), &mut Random::new(2), &mut events);
    events
}

pub(crate) fn crowd() {
    let (mut quick, mut plain) = (crowded(10_000), crowded(10_000));
    plain.search = Search::AllPairs;
    let scenes = [quick.clone(), plain.clone(), crowded(100_000), crowded(1000)];
    for _ in 0..5 {
        assert!(
            tick(&mut quick) == tick(&mut plain)
                && quick.enemies == plain.enemies
                && quick.bullets == plain.bullets
        );
    }
    println!("five ticks give the same events, enemies and bullets either way");

    let [grid, all_pairs, tenfold, tenth] =
        medians(21, || scenes.clone().map(|mut scene| time(|| tick(&mut scene))));
    print_ratio("10,000 enemies and bullets by all pairs", all_pairs, "the grid", grid);
    print_ratio("10,000", grid, "1,000", tenth);
    print_ratio("100,000", tenfold, "10,000", grid);
}
