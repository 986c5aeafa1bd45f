//! A game that is saved and read back.

use serde_json::{Value, json};
use space_rules::{Content, Controls, Race, Ship, ShipId, Space, presence, save};

use crate::{cases, fly};
use proptest::prelude::*;

fn any_controls() -> impl Strategy<Value = Controls> {
    (-1.0..1.0f32, any::<[bool; 5]>()).prop_map(|(turn, [thrust, brake, fire, launch, warp])| Controls {
        turn: turn * turn * turn,
        heading: None,
        thrust,
        brake: brake && !thrust,
        fire,
        launch,
        warp,
    })
}

proptest! {
    #![proptest_config(cases(16))]

    #[test]
    fn save_load_and_continue_equals_an_unbroken_run(
        seed: u64,
        skirmish in prop::option::of(0..12usize),
        holds in prop::collection::vec((any_controls(), 1..300u32), 12),
    ) {
        let ship = skirmish.and_then(|hull| Content::base().hulls().get(hull).cloned()).map(|hull| Ship::stock(ShipId::PLAYER, "Me".into(), &hull));
        let mut unbroken = ship.map_or_else(|| Space::career(&Content::base(), seed, 3, Race::Humanoid), |ship| Space::skirmish(&Content::base(), seed, ship).unwrap());
        let mut broken = unbroken.clone();
        for (controls, ticks) in holds {
            broken = save::load(&Content::base(), save::parts(&broken)).unwrap();
            prop_assert!(fly(&mut broken, controls, ticks) == fly(&mut unbroken, controls, ticks));
        }
        prop_assert_eq!(broken.digest(), unbroken.digest());
    }
}

#[test]
fn a_save_that_makes_no_sense_is_refused() {
    let parts = |part: String| serde_json::from_str::<Value>(&part).unwrap();
    let sound: Value =
        save::parts(&Space::career(&Content::base(), 1, 3, Race::Humanoid)).map(parts).collect();
    let read =
        |save: &Value| save::load(&Content::base(), save.as_array().unwrap().iter().map(Value::to_string));
    assert!(read(&sound).is_ok());
    for (path, value) in [
        ("/2/scene/crafts", json!([])),
        ("/2/scene/square", json!([3, 0])),
        ("/2/scene/crafts/0/motion/position/0", json!(1e39)),
        ("/2/scene/crafts/0/heat", json!(null)),
        ("/2/scene/crafts/0/ship/hull", json!("dove")),
        ("/2/scene/crafts/0/ship/outfits", json!([])),
        ("/2/scene/rocks/0/form", json!({ "rock": { "seed": 1, "radius": 0 } })),
        ("/4/galaxy/size", json!(4)),
        ("/5/sector/port/market/stock", json!({ "ice": 1 })),
    ] {
        let mut save = sound.clone();
        *save.pointer_mut(path).unwrap() = value;
        assert!(read(&save).is_err(), "{path}");
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn saving_in_the_middle_of_a_rumour_changes_nothing(seed: u64, seconds in 0..90u32) {
        let mut unbroken = Space::career(&Content::base(), seed, 5, Race::Humanoid);
        let is_under_way = |space: &Space| space_lab::reports_held(space.galaxy()).0 > 0;
        while !is_under_way(&unbroken) {
            presence::pass_unwatched(&mut unbroken, 10);
        }
        presence::pass_unwatched(&mut unbroken, seconds);
        let mut loaded = save::load(&Content::base(), save::parts(&unbroken)).unwrap();
        for space in [&mut unbroken, &mut loaded] {
            fly(space, Controls::default(), 600);
            presence::pass_unwatched(space, 600);
        }
        prop_assert_eq!(loaded.digest(), unbroken.digest());
    }
}
