//! A game that is saved and read back.

use proptest::prelude::*;
use serde_json::json;
use space_rules::{Controls, Entry, Hull, Race, Ship, ShipId, Space};

use crate::{cases, fly};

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
        let ship = skirmish.and_then(|hull| Entry::<Hull>::all().nth(hull)).map(|hull| Ship::stock(ShipId::PLAYER, "Me".into(), hull));
        let mut unbroken = ship.map_or_else(|| Space::career(seed, 3, Race::Humanoid), |ship| Space::skirmish(seed, ship).unwrap());
        let mut broken = unbroken.clone();
        for (controls, ticks) in holds {
            broken = serde_json::from_slice::<Space>(&serde_json::to_vec(&broken).unwrap()).unwrap().checked().unwrap();
            prop_assert!(fly(&mut broken, controls, ticks) == fly(&mut unbroken, controls, ticks));
        }
        prop_assert_eq!(broken.digest(), unbroken.digest());
    }
}

#[test]
fn a_save_that_makes_no_sense_is_refused() {
    let sound = json!(Space::career(1, 3, Race::Humanoid));
    let read = |save| serde_json::from_value::<Space>(save).ok().and_then(Space::checked);
    assert!(read(sound.clone()).is_some());
    for (path, value) in [
        ("/scene/crafts", json!([])),
        ("/scene/square", json!([3, 0])),
        ("/scene/crafts/0/motion/0", json!(1e39)),
        ("/scene/crafts/0/ship/hull", json!("dove")),
        ("/scene/crafts/0/ship/outfits", json!([])),
        ("/scene/rocks/0/0", json!({ "rock": [1, 0] })),
        ("/galaxy/size", json!(4)),
    ] {
        let mut save = sound.clone();
        *save.pointer_mut(path).unwrap() = value;
        assert!(read(save).is_none(), "{path}");
    }
}
