//! What the player can tell in flight of who sees the ship and who is calling, and what the player sees in turn.

use space_content::Stat;
use space_flight::Craft;
use space_news::{Carrier, Deed, FactionId, Hop, Memory, Name, Party, PartyId, Treaty};
use space_physics::TICKS_PER_SECOND;
use space_world::WorldEvent;
use space_world::fleet::{Eye, Incident};
use space_world::simulation::distress;

use crate::reputation::chronicle;
use crate::{Event, Space, appearance, whereabouts};

/// Somebody who has the player's ship in sight.
#[derive(Debug)]
pub struct Watcher<'a> {
    pub name: Name,
    /// `None` for the sector's port.
    pub craft: Option<&'a Craft>,
    /// How much of the ship it makes out, as in [`Identification::detail`](space_news::Identification::detail).
    pub detail: usize,
}

/// A ship that is preparing a distress call.
#[derive(Debug)]
pub struct Caller<'a> {
    pub craft: &'a Craft,
    /// From 0 to 1. The call is sent when it reaches 1.
    pub progress: f32,
    /// Whether the player's jammer would drown it now.
    pub is_jammed: bool,
}

/// Everyone who sees the player's ship, except ships that the player cannot see.
pub fn watchers(space: &Space) -> Vec<Watcher<'_>> {
    let own = appearance::player_contact(space);
    let square = space.scene.square();
    let range = space.scene.conditions().range;
    let fleets = whereabouts::fleets_in_sight(space).map(|(fleet, craft)| {
        (
            Eye::of(fleet.ships(), craft.position(), range, space.tuning().sight),
            fleet.party().name.clone(),
            Some(craft),
        )
    });
    let port = space.galaxy.port_eye(square).map(|eye| (eye, space.galaxy.port_party(square).name, None));
    let watching = fleets.chain(port).filter(|(eye, ..)| eye.sees(own.eye.position));
    watching.map(|(eye, name, craft)| Watcher { name, craft, detail: eye.makes_out(&own).detail() }).collect()
}

pub fn callers(space: &Space) -> Vec<Caller<'_>> {
    let tuning = space.tuning().distress;
    let own = appearance::player_contact(space);
    let range = space.scene.conditions().range;
    let callers = whereabouts::fleets_in_sight(space).filter(|(fleet, _)| fleet.is_calling());
    let callers = callers.map(|(fleet, craft)| {
        let ticks = space
            .galaxy
            .tick()
            .saturating_sub(u64::from(fleet.calling_since().unwrap_or(0)) * u64::from(TICKS_PER_SECOND));
        let progress = (ticks as f32 / (tuning.wind_up_seconds * TICKS_PER_SECOND) as f32).min(1.0);
        Caller { craft, progress, is_jammed: own.drowns(fleet.best(Stat::Radio), craft.position(), range) }
    });
    callers.collect()
}

/// Handles the sector's new incidents: records the player's own deeds, and lets the player witness those of others.
pub(crate) fn take_in_incidents(space: &mut Space, events: &mut Vec<Event>) {
    let incidents = space.galaxy.take_incidents();
    for incident in incidents
        .into_iter()
        .filter(|incident| incident.sector == space.scene.square())
        .collect::<Vec<Incident>>()
    {
        let own = appearance::player_contact(space);
        if incident.culprit.party.id == PartyId::PLAYER {
            wing_sees(space, &incident);
            chronicle::chronicle(space, &incident);
        } else if own.eye.sees(incident.at) && incident.deed != Deed::Rescue {
            let report = own.eye.report(&own.party, &incident, space.galaxy.now());
            let is_first =
                space.captain.knowledge.reports().iter().all(|known| !known.is_same_event(&report));
            if is_first {
                events.push(Event::Witnessed(report.clone()));
            }
            space.captain.knowledge.witness(report);
        }
    }
}

/// Lets the player hear the distress calls among the events from `first` on, if they reach the ship.
pub(crate) fn hear_calls(space: &mut Space, first: usize, events: &[Event]) {
    let to = space.scene.square();
    let time = space.galaxy.now();
    let player = space.player().position();
    for event in &events[first..] {
        let Event::World(WorldEvent::Called { by, at, range, is_jammed: false }) = event else {
            continue;
        };
        let Some(fleet) = space.galaxy.fleet(by.id) else { continue };
        let caller = fleet.speaks_as().id;
        if at.distance(player) < *range && space.scene.player().ship().stat(Stat::Radio) > 0.0 {
            space.captain.knowledge.hear_reports(fleet.own_reports(), Hop { by: Carrier::Call, to, time });
        }
        if !distress::ports_in_range(&space.galaxy, to, *at, *range).is_empty() {
            chronicle::let_loose(space, caller, time);
        }
        chronicle::note_onlookers(space, caller, |eye| eye.position.distance(*at) < *range);
    }
}

/// The black boxes within sensor range.
pub fn boxes_in_sight(space: &Space) -> impl Iterator<Item = &space_world::BlackBox> {
    let here = space.player().position();
    let sight = space.scene.sight_of(space.player());
    space.sector().boxes().iter().filter(move |found| found.position.distance(here) < sight)
}

pub(crate) fn pick_up_boxes(space: &mut Space, events: &mut Vec<Event>) {
    let tuning = space.tuning().law;
    let player = space.scene.player();
    let to = space.scene.square();
    let time = space.galaxy.now();
    let reach = player.radius() + tuning.box_reach_px;
    for found in space.galaxy.take_boxes(to, |found| found.position.distance(player.position()) < reach) {
        space.captain.knowledge.hear_reports(&found.reports, Hop { by: Carrier::BlackBox, to, time });
        events.push(Event::BoxTaken(found.of));
    }
}

/// Hears the sector's port's own bulletin. A port that would let the player in also exchanges gossip.
pub(crate) fn listen_to_port(space: &mut Space, events: &mut Vec<Event>) {
    let square = space.scene.square();
    let is_welcome = space.sector().has_port() && whereabouts::refusal(space).is_none();
    let captain = &mut space.captain;
    let port = space.galaxy.port_mut(square).knowledge_mut();
    if let Some(bulletin) = port.bulletin(square) {
        captain.chart(bulletin);
    }
    if is_welcome {
        let is_new = |treaty: &&Treaty| {
            captain.knowledge.treaty(treaty.by, treaty.with).is_none_or(|known| known.time < treaty.time)
        };
        events.extend(port.treaties().iter().filter(is_new).map(|&treaty| Event::Heard(treaty)));
        captain.hear_gossip(port, square);
        port.hear_gossip(&captain.knowledge, Memory::PORT, square);
    }
}

/// Lets the officers and the wingmen witness the player's deed. They know the ship's true name, whatever the transponder says.
pub(crate) fn wing_sees(space: &mut Space, incident: &Incident) {
    crate::people::officers::witness(space, incident.deed, &incident.victim);
    let identification = appearance::true_identification(space);
    let range = space.scene.conditions().range;
    let time = space.galaxy.now();
    for wingman in &mut space.career.wing {
        let Some(craft) = space.scene.craft(wingman.ship) else { continue };
        let eye = Eye::of([craft.ship()], craft.position(), range, space.galaxy.tuning().sight);
        if eye.sees(incident.at) && incident.victim.faction != FactionId::PIRATES {
            let witness = Party {
                id: PartyId(craft.id().0),
                faction: FactionId::FREE,
                name: craft.ship().name().into(),
            };
            wingman.knowledge.witness(space_news::Report {
                culprit: identification.clone(),
                confidence: 95,
                ..eye.report(&witness, incident, time)
            });
        }
    }
}
