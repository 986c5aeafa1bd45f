//! What follows from the blows of a tick: blame, surrender, pods, derelicts and cut relays.

use sim::Vec2;
use space_news::Deed;
use space_physics::{Motion, TICKS_PER_SECOND};

use crate::dice::direction;
use crate::fleet::{Contact, Incident};
use crate::{Craft, Entry, Event, FleetId, Flow, Hail, Harm, Role, Ship, ShipId, Space};

/// A warship's crew takes to its pod this long after it is disabled. Any crew gets away from a ship that is
/// destroyed, if it has been disabled for the shorter time, and a lone pilot always does.
const ABANDON_TICKS: u32 = 5 * TICKS_PER_SECOND;
const ESCAPE_TICKS: u32 = TICKS_PER_SECOND;

impl Space {
    fn contact_named(&self, id: FleetId) -> Option<Contact> {
        match self.galaxy.place_of_fleet(id) {
            Some(place) => Some(self.galaxy.contact_of(place)),
            None => (id == FleetId::PLAYER).then(|| self.player_contact()),
        }
    }

    /// Lets those near by witness what a fleet, or the player, has done to a fleet or to the sector's port.
    pub(crate) fn blame(
        &mut self,
        culprit: FleetId,
        victim: FleetId,
        deed: Deed,
        at: Vec2,
        events: &mut Vec<Event>,
    ) {
        let (sector, port) = (self.scene.square, self.galaxy.port_party(self.scene.square));
        let Some(culprit) = self.contact_named(culprit) else { return };
        let incident = match self.galaxy.fleet(victim) {
            Some(fleet) => Incident::against(fleet, deed, at, culprit),
            None if victim == port.id => Incident { deed, victim: port, fleet: None, sector, at, culprit },
            None => return,
        };
        self.galaxy.watched_incidents = Some(Vec::new());
        self.galaxy.witness(incident);
        self.take_in_incidents(events);
    }

    /// Who last harmed a ship, if that was anybody's doing.
    fn assailant_of(&self, craft: &Craft) -> Option<FleetId> {
        match craft.harm {
            Some(
                Harm::Shot { by, .. }
                | Harm::Rammed { by, is_its_doing: true, .. }
                | Harm::Crashed { pushed_by: Some(by), .. },
            ) => self.scene.craft(by).map(|craft| craft.side),
            _ => None,
        }
    }

    fn port_id(&self) -> FleetId {
        self.galaxy.port_party(self.scene.square).id
    }

    /// Puts the sector's relay in the scene, if it has one that is not there yet.
    pub(crate) fn raise_relay(&mut self) {
        let (sector, side) = (self.sector(), self.port_id());
        if sector.has_relay() && self.scene.crafts.iter().all(|craft| craft.side != side) {
            let (name, motion, flag) = (sector.name.clone(), Motion::at(sector.relay()), sector.owner);
            let mut relay =
                Craft::new(Ship::stock(self.galaxy.fresh_id(), name, Entry::of("relay")), motion, side, None);
            (relay.flag, relay.controls.brake) = (flag, true);
            self.scene.admit(relay, Vec2::X);
        }
    }

    fn cut_relay(&mut self, relay: &Craft, events: &mut Vec<Event>) {
        self.galaxy[self.scene.square].relay_cut = Some(self.galaxy.now());
        events.push(Event::RelayCut);
        if let Some(by) = self.assailant_of(relay) {
            self.blame(by, relay.side, Deed::Sabotage, relay.position(), events);
        }
    }

    /// Follows up a tick of the scene: the ships that it destroyed, and its events, which begin at `first`.
    pub(crate) fn settle_tick(&mut self, lost: &[Craft], first: usize, events: &mut Vec<Event>) {
        for at in first..events.len() {
            match events[at] {
                Event::Provoked { by, victim, at } => self.blame(by, victim, Deed::Attack, at, events),
                Event::PlanetStruck { at, dead: 1.., by: Some(ShipId::PLAYER), .. } => {
                    self.blame(FleetId::PLAYER, self.port_id(), Deed::Attack, at, events)
                }
                Event::Grazed(side) => events.extend(
                    self.galaxy
                        .fleet(side)
                        .map(|fleet| Event::Hailed { by: fleet.party.clone(), words: Hail::WatchYourFire }),
                ),
                Event::Scooped(lot) => self.galaxy.ledger.note_tonnes(Flow::Scooped, lot.tonnes.into()),
                Event::Disabled(ship) => events.extend(
                    self.surrender_of(ship)
                        .into_iter()
                        .chain(self.scene.craft(ship).and_then(|craft| self.defeat_of(craft))),
                ),
                _ => {}
            }
        }
        for craft in lost {
            events.extend(self.defeat_of(craft));
            self.galaxy.ledger.note_tonnes(Flow::Lost, -i64::from(craft.ship.cargo_tonnes()));
            self.lose_craft(craft, craft.repair_ticks >= ESCAPE_TICKS || craft.ship.crew == 1, events);
        }
        while let Some(at) = self.scene.crafts.iter().position(|craft| {
            let is_deserted = craft.repair_ticks == ABANDON_TICKS
                && craft.ship.hull.role.is_warlike()
                && self.galaxy.fleet(craft.side).is_some();
            is_deserted
                || (craft.ship.hull.role == Role::Relay
                    && craft.ship.is_disabled()
                    && craft.side == self.port_id())
        }) {
            let craft = self.scene.crafts[at].clone();
            self.make_derelict(at);
            self.lose_craft(&craft, true, events);
        }
    }

    fn defeat_of(&self, craft: &Craft) -> Option<Event> {
        let is_flagship = self.galaxy.fleet(craft.side)?.flagship()?.id == craft.id();
        is_flagship.then_some(Event::Beaten { fleet: craft.side, by: self.assailant_of(craft)? })
    }

    /// A civilian crew stays aboard its disabled ship, and gives up.
    fn surrender_of(&self, ship: ShipId) -> Option<Event> {
        let craft = self
            .scene
            .seen_by(self.player())
            .find(|craft| craft.id() == ship && !craft.ship.hull.role.is_warlike())?;
        Some(Event::Hailed { by: self.galaxy.fleet(craft.side)?.party.clone(), words: Hail::Surrender })
    }

    /// It stays in the scene with no crew, and belongs to no fleet.
    pub(crate) fn make_derelict(&mut self, at: usize) {
        let (side, craft) = (FleetId(self.galaxy.fresh_id().0), &mut self.scene.crafts[at]);
        (craft.side, craft.pilot, craft.mother, craft.ship.crew) = (side, None, None, 0);
        craft.foes.clear();
        craft.ship.hangar.clear();
    }

    /// Tells a fleet or a port that one of its own is destroyed or abandoned.
    fn lose_craft(&mut self, craft: &Craft, escapes: bool, events: &mut Vec<Event>) {
        if craft.side == self.port_id() {
            return self.cut_relay(craft, events);
        }
        let Some(at) = self.galaxy.place_of_fleet(craft.side) else { return };
        let escapes = escapes && craft.ship.hull.role != Role::Pod;
        if let Some(by) = self.assailant_of(craft) {
            self.blame(
                by,
                craft.side,
                if escapes { Deed::Wrecking } else { Deed::Murder },
                craft.position(),
                events,
            );
        }
        let mut random = self.dice("pod");
        let beside = craft.position() + direction(&mut random) * (craft.radius() + 50.0);
        // A carried fighter's pilot is picked up by its carrier.
        let to_pod = escapes && craft.mother.is_none();
        events.extend(to_pod.then(|| Event::Ejected { name: craft.ship.name.clone(), at: beside }));
        self.galaxy.lose_ship(at, &craft.ship, beside, to_pod, &mut random);
        self.refresh_fleets(events);
    }
}
