//! A tick in a crowd, with the grid and with all pairs, and the cost of a long replay.

use std::f32::consts::TAU;
use std::time::Duration;

use benches::{medians, print_ratio, time};
use reko_rules::{
    ARENA, Aim, Arena, Bullet, CLASSIC, ENDLESS, ENDLESS_2, Event, Input, Pilot, Reel, Replay, Run, Search,
    Setup, Skill, TICKS_PER_SECOND,
};
use sim::{Random, Vec2};

/// Level 10, repeated in an arena that has grown to match, with as many bullets as enemies.
fn crowded(count: usize) -> Arena {
    let mut random = Random::new(1);
    let level = CLASSIC.enemies(10);
    let size = ARENA * (count as f32 / level.len() as f32).sqrt();
    let kinds: Vec<_> = level.into_iter().cycle().take(count).collect();
    let mut arena = Arena::new(&CLASSIC, size, &kinds, &[Aim::default()], &mut random);
    arena.bullets.extend((0..count).map(|index| {
        let position = size * Vec2::new(random.unit(), random.unit());
        Bullet::new(position, Vec2::from_angle(TAU * random.unit()) * 6.0, index % 2 == 0)
    }));
    arena
}

fn tick(arena: &mut Arena) -> Vec<Event> {
    let mut events = Vec::new();
    arena.step(&Input::new(1, 1, Aim::default()).alone(), &mut Random::new(2), &mut events);
    events
}

pub(crate) fn crowd() {
    let mut quick = crowded(10_000);
    let mut plain = crowded(10_000);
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

/// Ten minutes of Endless, from its middle where there are builds, by the first seed on which the expert lasts that long.
pub(crate) fn replays() {
    const LENGTH: Duration = Duration::from_mins(10);
    let ticks = LENGTH.as_secs() as u32 * TICKS_PER_SECOND;
    for (rules, players) in [(&ENDLESS, 1), (&ENDLESS_2, 1), (&ENDLESS_2, 4)] {
        let first_level = if rules.has_builds { 15 } else { 1 };
        let play = |seed| {
            let mut run = Run::new(Setup { players, first_level, extra_lives: 9, ..Setup::new(rules, seed) });
            Pilot::new(Skill::EXPERT, seed).play_until(&mut run, |run| run.tick() == ticks);
            (run.tick() == ticks).then(|| Replay::of(&run))
        };
        let replay = (0..).find_map(play).expect("the search has no end");
        let bytes = store::to_json(&replay).to_string().len();
        println!("{}, {players} playing: {} bytes a player", rules.name, bytes / usize::from(players));
        let mut reel = Reel::new(replay.clone()).expect("it was just recorded");
        // Each seek goes back to the tick before a keyframe, which is the farthest that any has to play.
        let mut slowest_seek = || {
            (1..120).rev().map(|step| time(|| reel.seek(step * ticks / 120 - 1))).max().unwrap_or_default()
        };
        let [verifying, seeking] = medians(7, || [time(|| replay.play()), slowest_seek()]);
        print_ratio("real time", LENGTH, "verifying", verifying);
        print_ratio("the slowest seek", seeking, "verifying", verifying);
        reel.seek(ticks - 1000);
        let run = reel.now();
        let [copying] = medians(101, || [time(|| run.clone())]);
        print_ratio("a copy of the run", copying, "a tick", verifying / ticks);
    }
}
