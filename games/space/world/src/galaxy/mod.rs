//! The grid of sectors, and all that is in it.

mod annals;
mod estate;
mod faction;
mod lookup;
mod port;
pub mod secret;
mod sector;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, RangeInclusive};
use std::sync::Arc;

use sim::{Invalid, Random, require};
use space_content::dice::stream;
use space_content::{Conditions, Content, SectorKind, Tuning};
use space_news::{Atlas, Creed, Extent, FactionId, PartyId, Square};
use space_objects::{Planet, ShipId};
use space_physics::TICKS_PER_SECOND;

use crate::fleet::Fleet;
use crate::{BlackBox, Flow, Incident, Ledger};
pub use annals::Annals;
pub use estate::{Estate, Shortfall};
pub use faction::Faction;
pub use port::{Port, Siege};
pub use secret::Secret;
pub use sector::Sector;

pub const SIZES: RangeInclusive<u8> = 3..=32;
pub const DEFAULT_SIZE: u8 = 7;
/// The sectors' series of ids lie above those of scenarios and of saves of version 1, and below those of ports. The step
/// is a prime above the most sectors that there can be, since an id also decides in which second a fleet does its chores.
const FIRST_SERIES: u32 = 1 << 24;
const SERIES_STEP: u32 = 1031;
const IDS_IN_A_SERIES: u32 = 2_000_000;

#[derive(Clone, Debug)]
pub struct Galaxy {
    pub(crate) content: Arc<Content>,
    pub(crate) tuning: Arc<Tuning>,
    pub(crate) seed: u64,
    /// Sectors along each side.
    pub(crate) size: u8,
    pub(crate) tick: u64,
    /// Every sector, row by row.
    pub(crate) sectors: Vec<Sector>,
    /// Every faction, indexed by its id.
    pub(crate) factions: Vec<Faction>,
    pub(crate) atlas: Atlas,
    /// Every fleet, the oldest first.
    pub(crate) fleets: Vec<Fleet>,
    /// Each fleet's index in `fleets`.
    pub(crate) fleet_places: BTreeMap<PartyId, usize>,
    /// Whether ports build fleets. In a scenario they do not.
    pub(crate) builds_fleets: bool,
    pub(crate) ledger: Ledger,
    pub(crate) annals: Annals,
    /// While a sector is flown, what has happened since the game last looked.
    pub(crate) watched_incidents: Option<Vec<crate::fleet::Incident>>,
    /// The victim, deed, sector and time of everything that has happened.
    #[cfg(test)]
    pub(crate) all_incidents: Vec<(space_news::PartyId, space_news::Deed, Square, u32)>,
    pub(crate) last_id: u32,
}

impl Galaxy {
    /// Sectors and planets, with no states and no fleets.
    pub fn generate(content: &Arc<Content>, seed: u64, size: u8) -> Self {
        let mut random = stream(seed, "galaxy", 0);
        let mut taken = BTreeSet::new();
        // Kinds are dealt like cards, so that even the smallest galaxy has them all.
        let mut deck = Vec::new();
        let mut sector = |_| {
            if deck.is_empty() {
                deck = [&SectorKind::ALL[..], &[SectorKind::Lane, SectorKind::Belt]].concat();
            }
            let kind = deck.swap_remove(random.below(deck.len() as u32) as usize);
            let name = content.names().roll_fresh(&mut random, &mut taken);
            let planet = Planet::generate(
                content.names().roll_fresh(&mut random, &mut taken),
                content.tuning(),
                &mut random,
            );
            Sector {
                name,
                kind,
                owner: FactionId::FREE,
                port: Port::of(&planet, content),
                planet,
                relay_cut: None,
                boxes: Vec::new(),
                ids_issued: 0,
                shock: None,
                secret: None,
                estate: Estate::default(),
            }
        };
        Self {
            content: Arc::clone(content),
            tuning: Arc::clone(content.tuning()),
            seed,
            size,
            tick: 0,
            sectors: (0..u32::from(size).pow(2)).map(&mut sector).collect(),
            factions: ["Free worlds", "Subspace Pirates"].map(|name| Faction::new(name.to_owned(), 0)).into(),
            atlas: Atlas {
                creeds: vec![Creed::default(); 2],
                homes: vec![None; 2],
                first_relations: Vec::new(),
            },
            fleets: Vec::new(),
            fleet_places: BTreeMap::new(),
            builds_fleets: false,
            ledger: Ledger::default(),
            annals: Annals::default(),
            watched_incidents: None,
            #[cfg(test)]
            all_incidents: Vec::new(),
            last_id: 0,
        }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn conditions(&self, square: Square) -> Conditions {
        self.content.conditions(self[square].kind)
    }

    pub fn factions(&self) -> &[Faction] {
        &self.factions
    }

    pub fn annals(&self) -> &Annals {
        &self.annals
    }

    pub fn sectors(&self) -> &[Sector] {
        &self.sectors
    }

    pub fn size(&self) -> u8 {
        self.size
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn fleets(&self) -> &[Fleet] {
        &self.fleets
    }

    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    pub fn extent(&self) -> Extent {
        Extent { size: self.size, factions: self.factions.len() }
    }

    pub fn contains(&self, square: Square) -> bool {
        self.extent().contains(square)
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + Clone + use<> {
        self.extent().squares()
    }

    pub fn seconds(&self) -> u64 {
        self.tick / u64::from(TICKS_PER_SECOND)
    }

    /// Seconds since the galaxy began, which is the time that reports use.
    pub fn now(&self) -> u32 {
        self.seconds() as u32
    }

    pub fn faction(&self, id: FactionId) -> &Faction {
        &self.factions[usize::from(id.0)]
    }

    pub fn home_of(&self, id: FactionId) -> Option<Square> {
        self.atlas.home(id)
    }

    pub fn faction_ids(&self) -> impl Iterator<Item = FactionId> + use<> {
        (0..self.factions.len() as u8).map(FactionId)
    }

    /// Every ship of every fleet.
    pub fn ships(&self) -> impl Iterator<Item = &space_objects::Ship> {
        self.fleets.iter().flat_map(|fleet| &fleet.ships)
    }

    pub(crate) fn sector_mut(&mut self, square: Square) -> &mut Sector {
        let place = self.place_of(square);
        &mut self.sectors[place]
    }

    pub fn port_mut(&mut self, square: Square) -> &mut Port {
        &mut self.sector_mut(square).port
    }

    pub fn estate_mut(&mut self, square: Square) -> &mut Estate {
        &mut self.sector_mut(square).estate
    }

    pub fn secret_mut(&mut self, square: Square) -> &mut Option<Secret> {
        &mut self.sector_mut(square).secret
    }

    pub fn planet_mut(&mut self, square: Square) -> &mut Planet {
        &mut self.sector_mut(square).planet
    }

    /// `place` is an index into [`Self::fleets`], and is valid until any fleet is removed.
    pub fn fleet_mut(&mut self, place: usize) -> &mut Fleet {
        &mut self.fleets[place]
    }

    /// Adds a fleet, and returns its index in [`Self::fleets`].
    pub fn add_fleet(&mut self, fleet: Fleet) -> usize {
        self.fleet_places.insert(fleet.id(), self.fleets.len());
        self.fleets.push(fleet);
        self.fleets.len() - 1
    }

    pub(crate) fn remove_fleets(&mut self, mut is_removed: impl FnMut(&Fleet) -> bool) -> Vec<Fleet> {
        let removed: Vec<Fleet> = self.fleets.extract_if(.., |fleet| is_removed(fleet)).collect();
        if !removed.is_empty() {
            self.fleet_places = self.fleets.iter().enumerate().map(|(at, fleet)| (fleet.id(), at)).collect();
        }
        removed
    }

    /// Adds the next sector to a galaxy that is being loaded. Sectors must be added row by row.
    pub fn add_sector(&mut self, mut sector: Sector) {
        sector.port.market.take_up_new_goods(&sector.planet, &self.content);
        self.sectors.push(sector);
    }

    pub fn cut_relay(&mut self, square: Square) {
        self.sector_mut(square).relay_cut = Some(self.now());
    }

    pub fn mend_relay(&mut self, square: Square) {
        self.sector_mut(square).relay_cut = None;
    }

    pub fn take_boxes(
        &mut self,
        square: Square,
        mut is_taken: impl FnMut(&BlackBox) -> bool,
    ) -> Vec<BlackBox> {
        self.sector_mut(square).boxes.extract_if(.., |found| is_taken(found)).collect()
    }

    /// Records every incident from now until [`Self::take_incidents`].
    pub fn watch_incidents(&mut self) {
        self.watched_incidents = Some(Vec::new());
    }

    pub fn take_incidents(&mut self) -> Vec<Incident> {
        self.watched_incidents.take().unwrap_or_default()
    }

    /// Advances the clock by a tick. Returns whether a second has ended, when the caller must run
    /// [`Self::pass_second`].
    pub fn count_tick(&mut self) -> bool {
        self.tick += 1;
        self.tick.is_multiple_of(TICKS_PER_SECOND.into())
    }

    /// Turns the clock back to the start of the second.
    pub fn drop_odd_ticks(&mut self) {
        self.tick -= self.tick % u64::from(TICKS_PER_SECOND);
    }

    pub fn ledger_mut(&mut self) -> &mut Ledger {
        &mut self.ledger
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub(crate) fn pay_from_till(&mut self, square: Square, flow: Flow, credits: u32) {
        let place = self.place_of(square);
        self.ledger.settle(flow, &mut self.sectors[place].port.credits, -i64::from(credits));
    }

    /// The tonnes in all markets and warehouses, and the credits in all tills, deposits and purses.
    pub fn holdings(&self) -> (i64, i64) {
        let ports = || self.sectors.iter().map(|sector| &sector.port);
        let tonnes = ports().flat_map(|port| self.content.goods().map(|good| port.market.stock(good)));
        let credits = ports().map(|port| port.credits).chain(self.fleets.iter().map(|fleet| fleet.purse));
        let estates = || self.sectors.iter().map(|sector| &sector.estate);
        let tonnes = tonnes.chain(estates().map(Estate::tonnes));
        let credits = credits.chain(estates().map(Estate::deposit));
        (tonnes.map(i64::from).sum(), credits.map(i64::from).sum())
    }

    pub fn population(&self) -> u64 {
        self.sectors.iter().map(|sector| u64::from(sector.planet.population())).sum()
    }

    pub(crate) fn place_of(&self, square: Square) -> usize {
        self.extent().place_of(square)
    }

    /// A random generator for one purpose in this tick.
    pub fn dice(&self, purpose: &str) -> Random {
        stream(self.seed, purpose, self.tick)
    }

    /// The random generator for what lies in a sector from the start.
    pub fn stream_of(&self, square: Square) -> Random {
        stream(self.seed, "sector", self.place_of(square) as u64)
    }

    /// A random generator for one purpose of one sector or fleet in this tick. With a shared one, events here would
    /// change what is rolled elsewhere before any news had come.
    pub(crate) fn dice_of(&self, purpose: &str, number: u32) -> Random {
        stream(self.seed, purpose, self.tick << 32 | u64::from(number))
    }

    pub(crate) fn dice_in(&self, purpose: &str, square: Square) -> Random {
        self.dice_of(purpose, self.place_of(square) as u32)
    }

    /// The next id for a ship that a scenario lists, counting from 1.
    pub fn next_listed_id(&mut self) -> ShipId {
        self.last_id += 1;
        ShipId(self.last_id)
    }

    /// A new id from the sector's own series. With one shared series, an id would reveal how much was built elsewhere.
    pub fn fresh_id(&mut self, square: Square) -> ShipId {
        let place = self.place_of(square);
        let issued = &mut self.sectors[place].ids_issued;
        *issued = issued.wrapping_add(1) % IDS_IN_A_SERIES;
        ShipId(FIRST_SERIES + *issued * SERIES_STEP + place as u32)
    }

    pub fn has_faction(&self, id: FactionId) -> bool {
        self.extent().has_faction(id)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let extent = self.extent();
        require(self.size <= *SIZES.end(), "the galaxy is too large")?;
        require(self.sectors.len() == usize::from(self.size).pow(2), "the sectors do not fill the galaxy")?;
        require(self.tick < u64::from(u32::MAX), "the galaxy is too old")?;
        require(self.last_id < 1 << 31, "too many ships have been listed")?;
        require(
            (2..=usize::from(u8::MAX)).contains(&self.factions.len()),
            "there are too few factions or too many",
        )?;
        require(self.atlas.creeds.len() == self.factions.len(), "a faction has no creed")?;
        require(self.fleet_places.len() == self.fleets.len(), "two fleets have one id")?;
        self.atlas.homes.iter().flatten().try_for_each(|&home| extent.validate_sector(home))?;
        self.sectors.iter().try_for_each(|sector| sector.validate(extent))?;
        self.fleets.iter().try_for_each(|fleet| fleet.validate(extent, self.now()))
    }
}

impl Index<Square> for Galaxy {
    type Output = Sector;

    fn index(&self, square: Square) -> &Sector {
        &self.sectors[self.place_of(square)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_galaxy_has_every_kind_and_no_name_twice() {
        for (seed, size) in [(1, 3), (2, 7), (3, 32)] {
            let galaxy = Galaxy::generate(&Content::base(), seed, size);
            assert_eq!(
                galaxy.sectors.iter().map(|sector| sector.kind).collect::<BTreeSet<_>>().len(),
                SectorKind::ALL.len()
            );
            let names: BTreeSet<_> =
                galaxy.sectors.iter().flat_map(|sector| [&sector.name, sector.planet.name()]).collect();
            assert_eq!(names.len(), 2 * usize::from(size).pow(2));
        }
    }
}
