//! Fleets, a second at a time. Those in a watched sector follow the same orders, but their ships are flown.

use sim::{Random, Vec2};
use space_news::decide::{Plan, Task};
use space_news::{FleetRole, Party, PartyId};
use space_objects::Ship;

use crate::simulation::{battle, black_box, calls, meeting, siege, voyage, yard};
use crate::{Fleet, Galaxy, Watch};

/// Some of a fleet's ships go their own way from `position`, knowing what it knows.
pub fn detach(
    galaxy: &mut Galaxy,
    at: usize,
    ships: Vec<Ship>,
    role: FleetRole,
    position: Vec2,
    random: &mut Random,
) -> usize {
    let id = PartyId(galaxy.fresh_id(galaxy.fleets[at].sector).0);
    let now = galaxy.now();
    let whole = &galaxy.fleets[at];
    let name = ships.first().map_or("", |ship| ship.name()).into();
    let mut part = Fleet { position, ships, purse: 0, charter: None, ..whole.clone() };
    part.identity.party = Party { id, name, faction: whole.identity.party.faction };
    part.identity.parent = Some(whole.speaks_as().clone());
    part.identity.role = role;
    part.identity.is_fabled &= role != FleetRole::Pod;
    part.passengers.refugees = 0;
    part.orders.last_moved = now;
    part.orders.plan = Plan { task: Task::Wait, sector: whole.sector };
    let place = galaxy.add_fleet(part);
    voyage::replan(galaxy, place, random);
    place
}

pub(crate) fn run_fleets(galaxy: &mut Galaxy, mut watch: Option<&mut Watch<'_>>) {
    let mut places = Vec::with_capacity(galaxy.fleets.len());
    let mut due = Vec::new();
    let now = galaxy.now();
    for (at, fleet) in galaxy.fleets.iter().enumerate().filter(|(_, fleet)| !fleet.ships.is_empty()) {
        match fleet.orders.docked_until {
            None => places.push((fleet.sector, at)),
            Some(until) => {
                if until <= now {
                    due.push(at);
                }
            }
        }
    }
    places.sort_unstable();
    let flown = watch.as_ref().map(|watch| watch.square);
    let mut together = Vec::new();
    for group in places.chunk_by(|one, other| one.0 == other.0) {
        let square = group[0].0;
        let random = &mut galaxy.dice_in("fleets", square);
        together.clear();
        together.extend(group.iter().map(|&(_, at)| at));
        meeting::meet(
            galaxy,
            square,
            &together,
            watch.as_deref_mut().filter(|watch| watch.square == square),
            random,
        );
        if flown != Some(square) {
            battle::exchange_fire(galaxy, &together, random);
        }
        battle::plunder(galaxy, &together, watch.as_deref_mut());
        // Each fleet is moved while it is still in the CPU cache, since cache misses take most of a
        // large galaxy's time.
        for &at in &together {
            if !galaxy.fleets[at].ships.is_empty() {
                voyage::sail(galaxy, at, flown, random);
                black_box::look_for_boxes(galaxy, at);
                siege::press_siege(galaxy, at, watch.as_deref_mut(), random);
            }
        }
    }
    for at in due {
        let mut random = galaxy.dice_of("casting off", galaxy.fleets[at].id().0);
        calls::cast_off(galaxy, at, &mut random);
    }
    yard::strike_empty_fleets(galaxy);
}
