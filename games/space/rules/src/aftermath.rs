//! The consequences of a tick's damage: blame, surrender, pods, derelicts and cut relays.

use sim::Vec2;
use space_content::Role;
use space_content::dice::direction;
use space_flight::{Craft, FlightEvent, Harm};
use space_news::{Deed, FleetRole, PartyId};
use space_objects::ShipId;
use space_world::fleet::{Contact, Incident};
use space_world::simulation::{witness, yard};
use space_world::{Flow, Hail, WorldEvent};

use crate::reputation::sight;
use crate::{Event, Space, appearance, presence, whereabouts};

fn contact_named(space: &Space, id: PartyId) -> Option<Contact> {
    match space.galaxy.place_of_fleet(id) {
        Some(place) => Some(space.galaxy.contact_of(place)),
        None => (id == PartyId::PLAYER).then(|| appearance::player_contact(space)),
    }
}

/// What a deed has cost its victim.
#[derive(Clone, Copy)]
pub(crate) struct Wrong {
    pub deed: Deed,
    pub credits: u32,
}

impl From<Deed> for Wrong {
    fn from(deed: Deed) -> Self {
        Self { deed, credits: 0 }
    }
}

/// Lets those near by witness what a fleet, or the player, has done to a fleet or to the sector's port.
pub(crate) fn blame(
    space: &mut Space,
    culprit: PartyId,
    victim: PartyId,
    wrong: impl Into<Wrong>,
    at: Vec2,
    events: &mut Vec<Event>,
) {
    let Wrong { deed, credits: loss } = wrong.into();
    let sector = space.scene.square();
    let port = space.galaxy.port_party(space.scene.square());
    let Some(culprit) = contact_named(space, culprit) else { return };
    let incident = match space.galaxy.fleet(victim) {
        Some(fleet) => Incident { loss, ..Incident::against(fleet, deed, at, culprit) },
        None if victim == port.id => Incident { deed, victim: port, fleet: None, sector, at, culprit, loss },
        None => return,
    };
    space.galaxy.watch_incidents();
    witness::witness(&mut space.galaxy, incident);
    sight::take_in_incidents(space, events);
}

/// Who last harmed a ship, if that was anybody's doing.
fn assailant_of(space: &Space, craft: &Craft) -> Option<PartyId> {
    match *craft.harm()? {
        Harm::Shot { by, .. }
        | Harm::Rammed { by, is_its_doing: true, .. }
        | Harm::Crashed { pushed_by: Some(by), .. } => space.scene.craft(by).map(|craft| craft.side()),
        _ => None,
    }
}

fn cut_relay(space: &mut Space, relay: &Craft, events: &mut Vec<Event>) {
    space.galaxy.cut_relay(space.scene.square());
    let by = assailant_of(space, relay);
    events.push(Event::RelayCut { by });
    if let Some(by) = by {
        let wrong = Wrong { deed: Deed::Sabotage, credits: space.tuning().port.relay_credits };
        blame(space, by, relay.side(), wrong, relay.position(), events);
    }
}

/// Follows up a tick of the scene: the ships that it destroyed, and its events, which begin at `first`.
pub(crate) fn settle_tick(space: &mut Space, lost: &[Craft], first: usize, events: &mut Vec<Event>) {
    let tuning = space.tuning().crew;
    for at in first..events.len() {
        match events[at] {
            Event::Flight(FlightEvent::Provoked { by, victim, at }) => {
                blame(space, by, victim, Deed::Attack, at, events)
            }
            Event::Flight(FlightEvent::PlanetStruck { at, dead: 1.., by: Some(ShipId::PLAYER), .. }) => {
                blame(space, PartyId::PLAYER, whereabouts::port_id(space), Deed::Attack, at, events)
            }
            Event::Flight(FlightEvent::Grazed(side)) => {
                events.extend(space.galaxy.fleet(side).map(|fleet| {
                    Event::World(WorldEvent::Hailed { by: fleet.party().clone(), words: Hail::WatchYourFire })
                }))
            }
            Event::Flight(FlightEvent::Scooped(lot)) => {
                space.galaxy.ledger_mut().note_tonnes(Flow::Scooped, lot.tonnes.into());
                events[at] =
                    Event::Flight(FlightEvent::Scooped(crate::exploration::veins::assay(space, lot)));
            }
            Event::Flight(FlightEvent::Disabled(ship)) => events.extend(
                surrender_of(space, ship)
                    .into_iter()
                    .chain(space.scene.craft(ship).and_then(|craft| defeat_of(space, craft))),
            ),
            _ => {}
        }
    }
    for craft in lost {
        // A ship that was already disabled counted as beaten then, perhaps by somebody else.
        if craft.repair_ticks() == 0
            && let Some(defeat) = defeat_of(space, craft)
        {
            events.push(defeat);
        }
        space.galaxy.ledger_mut().note_tonnes(Flow::Lost, -i64::from(craft.ship().cargo_tonnes()));
        lose_craft(
            space,
            craft,
            craft.repair_ticks() >= tuning.escape_ticks || craft.ship().crew() == 1,
            events,
        );
    }
    while let Some(craft) = space.scene.crafts().iter().find(|craft| {
        let is_deserted = craft.repair_ticks() == tuning.abandon_ticks
            && craft.ship().hull().role.is_warlike()
            && space.galaxy.fleet(craft.side()).is_some();
        is_deserted
            || (craft.ship().hull().role == Role::Relay
                && craft.ship().is_disabled()
                && craft.side() == whereabouts::port_id(space))
    }) {
        let craft = craft.clone();
        make_derelict(space, craft.id());
        lose_craft(space, &craft, true, events);
    }
}

fn defeat_of(space: &Space, craft: &Craft) -> Option<Event> {
    // A lone ship or a pod does not count as a flagship.
    let fleet = space
        .galaxy
        .fleet(craft.side())
        .filter(|fleet| !matches!(fleet.role(), FleetRole::Lone | FleetRole::Pod))?;
    let is_flagship = fleet.flagship()?.id() == craft.id();
    is_flagship.then_some(Event::Beaten { fleet: craft.side(), by: assailant_of(space, craft)? })
}

/// A civilian crew stays aboard its disabled ship, and gives up.
fn surrender_of(space: &Space, ship: ShipId) -> Option<Event> {
    let craft = space
        .scene
        .seen_by(space.player())
        .find(|craft| craft.id() == ship && !craft.ship().hull().role.is_warlike())?;
    Some(Event::World(WorldEvent::Hailed {
        by: space.galaxy.fleet(craft.side())?.party().clone(),
        words: Hail::Surrender,
    }))
}

/// Leaves a ship in the scene with no crew and no fleet.
pub(crate) fn make_derelict(space: &mut Space, ship: ShipId) {
    let side = PartyId(space.galaxy.fresh_id(space.scene.square()).0);
    if let Some(craft) = space.scene.craft_mut(ship) {
        craft.make_derelict(side);
    }
}

/// Tells a fleet or a port that one of its own is destroyed or abandoned.
fn lose_craft(space: &mut Space, craft: &Craft, escapes: bool, events: &mut Vec<Event>) {
    if craft.side() == whereabouts::port_id(space) {
        return cut_relay(space, craft, events);
    }
    let Some(at) = space.galaxy.place_of_fleet(craft.side()) else { return };
    let escapes = escapes && craft.ship().hull().role != Role::Pod;
    if let Some(by) = assailant_of(space, craft) {
        let deed = if escapes { Deed::Wrecking } else { Deed::Murder };
        let credits = (craft.ship().worth() as f32 * space.tuning().yard.cost_share) as u32;
        blame(space, by, craft.side(), Wrong { deed, credits }, craft.position(), events);
    }
    let mut random = space.galaxy.dice("pod");
    let beside = craft.position() + direction(&mut random) * (craft.radius() + 50.0);
    // A carried fighter's pilot is picked up by its carrier.
    let to_pod = escapes && craft.mother().is_none();
    if to_pod {
        events.push(Event::Ejected { name: craft.ship().name().to_owned(), at: beside });
    }
    yard::lose_ship(&mut space.galaxy, at, craft.ship(), beside, to_pod, &mut random);
    presence::refresh_fleets(space, events);
}
