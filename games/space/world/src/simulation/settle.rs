//! Peoples a new galaxy: factions, their lands, and their first fleets.

use std::collections::BTreeSet;
use std::sync::Arc;

use sim::{Random, Vec2};
use space_content::dice::{pick, stream};
use space_content::{Content, OutfitKind, SectorKind};
use space_news::decide::Council;
use space_news::{Creed, FactionId, FleetRole, Memory, Politics, Race, Relation, Square};
use space_objects::Planet;

use crate::simulation::{voyage, works, yard};
use crate::{Faction, Galaxy, Ledger, Port};

const SECTORS_PER_STATE: usize = 10;
const SECTORS_PER_COVE: usize = 60;

const FIRST_STATE: FactionId = FactionId(2);

impl Galaxy {
    /// A galaxy with factions and fleets, whose ports go on building more fleets.
    pub fn settled(content: &Arc<Content>, seed: u64, size: u8) -> Self {
        let tuning = content.tuning().galaxy;
        let mut galaxy = Self::generate(content, seed, size);
        let mut random = stream(seed, "settle", 0);
        galaxy.found_factions(&mut random);
        galaxy.claim_lands(&mut random);
        galaxy.draw_relations(&mut random);
        galaxy.brief_ports();
        galaxy.builds_fleets = true;
        for square in galaxy.squares() {
            // The first fleets are paid for from a temporary sum, so that the port begins with its savings whole.
            let savings = galaxy[square].port.credits;
            galaxy.sector_mut(square).port.credits = random.below(3 * savings) + 2 * savings;
            while galaxy[square].has_port() && yard::build_fleet(&mut galaxy, square, &mut random) {}
            galaxy.sector_mut(square).port.credits = savings;
        }
        let start = galaxy.start();
        for fleet in &mut galaxy.fleets {
            fleet.orders.docked_until =
                Some(random.below(40) + u32::from(fleet.sector == start) * tuning.truce_seconds);
        }
        galaxy.muster_legend(&mut random);
        crate::galaxy::secret::hide_secrets(&mut galaxy);
        galaxy.ledger = Ledger::default();
        galaxy
    }

    pub fn set_sector_kind(&mut self, square: Square, kind: SectorKind) {
        self.sector_mut(square).kind = kind;
    }

    /// Replaces a sector's planet, and gives the sector a new port to suit it.
    pub fn replace_planet(&mut self, square: Square, planet: Planet) {
        let port = Port::of(&planet, &self.content);
        let sector = self.sector_mut(square);
        sector.port = port;
        sector.planet = planet;
    }

    /// How two factions stand before either has made a treaty.
    pub fn set_first_relation(&mut self, one: FactionId, other: FactionId, relation: Relation) {
        self.atlas.first_relations.push((one.min(other), one.max(other), relation));
        sim::sort_by(&mut self.atlas.first_relations, Ord::cmp);
    }

    /// The sector in which a career begins: a gentle one near the middle, and the home of a neutral faction.
    pub fn start(&self) -> Square {
        let middle = Square(i16::from(self.size / 2), i16::from(self.size / 2));
        // A save is asked for its start before it has been checked, and may lack sectors.
        let kind_of = |square: Square| self.sectors.get(self.place_of(square)).map(|sector| sector.kind);
        let is_gentle =
            |&square: &Square| matches!(kind_of(square), Some(SectorKind::Ice | SectorKind::Belt));
        self.squares().filter(is_gentle).min_by_key(|square| square.jumps_to(middle)).unwrap_or(middle)
    }

    pub fn add_faction(&mut self, name: String, creed: Creed, style: u16) -> FactionId {
        self.factions.push(Faction::new(name, style));
        self.atlas.creeds.push(creed);
        self.atlas.homes.push(None);
        FactionId(self.factions.len() as u8 - 1)
    }

    /// Gives a faction a sector, and peoples it if it is empty. A faction's first sector becomes its home.
    pub fn colonise(&mut self, square: Square, owner: FactionId, random: &mut Random) {
        let place = self.place_of(square);
        let sector = &mut self.sectors[place];
        if sector.planet.population() == 0 {
            sector.planet.colonise(random);
            sector.port = Port::of(&sector.planet, &self.content);
        }
        sector.owner = owner;
        let number = usize::from(owner.0);
        if owner != FactionId::FREE && self.home_of(owner).is_none() {
            self.atlas.homes[number] = Some(square);
            self.sectors[place].port.council = Some(Council::default());
        }
    }

    /// Of a few free sectors, the one that is farthest from any that is taken.
    fn lonely_square(&self, random: &mut Random) -> Square {
        let (free, taken): (Vec<Square>, Vec<Square>) =
            self.squares().partition(|&square| !self[square].has_station());
        let room = |square: &Square| taken.iter().map(|other| other.jumps_to(*square)).min();
        (0..12).map(|_| pick(random, &free)).max_by_key(room).unwrap_or_default()
    }

    fn found_factions(&mut self, random: &mut Random) {
        use Politics::*;
        let mut taken = BTreeSet::new();
        let first_style = random.below(1000) as u16;
        self.atlas.creeds[usize::from(FactionId::PIRATES.0)].politics =
            pick(random, &[Neutral, Xenophobe, Aggressive]);
        for number in
            0..(self.sectors.len() + SECTORS_PER_STATE / 2).max(2 * SECTORS_PER_STATE) / SECTORS_PER_STATE
        {
            let race = Race::ALL.get(random.below(4) as usize).copied();
            let politics =
                if number == 0 { Neutral } else { pick(random, &[Neutral, Neutral, Xenophobe, Aggressive]) };
            let name = self.content.names().roll_fresh(random, &mut taken);
            let faction = self.add_faction(name, Creed { race, politics }, first_style + number as u16);
            let home = if number == 0 { self.start() } else { self.lonely_square(random) };
            self.colonise(home, faction, random);
        }
        for _ in 0..self.sectors.len().div_ceil(SECTORS_PER_COVE) {
            self.colonise(self.lonely_square(random), FactionId::PIRATES, random);
        }
    }

    /// The states take turns, each claiming a free sector beside its own, as near to its home as it can.
    fn claim_lands(&mut self, random: &mut Random) {
        let tuning = self.tuning.galaxy;
        let mut realms: Vec<Vec<Square>> = self.atlas.homes[usize::from(FIRST_STATE.0)..]
            .iter()
            .map(|home| home.iter().copied().collect())
            .collect();
        let turns =
            ((self.sectors.len() as f32 * tuning.claimed_share) as usize).saturating_sub(realms.len());
        for turn in 0..turns {
            let number = turn % realms.len();
            let realm = &mut realms[number];
            let beside = realm.iter().flat_map(|square| square.neighbours());
            let free = beside.filter(|&next| self.contains(next) && !self[next].has_station());
            if let Some(next) = free.min_by_key(|next| 2 * next.jumps_to(realm[0]) + random.below(3)) {
                self.sector_mut(next).owner = self[realm[0]].owner;
                realm.push(next);
            }
        }
    }

    /// Picks the first relations between neighbouring states. The starting faction is at war with nobody.
    fn draw_relations(&mut self, random: &mut Random) {
        use Relation::*;
        let borders = self.squares().flat_map(|square| square.neighbours().map(|next| (square, next)));
        let owners = borders
            .filter(|&(_, next)| self.contains(next))
            .map(|(one, other)| (self[one].owner, self[other].owner));
        for (one, other) in
            owners.filter(|(one, other)| one.is_state() && one < other).collect::<BTreeSet<_>>()
        {
            let best =
                if self.atlas.creed(one).clashes_with(self.atlas.creed(other)) { Unfriendly } else { Allied };
            let worst = if one == FIRST_STATE { Unfriendly } else { Enemies };
            let drawn =
                pick(random, &[Enemies, Enemies, Unfriendly, Unfriendly, Neutral, Neutral, Friendly, Allied]);
            self.atlas.first_relations.push((one, other, drawn.clamp(worst, best)));
        }
    }

    /// Every planet begins with its works, and every port with the bulletins of those around it.
    pub fn brief_ports(&mut self) {
        for square in self.squares() {
            works::plan_works(self, square, true);
        }
        let bulletins: Vec<_> = self.squares().map(|square| self.bulletin_of(square)).collect();
        for (square, sector) in self.squares().zip(&mut self.sectors) {
            let reach = if sector.has_port() { 5 } else { 0 };
            let near = bulletins.iter().filter(|bulletin| bulletin.sector.jumps_to(square) <= reach);
            for bulletin in near {
                sector.port.knowledge.note_bulletin(bulletin);
            }
            sector.port.knowledge.forget(Memory::PORT, sector.owner, square, 0, &self.tuning.news);
        }
    }

    fn muster_legend(&mut self, random: &mut Random) {
        let tuning = self.tuning.galaxy;
        let start = self.start();
        let cove = self.home_of(FactionId::PIRATES).unwrap_or_default();
        let legend = self.content.legend().clone();
        let ships = legend.ships.iter().map(|(name, hull)| {
            let mut ship = yard::launch_ship(self, start, hull, random).with_name(name.to_owned());
            if let Some(slot) =
                ship.outfits().iter().position(|fitted| fitted.outfit.kind == OutfitKind::Engine)
            {
                ship.remove_outfit(slot);
                ship.add_outfit(slot, &legend.engine);
            }

            ship.add_outfit(ship.outfits().len(), &legend.scanner);
            ship
        });
        let ships = ships.collect();
        let mut fleet = yard::new_fleet(self, FactionId::PIRATES, FleetRole::Raider, start, ships, random);
        fleet.identity.party.name = legend.name.into();
        fleet.identity.home = cove;
        fleet.identity.is_fabled = true;
        fleet.orders.docked_until = None;
        fleet.guard.wary_until = tuning.truce_seconds;
        let at = self.add_fleet(fleet);
        let station = self[start].station();
        voyage::replan(self, at, random);
        // The fleet begins some way along its course from the station, so that it runs nobody down.
        self.fleets[at].position =
            station + (self.fleets[at].orders.course - station).normalize_or(Vec2::X) * tuning.legend_px;
    }
}
