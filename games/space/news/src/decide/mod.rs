//! Every choice that a faction, a port or a fleet makes.

pub(crate) mod council;
pub mod duty;
pub mod haul;

pub mod inquiry;
mod police;
mod stance;
pub mod war;
pub mod worth;
mod yard;

use crate::Tuning;
use sim::Random;

use crate::{
    Atlas, Bulletin, Duty, FactionId, FleetRole, Knowledge, PartyId, Race, Relation, Sighting, Square,
};
pub use council::Council;

pub use stance::{Motive, Refusal, Stance, Stranger};
pub use yard::{Roster, RosterEntry};

/// Everything that a port or a fleet may base a decision on.
#[derive(Clone, Copy, Debug)]
pub struct Viewpoint<'a> {
    pub faction: FactionId,
    pub here: Square,
    pub now: u32,
    pub knowledge: &'a Knowledge,
    pub atlas: &'a Atlas,
    pub tuning: &'a Tuning,
}

/// What a fleet knows of itself.
#[derive(Clone, Copy)]
pub struct FleetState {
    pub role: FleetRole,
    pub race: Race,
    pub strength: f32,
    /// The tonnes that its largest hold takes.
    pub hold: u32,
    pub home: Square,
    /// Seconds since the fleet was last at home.
    pub seconds_away: u32,
    /// The fleet is damaged, short of ammunition, or full of plunder.
    pub needs_port: bool,
    /// The fleet has a report that it has not yet told to any port.
    pub has_news: bool,
    /// The id under which the fleet appears in reports, as a witness or a victim.
    pub id: PartyId,
    /// The standing order, if the fleet is a company's ship.
    pub duty: Option<Duty>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// Go to a port: to trade, to bring news, or to be mended.
    Call,
    Patrol,
    Escort(PartyId),
    Raid,
    Defend,
    Besiege,
    /// Look for a missing ship, or a wanted one.
    Search,
    /// Stay, until there is something to do.
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub task: Task,
    pub sector: Square,
}

/// The choice with the highest score. Scores are varied at random, so that similar fleets do not all choose alike.
fn best<T>(random: &mut Random, choices: impl Iterator<Item = (T, f32)>) -> Option<T> {
    let shaken = choices.map(|(choice, score)| (choice, score * random.between(0.5, 1.5)));
    shaken.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(choice, _)| choice)
}

impl<'a> Viewpoint<'a> {
    pub fn relation(&self, other: FactionId) -> Relation {
        self.knowledge.relation(self.atlas, self.faction, other)
    }

    /// Where the holder believes that its faction's council sits: at home, or if that is lost, in the largest world left.
    pub fn seat(&self) -> Option<Square> {
        let home = self.atlas.home(self.faction)?;
        if self.knowledge.bulletin(home).is_none_or(|known| known.owner == self.faction) {
            return Some(home);
        }
        let own = self.knowledge.bulletins().iter().filter(|known| known.owner == self.faction);
        own.max_by_key(|known| known.people).map(|known| known.sector)
    }

    fn owns(&self, sector: Square) -> bool {
        self.knowledge.bulletin(sector).is_some_and(|known| known.owner == self.faction)
    }

    pub fn fresh_sightings(&self) -> impl Iterator<Item = &'a Sighting> {
        let tuning = self.tuning.memory;
        self.knowledge
            .sightings()
            .iter()
            .filter(move |sighting| sighting.time + tuning.fresh_seconds > self.now)
    }

    /// The strength of the enemy warships last seen in a sector.
    fn danger_in(&self, sector: Square) -> f32 {
        let there = self.fresh_sightings().filter(|seen| seen.sector == sector && seen.role.picks_fights());
        there
            .filter(|seen| self.relation(seen.faction) == Relation::Enemies)
            .map(|seen| f32::from(seen.strength))
            .sum()
    }

    /// Whether the holder of a sector would leave a crew of `race` under this flag in peace.
    fn is_safe(&self, known: &Bulletin, race: Race) -> bool {
        self.relation(known.owner) != Relation::Enemies && !self.atlas.creed(known.owner).hates(race)
    }

    fn open_ports(&self, race: Race) -> impl Iterator<Item = &'a Bulletin> {
        let is_open =
            move |known: &&Bulletin| known.has_port() && !known.is_shut() && self.is_safe(known, race);
        self.knowledge.bulletins().iter().filter(is_open)
    }

    /// The port to make for: home if the fleet is due there, or else the nearest, preferring its own faction's.
    fn haven(&self, state: &FleetState, due_home: bool) -> Option<Square> {
        let home_is_open = self
            .knowledge
            .bulletin(state.home)
            .is_none_or(|known| known.owner == self.faction && !known.is_shut());
        let remoteness =
            |known: &&Bulletin| known.sector.jumps_to(self.here) + 3 * u32::from(known.owner != self.faction);
        let nearest = self.open_ports(state.race).min_by_key(remoteness).map(|known| known.sector);
        let home = home_is_open.then_some(state.home);
        if due_home { home.or(nearest) } else { nearest.or(home) }
    }

    /// What a fleet does next.
    pub fn plan(&self, state: &FleetState, random: &mut Random) -> Plan {
        let call = |sector| Plan { task: Task::Call, sector };
        let plan = match state.role {
            _ if state.has_news && !state.role.picks_fights() => None,
            _ if state.duty.is_some() => duty::next_port(self, state, random).map(call),
            FleetRole::Hunter => self.hunt(state),
            FleetRole::Investigator => inquiry::next_call(self, state, random),
            FleetRole::Convoy => haul::next_market(self, state, random).map(call),
            FleetRole::Courier => haul::next_delivery(self, state, random).map(call),
            FleetRole::Navy => war::campaign(self, state, random),
            FleetRole::Raider => war::prowl(self, state, random),
            FleetRole::Lone | FleetRole::Pod => None,
        };
        // A fleet that knows of no open port goes looking for one.
        let wander = |random: &mut Random| {
            let near = self.knowledge.bulletins().iter().filter(|known| known.sector != self.here);
            let sector = best(random, near.map(|known| (known.sector, 1.0))).unwrap_or(self.here);
            Plan { task: Task::Patrol, sector }
        };
        plan.or_else(|| self.haven(state, false).map(call)).unwrap_or_else(|| wander(random))
    }
}
