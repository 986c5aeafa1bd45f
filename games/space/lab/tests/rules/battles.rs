//! The same battles, flown and coarse. Run with `--nocapture` to see the table.

use crate::{COAST, fly, scene};

const SEEDS: u64 = 5;
const SECONDS: u32 = 70;
const BATTLES: [[&[&str]; 2]; 8] = [
    [&["pike"], &["pike"]],
    [&["pike", "badger"], &["pike"]],
    [&["pike", "pike"], &["bear"]],
    [&["bear"], &["pike", "badger"]],
    [&["albatross", "pike"], &["bear"]],
    [&["albatross"], &["pike", "pike"]],
    [&["bear", "pike"], &["pike", "pike", "pike"]],
    [&["pike"], &["jackal", "lancet"]],
];

/// The share of its armour and hull that each side has left. A ship that is lost has none.
fn fight(sides: [&[&str]; 2], seed: u64, sector: &str) -> [f32; 2] {
    let mut ships = String::new();
    for (side, (name, x)) in sides.into_iter().zip([("A", -700), ("B", 700)]) {
        for (number, hull) in side.iter().enumerate() {
            let fleet = if number == 0 {
                format!("faction = '{name}'\nsector = {sector}\nfoes = ['{}']", if x < 0 { "B" } else { "A" })
            } else {
                String::new()
            };
            let y = number * 350 + seed as usize * 40;
            let heading = if x < 0 { 0 } else { 180 };
            ships += &format!(
                "[[ship]]\nname = '{name}{number}'\nteam = '{name}'\nhull = '{hull}'\nat = [{x}, {y}]\nheading = {heading}\n{fleet}\n"
            );
        }
    }
    let mut space = scene(&format!(
        "seed = {seed}\nplayer.at = [3900, -3900]\nworld = [{{ sector = [0, 1], kind = 'belt' }}]
         faction = [{{ name = 'A', sectors = [[0, 0]] }}, {{ name = 'B', sectors = [[2, 2]], relations = {{ A = 'enemies' }} }}]\n{ships}"
    ));
    let health = |space: &space_rules::Space, name: &str| {
        let own = space.galaxy().ships().filter(|ship| {
            ship.name().starts_with(name)
                && !ship.name().contains(' ')
                && ship.hull().price > 0
                && !ship.is_disabled()
        });
        own.map(|ship| ship.health() * ship.worth() as f32).sum::<f32>()
    };
    let before = ["A", "B"].map(|name| health(&space, name));
    let mut least = [1.0f32; 2];
    // The least, since a fleet that gets away may be mended before the time is up.
    for _ in 0..SECONDS / 10 {
        fly(&mut space, COAST, 600);
        least = [0, 1].map(|side| least[side].min(health(&space, ["A", "B"][side]) / before[side]));
    }
    least
}

#[test]
fn coarse_battles_come_out_about_as_flown_ones_do() {
    let mut errors = Vec::new();
    for sides in BATTLES {
        let [flown, coarse] = ["[1, 1]", "[0, 1]"].map(|sector| {
            let fights: Vec<[f32; 2]> = (0..SEEDS).map(|seed| fight(sides, seed, sector)).collect();
            [0, 1].map(|side| fights.iter().map(|left| left[side]).sum::<f32>() / SEEDS as f32)
        });
        println!("flown {flown:.2?}, coarse {coarse:.2?}: {sides:?}");
        errors.extend([0, 1].map(|side| (flown[side] - coarse[side]).abs()));
        let lead = flown[0] - flown[1];
        let coarse_lead = coarse[0] - coarse[1];
        if lead.abs() > 0.25 && lead * coarse_lead <= 0.0 {
            errors.push(f32::INFINITY);
        }
    }
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    println!("mean difference {mean:.2}");
    assert!(mean < 0.15, "{errors:.2?}");
}
