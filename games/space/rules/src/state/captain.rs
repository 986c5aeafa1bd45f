//! The player apart from the ship: race, money, guests, and what they have heard.

use serde::{Deserialize, Serialize};
use sim::{Invalid, require};
use space_content::Bomb;
use space_news::{
    Bulletin, Extent, Id, Knowledge, Memory, Name, Party, PartyId, Race, Report, Response, Square,
};
use space_objects::{Lot, Ship};
use space_world::Galaxy;

use crate::{Hearing, Hearsay, Lead, Survey};

/// A crew that has been taken aboard.
#[derive(Clone, Debug)]
pub struct Guests {
    pub of: Party,
    pub people: u32,
    pub are_captive: bool,
    pub(crate) knowledge: Knowledge,
}

#[derive(Clone, Debug, Default)]
pub struct Captain {
    pub(crate) race: Race,
    pub(crate) credits: u32,
    pub(crate) knowledge: Knowledge,
    pub(crate) guests: Vec<Guests>,
    /// The bombs aboard, indexed by [`Bomb`].
    pub(crate) bombs: [u32; 3],
    /// Cargo whose pack is off. It takes no room, and cannot be dealt in.
    pub(crate) cargo_set_aside: Vec<Lot>,
    /// The number of refugees in the hold.
    pub(crate) refugees: u32,
    pub(crate) carries_plague: bool,
    pub(crate) disguise: Disguise,
    pub(crate) standings: Vec<Standing>,
    pub(crate) verdict: Option<Verdict>,
    pub(crate) hearings: Vec<Hearing>,
    /// The sectors that are not charted, in order. `knowledge` has no bulletin of any of them.
    pub(crate) hearsay: Vec<Hearsay>,
    pub(crate) leads: Vec<Lead>,
    pub(crate) surveys: Vec<Survey>,
    /// The rare outfits that have been found, and are not fitted.
    pub(crate) locker: Vec<Id>,
}

impl Captain {
    /// A captain who has a chart of the whole galaxy, but knows no prices yet.
    pub(crate) fn new(galaxy: &Galaxy) -> Self {
        let mut knowledge = Knowledge::default();
        for square in galaxy.squares() {
            knowledge.note_bulletin(&Bulletin { prices: None, ..galaxy.bulletin_of(square) });
        }
        Self { knowledge, ..Self::default() }
    }

    /// Leaves the captain with only hearsay, as it is told in `home`, of the sectors whose charts are not kept.
    pub(crate) fn keep_charts(&mut self, galaxy: &Galaxy, home: Square, is_kept: impl Fn(Square) -> bool) {
        let lost = self.knowledge.bulletins().iter().filter(|known| !is_kept(known.sector));
        self.hearsay.extend(lost.map(|known| Hearsay::of(galaxy, known.clone(), home)));
        sim::sort_by_key(&mut self.hearsay, Hearsay::sector);
        self.knowledge.keep_bulletins(is_kept);
    }

    pub fn hearsay(&self) -> &[Hearsay] {
        &self.hearsay
    }

    /// `None` if the sector is charted.
    pub fn hearsay_of(&self, square: Square) -> Option<&Hearsay> {
        let at = self.hearsay.binary_search_by_key(&square, Hearsay::sector).ok()?;
        Some(&self.hearsay[at])
    }

    /// Puts a sector on the chart, or brings it up to date.
    pub(crate) fn chart(&mut self, bulletin: &Bulletin) {
        if let Ok(at) = self.hearsay.binary_search_by_key(&bulletin.sector, Hearsay::sector) {
            self.hearsay.remove(at);
        }
        self.knowledge.note_bulletin(bulletin);
    }

    /// Takes in another's gossip. Talk of a sector means nothing without a chart of it.
    pub(crate) fn hear_gossip(&mut self, teller: &Knowledge, here: Square) {
        self.knowledge.hear_gossip(teller, Memory::PLAYER, here);
        let hearsay = &self.hearsay;
        self.knowledge
            .keep_bulletins(|square| hearsay.binary_search_by_key(&square, Hearsay::sector).is_err());
    }

    pub fn leads(&self) -> &[Lead] {
        &self.leads
    }

    pub fn lead_in(&self, square: Square) -> Option<&Lead> {
        self.leads.iter().find(|lead| lead.sector == square)
    }

    pub fn surveys(&self) -> &[Survey] {
        &self.surveys
    }

    pub fn locker(&self) -> &[Id] {
        &self.locker
    }

    pub fn bombs(&self) -> [u32; 3] {
        self.bombs
    }

    pub fn cargo_set_aside(&self) -> &[Lot] {
        &self.cargo_set_aside
    }

    pub fn refugees(&self) -> u32 {
        self.refugees
    }

    pub fn bomb_room(&self, ship: &Ship) -> u32 {
        ship.hull().bomb_racks().saturating_sub(self.bombs.iter().sum())
    }

    /// The next kind of bomb after `after` that is aboard, wrapping round.
    pub fn next_bomb(&self, after: Option<Bomb>) -> Option<Bomb> {
        let kinds = Bomb::ALL.into_iter().cycle().skip(after.map_or(0, |bomb| bomb as usize + 1));
        kinds.take(Bomb::ALL.len()).find(|&bomb| self.bombs[bomb as usize] > 0)
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn knowledge(&self) -> &Knowledge {
        &self.knowledge
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    pub fn disguise(&self) -> &Disguise {
        &self.disguise
    }

    pub fn guests(&self) -> &[Guests] {
        &self.guests
    }

    pub fn credits(&self) -> u32 {
        self.credits
    }

    pub fn race(&self) -> Race {
        self.race
    }

    pub(crate) fn validate(&self, extent: Extent) -> Result<(), Invalid> {
        self.knowledge.validate(extent)?;
        self.standings.iter().try_for_each(|known| extent.validate_sector(known.sector))?;
        require(self.hearsay.is_sorted_by_key(Hearsay::sector), "hearsay is out of order")?;
        for told in &self.hearsay {
            extent.validate_sector(told.sector())?;
            extent.validate_faction(told.owner)?;
            extent.validate_faction(told.old_chart.owner)?;
            extent.validate_faction(told.old_chart.besieger.unwrap_or(told.owner))?;
        }
        for lead in &self.leads {
            extent.validate_sector(lead.sector)?;
            require(lead.at.abs().max_element() <= space_news::SECTOR_REACH, "a lead is outside its sector")?;
        }
        self.surveys.iter().try_for_each(|survey| extent.validate_sector(survey.sector))?;
        self.hearings.iter().try_for_each(|hearing| extent.validate_sector(hearing.port))?;
        if let Some(last) = &self.verdict {
            extent.validate_sector(last.sector)?;
            extent.validate_faction(last.by.faction)?;
            last.evidence.iter().try_for_each(|report| report.validate(extent))?;
        }
        for guests in &self.guests {
            extent.validate_faction(guests.of.faction)?;
            guests.knowledge.validate(extent)?;
        }
        require(self.bombs.iter().all(|&count| count < 1000), "the ship has too many bombs")?;
        require(self.disguise.paint < u8::MAX, "the ship has been painted too often")
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Transponder {
    #[default]
    On,
    Dark,
    /// The transponder broadcasts the alias.
    Forged,
}

#[derive(Clone, Debug, Default)]
pub struct Disguise {
    /// The number of the ship's present coat of paint.
    pub paint: u8,
    pub transponder: Transponder,
    /// The id and name that the false transponder broadcasts.
    pub alias: Option<(PartyId, Name)>,
    pub is_jamming: bool,
}

/// How a port treated the player, when the player was last there.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub sector: Square,
    pub response: Response,
    pub time: u32,
}

/// The last time that somebody confronted or rewarded the player, and how they knew.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub by: Party,
    pub response: Response,
    pub sector: Square,
    pub time: u32,
    pub evidence: Vec<Report>,
}
