//! Building fleets, losing their ships, and paying them off.

use sim::Random;
use space_content::dice::pick;
use space_content::{Design, Entry, Hull, Part, Role, Stat};
use space_news::decide::{Plan, Task, inquiry};
use space_news::{FactionId, FleetRole, Memory, Party, PartyId, Race, Square};
use space_objects::Ship;

use crate::fleet::{Fleet, Guard, Identity, Mishaps, Orders, Passengers, Radio};
use crate::simulation::{black_box, fleets};
use crate::{Flow, Galaxy};

fn price_of(hull: &Hull) -> u32 {
    hull.stock_price() + hull.bays * hull.fighter_price()
}

/// What it costs a port to build ships of these hulls.
fn cost_of<'a>(galaxy: &Galaxy, hulls: impl IntoIterator<Item = &'a Entry<Hull>>) -> u32 {
    (hulls.into_iter().map(|hull| price_of(hull)).sum::<u32>() as f32 * galaxy.tuning.yard.cost_share) as u32
}

pub fn launch_ship(galaxy: &mut Galaxy, square: Square, hull: &Entry<Hull>, random: &mut Random) -> Ship {
    let mut ship = Ship::stock(galaxy.fresh_id(square), galaxy.content.names().roll(random), hull);
    fill_bays(galaxy, square, &mut ship);
    galaxy.annals.ships_built += 1;
    ship
}

pub fn fill_bays(galaxy: &mut Galaxy, square: Square, ship: &mut Ship) {
    let Some(fighter) = ship.hull().fighter.clone() else { return };
    for number in ship.hangar().len()..ship.hull().bays as usize {
        ship.take_in_fighter(Ship::stock(
            galaxy.fresh_id(square),
            format!("{} {}", ship.name(), number + 1),
            &fighter,
        ));
    }
}

/// A new fleet, docked at its home and knowing that port's bulletins, sightings and treaties.
pub fn new_fleet(
    galaxy: &mut Galaxy,
    faction: FactionId,
    role: FleetRole,
    home: Square,
    ships: Vec<Ship>,
    random: &mut Random,
) -> Fleet {
    let id = PartyId(galaxy.fresh_id(home).0);
    let now = galaxy.now();
    let berth = galaxy[home].berth();
    let mut knowledge = space_news::Knowledge::default();
    knowledge.hear_gossip(&galaxy[home].port.knowledge, Memory::FLEET, home);
    knowledge.forget(Memory::FLEET, faction, home, now, &galaxy.tuning.news);
    Fleet {
        identity: Identity {
            party: Party { id, faction, name: ships.first().map_or("", |ship| ship.name()).into() },
            parent: None,
            race: galaxy.atlas.creed(faction).race.unwrap_or_else(|| pick(random, &Race::ALL)),
            role,
            is_fabled: false,
            home,
        },
        sector: home,
        position: berth,
        ships,
        purse: 0,
        knowledge,
        orders: Orders {
            plan: Plan { task: Task::Wait, sector: home },
            waypoint: berth,
            course: berth,
            planned: now,
            arrived: None,
            docked_until: Some(now + 1),
            left_home: now,
            last_moved: now,
        },
        guard: Guard::default(),
        radio: Radio::default(),
        mishaps: Mishaps::default(),
        passengers: Passengers::default(),
        charter: None,
    }
}

/// Builds the fleet that a port wants, if it can pay for one. Returns whether it did.
pub(crate) fn build_fleet(galaxy: &mut Galaxy, square: Square, random: &mut Random) -> bool {
    let tuning = galaxy.tuning.yard;
    let port = &galaxy[square].port;
    let Some(role) = port.roster.wants(&galaxy.port_viewpoint(square), galaxy.is_seat(square)) else {
        return false;
    };
    let designs = Design::of(role).map_or(&[][..], |design| galaxy.content.designs(design));
    let affordable: Vec<_> = designs
        .iter()
        .filter(|&hulls| cost_of(galaxy, hulls) + tuning.reserve_credits <= port.credits)
        .collect();
    if affordable.is_empty() {
        return false;
    }
    let hulls = pick(random, &affordable).clone();
    galaxy.pay_from_till(square, Flow::Yards, cost_of(galaxy, &hulls));
    let ships = hulls.iter().map(|hull| launch_ship(galaxy, square, hull, random)).collect();
    let fleet = new_fleet(galaxy, galaxy[square].owner, role, square, ships, random);
    let at = galaxy.add_fleet(fleet);
    enrol(galaxy, at);
    true
}

/// A wronged captain who has reached port takes a warship, and goes after the culprit.
pub(super) fn raise_rival(galaxy: &mut Galaxy, at: usize, random: &mut Random) {
    let tuning = galaxy.tuning.yard;
    let wronged = galaxy.fleets[at].speaks_as().clone();
    let square = galaxy.fleets[at].sector;
    // A port fits out no more rivals while it knows of enough hunters.
    let sightings = galaxy[square].port.knowledge.sightings();
    let hunters = sightings.iter().filter(|seen| seen.role == FleetRole::Hunter).count();
    let is_hunting = galaxy.fleets[at].identity.role == FleetRole::Hunter;
    if is_hunting || hunters >= tuning.most_rivals || galaxy.fleet_viewpoint(at).grudge(wronged.id).is_none()
    {
        return;
    }
    let hull = &galaxy.content.part(Part::Rival).clone();
    galaxy.pay_from_till(square, Flow::Yards, cost_of(galaxy, [hull]));
    let ship = launch_ship(galaxy, square, hull, random);
    let mut rival = new_fleet(galaxy, wronged.faction, FleetRole::Hunter, square, vec![ship], random);
    // What the captain saw goes with them, and not with their old ship.
    rival.knowledge = galaxy.fleets[at].knowledge.clone();
    galaxy.fleets[at].knowledge.disown(wronged.id);
    rival.identity.parent = Some(wronged);
    galaxy.add_fleet(rival);
}

/// Enters a fleet in the roster of the port where it lies, and settles its purse with that port.
fn enrol(galaxy: &mut Galaxy, at: usize) {
    let tuning = galaxy.tuning.yard;
    let now = galaxy.now();
    let place = galaxy.place_of(galaxy.fleets[at].sector);
    let fleet = &mut galaxy.fleets[at];
    let port = &mut galaxy.sectors[place].port;
    port.roster.enter(fleet.roster_entry(now, galaxy.tuning.fleet));
    let float = if fleet.identity.role == FleetRole::Convoy {
        fleet.best(Stat::Hold) as u32 * tuning.float_credits
    } else {
        0
    };
    let both = fleet.purse.saturating_add(port.credits);
    fleet.purse = float.min(both);
    port.credits = both - fleet.purse;
}

/// A docked fleet that is at its home, or has lost that, is taken on the port's books or else paid off.
pub(super) fn report_to_port(galaxy: &mut Galaxy, at: usize, random: &mut Random) {
    let tuning = galaxy.tuning.yard;
    let fleet = &galaxy.fleets[at];
    let now = galaxy.now();
    let square = fleet.sector;
    let faction = fleet.identity.party.faction;
    if fleet.identity.role == FleetRole::Hunter
        && galaxy.fleet_viewpoint(at).grudge(fleet.speaks_as().id).is_some()
    {
        galaxy.fleets[at].orders.left_home = now;
        return;
    }
    let has_lost_home =
        fleet.knowledge.bulletin(fleet.identity.home).is_some_and(|known| known.owner != faction);
    if galaxy[square].owner != faction || (square != fleet.identity.home && !has_lost_home) {
        return;
    }
    let port = &galaxy[square].port;
    let is_wanted = port.roster.lists(fleet.id())
        || port.roster.has_room_for(
            fleet.identity.role,
            &galaxy.port_viewpoint(square),
            galaxy.is_seat(square),
        );
    let is_idle = fleet.identity.role == FleetRole::Hunter
        && galaxy
            .port_viewpoint(square)
            .most_wanted()
            .is_none_or(|(_, opinion, _)| opinion.response() < space_news::Response::Hunt);
    let is_idle = is_idle
        || (fleet.identity.role == FleetRole::Investigator
            && !inquiry::is_called_for(&galaxy.port_viewpoint(square)));
    let is_kept = is_wanted
        && !is_idle
        && (fleet.identity.role != FleetRole::Navy || port.credits > tuning.reserve_credits / 3);
    let is_fabled = fleet.identity.is_fabled;
    galaxy.fleets[at].identity.home = square;
    galaxy.fleets[at].orders.left_home = now;
    if is_kept && !is_fabled {
        reinforce(galaxy, at, random);
        enrol(galaxy, at);
    } else if !is_fabled {
        pay_off(galaxy, at);
    }
}

fn reinforce(galaxy: &mut Galaxy, at: usize, random: &mut Random) {
    let tuning = galaxy.tuning.yard;
    let fleet = &galaxy.fleets[at];
    let square = fleet.sector;
    let hull = &match (fleet.identity.role, fleet.ships.len()) {
        (FleetRole::Navy, ships) if ships < tuning.most_navy_ships => {
            pick(random, galaxy.content.designs(Design::Reinforcement)).remove(0)
        }
        (FleetRole::Convoy, 1) => galaxy.content.part(Part::Fighter).clone(),
        _ => return,
    };
    let price = cost_of(galaxy, [hull]);
    if galaxy[square].port.credits
        > price
            + if fleet.identity.role == FleetRole::Navy {
                tuning.comfort_credits
            } else {
                tuning.reserve_credits
            }
    {
        galaxy.pay_from_till(square, Flow::Yards, price);
        let ship = launch_ship(galaxy, square, hull, random);
        galaxy.fleets[at].ships.push(ship);
    }
}

/// Breaks up a docked fleet. The port gets its purse, and its refugees.
pub(super) fn pay_off(galaxy: &mut Galaxy, at: usize) {
    let id = galaxy.fleets[at].id();
    let square = galaxy.fleets[at].sector;
    let purse = std::mem::take(&mut galaxy.fleets[at].purse);
    galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(galaxy.fleets[at].cargo_tonnes()));
    galaxy.fleets[at].ships.clear();
    let refugees = std::mem::take(&mut galaxy.fleets[at].passengers.refugees);
    galaxy.sector_mut(square).planet.take_in(refugees);
    let port = &mut galaxy.sector_mut(square).port;
    port.credits = port.credits.saturating_add(purse);
    port.roster.strike(id);
}

/// Takes a ship off a fleet's list. With `to_pod`, its crew sets out from `position` with what they know.
pub fn lose_ship(
    galaxy: &mut Galaxy,
    at: usize,
    ship: &Ship,
    position: sim::Vec2,
    to_pod: bool,
    random: &mut Random,
) {
    let tuning = galaxy.tuning.yard;
    // A pod was never built, but is what is left of a ship that has been counted already.
    galaxy.annals.ships_lost =
        galaxy.annals.ships_lost.saturating_add((ship.hull().role != Role::Pod).into());
    super::company::write_account(galaxy, at, space_news::Fortune::Lost);
    if to_pod {
        let pod = ship.pod(galaxy.fresh_id(galaxy.fleets[at].sector), galaxy.content.part(Part::Pod));
        fleets::detach(galaxy, at, vec![pod], FleetRole::Pod, position, random);
    } else if galaxy.fleets[at].ships.len() == 1 {
        black_box::drop_box(
            galaxy,
            at,
            position + space_content::dice::direction(random) * tuning.box_throw_px,
        );
    }
    let fleet = &mut galaxy.fleets[at];
    fleet.ships.retain(|own| own.id() != ship.id());
    let has = |wanted: fn(Role) -> bool| fleet.ships.iter().any(|ship| wanted(ship.hull().role));
    let is_whole = match fleet.identity.role {
        FleetRole::Convoy => has(|role| !role.is_warlike()),
        FleetRole::Navy => has(Role::is_capital),
        FleetRole::Raider => has(|role| role != Role::Fighter),
        FleetRole::Courier
        | FleetRole::Hunter
        | FleetRole::Investigator
        | FleetRole::Lone
        | FleetRole::Pod => true,
    };
    if !is_whole {
        fleet.identity.role = FleetRole::Lone;
        fleet.identity.is_fabled = false;
    }
}

pub fn strike_empty_fleets(galaxy: &mut Galaxy) {
    for mut fleet in galaxy.remove_fleets(|fleet| fleet.ships.is_empty()) {
        galaxy.ledger.settle(Flow::Lost, &mut fleet.purse, i64::from(i32::MIN) * 2);
    }
}
