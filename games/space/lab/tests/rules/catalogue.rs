//! The data files.

use space_rules::{Content, Entry, Hull, Outfit, OutfitKind, Ship, ShipId, Stat};

#[test]
fn every_stock_fit_flies_and_every_part_sits_on_its_hull() {
    let content = Content::base();
    assert!(content.hulls().len() >= 24 && content.outfits().len() >= 90);
    for hull in content.hulls().iter() {
        assert_eq!(Ship::stock(ShipId::PLAYER, String::new(), hull).check_fit(), Ok(()), "{}", hull.name);
        let mut parts = hull.mounts.iter().map(|mount| mount.place).chain(hull.engines.iter().copied());
        assert!(parts.all(|place| place.length() <= hull.shape.radius()), "{}", hull.name);
    }
}

/// More is better in each.
fn merits(outfit: &Outfit) -> Vec<f32> {
    let mut merits: Vec<f32> = Stat::ALL.map(|stat| outfit.gives[stat]).into();
    merits.push(-(outfit.tonnes as f32));
    // Looking weaker than it is draws pirates to a ship that wants them.
    merits.push(-outfit.gives[Stat::Menace]);
    if let Some(weapon) = &outfit.weapon {
        let seconds = if weapon.ammo == 0 { f32::MAX } else { weapon.ammo as f32 / weapon.rate };
        merits.extend(weapon.against.map(|factor| factor * weapon.damage * weapon.rate));
        merits.extend([weapon.range, seconds, -weapon.heat * weapon.rate]);
    }
    merits
}

#[test]
fn nothing_is_without_effect_or_beaten_in_every_respect_by_something_cheaper() {
    let content = Content::base();
    let no_worse = |one: &[f32], other: &[f32]| one.iter().zip(other).all(|(one, other)| one >= other);
    for outfit in content.outfits().iter() {
        assert_eq!(outfit.kind == OutfitKind::Weapon, outfit.weapon.is_some(), "{}", outfit.name);
        assert!(
            outfit.weapon.is_some() || Stat::ALL.iter().any(|&stat| outfit.gives[stat] > 0.0),
            "{}",
            outfit.name
        );
        for rival in content.outfits().iter().filter(|&rival| {
            rival != outfit && !rival.rare && rival.kind == outfit.kind && rival.price <= outfit.price
        }) {
            assert!(!no_worse(&merits(rival), &merits(outfit)), "{} beats {}", rival.name, outfit.name);
        }
    }
    let merits = |hull: &Entry<Hull>| -> Vec<f32> {
        let room = [hull.capacity as f32, hull.systems as f32, hull.mounts.len() as f32, hull.bays as f32];
        Stat::ALL
            .map(|stat| hull.gives[stat])
            .into_iter()
            .chain(room)
            .chain([-hull.gives[Stat::Menace], hull.speed, hull.acceleration, hull.turn])
            .collect()
    };
    for hull in content.hulls().iter() {
        for rival in content.hulls().iter().filter(|&rival| rival != hull && rival.price <= hull.price) {
            assert!(!no_worse(&merits(rival), &merits(hull)), "{} beats {}", rival.name, hull.name);
        }
    }
}
