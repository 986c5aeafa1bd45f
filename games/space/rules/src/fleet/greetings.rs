//! What fleets and ports learn of each other in passing.

use space_news::{Memory, Relation, Square};

use super::Contact;
use crate::{Galaxy, Stat};

impl Galaxy {
    /// `contacts` begin with those of `places`.
    pub(super) fn log_traffic(&mut self, square: Square, places: &[usize], contacts: &[Contact]) {
        let (now, port) = (self.now(), self.port_eye(square));
        for seen in contacts {
            let port = port.filter(|eye| eye.sees(seen.eye.position));
            let Some(sighting) = seen.sighting(square, now) else { continue };
            if port.is_some() {
                self[square].port.knowledge.note_sighting(&sighting);
            }
            for (&at, _) in places.iter().zip(contacts).filter(|(_, own)| own.sees(seen)) {
                self.fleets[at].knowledge.note_sighting(&sighting);
            }
        }
    }

    /// The sector's own bulletin, which anybody may listen to.
    pub(super) fn hear_broadcast(&mut self, at: usize) {
        let square = self.fleets[at].sector;
        let bulletin = self[square].port.knowledge.bulletin(square).copied();
        bulletin.iter().for_each(|bulletin| self.fleets[at].knowledge.note_bulletin(bulletin));
    }

    /// Greetings by radio, with the port and with fleets of the same flag. Reports do not pass this way.
    pub(super) fn gossip(&mut self, at: usize, places: &[usize]) {
        let (fleet, now) = (&self.fleets[at], self.now());
        let (square, position, faction) = (fleet.sector, fleet.position, fleet.party.faction);
        let range = fleet.best(Stat::Radio) * self[square].kind.conditions().range;
        if position.distance(self[square].berth()) < range {
            self.hear_broadcast(at);
            if self[square].has_port() && self.port_mind(square).relation(faction) >= Relation::Neutral {
                let place = self.place_of(square);
                let (own, port) = (&mut self.fleets[at].knowledge, &mut self.sectors[place].port.knowledge);
                port.hear_gossip(own, Memory::PORT, square);
                own.hear_gossip(port, Memory::FLEET, square);
            }
        }
        for &other in places {
            if let Ok([teller, listener]) = self.fleets.get_disjoint_mut([at, other])
                && listener.party.faction == faction
                && listener.position.distance(position) < range
            {
                listener.knowledge.hear_gossip(&teller.knowledge, Memory::FLEET, square);
            }
        }
        self.fleets[at].knowledge.forget(Memory::FLEET, faction, square, now);
    }
}
