//! What the player can tell in flight of who sees the ship and who is calling, and what the player sees in turn.

use space_news::{Carrier, Deed, FleetId, Hop, Name};
use space_physics::TICKS_PER_SECOND;

use crate::fleet::{Eye, Fleet, Incident, WIND_UP_SECONDS};
use crate::{Craft, Event, Space, Stat};

/// The ship takes in a black box that is this near to its hull.
const BOX_REACH: f32 = 70.0;

/// Somebody who has the player's ship in sight.
pub struct Watcher<'a> {
    pub name: Name,
    /// `None` for the sector's port.
    pub craft: Option<&'a Craft>,
    /// As in [`Looks::detail`](space_news::Looks::detail).
    pub detail: usize,
}

/// A ship that is winding up a distress call.
pub struct Caller<'a> {
    pub craft: &'a Craft,
    /// The call goes out at 1.
    pub progress: f32,
    /// Whether the player's jammer would drown it now.
    pub is_jammed: bool,
}

impl Space {
    /// The fleets that the player can see, each with its flagship.
    fn fleets_in_sight(&self) -> impl Iterator<Item = (&Fleet, &Craft)> {
        self.scene.seen_by(self.player()).filter_map(|craft| {
            let fleet = self.galaxy.fleet(craft.side)?;
            (fleet.flagship()?.id == craft.id()).then_some((fleet, craft))
        })
    }

    /// A ship that the player cannot see is not among them, though it may be watching.
    pub fn watchers(&self) -> Vec<Watcher<'_>> {
        let (own, square, range) =
            (self.player_contact(), self.scene.square, self.scene.kind.conditions().range);
        let fleets = self.fleets_in_sight().map(|(fleet, craft)| {
            (Eye::of(&fleet.ships, craft.position(), range), fleet.party.name.clone(), Some(craft))
        });
        let port = self.galaxy.port_eye(square).map(|eye| (eye, self.galaxy.port_party(square).name, None));
        let watching = fleets.chain(port).filter(|(eye, ..)| eye.sees(own.eye.position));
        watching
            .map(|(eye, name, craft)| Watcher { name, craft, detail: eye.makes_out(&own).detail() })
            .collect()
    }

    pub fn callers(&self) -> Vec<Caller<'_>> {
        let (own, range) = (self.player_contact(), self.scene.kind.conditions().range);
        let calling = self.fleets_in_sight().filter(|(fleet, _)| fleet.is_calling());
        let callers = calling.map(|(fleet, craft)| {
            let ticks = self
                .galaxy
                .tick
                .saturating_sub(u64::from(fleet.calling_since.unwrap_or(0)) * u64::from(TICKS_PER_SECOND));
            let progress = (ticks as f32 / (WIND_UP_SECONDS * TICKS_PER_SECOND) as f32).min(1.0);
            Caller {
                craft,
                progress,
                is_jammed: own.drowns(fleet.best(Stat::Radio), craft.position(), range),
            }
        });
        callers.collect()
    }

    /// The strength of a ship's best radio, or its fleet's, which a jammer has to beat.
    pub fn radio_of(&self, craft: &Craft) -> f32 {
        self.galaxy
            .fleet(craft.side)
            .map_or_else(|| craft.ship.stat(Stat::Radio), |fleet| fleet.best(Stat::Radio))
    }

    /// Goes through what has happened in the sector: the player's own deeds are chronicled, and others' are seen.
    pub(crate) fn take_in_incidents(&mut self, events: &mut Vec<Event>) {
        let incidents = self.galaxy.watched_incidents.take().unwrap_or_default();
        for incident in incidents
            .into_iter()
            .filter(|incident| incident.sector == self.scene.square)
            .collect::<Vec<Incident>>()
        {
            let own = self.player_contact();
            if incident.culprit.party.id == FleetId::PLAYER {
                self.wing_sees(&incident);
                self.chronicle(&incident);
            } else if own.eye.sees(incident.at) && incident.deed != Deed::Rescue {
                let report = own.eye.report(&own.party, &incident, self.galaxy.now());
                let is_first =
                    self.captain.knowledge.reports().iter().all(|known| !known.is_same_story(&report));
                events.extend(is_first.then(|| Event::Witnessed(report.clone())));
                self.captain.knowledge.witness(report);
            }
        }
    }

    /// Hears the calls among the events from `first` on, if they reach the ship.
    pub(crate) fn hear_calls(&mut self, first: usize, events: &[Event]) {
        let (to, time, player) = (self.scene.square, self.galaxy.now(), self.player().position());
        for event in &events[first..] {
            let Event::Called { by, at, range, is_jammed: false } = event else { continue };
            let Some(fleet) = self.galaxy.fleet(by.id) else { continue };
            if at.distance(player) < *range && self.scene.player().ship.stat(Stat::Radio) > 0.0 {
                self.captain.knowledge.hear_reports(fleet.story(), Hop { by: Carrier::Call, to, time });
            }
            if !self.galaxy.ports_in_range(to, *at, *range).is_empty() {
                self.let_loose(fleet.speaks_as().id, time);
            }
        }
    }

    /// Those whose beacons the sensors reach.
    pub fn boxes_in_sight(&self) -> impl Iterator<Item = &crate::BlackBox> {
        let (here, sight) = (self.player().position(), self.scene.sight_of(self.player()));
        self.sector().boxes.iter().filter(move |found| found.position.distance(here) < sight)
    }

    pub(crate) fn pick_up_boxes(&mut self, events: &mut Vec<Event>) {
        let (player, to, time) = (self.scene.player(), self.scene.square, self.galaxy.now());
        let reach = player.radius() + BOX_REACH;
        for found in
            self.galaxy[to].boxes.extract_if(.., |found| found.position.distance(player.position()) < reach)
        {
            self.captain.knowledge.hear_reports(&found.reports, Hop { by: Carrier::BlackBox, to, time });
            events.push(Event::BoxTaken(found.of.name));
        }
    }
}
