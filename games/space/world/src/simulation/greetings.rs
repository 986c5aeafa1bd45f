//! What fleets and ports learn of each other in passing.

use space_content::Stat;
use space_news::{Memory, Relation, Square};

use crate::Galaxy;
use crate::fleet::Contact;

/// The port and the fleets at `places` record the fleets that they see. `contacts` begin with those same fleets.
pub(super) fn log_traffic(galaxy: &mut Galaxy, square: Square, places: &[usize], contacts: &[Contact]) {
    let now = galaxy.now();
    let port = galaxy.port_eye(square);
    for seen in contacts {
        let port = port.filter(|eye| eye.sees(seen.eye.position));
        let Some(sighting) = seen.sighting(square, now) else { continue };
        if port.is_some() {
            galaxy.sector_mut(square).port.knowledge.note_sighting(&sighting);
        }
        for (&at, _) in places.iter().zip(contacts).filter(|(_, own)| own.sees(seen)) {
            galaxy.fleets[at].knowledge.note_sighting(&sighting);
        }
    }
}

/// A fleet hears the bulletin of the sector that it is in, which anybody may listen to.
pub(super) fn hear_broadcast(galaxy: &mut Galaxy, at: usize) {
    let square = galaxy.fleets[at].sector;
    let bulletin = galaxy[square].port.knowledge.bulletin(square).cloned();
    for bulletin in bulletin.iter() {
        galaxy.fleets[at].knowledge.note_bulletin(bulletin);
    }
}

/// Greetings by radio, with the port and with fleets of the same flag. Reports do not pass this way.
pub(super) fn gossip(galaxy: &mut Galaxy, at: usize, places: &[usize]) {
    let fleet = &galaxy.fleets[at];
    let now = galaxy.now();
    let square = fleet.sector;
    let position = fleet.position;
    let faction = fleet.identity.party.faction;
    let range = fleet.best(Stat::Radio) * galaxy.conditions(square).range;
    if position.distance(galaxy[square].berth()) < range {
        hear_broadcast(galaxy, at);
        if galaxy[square].has_port() && galaxy.port_viewpoint(square).relation(faction) >= Relation::Neutral {
            let place = galaxy.place_of(square);
            let own = &mut galaxy.fleets[at].knowledge;
            let port = &mut galaxy.sectors[place].port.knowledge;
            port.hear_gossip(own, Memory::PORT, square);
            own.hear_gossip(port, Memory::FLEET, square);
        }
    }
    for &other in places {
        if let Ok([teller, listener]) = galaxy.fleets.get_disjoint_mut([at, other])
            && listener.identity.party.faction == faction
            && listener.position.distance(position) < range
        {
            listener.knowledge.hear_gossip(&teller.knowledge, Memory::FLEET, square);
        }
    }
    galaxy.fleets[at].knowledge.forget(Memory::FLEET, faction, square, now, &galaxy.tuning.news);
}
