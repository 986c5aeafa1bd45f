//! Fights that nobody flies. The ships, weapons and damage are the same; aim and manoeuvre are averages.

use sim::Random;
use space_content::{Gun, Mount, OVERHEATED, Role, Stat, Weapon};
use space_news::{Deed, FleetRole};
use space_objects::{Lot, Ship};

use crate::fleet::{Alarm, Incident};
use crate::simulation::{fleets, witness, yard};
use crate::{Flow, Galaxy, Watch, WorldEvent};

/// Victors board from this much beyond the distance at which they fight.
pub(super) const BOARDING_MARGIN: f32 = 60.0;

/// A second's fire of one weapon at one ship. `ship` is its number as [`each_ship`] counts, fighters included.
struct Volley {
    by: usize,
    fleet: usize,
    ship: usize,
    points: f32,
    against: [f32; 3],
}

/// The share of a weapon's shots that strike a ship of this radius.
fn accuracy(weapon: &Weapon, radius: f32) -> f32 {
    match weapon.gun {
        Gun::Beam | Gun::Lightning => 1.0,
        Gun::Missile => 0.85,
        Gun::Rocket => (0.2 + radius / 110.0).min(0.9),
        Gun::Bullet | Gun::Shell | Gun::Pulse => (0.45 + radius / 110.0).min(1.0),
    }
}

/// Fires all that reaches `distance`. Returns the points of each weapon, and what they are good against.
fn fire(
    ship: &mut Ship,
    distance: f32,
    radius: f32,
    runs: bool,
    cooling: f32,
    random: &mut Random,
) -> Vec<(f32, [f32; 3])> {
    let tuning = ship.tuning().battle;
    let runs = runs || ship.is_beaten();
    let share = |weapon: &Weapon, mount: Mount| match () {
        () if weapon.range + radius < distance => 0.0,
        () if mount.is_turret() => 1.0,
        () if runs => 0.0,
        () => tuning.bearing_share,
    };
    let guns: Vec<_> = ship
        .loaded_weapons()
        .map(|(slot, weapon, mount)| (slot, weapon, weapon.rate * share(&weapon, mount)))
        .collect();
    let heat: f32 = guns.iter().map(|(_, weapon, rate)| weapon.heat * rate).sum();
    let duty =
        ((ship.stat(Stat::Cooling) * cooling + OVERHEATED / tuning.burst_seconds) / heat.max(1.0)).min(1.0);
    let shoot = |(slot, weapon, rate): (usize, Weapon, f32)| {
        let shots = ((rate * duty + random.unit()) as u32)
            .min(ship.outfits()[slot].rounds_left().unwrap_or(u32::MAX));
        ship.fire_rounds(slot, shots * u32::from(weapon.ammo > 0));
        (shots as f32 * weapon.damage * accuracy(&weapon, radius), weapon.against)
    };
    guns.into_iter().map(shoot).filter(|&(points, _)| points > 0.0).collect()
}

/// Calls `work` for each ship and then its fighters, with its number in that order and whether it is carried.
fn each_ship(ships: &mut [Ship], mut work: impl FnMut(usize, &mut Ship, bool)) {
    let mut number = 0..;
    for ship in ships {
        work(number.next().unwrap_or_default(), ship, false);
        for (fighter, number) in ship.fighters_mut().iter_mut().zip(&mut number) {
            work(number, fighter, true);
        }
    }
}

fn is_foe_of(galaxy: &Galaxy, at: usize, other: usize) -> bool {
    galaxy.fleets[at].guard.foes.contains(&galaxy.fleets[other].id())
}

fn gap(galaxy: &Galaxy, one: usize, other: usize) -> f32 {
    galaxy.fleets[one].position.distance(galaxy.fleets[other].position)
}

fn aim(galaxy: &mut Galaxy, at: usize, places: &[usize], volleys: &mut Vec<Volley>, random: &mut Random) {
    let tuning = galaxy.tuning.battle;
    let foes = places
        .iter()
        .copied()
        .filter(|&other| is_foe_of(galaxy, at, other) && galaxy.fleets[other].able().next().is_some())
        // As in a fight that is flown, nobody takes a pod for a threat.
        .filter(|&other| galaxy.fleets[other].identity.role != FleetRole::Pod);
    let Some(foe) = foes.min_by_key(|&other| gap(galaxy, at, other) as u32) else { return };
    let distance = gap(galaxy, at, foe);
    let conditions = galaxy.conditions(galaxy.fleets[at].sector);
    if distance > galaxy.fleets[at].best(Stat::Sensors) * conditions.range {
        return;
    }
    // Pilots take what comes nearest: fighters first, and those who run last.
    let mut targets = Vec::new();
    each_ship(&mut galaxy.fleets[foe].ships, |number, ship, is_carried| {
        let rank = (ship.is_beaten() || !ship.hull().role.is_warlike(), !is_carried);
        if !ship.is_disabled() {
            targets.push((rank, number, ship.hull().shape.radius()));
        }
    });
    let first = targets.iter().map(|&(rank, ..)| rank).min();
    targets.retain(|&(rank, ..)| Some(rank) == first);
    let fleet = &mut galaxy.fleets[at];
    let is_outgunned = fleet.guard.is_outgunned;
    each_ship(&mut fleet.ships, |number, ship, is_carried| {
        let (_, target, radius) = targets[number / 2 % targets.len()];
        let distance = if is_carried { distance - tuning.fighter_reach_px } else { distance };
        let runs = (is_outgunned && !is_carried) || !ship.hull().role.is_warlike();
        let hits = if ship.is_disabled() {
            Vec::new()
        } else {
            fire(ship, distance, radius, runs, conditions.cooling, random)
        };
        volleys.extend(hits.into_iter().map(|(points, against)| Volley {
            by: at,
            fleet: foe,
            ship: target,
            points,
            against,
        }));
    });
}

pub(super) fn exchange_fire(galaxy: &mut Galaxy, places: &[usize], random: &mut Random) {
    if places.iter().all(|&at| galaxy.fleets[at].guard.foes.is_empty()) {
        return;
    }
    let mut volleys = Vec::new();
    for &at in places.iter() {
        aim(galaxy, at, places, &mut volleys, random);
    }
    for volley in &volleys {
        each_ship(&mut galaxy.fleets[volley.fleet].ships, |number, ship, _| {
            // Fire stops once a ship is disabled, but the blow that does it may do more.
            if number == volley.ship && !ship.is_disabled() {
                ship.take(volley.points, volley.against);
            }
        });
        let by = galaxy.fleets[volley.by].id();
        let victim = &mut galaxy.fleets[volley.fleet];
        if !victim.guard.foes.contains(&by) {
            victim.guard.foes.push(by);
            blame(galaxy, volley.by, volley.fleet, Deed::Attack);
        }
    }
    for &at in places {
        if let Some(volley) = volleys.iter().find(|volley| volley.fleet == at) {
            count_casualties(galaxy, at, volley.by, random);
        }
    }
}

/// Lets those near by witness what one fleet has done to another.
fn blame(galaxy: &mut Galaxy, culprit: usize, victim: usize, deed: Deed) {
    let at = galaxy.fleets[victim].position;
    witness::witness(galaxy, Incident::against(&galaxy.fleets[victim], deed, at, galaxy.contact_of(culprit)));
}

/// A warship that is disabled is abandoned, and so is any other the second time. Its crew is picked up, unless
/// there is nobody left to do it.
fn count_casualties(galaxy: &mut Galaxy, at: usize, by: usize, random: &mut Random) {
    for ship in galaxy.fleets[at].ships.iter_mut() {
        ship.keep_fighters(|fighter| !fighter.is_disabled());
    }
    let is_patched = galaxy.fleets[at].mishaps.is_patched;
    let is_lost = |ship: &&Ship| {
        ship.is_destroyed() || (ship.is_disabled() && (is_patched || ship.hull().role.is_warlike()))
    };
    while let Some(ship) = galaxy.fleets[at].ships.iter().find(is_lost).cloned() {
        let escapes = !ship.is_destroyed() && ship.hull().role != Role::Pod;
        blame(galaxy, by, at, if escapes { Deed::Wrecking } else { Deed::Murder });
        galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(ship.cargo_tonnes()));
        let fleet = &galaxy.fleets[at];
        let to_pod = escapes && fleet.ships.len() == 1;
        yard::lose_ship(galaxy, at, &ship, fleet.position, to_pod, random);
    }
    let fleet = &mut galaxy.fleets[at];
    if fleet.ships.iter().any(Ship::is_disabled) && fleet.able().next().is_some() && fleet.guard.is_outgunned
    {
        let able = fleet.ships.extract_if(.., |ship| !ship.is_disabled()).collect();
        let position = fleet.position;
        fleets::detach(galaxy, at, able, FleetRole::Lone, position, random);
    }
}

/// What a boarder finds in a fleet's strongbox. It is there to be taken only once.
pub fn strongbox(galaxy: &Galaxy, at: usize) -> u32 {
    let tuning = galaxy.tuning.battle;
    if galaxy.fleets[at].mishaps.is_robbed { 0 } else { galaxy.fleets[at].purse / tuning.strongbox_one_in }
}

/// The ransom that a fleet's captain can pay, if alive. It is paid only once in a voyage.
pub fn ransom(galaxy: &Galaxy, at: usize) -> u32 {
    let tuning = galaxy.tuning.battle;
    if galaxy.fleets[at].mishaps.is_ransomed { 0 } else { galaxy.fleets[at].purse / tuning.ransom_one_in }
}

pub fn rob(galaxy: &mut Galaxy, at: usize) -> u32 {
    let cash = strongbox(galaxy, at);
    let fleet = &mut galaxy.fleets[at];
    fleet.purse -= cash;
    fleet.mishaps.is_robbed = true;
    cash
}

/// Victors who have come alongside take what they can carry, and throw the rest overboard.
pub(super) fn plunder(galaxy: &mut Galaxy, places: &[usize], mut watch: Option<&mut Watch<'_>>) {
    for &at in places {
        let is_prize = |&other: &usize| {
            let prize = &galaxy.fleets[other];
            is_foe_of(galaxy, at, other)
                && prize.able().next().is_none()
                && prize.cargo_tonnes() > 0
                && gap(galaxy, at, other) < galaxy.tuning.voyage.fighting_px + BOARDING_MARGIN
        };
        let fighting = matches!(galaxy.fleets[at].guard.alarm, Some(Alarm::Fight { .. }));
        let Some(prize) = places.iter().copied().filter(|_| fighting).find(is_prize) else { continue };
        let cash = rob(galaxy, prize);
        let lots = galaxy.fleets[prize].ships.iter_mut().flat_map(|ship| ship.unload_lots(|_| true));
        for mut lot in lots.collect::<Vec<Lot>>() {
            for ship in &mut galaxy.fleets[at].ships {
                ship.stow(Lot { paid: 0, ..lot.split_off(ship.free_hold()) });
            }
            galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(lot.tonnes));
        }
        galaxy.fleets[at].purse = galaxy.fleets[at].purse.saturating_add(cash);
        blame(galaxy, at, prize, Deed::Plunder);
        let by = &galaxy.fleets[at];
        let prize = &galaxy.fleets[prize];
        if let Some(watch) = watch.as_mut().filter(|watch| watch.square == prize.sector) {
            watch.events.push(WorldEvent::Plundered {
                by: by.identity.party.name.clone(),
                name: prize.identity.party.name.clone(),
                at: prize.position,
            });
        }
    }
}
