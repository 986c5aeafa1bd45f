//! Taking a sector.

use sim::Random;
use space_content::Bomb;
use space_news::decide::{Roster, Task, war};
use space_news::{Deed, FactionId, Square};
use space_objects::Layer;

use crate::fleet::Incident;
use crate::simulation::{estates, ports, witness, works};
use crate::{Galaxy, Siege, Watch, WorldEvent};

/// A second of a fleet's bombs on a planet's defences, and of their fire on its soundest ship.
fn bombard(galaxy: &mut Galaxy, at: usize, watch: Option<&mut Watch<'_>>, random: &mut Random) {
    let tuning = galaxy.tuning.siege;
    let square = galaxy.fleets[at].sector;
    let now = galaxy.now();
    let fire = galaxy[square].planet.defence() as f32 * tuning.return_fire_points;
    let recharge = galaxy.conditions(square).recharge;
    let fleet = &mut galaxy.fleets[at];
    let Some(ship) = fleet
        .ships
        .iter_mut()
        .filter(|ship| ship.health() > tuning.drawn_back_below_share)
        .max_by_key(|ship| ship.points_left() as u32)
    else {
        return;
    };
    // A shield under fire gains nothing, so what it has regained in the last second is taken again.
    let regained = if ship.left(Layer::Shield) > 0.0 {
        ship.stat(space_content::Stat::Recharge) * recharge
    } else {
        0.0
    };
    ship.take(fire + regained, [1.0; 3]);
    if !(now + fleet.id().0).is_multiple_of(tuning.bombing_seconds) {
        return;
    }
    let bombers = fleet.ships.iter().filter(|ship| {
        ship.health() > tuning.drawn_back_below_share && ship.hull().role != space_content::Role::Fighter
    });
    let (bombs, mut deed): (u32, _) =
        (bombers.map(|ship| 1 + ship.hull().bays.min(1)).sum(), Deed::Bombardment);
    for _ in 0..bombs {
        let Some(target) =
            galaxy[square].planet.works().iter().position(|built| built.stands() && built.site.is_defence())
        else {
            break;
        };
        let is_cobalt = war::stoops_to_cobalt(&galaxy.fleet_viewpoint(at), galaxy[square].owner, random);
        galaxy.sector_mut(square).planet.suffer(
            if is_cobalt { Bomb::Cobalt } else { Bomb::Conventional },
            target,
            now,
        );
        deed = if is_cobalt { Deed::Atrocity } else { deed };
    }
    let victim = galaxy.port_party(square);
    let place = galaxy[square].planet.position();
    let culprit = galaxy.contact_of(at);
    if let Some(watch) = watch.filter(|watch| watch.square == square) {
        let impact = place + space_content::dice::direction(random) * 150.0;
        watch.events.push(WorldEvent::Bombed { impact, bomber: culprit.eye.position });
    }
    witness::witness(
        galaxy,
        Incident { deed, victim, fleet: None, sector: square, at: place, culprit, loss: 0 },
    );
}

pub(super) fn press_siege(
    galaxy: &mut Galaxy,
    at: usize,
    mut watch: Option<&mut Watch<'_>>,
    random: &mut Random,
) {
    let tuning = galaxy.tuning.siege;
    let fleet = &galaxy.fleets[at];
    let now = galaxy.now();
    let square = fleet.sector;
    let by = fleet.identity.party.faction;
    let is_there = fleet.orders.plan.task == Task::Besiege
        && fleet.orders.plan.sector == square
        && fleet.orders.arrived.is_some();
    if !is_there || fleet.guard.alarm.is_some() || galaxy[square].owner == by {
        return;
    }
    let is_new = galaxy[square].port.siege.is_none();
    let is_defended = galaxy[square].planet.defence() > 0;
    if is_defended {
        bombard(galaxy, at, watch.as_deref_mut(), random);
    }
    let siege = galaxy.sector_mut(square).port.siege.get_or_insert(Siege { by, progress: 0.0, pressed: now });
    if siege.by != by {
        return;
    }
    siege.pressed = now;
    siege.progress += if is_defended { 0.0 } else { 1.0 / tuning.landing_seconds };
    let falls = siege.progress >= 1.0;
    if falls {
        hand_over(galaxy, square, by);
    }
    if let Some(watch) = watch.filter(|watch| watch.square == square) {
        if is_new {
            watch.events.push(WorldEvent::Besieged { by });
        }
        if falls {
            watch.events.push(WorldEvent::Taken { by });
        }
    }
}

pub(crate) fn lift_sieges(galaxy: &mut Galaxy) {
    let tuning = galaxy.tuning.siege;
    let now = galaxy.now();
    for sector in &mut galaxy.sectors {
        sector.port.siege.take_if(|siege| siege.pressed + tuning.relief_seconds < now);
    }
}

pub(crate) fn stir_revolts(galaxy: &mut Galaxy, flown: Option<Square>) {
    let tuning = galaxy.tuning.siege;
    for faction in galaxy.faction_ids() {
        let occupied =
            galaxy.home_of(faction).filter(|&home| galaxy[home].owner != faction && Some(home) != flown);
        if let Some(home) =
            occupied.filter(|&home| galaxy.dice_in("revolt", home).below(tuning.revolt_minutes) == 0)
        {
            hand_over(galaxy, home, faction);
        }
    }
}

pub fn hand_over(galaxy: &mut Galaxy, square: Square, to: FactionId) {
    let tuning = galaxy.tuning.siege;
    let from = galaxy[square].owner;
    let is_home_lost = galaxy.home_of(from) == Some(square);
    let is_home_freed = galaxy.home_of(to) == Some(square);

    let sector = galaxy.sector_mut(square);
    sector.owner = to;
    sector.port.siege = None;
    let ousted = sector.port.council.take();
    if is_home_lost {
        sector.port.council_in_hiding = ousted;
    } else if is_home_freed {
        sector.port.council = sector.port.council_in_hiding.take();
    }
    sector.port.roster = Roster::default();
    sector.planet.lose(sector.planet.population() / tuning.toll_one_in);
    estates::loot(galaxy, square);
    galaxy.annals.taken.insert(square);
    if from != FactionId::FREE {
        galaxy.annals.conquered.insert(square);
    }
    ports::post_bulletin(galaxy, square);
    ports::review_seat(galaxy, square);
    works::plan_works(galaxy, square, false);
    ports::post_bulletin(galaxy, square);
}
